"""Stand-ins for the functions that print. The text still goes where it would have gone, and is reported as well."""

from __future__ import annotations

import io
import sys
from types import BuiltinMethodType, FunctionType

from retrace_stream import Stream
from retrace_values import PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

FILES = io.TextIOWrapper, io.BufferedWriter, io.FileIO
REAL_PRINT = print


def find_descriptor(file: Any) -> int:
    try:
        return int(file.fileno()) if type(file) in FILES else -1
    except (OSError, ValueError):
        return -1


class Output:
    def __init__(self, stream: Stream, is_detailed: Callable[[], bool], breathe: Callable[[], None]) -> None:
        self.stream, self.is_detailed, self.breathe = stream, is_detailed, breathe

    def note_output(self, site: int, file: Any, text: Any) -> None:
        """Only what goes to the real output has a text. What goes elsewhere may still be an answer."""
        descriptor = find_descriptor(file)
        if descriptor == 1 and self.is_detailed():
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

        if function is REAL_PRINT:
            return print_once

        def write_once(text: Any) -> Any:
            result = function(text)
            self.note_output(site, function.__self__, text)
            return result

        def write_lines_once(lines: Any) -> None:
            pieces: list[Any] = []
            function(pieces.extend([line]) or line for line in lines)  # type: ignore[func-returns-value]
            for piece in pieces:
                self.note_output(site, function.__self__, piece)

        def print_prettily(value: Any, stream: Any = None, *more: Any, **named: Any) -> None:
            copier = Copier(sys.stdout if stream is None else stream)
            function(value, copier, *more, **named)
            self.note_output(site, copier.file, "".join(copier.pieces))

        if type(function) is FunctionType and function.__module__ == "pprint" and sys.stdout is not None:
            return print_prettily
        if type(function) is not BuiltinMethodType or type(function.__self__) not in (*FILES, io.StringIO):
            return function
        return {"write": write_once, "writelines": write_lines_once}.get(function.__name__, function)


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
