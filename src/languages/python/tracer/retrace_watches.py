"""Follows the containers that variables hold, by their identity, so that a change through any name is seen.

A change costs what it changes. Only one that moves many cells, such as a sort, sends the whole container again.
"""

from __future__ import annotations

from collections import defaultdict
from itertools import islice

from retrace_facts import APPEND, GRID, KEEP, LIST, MAP, MOST_CELLS, MOST_GRID_CELLS, POP, SET, TAKE, UNORDERED, WHOLE
from retrace_stream import Stream
from retrace_values import (CONTAINERS, MAPS, MOST_ITEMS, MUTABLE, PLAIN, SETS, is_array, make_word, snap, spell,
                            unwrap)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Optional

ROWS = list, str, bytearray
MOST_IDLE_CELLS = 300  # of a container that is sent whole while no search is going on
MOST_SHARERS = 64  # of one container

watchers: dict[int, list[Watcher]] = {}  # by the identity of their container
self_filling: set[Variable] = set()  # those that hold a defaultdict, which grows when it is read


def is_container(value: Any) -> bool:
    return type(value) in CONTAINERS or is_array(value)


def snap_all(items: Any) -> Any:
    return items if PLAIN.issuperset(map(type, items)) else map(snap, items)


def snap_entry(key: Any, value: Any) -> bytes:
    return make_word(f"{spell(key)}: {spell(value)}")


class Watcher:
    """Is told of each change to a container, after it is made. Whatever it does not know is a refresh."""

    value: Any = None

    def __init__(self, number: int, start: int = 0) -> None:
        self.number, self.start = number, start  # of its variable, and its first cell there
        self.n_direct = 0  # a plain value at a lower key needs only the fact that its cell is set

    def watch(self, value: Any, n_direct: int = 0) -> None:
        self.value = value
        sharers = watchers.setdefault(id(value), [])
        sharers.append(self)
        sharers[0].n_direct = self.n_direct = n_direct * (len(sharers) == 1 and type(value) is list)

    def release(self) -> None:
        others = watchers.get(id(self.value), [])
        if self in others:
            others.remove(self)
            if not others:
                del watchers[id(self.value)]

    def refresh(self, site: int) -> None:
        raise NotImplementedError

    def set(self, site: int, key: Any) -> None:
        self.refresh(site)

    def grow(self, site: int) -> None:
        self.refresh(site)

    def pop(self, site: int) -> None:
        self.refresh(site)

    def add(self, site: int, item: Any) -> None:
        self.refresh(site)

    def remove(self, site: int, item: Any) -> None:
        self.refresh(site)


class Row(Watcher):
    def __init__(self, grid: Variable, row: Any, start: int) -> None:
        super().__init__(grid.number, start)
        self.grid = grid
        self.watch(row, 0 if grid.inner else grid.columns)

    def refresh(self, site: int) -> None:
        if len(self.value) != self.grid.columns:
            self.grid.refresh(site)
        else:
            for column in range(len(self.value)):
                self.set(site, column)

    def set(self, site: int, key: Any) -> None:
        if type(key) is not int and type(key := unwrap(key)) is not int:
            self.refresh(site)
        else:
            self.grid.put(site, self.start + key % self.grid.columns, self.value[key])


class Inner(Watcher):
    """A container somewhere within the item of one cell."""

    def __init__(self, variable: Variable, container: Any, cell: int, item: Any) -> None:
        super().__init__(variable.number, cell)
        self.variable, self.item = variable, item
        self.watch(container)

    def refresh(self, site: int) -> None:
        self.variable.put(site, self.start, self.item)


