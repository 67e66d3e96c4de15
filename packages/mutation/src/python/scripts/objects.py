"""Which objects show all of their state to the garbage collector."""

from collections import OrderedDict, deque
from types import CellType, MethodType

VALUES = (type(None), bool, int, float, complex, str, bytes)
CONTAINERS = (object, tuple, list, dict, set, frozenset, OrderedDict, deque, CellType, MethodType)
HEAP_TYPE, IMMUTABLE_TYPE = 1 << 9, 1 << 8


def is_transparent(kind, known=CONTAINERS):
    """A type written in C, such as an iterator or a buffer, keeps state of its own."""
    return all(
        base in known or base.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) == HEAP_TYPE
        for base in kind.__mro__
    )
