"""The functions that a rewritten program calls. They are built-ins, with names that no source can spell."""

from __future__ import annotations

import builtins

import retrace_changes
from retrace_calls import Calls, OverlappingCalls, probe
from retrace_changes import Change
from retrace_facts import ASSIGN, BIND, SET
from retrace_output import Output
from retrace_stream import LARGEST_BATCH, Stream
from retrace_values import MISSING, PLAIN, find_field, is_numpy, snap, snap_if_short
from retrace_watches import Variable, is_container, self_filling, watchers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

PREFIX = "·"


def install(**hooks: object) -> None:
    vars(builtins).update({PREFIX + name: hook for name, hook in hooks.items()})


def hide(names: Any) -> Any:
    """What locals() would be without the tracer's."""
    if type(names) is not dict:
        return names
    return {name: value for name, value in names.items() if type(name) is not str or not name.startswith(PREFIX)}


class Hooks:
    def __init__(self, stream: Stream, calls: Calls, numbers: list[int]) -> None:
        self.stream, self.calls = stream, calls
        self.variables = {number: Variable(stream, number, calls.is_inside) for number in numbers}
        self.scalars: dict[int, object] = {}  # what each variable from outside the search was last said to be
        self.owners: dict[int, tuple[Any, dict[str, int]]] = {}  # objects whose fields are variables
        self.is_watching = True
        output = Output(stream, lambda: self.is_watching, self.breathe)
        calls.on_deep = lambda: install(deep=True)
        install(**{"": stream.emit}, open=calls.open, leave=calls.leave, deep=False, probe=probe, type=type, int=int,
                snap=snap, short=snap_if_short, own=self.own, bind=self.bind, bind_field=self.bind_field,
                assign=self.assign, at=self.at, later=retrace_changes.later, refresh=retrace_changes.refresh,
                field=self.field, out=output.out, report=self.report, breathe=self.breathe, facts=stream.facts,
                len=len, batch=LARGEST_BATCH, NameError=NameError, put=self.make_put(), pace=self.pace,
                through=retrace_changes.through, hide=hide)
        if isinstance(calls, OverlappingCalls):
            install(made=calls.made)

    def breathe(self) -> Any:
        if len(self.stream.facts) > LARGEST_BATCH and not isinstance(self.calls, OverlappingCalls):
            self.stream.flush()

    def pace(self, numbers: range) -> Any:
        """Spares the turns of a short loop from asking whether it is time to send."""
        if len(self.stream.facts) > LARGEST_BATCH:
            self.breathe()
        return (self.breathe() or number for number in numbers) if numbers[LARGEST_BATCH:] else numbers

    def stop_watching(self) -> None:
        self.is_watching = False
        self.calls.stop_watching()
        for variable in self.variables.values():
            variable.release()
        watchers.clear()
        self.owners.clear()

    def at(self, site: int, container: Any) -> Any:
        if id(container) in watchers and not self_filling and len(self.stream.facts) <= LARGEST_BATCH:
            change = Change()
            change.site, change.container = site, container
            return change
        self.breathe()
        if not self.is_watching:
            self.stream.emit(site)
        return retrace_changes.at(site, container)

    def make_put(self) -> Callable[[int, Any, Any, Any], Any]:
        """`a[i] = x` runs as `put(site, x, a, i)`. No change is more common, so it has a short cut."""
        def put(site: int, value: Any, container: Any, key: Any) -> Any:
            found = find(id(container))
            if found and type(key) is int and type(value) in PLAIN and 0 <= key < (watcher := found[0]).n_direct:
                container[key] = value
                emit((site, watcher.number, SET, watcher.start + key, value))
            else:
                self.at(site, container)[key] = value
            return value

        find, emit = watchers.get, self.stream.emit
        return put

    def report(self, site: int, value: Any) -> Any:
        self.stream.emit((site, value if type(value) in PLAIN else snap(value)))
        return value

    def own(self, number: int, value: Any, site: int = 0) -> object:
        """The value of a parameter or a local. A site says that its container may just have grown."""
        variable = self.variables[number]
        if value is variable.value and value is not None:
            if site:
                self.grow(site, value)
            return ...
        if not self.is_watching or variable.value is None and not is_container(value):
            return snap(value)
        self.calls.shadow(variable)
        if not is_container(value):
            variable.release()
            return snap(value)
        variable.hold(BIND, value)
        return ...

    def grow(self, site: int, container: Any) -> None:
        for watcher in retrace_changes.list_watchers(container):
            if type(container) is list:
                watcher.grow(site)
            else:
                watcher.refresh(site)

    def store(self, site: int, number: int, value: Any, augments: bool = False) -> None:
        variable = self.variables[number]
        if is_container(value):
            self.scalars.pop(number, None)
            if value is not variable.value:
                variable.hold(site, value)
            elif augments:
                self.grow(site, value)
        elif site != BIND or type(value) in (int, bool, str, float, type(None)) or is_numpy(type(value), "generic"):
            if variable.value is not None:
                variable.release()
            scalar = snap(value)
            if site != BIND or self.scalars.get(number, MISSING) != scalar:
                self.stream.emit((site, number, ASSIGN, scalar))
            self.scalars[number] = scalar

    def bind(self, number: int, value: Any) -> None:
        if self.is_watching:
            self.store(BIND, number, value)

    def bind_field(self, number: int, owner: Any, name: str) -> None:
        if self.is_watching:
            self.owners.setdefault(id(owner), (owner, {}))[1][name] = number
            self.bind(number, find_field(owner, name))

    def assign(self, site: int, number: int, value: Any, augments: bool) -> None:
        self.breathe()
        if not self.is_watching:
            self.stream.emit(site)
        elif self.calls.is_inside() or value is self.variables[number].value:
            self.store(site, number, value, augments)

    def field(self, site: int, owner: Any, augments: bool) -> Any:
        def report(name: str, owner: Any) -> None:
            if name in numbers:
                self.assign(site, numbers[name], find_field(owner, name), augments)

        if not self.is_watching:
            self.stream.emit(site)
        numbers = self.owners[id(owner)][1] if id(owner) in self.owners else {}
        return retrace_changes.make_field_change(owner, report) if numbers else owner
