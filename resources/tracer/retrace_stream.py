"""Writes the lines of a recording (docs/formats.md), and turns changes of variables into them."""

from __future__ import annotations

import collections
import os
import reprlib
import threading
import time
from typing import Any

SCALARS = {int, float, bool, str, type(None)}
SEQUENCES = {list, tuple, collections.deque, bytearray}
BAGS = {set, frozenset, dict, collections.defaultdict, collections.Counter}
MOST_CELLS = 2500
MOST_CACHED = 200_000
MOST_VARIABLES = 32
FLUSH_SECONDS = 0.03
ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\0": "\ufffd"})


class Shortener(reprlib.Repr):
    """Never calls the program's own __repr__, which might change something."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdeque = 16
        self.maxdict = 8
        self.maxlevel = 2

    def repr_instance(self, value: Any, level: int) -> str:
        if isinstance(value, dict):
            return self.repr_dict(value, level)
        return repr(value) if type(value) in SCALARS else type(value).__name__

    def repr_int(self, value: int, level: int) -> str:
        return repr(value) if value.bit_length() < 128 else f"{value.bit_length()} bits"


show = Shortener().repr


def show_cell(value: Any) -> str:
    return value[:30] if type(value) is str else show(value)


class Stream:
    """A thread sends the lines on, so that they arrive even while the program is stuck."""

    def __init__(self, descriptor: int) -> None:
        self.file = os.fdopen(descriptor, "wb")
        self.lines: list[str] = []
        self.numbers: dict[str, int] = {}
        self.n_texts = 0
        self.lock = threading.RLock()
        threading.Thread(target=self.keep_flushing, daemon=True).start()

    def keep_flushing(self) -> None:
        while True:
            time.sleep(FLUSH_SECONDS)
            self.flush()

    def flush(self) -> None:
        with self.lock:
            ready = self.lines[:]
            del self.lines[:len(ready)]
            self.file.write("".join(ready).encode(errors="replace"))
            self.file.flush()

    def intern(self, text: str) -> int:
        number = self.numbers.get(text)
        if number is None:
            if len(self.numbers) > MOST_CACHED:
                self.numbers.clear()
            self.lines.append(f"t {text.translate(ESCAPES)}\n")
            number = self.numbers[text] = self.n_texts = self.n_texts + 1
        return number


class Variable:
    """Keeps a copy to compare with, which is all that an event costs while nothing changes."""

    def __init__(self, stream: Stream, name: str, variables: list[Variable]) -> None:
        self.stream = stream
        self.name = name
        self.variables = variables
        self.number = -1  # until it has a value worth showing
        self.copy: Any = self
        self.cells: list[Any] = []
        self.shape = (-1, -1)
        self.texts: dict[int, int] = {}
        self.types = SCALARS | SEQUENCES | BAGS

    def take(self, value: Any) -> tuple[tuple[int, int], list[Any]]:
        """Returns the rows, which are 0 for a single value, the columns, and the cells."""
        kind = type(value)
        if kind in SCALARS:
            self.copy = value
            return (0, 1), [value]
        if kind in BAGS or len(value) > MOST_CELLS:
            self.copy = value.copy() if kind in BAGS and len(value) < MOST_CELLS else self
            return (0, 1), [f"{show(value)} ({len(value)})" if len(value) < MOST_CELLS else f"… ({len(value)})"]
        if not value or type(value[0]) is not list:
            self.copy = value[:] if kind is list else kind(value)
            return (1, len(value)), list(value)
        rows = [row[:] if type(row) is list else row for row in value]
        width = max(len(row) if type(row) is list else 1 for row in rows)
        self.copy = rows if kind is list else kind(rows)
        if width * len(rows) > MOST_CELLS:
            return (0, 1), [f"… ({len(rows)} × {width})"]
        padded = (row + [""] * (width - len(row)) if type(row) is list else [row] + [""] * (width - 1) for row in rows)
        return (len(rows), width), [cell for row in padded for cell in row]

    def update(self, value: Any) -> None:
        stream = self.stream
        if self.number < 0:
            if len(self.variables) == MOST_VARIABLES:
                return
            self.number = len(self.variables)
            self.variables.append(self)
            stream.lines.append(f"v 0 0 {stream.intern(self.name)}\n")
        shape, cells = self.take(value)
        old = self.cells
        if shape != self.shape:
            stream.lines.append(f"d {self.number} {shape[0]} {shape[1]}\n")
            old = old[:len(cells)] + [self] * (len(cells) - len(old))
        self.shape, self.cells = shape, cells
        for index, cell in enumerate(cells):
            if cell is not old[index] and (type(cell) not in self.types or cell != old[index]):
                text = self.texts.get(cell) if type(cell) is int else None
                if text is None:
                    text = stream.intern(cell if shape[0] == 0 and type(value) not in SCALARS else show_cell(cell))
                    if type(cell) is int and len(self.texts) < MOST_CELLS:
                        self.texts[cell] = text
                stream.lines.append(f"= {self.number} {index} {text}\n")
