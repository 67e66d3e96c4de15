"""What instrumented code calls. Loaded as `agent_hooks_probe`, once in each process."""

import json
import os

site = -1
loop_limit = float("inf")
loops = 0
counts = {}
# Instrumented code calls `hit` only for these sites, since a call takes ten times a look-up's time.
armed = set()
_all_sites = set()
_is_recording = False
# False where no worker reads `counts`, as in a subprocess of a test: hits then go to a file.
is_watched = False
hits_file = ""


class EndlessLoop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


def start(own_path):
    global hits_file
    folder = os.path.dirname(own_path)
    hits_file = os.path.join(folder, "hits.txt")
    with open(os.path.join(folder, "switch.json"), encoding="utf-8") as file:
        reset(json.load(file))


def reset(switch, may_record=True):
    """Without a mutant, all sites are counted, unless the run is a mere control."""
    global site, loop_limit, loops, _is_recording
    site, loop_limit, loops = switch["site"], switch["loopLimit"], 0
    _is_recording = may_record and site < 0
    counts.clear()
    armed.clear()
    armed.update(_all_sites if _is_recording else [site])


def register(sites):
    _all_sites.update(sites)
    if _is_recording:
        armed.update(sites)


def hit(reached):
    if reached == site:
        # An endless loop may lie in other code, and only call this.
        loop()
    if reached in counts:
        counts[reached] += 1
    else:
        counts[reached] = 1
        if not is_watched:
            _report(reached)
    return reached == site


def loop():
    global loops
    loops += 1
    if loops > loop_limit:
        raise EndlessLoop()


def _report(reached, open_file=os.open, write=os.write, close=os.close):
    descriptor = open_file(hits_file, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    write(descriptor, b"%d\n" % reached)
    close(descriptor)
