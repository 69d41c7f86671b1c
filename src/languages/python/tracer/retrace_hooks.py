"""The functions that a rewritten program calls. They are built-ins, with names that no source can spell."""

from __future__ import annotations

import builtins
import io
import sys
from types import BuiltinMethodType

import retrace_changes
from retrace_calls import Calls, OverlappingCalls, probe
from retrace_changes import Change
from retrace_facts import ASSIGN, BIND, SET
from retrace_stream import LARGEST_BATCH, Stream
from retrace_values import MISSING, PLAIN, find_field, is_numpy, snap, snap_if_short
from retrace_watches import Variable, is_container, self_filling, watchers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

PREFIX = "·"
FILES = io.TextIOWrapper, io.BufferedWriter, io.FileIO
REAL_PRINT = print


def install(**hooks: object) -> None:
    vars(builtins).update({PREFIX + name: hook for name, hook in hooks.items()})


def find_descriptor(file: Any) -> int:
    try:
        return int(file.fileno()) if type(file) in FILES else -1
    except (OSError, ValueError):
        return -1


class Hooks:
    def __init__(self, stream: Stream, calls: Calls, numbers: list[int]) -> None:
        self.stream, self.calls = stream, calls
        self.variables = {number: Variable(stream, number) for number in numbers}
        self.scalars: dict[int, object] = {}  # what each variable from outside the search was last said to be
        self.owners: dict[int, tuple[Any, dict[str, int]]] = {}  # objects whose fields are variables
        self.is_watching = True
        calls.on_deep = lambda: install(deep=True)
        install(**{"": stream.emit}, open=calls.open, leave=calls.leave, deep=False, probe=probe, type=type, int=int,
                snap=snap, short=snap_if_short, own=self.own, bind=self.bind, bind_field=self.bind_field,
                assign=self.assign, at=self.at, later=retrace_changes.later, refresh=retrace_changes.refresh,
                field=self.field, out=self.out, report=self.report, breathe=self.breathe, facts=stream.facts,
                len=len, batch=LARGEST_BATCH, NameError=NameError, put=self.make_put(), pace=self.pace)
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
        if not is_container(value) or not self.is_watching:
            return snap(value)
        self.calls.shadow(variable)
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

    def note_output(self, site: int, file: Any, text: Any) -> None:
        """Only what goes to the real output has a text. What goes elsewhere may still be an answer."""
        descriptor = find_descriptor(file)
        if descriptor == 1 and self.is_watching:
            self.stream.emit((site, text if type(text) is str else bytes(text).decode(errors="replace")))
        elif descriptor != 2:
            self.stream.emit(site)
        self.breathe()

    def out(self, site: int, function: Any) -> Any:
        """Stands in for a function that may print, in such a way that each value is turned into text only once."""
        def print_once(*values: Any, file: Any = None, flush: Any = False, **named: Any) -> None:
            file = sys.stdout if file is None else file
            if type(file) is io.TextIOWrapper and all(type(one) in PLAIN or type(one) is str for one in values):
                REAL_PRINT(*values, file=(page := io.StringIO()), **named)
                REAL_PRINT(page.getvalue(), file=file, end="", flush=flush)
                self.note_output(site, file, page.getvalue())
            elif file is not None:
                copier = Copier(file)
                REAL_PRINT(*values, file=copier, flush=flush, **named)
                self.note_output(site, file, "".join(copier.pieces))

        def write_once(text: Any) -> Any:
            result = function(text)
            self.note_output(site, function.__self__, text)
            return result

        if function is REAL_PRINT:
            return print_once
        is_write = type(function) is BuiltinMethodType and function.__name__ == "write"
        return write_once if is_write and type(function.__self__) in (*FILES, io.StringIO) else function


class Copier:
    """Passes on what print() writes, piece by piece, since a __str__ may print in between."""

    def __init__(self, file: Any) -> None:
        self.file = file
        self.pieces: list[str] = []

    def write(self, text: str) -> None:
        self.file.write(text)
        self.pieces.append(text)

    def flush(self) -> None:
        self.file.flush()
