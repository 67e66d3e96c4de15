"""Runs a command, and writes what it and all its descendants used to a file, as JSON. Linux only.

`time` misses the processes that a tool kills or leaves behind, since nobody waits for them. As a
subreaper, this process inherits and waits for them all.
"""

import ctypes
import json
import os
import resource
import subprocess
import sys
import time

PR_SET_CHILD_SUBREAPER = 36

ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
since = time.monotonic()
exit_code = subprocess.call(sys.argv[2:])
wall = time.monotonic() - since
try:
    while True:
        os.wait()
except ChildProcessError:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)

with open(sys.argv[1], "w", encoding="utf-8") as file:
    cpu, largest = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    json.dump({"exitCode": exit_code, "wall": wall, "cpu": cpu, "largestMegabytes": largest}, file)
