"""Finds every object in which one test could leave something for another.

The search starts at the project's modules and goes on into the packages that they use. The caches
of the standard library and of pytest change all the time, so of those it takes only what the code
that it has met calls by name.
"""

import collections
import datetime
import functools
import gc
import logging
import os
import re
import sys
import threading
import types
import weakref
from abc import ABC

from .effects import SANDBOX
from .objects import CONTAINERS, VALUES, is_transparent

MOST_OBJECTS = 30_000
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
CONSTANTS = (
    range,
    re.Pattern,
    datetime.date,
    datetime.time,
    datetime.timedelta,
    datetime.timezone,
    logging.Logger,
    # Compared with the other settings of the process.
    type(os.environ),
    type(...),
    type(NotImplemented),
    type(ABC._abc_impl),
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
    type(functools.lru_cache(len)),
    weakref.ref,
)
OPEN_BASES = (*CONTAINERS, *WRAPPERS, *VALUES)


class HiddenState(Exception):
    """The project can reach something that may change unseen, or too much to look at."""


class Holders:
    def __init__(self):
        # The dictionaries of modules and classes.
        self.namespaces = []
        self.objects = []
        self.locks = []
        modules = [it for it in sys.modules.values() if isinstance(it, types.ModuleType)]
        self._module_of = {id(vars(module)): module for module in modules}
        self._seen, self._words, self._libraries = set(), set(), []
        self._search([module for module in modules if _file_of(module).startswith(SANDBOX)])
        # Pairs of a module's dictionary and a key.
        self.library_names = [
            (names, name) for names in self._libraries for name in self._words.intersection(names)
        ]
        named = (names[name] for names, name in self.library_names)
        self._search([value for value in named if type(value) in (list, dict, set)])

    def _search(self, waiting):
        while waiting:
            item = waiting.pop()
            item = self._module_of.get(id(item), item)
            if type(item) in VALUES or id(item) in self._seen:
                continue
            self._seen.add(id(item))
            if len(self._seen) > MOST_OBJECTS:
                raise HiddenState()
            waiting.extend(self._enter(item))

    def _enter(self, item):
        """Notes the item, and returns what it leads to."""
        kind = type(item)
        if issubclass(kind, types.ModuleType):
            if _is_followed(item):
                return self._note_namespace(vars(item))
            self._libraries.append(vars(item))
            return []
        if issubclass(kind, type):
            return self._enter_class(item)
        if kind is types.CodeType:
            return self._enter_code(item)
        if kind in LOCKS:
            self.locks.append(item)
            return []
        if issubclass(kind, CONSTANTS):
            return []
        if not is_transparent(kind, OPEN_BASES):
            raise HiddenState()
        self.objects.append(item)
        return gc.get_referents(item)

    def _enter_code(self, code):
        if _is_library_file(code.co_filename):
            return []
        # A string may name what is to be patched, or a module to import.
        texts = [constant for constant in code.co_consts if type(constant) is str]
        self._words.update(code.co_names, (text.rpartition(".")[2] for text in texts))
        modules = [*code.co_names, *(text.rpartition(".")[0] for text in texts), *texts]
        return [*code.co_consts, *map(sys.modules.get, modules)]

    def _enter_class(self, kind):
        module = sys.modules.get(kind.__module__)
        if not is_transparent(kind, OPEN_BASES) or (module and not _is_followed(module)):
            return []
        # `vars` gives a view, and the collector the dictionary behind it.
        [names] = gc.get_referents(vars(kind))
        return [module, type(kind), *kind.__bases__, *self._note_namespace(names)]

    def _note_namespace(self, names):
        self.namespaces.append(names)
        return [value for name, value in names.items() if name not in NOTES]


def is_tool_or_library(module):
    name = getattr(module, "__name__", "").partition(".")[0]
    return name in TOOLS or name in sys.builtin_module_names or _is_library_file(_file_of(module))


def _is_library_file(file):
    is_inside = file.startswith(LIBRARY) and "-packages" not in file[len(LIBRARY) :]
    return is_inside or file.startswith("<frozen ")


def _is_followed(module):
    if is_tool_or_library(module):
        return False
    file = _file_of(module)
    if file and not file.endswith(".py"):
        raise HiddenState()
    return True


def _file_of(module):
    return getattr(module, "__dict__", {}).get("__file__") or ""
