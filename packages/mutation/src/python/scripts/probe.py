"""What instrumented code calls. Loaded as `agent_hooks_probe`, once in each process."""

import json
import os
import sys
import time

site = -1
loops = 0
is_endless = False
counts = {}
# Instrumented code calls `hit` only for these sites, since a call takes ten times a look-up's time.
# The set also names the functions that must take their instrumented body.
armed = set()
# False where no worker reads `counts`, as in a subprocess of a test: hits then go to a file.
is_watched = False
hits_file = ""
# Set by a worker: see stalls.py.
watch_for_stall = None

TURNS_PER_CHECK = 2000
_all_armed = set()
_body_of_site = {}
_is_recording = False
_loop_limit = _next_check = _grace_end = float("inf")
_is_stalled = None


class EndlessLoop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


def start(own_path):
    global hits_file
    folder = os.path.dirname(own_path)
    hits_file = os.path.join(folder, "hits.txt")
    with open(os.path.join(folder, "switch.json"), encoding="utf-8") as file:
        reset(json.load(file))


def reset(switch, may_record=True, now=time.perf_counter):
    """Without a mutant, all sites are counted, unless the run is a mere control."""
    global site, loops, is_endless, _is_recording, _loop_limit, _next_check, _grace_end, _is_stalled
    site, loops, is_endless = switch["site"], 0, False
    _is_recording = may_record and site < 0
    _loop_limit, _next_check = switch["loopLimit"], TURNS_PER_CHECK
    _grace_end = now() + switch["graceMs"] / 1000
    _is_stalled = watch_for_stall() if watch_for_stall and site >= 0 else None
    counts.clear()
    armed.clear()
    _arm()


def register(sites, bodies):
    """`bodies`: for each function that has a second body, its key and the range of its sites."""
    _all_armed.update(sites, bodies)
    for key, (first, end) in bodies.items():
        _body_of_site.update(dict.fromkeys(range(first, end), key))
    _arm()


def _arm():
    armed.update(_all_armed if _is_recording else [site, _body_of_site.get(site)])


def hit(reached):
    global loops
    if reached in counts:
        counts[reached] += 1
    else:
        counts[reached] = 1
        if not is_watched:
            _report(reached)
    if reached != site:
        return False
    # An endless loop may lie in other code, and only call this.
    loops += 1
    if loops > _loop_limit:
        _check(None)
    return True


def loop():
    global loops
    loops += 1
    if loops > _next_check:
        _check(sys._getframe(1))


def _check(frame, now=time.perf_counter):
    """A loop that waits for the clock may turn any number of times, hence the time of grace."""
    global is_endless, _next_check
    if not is_endless and now() > _grace_end:
        is_endless = loops > _loop_limit or bool(_is_stalled and _is_stalled(frame, loops))
    if is_endless:
        raise EndlessLoop()
    _next_check = loops + TURNS_PER_CHECK


def _report(reached, open_file=os.open, write=os.write, close=os.close):
    descriptor = open_file(hits_file, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    write(descriptor, b"%d\n" % reached)
    close(descriptor)
