"""Turns a value into what the log can hold, without running any of the program's code.

A number, a truth value, None and a string go as they are. Anything else becomes a word: bytes that start with "w", or
with "b" for one that is empty or stands for nothing.
"""

from __future__ import annotations

import sys
from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from itertools import islice
from types import MemberDescriptorType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST = 60
MOST_ITEMS = 12
PLAIN = frozenset((int, bool, type(None)))
SEQUENCES = frozenset((list, tuple, deque, bytearray, array))
SETS = frozenset((set, frozenset))
MAPS = frozenset((dict, defaultdict, Counter, OrderedDict))
CONTAINERS = SEQUENCES | SETS | MAPS
MUTABLE = CONTAINERS - {tuple, frozenset}
NUMBERS = {("decimal", "Decimal"), ("fractions", "Fraction"), ("builtins", "complex"), ("builtins", "range")}
MISSING = object()

get_name = vars(type)["__name__"].__get__
get_members = vars(type)["__dict__"].__get__
get_ancestors = vars(type)["__mro__"].__get__


def is_numpy(kind: type, name: str) -> bool:
    """Whether the type is one of NumPy's own, below the class of that name."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and issubclass(kind, vars(numpy).get(name, ())) and kind.__module__ == "numpy"


def is_array(value: Any) -> bool:
    return is_numpy(type(value), "ndarray") and value.ndim in (1, 2) and value.dtype.kind in "biufU"


def unwrap(value: Any) -> Any:
    return value.item() if is_numpy(type(value), "generic") else value


def list_fields(owner: Any) -> dict[str, Any]:
    """What an object holds itself. Its properties and its __getattr__ are not asked."""
    fields = {}
    for ancestor in get_ancestors(type(owner)):
        for name, member in get_members(ancestor).items():
            if name == "__dict__" and type(member).__name__ == "getset_descriptor":
                fields.update(member.__get__(owner))
            elif type(member) is MemberDescriptorType and name[:2] != "__":
                try:
                    fields[name] = member.__get__(owner)
                except AttributeError:
                    pass
    return fields


def find_field(owner: Any, name: str) -> Any:
    if type(owner) is ModuleType:
        return MISSING
    is_class = issubclass(type(owner), type)
    classes = map(get_members, get_ancestors(owner if is_class else type(owner)))
    return next((one[name] for one in ({} if is_class else list_fields(owner), *classes) if name in one), MISSING)


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST else text[:LONGEST] + "…"


def spell_object(value: Any) -> str:
    """Its class and its first plain field, which tell the nodes of a tree apart."""
    name: str = get_name(type(value))
    if (get_members(type(value)).get("__module__", "builtins"), name) in NUMBERS:
        return str(value)
    if callable(value) or type(value) is ModuleType:
        return name
    field = next((one for one in list_fields(value).values() if type(one) in (int, str, float)), MISSING)
    return name if field is MISSING else f"{name}({spell(field, 0)})"


def spell(value: Any, depth: int = 2) -> str:
    kind = type(value)
    if kind in PLAIN or kind is float:
        return repr(value) if kind is not int or value.bit_length() < 200 else "…"
    if kind is str or kind is bytes:
        return repr(value[:LONGEST])
    if kind not in CONTAINERS:
        if is_array(value):
            return spell(value[:MOST_ITEMS + 1].tolist(), depth)
        if is_numpy(kind, "generic"):
            return spell(value.item(), depth)
        base: Any = next((one for one in (int, str, tuple, list) if issubclass(kind, one)), None)
        if base is None:
            return spell_object(value)
        return spell(int.__int__(value) if base is int else base.__getitem__(value, slice(LONGEST)), depth)
    if depth == 0 and value:
        items = ["…"]
    elif kind in MAPS:
        items = [f"{spell(key, 1)}: {spell(one, depth - 1)}" for key, one in islice(dict.items(value), MOST_ITEMS)]
    else:
        items = [spell(one, depth - 1) for one in islice(value, MOST_ITEMS)]
    brackets = "()" if kind is tuple else "[]" if kind in SEQUENCES else "{}"
    return brackets[0] + ", ".join(items + ["…"] * (depth > 0 and len(value) > MOST_ITEMS)) + brackets[1]


def make_word(text: str, is_blank: bool = False) -> bytes:
    return (b"b" if is_blank else b"w") + shorten(text).encode(errors="replace")


def snap(value: Any) -> object:
    kind = type(value)
    if kind in PLAIN:
        return value
    if kind is str:
        return shorten(value)
    if kind in CONTAINERS:
        return make_word(spell(value), not value)
    if kind is float:
        return make_word(repr(value), value == 0 or value - value != 0)
    return snap(value.item()) if is_numpy(kind, "generic") else make_word(spell(value))


def snap_if_short(value: Any) -> object:
    """What is too long to read in a condition goes by its name."""
    kind = type(value)
    if kind in PLAIN or kind is str or kind is float:
        return snap(value)
    return snap(value) if is_numpy(kind, "generic") or kind is tuple and len(value) <= 4 else ...