class Variable(Watcher):
    def __init__(self, stream: Stream, number: int, is_in_search: Callable[[], bool]) -> None:
        super().__init__(number)
        self.stream, self.is_in_search = stream, is_in_search
        self.form, self.columns, self.length = LIST, 0, 0
        self.is_flat = False  # once it has been seen not to be a grid
        self.rows: list[Row] = []
        self.inner: dict[int, list[Inner]] = {}
        self.keys: list[Any] = []  # of a set or a map, in the order of the cells
        self.cells: dict[object, int] = {}  # by the snapped key
        self.copy: Any = None  # of an array
        self.holder: object = None  # the call that gave it this value

    def release(self) -> None:
        super().release()
        self_filling.discard(self)
        if self.rows or self.inner:
            for watcher in self.rows + [one for inner in self.inner.values() for one in inner]:
                watcher.release()
            self.rows, self.inner = [], {}
        self.value = self.copy = None
        self.n_direct = 0

    def find_width(self, rows: Any) -> int:
        """The columns, if it is a grid."""
        if self.is_flat or len(rows) < 2 or type(rows[0]) not in ROWS:
            return 0
        width = len(rows[0])
        if width < 2 or width * len(rows) > MOST_GRID_CELLS:
            return 0
        return width if len(set(map(type, rows))) == 1 and set(map(len, rows)) == {width} else 0

    def watch_inside(self, cell: int, item: Any, within: Any, depth: int) -> None:
        if type(within) in MUTABLE and len(watchers.get(id(within), ())) < MOST_SHARERS:
            for watcher in () if self.inner else (self, *self.rows):
                watcher.n_direct = 0
            self.inner.setdefault(cell, []).append(Inner(self, within, cell, item))
        for one in islice(dict.values(within) if type(within) in MAPS else within, MOST_ITEMS * depth):
            if type(one) in CONTAINERS:
                self.watch_inside(cell, item, one, 0)

    def adopt(self, cell: int, item: Any) -> object:
        """Returns what the cell shows."""
        if self.inner:
            for watcher in self.inner.pop(cell, ()):
                watcher.release()
        if type(item) in CONTAINERS and self.form != UNORDERED:
            self.watch_inside(cell, item, item, 1)
        return snap_entry(self.keys[cell], item) if self.form == MAP else snap(item)

    def list_cells(self, value: Any) -> Any:
        if type(value) not in CONTAINERS:
            self.copy = value.copy()
            if value.ndim == 2 and value.size <= MOST_GRID_CELLS:
                self.form, self.columns, self.length = GRID, value.shape[1], value.size
                return snap_all(value.ravel().tolist())
            return snap_all(value[:MOST_CELLS].tolist())
        if type(value) in SETS or type(value) in MAPS:
            self.form = MAP if type(value) in MAPS else UNORDERED
            self.keys = list(islice(value, MOST_CELLS))
            self.cells = {key: cell for cell, key in enumerate(snap_all(self.keys))}
            items = list(islice(dict.values(value), MOST_CELLS)) if self.form == MAP else self.keys
        elif width := self.find_width(value):
            self.form, self.columns, self.length = GRID, width, width * len(value)
            self.rows = [Row(self, row, place * width) for place, row in enumerate(value)]
            items = [item for row in value for item in row]
        else:
            self.is_flat = True
            items = value if len(value) <= MOST_CELLS else list(islice(value, MOST_CELLS))
        if self.form != MAP and PLAIN.issuperset(map(type, items)):
            return items
        return [self.adopt(cell, item) for cell, item in enumerate(items)]

    def hold(self, site: int, value: Any) -> None:
        self.release()
        self.watch(value, MOST_CELLS)
        if type(value) is defaultdict:
            self_filling.add(self)
        self.form, self.columns, self.length = LIST, 0, len(value)
        cells = self.list_cells(value)
        self.n_direct *= self.form == LIST
        self.stream.emit((site, self.number, WHOLE, self.form, self.columns, self.length, *cells))
        self.stream.note_bulk(min(self.length, MOST_GRID_CELLS))

    def refresh(self, site: int) -> None:
        if self.value is None:
            return
        if self.length > MOST_IDLE_CELLS and not self.is_in_search():
            self.release()  # the next search will hold it again
            return
        if self.copy is None or self.form != GRID or self.copy.shape != self.value.shape:
            self.is_flat |= self.form == GRID and len(self.rows) != len(self.value)
            self.hold(site, self.value)
            return
        for cell in (self.copy != self.value).ravel().nonzero()[0].tolist():
            self.set(site, divmod(cell, self.columns))

    def put(self, site: int, cell: int, item: Any) -> None:
        if type(item) not in PLAIN or self.inner or self.form == MAP:
            item = self.adopt(cell, item)
        self.stream.emit((site, self.number, SET, cell, item))

    def set(self, site: int, key: Any) -> None:
        if self.form == MAP:
            cell = self.cells.get(snap(key))
            if len(self.value) > self.length:
                self.grow(site)
            elif cell is not None:
                self.refresh_entry(site, cell)
        elif self.copy is not None:
            self.set_in_array(site, [unwrap(one) for one in (key if type(key) is tuple else [key])])
        elif type(key) is not int and type(key := unwrap(key)) is not int:
            self.refresh(site)
        elif len(self.value) != (len(self.rows) or self.length):  # a library has changed it unseen
            self.refresh(site)
        elif self.form == GRID:
            self.replace_row(site, key % len(self.rows))
        elif key % self.length < MOST_CELLS:
            self.put(site, key % self.length, self.value[key])

    def refresh_entry(self, site: int, cell: int) -> None:
        """A key of the program's own class cannot be looked up without running its code."""
        key = self.keys[cell]
        if all(type(one) in PLAIN or type(one) is str for one in (key if type(key) is tuple else [key])):
            self.put(site, cell, dict.get(self.value, key))
        else:
            self.refresh(site)

    def set_in_array(self, site: int, indices: list[Any]) -> None:
        if self.form != GRID or [type(one) for one in indices] != [int, int]:
            self.refresh(site)
            return
        row, column = indices[0] % len(self.value), indices[1] % self.columns
        self.copy[row, column] = self.value[row, column]
        self.put(site, row * self.columns + column, self.value[row, column].item())

    def replace_row(self, site: int, place: int) -> None:
        row = self.value[place]
        if type(row) not in ROWS or len(row) != self.columns:
            self.refresh(site)
            return
        self.rows[place].release()
        self.rows[place] = Row(self, row, place * self.columns)
        self.rows[place].refresh(site)

    def append(self, site: int, item: Any, key: Any = None) -> None:
        cell = self.length
        self.length += 1
        if cell >= MOST_CELLS:
            item = ...
        elif self.form != LIST:
            self.keys.append(key)
            self.cells[snap(key)] = cell
            item = self.adopt(cell, item)
        elif type(item) not in PLAIN:
            item = self.adopt(cell, item)
        self.stream.emit((site, self.number, APPEND, item))

    def grow(self, site: int) -> None:
        n_new = len(self.value) - self.length
        if n_new == 1 and self.length < self.n_direct and type(item := self.value[-1]) in PLAIN:
            self.length += 1
            self.stream.emit((site, self.number, APPEND, item))
        elif self.form == LIST and n_new >= 0 and self.copy is None:
            for place in range(-n_new, 0):
                self.append(site, self.value[place])
        elif self.form == MAP and n_new > 0:
            for key, item in reversed(list(islice(reversed(dict.items(self.value)), n_new))):
                self.append(site, item, key)
        else:
            self.refresh(site)

    def shrink(self, site: int) -> None:
        self.length -= 1
        if self.inner:
            for watcher in self.inner.pop(self.length, ()):
                watcher.release()
        self.stream.emit((site, self.number, POP))

    def pop(self, site: int) -> None:
        if self.form == LIST and len(self.value) == self.length - 1:
            self.shrink(site)
        else:
            self.refresh(site)

    def add(self, site: int, item: Any) -> None:
        if len(self.value) > self.length:
            self.append(site, item, item)
        else:
            self.stream.emit((site, self.number, KEEP))

    def remove(self, site: int, item: Any) -> None:
        if len(self.value) == self.length:
            return
        cell: Optional[int] = self.cells.pop(snap(item), None) if self.form in (UNORDERED, MAP) else None
        if cell == self.length - 1:
            self.keys.pop()
            self.shrink(site)
        elif cell is None and self.form != LIST and self.length > MOST_CELLS:
            self.shrink(site)
        elif cell is not None and self.form == UNORDERED and self.length <= MOST_CELLS:
            self.keys[cell] = self.keys[-1]
            self.cells[snap(self.keys.pop())] = cell
            self.length -= 1
            self.stream.emit((site, self.number, TAKE, cell))
        else:
            self.refresh(site)
