"""Finds the objects in which one test could leave something for another.

The search starts at the project's modules, where all state must be in plain sight. It goes on into
the packages that they use, passing over what is hidden in compiled code. The caches of the standard
library and of pytest change all the time, so of those it takes only what the code calls by name.
"""

import collections
import functools
import gc
import logging
import os
import random
import sys
import threading
import types
import weakref
from abc import ABC

from .effects import SANDBOX
from .objects import CONTAINERS, VALUES, is_transparent

LIBRARY = os.path.dirname(os.__file__)
TOOLS = ("pytest", "_pytest", "pluggy", "agent_hooks_probe", __package__)
# Python, unittest and the probe keep notes under these names.
NOTES = {
    "__loader__",
    "__spec__",
    "__slotnames__",
    "__warningregistry__",
    "tearDown_exceptions",
    "_mutation_at",
    "_mutation_in",
    "_mutation_loop",
}
LOCKS = (type(threading.Lock()), type(threading.RLock()))
# A test that draws from it is never left out.
SHARED_DICE = random.choice.__self__
MEMO = type(functools.lru_cache(len))
CONSTANTS = (
    logging.Logger,
    # Compared with the other settings of the process.
    type(os.environ),
    type(...),
    type(NotImplemented),
    type(ABC._abc_impl),
    types.ClassMethodDescriptorType,
    types.GetSetDescriptorType,
    types.MemberDescriptorType,
    types.MethodDescriptorType,
    types.WrapperDescriptorType,
    type(collections.namedtuple("Pair", "first").first),
)
WRAPPERS = (
    classmethod,
    staticmethod,
    property,
    functools.partial,
    collections.defaultdict,
    types.BuiltinFunctionType,
    types.FunctionType,
    types.GenericAlias,
    types.MappingProxyType,
    types.SimpleNamespace,
    getattr(types, "UnionType", object),
    MEMO,
    weakref.ref,
)
OPEN_BASES = (*CONTAINERS, *WRAPPERS, *VALUES)


class HiddenState(Exception):
    """The project holds something that may change unseen, or too much to look at."""


class Holders:
    def __init__(self, most_objects):
        # The dictionaries of modules and classes.
        self.namespaces = []
        self.objects = []
        self.locks = []
        modules = [it for it in sys.modules.values() if isinstance(it, types.ModuleType)]
        self._module_of = {id(vars(module)): module for module in modules}
        self._most_objects = most_objects
        self._seen, self._words, self._libraries, self._packaged = set(), set(), [], []

        self._is_in_project = True
        self._search([module for module in modules if _is_own(module)])
        self._is_in_project = False
        self._search(self._packaged)
        # Pairs of a module's dictionary and a key.
        self.library_names = [
            (names, name) for names in self._libraries for name in self._words.intersection(names)
        ]
        named = (names[name] for names, name in self.library_names)
        self._search(
            [it for it in named if type(it) in (list, dict, set) and it is not sys.modules]
        )

    def _search(self, waiting):
        while waiting:
            item = waiting.pop()
            item = self._module_of.get(id(item), item)
            if type(item) in VALUES or id(item) in self._seen:
                continue
            if self._is_in_project and _is_packaged(item):
                self._packaged.append(item)
                continue
            self._seen.add(id(item))
            if len(self._seen) > self._most_objects:
                raise HiddenState()
            waiting.extend(self._enter(item))

    def _enter(self, item):
        """Notes the item, and returns what it leads to."""
        kind = type(item)
        if issubclass(kind, types.ModuleType):
            if not is_tool_or_library(item):
                return self._note_namespace(vars(item))
            self._libraries.append(vars(item))
        elif issubclass(kind, type):
            return self._enter_class(item)
        elif kind is types.CodeType:
            return self._enter_code(item)
        elif kind in LOCKS:
            self.locks.append(item)
        elif issubclass(kind, CONSTANTS) or _is_library_function(item) or item is SHARED_DICE:
            pass
        elif is_transparent(kind, OPEN_BASES):
            _fill_in(item)
            self.objects.append(item)
            return gc.get_referents(item)
        # A memo shows the keys and results of its entries itself.
        elif self._is_in_project and not _is_value_like(kind) and kind.__name__ != "_lru_list_elem":
            raise HiddenState()
        return []

    def _enter_code(self, code):
        if not self._is_in_project or not code.co_filename.startswith(SANDBOX):
            return []
        # A string may name what is to be patched, or a module to import.
        texts = [constant for constant in code.co_consts if type(constant) is str]
        self._words.update(code.co_names, (text.rpartition(".")[2] for text in texts))
        modules = [*code.co_names, *(text.rpartition(".")[0] for text in texts), *texts]
        return [*code.co_consts, *map(sys.modules.get, modules)]

    def _enter_class(self, kind):
        module = sys.modules.get(kind.__module__)
        if module and is_tool_or_library(module):
            return []
        # `vars` gives a view, and the collector the dictionary behind it.
        [names] = gc.get_referents(vars(kind))
        return [module, type(kind), *kind.__bases__, *self._note_namespace(names)]

    def _note_namespace(self, names):
        self.namespaces.append(names)
        return [value for name, value in names.items() if name not in NOTES]


def is_tool_or_library(module):
    name, file = vars(module).get("__name__", "").partition(".")[0], _file_of(module)
    is_inside = file.startswith(LIBRARY) and "-packages" not in file[len(LIBRARY) :]
    return is_inside or name in TOOLS or name in sys.builtin_module_names


def _is_own(module):
    return _file_of(module).startswith(SANDBOX)


def _is_packaged(item):
    """A module or a class from outside the project."""
    if issubclass(type(item), type):
        item = sys.modules.get(item.__module__)
    return issubclass(type(item), types.ModuleType) and not _is_own(item)


def _fill_in(item):
    """Python makes these when they are first read, which would look like a change."""
    if type(item) is types.FunctionType:
        vars(item)
        # From 3.14 on, to read them is to run them.
        if sys.version_info < (3, 14):
            len(item.__annotations__)


def _is_library_function(item):
    """One that wraps a function of the project has taken over its `__module__`."""
    if type(item) not in (types.FunctionType, MEMO):
        return False
    module = sys.modules.get(getattr(item, "__module__", None))
    return module is not None and is_tool_or_library(module)


def _is_value_like(kind):
    """By convention, what is hashed by its value never changes: a date, a pattern, a decimal."""
    return kind.__hash__ not in (None, object.__hash__) and kind.__eq__ is not object.__eq__


def _file_of(module):
    return vars(module).get("__file__") or ""
