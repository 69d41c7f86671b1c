"""Stand-ins that make a change to a container or an object, and then report it.

`path.append(x)` runs as `at(site, path).append(x)`. Whatever is not watched stands for itself.
"""

from __future__ import annotations

from retrace_facts import BIND
from retrace_values import MUTABLE, is_numpy
from retrace_watches import self_filling, watchers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

METHODS = frozenset("""
    append extend insert pop remove clear sort reverse add discard update difference_update intersection_update
    symmetric_difference_update setdefault popitem subtract move_to_end appendleft extendleft popleft rotate fill
""".split())
FUNCTIONS = frozenset("""
    heappush heappop heapify heapreplace heappushpop insort insort_left insort_right shuffle
""".split())


def list_watchers(container: Any) -> Any:
    """Watchers may come or go when one is told."""
    found = watchers.get(id(container), ())
    return (one for one in tuple(found) if one in found) if len(found) > 1 else tuple(found)


class Change:
    __slots__ = "site", "container"
    site: int
    container: Any

    def __getitem__(self, key: Any) -> Any:
        return self.container[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.container[key] = value
        for watcher in list_watchers(self.container):
            watcher.set(self.site, key)

    def __delitem__(self, key: Any) -> None:
        del self.container[key]
        for watcher in list_watchers(self.container):
            watcher.remove(self.site, key)

    def append(self, /, *arguments: Any) -> None:
        self.container.append(*arguments)
        for watcher in list_watchers(self.container):
            if watcher.n_direct or getattr(self.container, "maxlen", None) is None:
                watcher.grow(self.site)
            else:
                watcher.refresh(self.site)

    def pop(self, /, *arguments: Any) -> Any:
        item = self.container.pop(*arguments)
        for watcher in list_watchers(self.container):
            if not arguments:
                watcher.pop(self.site)
            elif type(self.container) is list and type(arguments[0]) is int and arguments[0] == -1:
                watcher.pop(self.site)
            else:
                watcher.remove(self.site, arguments[0])
        return item

    def __getattr__(self, name: str) -> Callable[..., Any]:
        method = getattr(self.container, name)

        def call(*arguments: Any, **named: Any) -> Any:
            result = method(*arguments, **named)
            for watcher in list_watchers(self.container):
                if name == "add":
                    watcher.add(self.site, arguments[0])
                elif name in ("remove", "discard"):
                    watcher.remove(self.site, arguments[0])
                elif name in ("extend", "setdefault") and getattr(self.container, "maxlen", None) is None:
                    watcher.grow(self.site)
                else:
                    watcher.refresh(self.site)
            return result

        return call


class ViewChange:
    """To part of a NumPy array, as in `board[r][c] = 1`."""

    def __init__(self, site: int, view: Any) -> None:
        self.site, self.view = site, view

    def __getitem__(self, key: Any) -> Any:
        return self.view[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.view[key] = value
        refresh(self.site, None, self.view.base)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        method = getattr(self.view, name)
        return lambda *arguments, **named: refresh(self.site, method(*arguments, **named), self.view.base)


def stand_in(site: int, container: Any) -> Change:
    change = Change()
    change.site, change.container = site, container
    return change


def at(site: int, container: Any) -> Any:
    if self_filling:
        for variable in tuple(self_filling):
            if len(variable.value) > variable.length:
                variable.grow(BIND)
    if id(container) in watchers:
        return stand_in(site, container)
    if type(container) is not list and is_numpy(type(container), "ndarray") and id(container.base) in watchers:
        return ViewChange(site, container)
    return container


def later(site: int, container: Any) -> Any:
    """For a method that is kept, as in `push = path.append`. Its container may not be watched yet."""
    return stand_in(site, container) if type(container) in MUTABLE else container


def refresh(site: int, result: Any, container: Any) -> Any:
    for watcher in list_watchers(container):
        watcher.refresh(site)
    return result


def through(site: int, function: Callable[..., Any]) -> Callable[..., Any]:
    """For a function that changes its first argument."""
    return lambda *arguments, **named: refresh(site, function(*arguments, **named), next(iter(arguments), None))


def make_field_change(owner: Any, report: Callable[[str, Any], None]) -> Any:
    change = object.__new__(FieldChange)
    object.__setattr__(change, "parts", (owner, report))
    return change


class FieldChange:
    __slots__ = ("parts",)

    def __getattribute__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "parts")[0], name)

    def __setattr__(self, name: str, value: Any) -> None:
        owner, report = object.__getattribute__(self, "parts")
        setattr(owner, name, value)
        report(name, owner)
