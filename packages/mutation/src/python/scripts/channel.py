"""Each process of a worker has a connection of its own to the process that gives the orders."""

import json
import os
import socket
import sys
import traceback

import agent_hooks_probe as probe

from . import effects

ADDRESS = os.environ["AGENT_HOOKS_SOCKET"]
_is_own_fork = False


class Channel:
    def __init__(self):
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.connect(ADDRESS)
        self._reader = self._socket.makefile("rb")

    def receive(self):
        """Ends the process once the other side has hung up."""
        line = self._reader.readline()
        if not line:
            os._exit(0)
        return json.loads(line)

    def send(self, answer):
        self._socket.sendall(json.dumps(answer).encode() + b"\n")

    def fork(self, work):
        """Answers with the id of a new process, which does `work` on a channel of its own."""
        global _is_own_fork
        _collect_ended_children()
        _is_own_fork = True
        pid = os.fork()
        _is_own_fork = False
        if pid:
            self.send(pid)
            return
        try:
            self.close()
            work(Channel())
        except BaseException:
            traceback.print_exc()
            sys.stderr.flush()
        finally:
            os._exit(1)

    def close(self):
        self._reader.close()
        self._socket.close()


def _collect_ended_children():
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        pass


def _before_fork():
    if not _is_own_fork:
        effects.note_shared()


def _in_forked_child():
    if not _is_own_fork:
        probe.is_watched = False
        probe.counts.clear()


os.register_at_fork(before=_before_fork, after_in_child=_in_forked_child)
