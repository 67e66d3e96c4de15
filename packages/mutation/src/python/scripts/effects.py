"""Notices when tests write a file, start a program or use a port."""

import os
import sys

SANDBOX = os.environ["AGENT_HOOKS_SANDBOX"]
HARMLESS = (os.environ["AGENT_HOOKS_CONTROL"], os.devnull, ":memory:")
SHARED = {"socket.bind", "socket.connect", "subprocess.Popen", "os.system", "os.posix_spawn"}
WRITING = {"open", "os.mkdir", "os.rename", "os.remove", "os.rmdir", "sqlite3.connect"}
# A database driver written in C opens its sockets unseen.
DRIVERS = ("psycopg", "psycopg2", "MySQLdb", "pyodbc", "oracledb", "grpc", "zmq")

_seen = set()


def watch():
    sys.addaudithook(_on_event)


def note_shared():
    _seen.add("shared")


def are_shared():
    return "shared" in _seen


def take():
    """The effects since the last call."""
    if any(driver in sys.modules for driver in DRIVERS):
        note_shared()
    effects = "shared" if "shared" in _seen else "files" if _seen else "none"
    _seen.clear()
    return effects


def _on_event(event, args):
    if event in SHARED:
        note_shared()
    elif event in WRITING and not isinstance(args[0], int):
        if event != "open" or args[2] & (os.O_WRONLY | os.O_RDWR):
            _note_write(os.fsdecode(args[0]))


def _note_write(path):
    if not path.startswith(HARMLESS) and "__pycache__" not in path:
        is_inside = not os.path.isabs(path) or path.startswith(SANDBOX)
        _seen.add("files" if is_inside else "shared")
