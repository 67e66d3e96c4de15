"""Leaves out a slow test that does not reach the mutant, where the mutant cannot affect it.

Such a test can fail only through what earlier tests left behind. If it has once passed with the
process untouched, and left it so, it passes whenever the process is untouched at its turn.
"""

import abc
import decimal
import gc
import locale
import logging
import os
import random
import sys
import threading
import time
import warnings
from itertools import chain
from operator import is_
from types import ModuleType

from . import effects
from .holders import NOTES, Holders, is_tool_or_library


class Untouched:
    """A picture of the process before any test has run."""

    def __init__(self, most_objects):
        self.holders = Holders(most_objects)
        objects = self.holders.objects
        self.dictionaries = [item for item in objects if issubclass(type(item), dict)]
        self.lists = [item for item in objects if type(item) is list]
        self.modules = set(sys.modules)
        self.contents, self.values = self._contents(), self._values()

    def still_holds(self):
        try:
            return self._is_the_same()
        except Exception:
            # As where a test has removed the current folder.
            return False

    def bystanders(self, known, new):
        return Bystanders(self, known, new)

    def _is_the_same(self):
        if effects.have_left_traces() or self._values() != self.values:
            return False
        contents = self._contents()
        if len(contents) != len(self.contents) or not all(map(is_, contents, self.contents)):
            return False
        imported = (sys.modules[name] for name in sys.modules.keys() - self.modules)
        return all(type(it) is ModuleType and is_tool_or_library(it) for it in imported)

    def _contents(self):
        """What must be the very same objects."""
        contents = gc.get_referents(*self.holders.objects)
        # The collector skips keys that are strings.
        contents.extend(chain.from_iterable(map(dict.keys, self.dictionaries)))
        for names in self.holders.namespaces:
            contents.extend(chain.from_iterable(it for it in names.items() if it[0] not in NOTES))
        contents.extend(names.get(name) for names, name in self.holders.library_names)
        contents.extend(warnings.filters)
        return contents

    def _values(self):
        """What must be equal: sizes, which tell where one holder's contents end, and settings."""
        return [
            list(map(len, self.lists)),
            list(map(dict.__len__, self.dictionaries)),
            list(map(repr, self.holders.locks)),
            _settings(),
        ]


def take_picture(most_objects):
    """None where the project may keep state that cannot be seen."""
    try:
        return Untouched(most_objects)
    except Exception:
        # `HiddenState`, or an object that cannot bear to be looked at.
        return None


class Bystanders:
    """Those of one run. `known` ones have passed before, and `new` ones may be found to."""

    def __init__(self, untouched, known, new):
        self.untouched = untouched
        self.known, self.new = set(known), set(new)
        self.found = []
        # For each new one that began with the process untouched.
        self.randomness = {}

    def may_skip(self, item):
        """To be asked just before the test's turn."""
        is_known = item.nodeid in self.known
        if not (is_known or item.nodeid in self.new) or _shares_fixtures(item):
            return False
        if not self.untouched.still_holds():
            return False
        if not is_known:
            self.randomness[item] = random.getstate()
        return is_known

    def note_pass(self, item):
        """One that draws random numbers changes those of later tests."""
        before = self.randomness.get(item)
        if before and before == random.getstate() and self.untouched.still_holds():
            self.found.append(item.nodeid)


def _shares_fixtures(item):
    """pytest holds their values, out of sight. Its own only call `setUpClass` and the like."""
    definitions = chain.from_iterable(item._fixtureinfo.name2fixturedefs.values())
    shared = (it.argname for it in definitions if it.scope != "function")
    return not all(name.startswith(("_unittest_", "_xunit_")) for name in shared)


def _settings():
    environment = dict(os.environ)
    environment.pop("PYTEST_CURRENT_TEST", None)
    root_logger = logging.getLogger()
    return [
        environment,
        os.getcwd(),
        [*sys.path, *sys.argv, *map(id, sys.meta_path)],
        (sys.getrecursionlimit(), sys.gettrace(), sys.getprofile()),
        (root_logger.level, root_logger.manager.disable, len(root_logger.handlers)),
        repr(decimal.getcontext()).partition("flags")[0],
        locale.setlocale(locale.LC_ALL),
        time.tzname,
        abc.get_cache_token(),
        threading.active_count(),
    ]
