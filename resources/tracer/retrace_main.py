"""Runs a program, and records its search.

Arguments: the program's name, and "plain" to record only its output. Its source comes on descriptor 4, and the
recording goes to descriptor 3.
"""

from __future__ import annotations

import ast
import builtins
import io
import os
import signal
import sys
import threading
import traceback
import types
from typing import Any, Callable, NoReturn, Optional

from retrace_rewrite import RECORDER, Definition, Rewriter, Site
from retrace_stream import MOST_CACHED, SCALARS, Stream, Variable, show, show_cell

SPARE_FRAMES = 40  # for the recorder's own calls, on top of the program's limit
LONGEST_PIECE = 4000  # of output
Watches = list[tuple[Callable[[], Any], Variable, bool]]


def label(choice: Any, arguments: tuple[Any, ...] = ()) -> str:
    """A node goes by the variable of the loop that made it, or else by its last simple argument."""
    if choice is None:
        choice = next((value for value in reversed(arguments) if type(value) in SCALARS), "")
    return ",".join(map(show_cell, choice)) if type(choice) is tuple else show_cell(choice)


def describe(name: str, values: tuple[Any, ...], written: list[str]) -> str:
    """A call. Whatever is too long to read in it goes by its name."""
    parts = []
    for place, value in enumerate(values):
        is_flat = type(value) in (list, tuple, set) and len(value) <= 10 and all(type(v) in SCALARS for v in value)
        parts.append(show(value) if type(value) in SCALARS or is_flat or place >= len(written) else written[place])
    return f"{name}({', '.join(parts)})"


class Recorder:
    def __init__(self, stream: Stream, filename: str) -> None:
        self.stream = stream
        self.emit = stream.lines.append
        self.filename = filename
        self.sites: list[Site] = []
        self.definitions: list[Definition] = []
        self.by_name: dict[str, Variable] = {}
        self.variables: list[Variable] = []
        self.stack: list[Watches] = [[]]  # each node is known by its own list
        self.aimed: Optional[tuple[int, Any]] = None
        self.answer: Optional[tuple[int, str]] = None
        self.unwound: Optional[Watches] = None
        self.checks: dict[Any, str] = {}
        self.printed: list[str] = []
        self.printing_line = 0

    def look(self) -> None:
        """Brings the output and the variables up to date, before an event."""
        if self.printed:
            self.end_printing()
        if self.unwound is not None:
            node, self.unwound = self.unwound, None
            self.close(node)
        for get, variable, is_parameter in self.stack[-1]:
            try:
                value = get()
                if type(value) in variable.types and value != variable.copy:
                    if not (is_parameter and type(value) in SCALARS):
                        variable.update(value)
            except (NameError, AttributeError, ValueError, TypeError):  # not there yet, or not to be compared
                pass

    def aim(self, line: int, choice: Any, function: Any) -> Any:
        self.aimed = line, choice
        return function

    def enter(self, number: int, arguments: tuple[Any, ...], getters: tuple[Callable[[], Any], ...]) -> Watches:
        line, name, parameters, names = self.definitions[number]
        line, choice = self.aimed or (line, None)
        self.aimed = self.answer = None
        node = [(get, self.by_name[one], one in parameters) for get, one in zip(getters, names)]
        if self.unwound is not None:
            self.look()
        self.stack.append(node)
        self.look()
        intern = self.stream.intern
        self.emit(f"c {line} {intern(label(choice, arguments))} {intern(describe(name, arguments, parameters))}\n")
        return node

    def result(self, line: int, value: Any) -> Any:
        self.answer = line, "" if value is None else show(value)
        return value

    def give_up(self, line: int) -> bool:
        self.answer = line, ""
        return True

    def leave(self, node: Watches, value: Any = None) -> Any:
        """A call that an exception ends stays open until the program goes on, so that a failure keeps its path."""
        if self.answer is None and sys.exc_info()[0] not in (None, GeneratorExit):
            self.unwound = node
        else:
            self.close(node)
        return value

    def close(self, node: Watches) -> None:
        """Generators that were left unfinished end with the call above them."""
        line, text = self.answer or (0, "")
        self.answer = None
        self.look()
        if self.stack[-1] is node or any(other is node for other in self.stack):
            while self.stack.pop() is not node:
                self.emit("r 0 0 0\n")
            self.emit(f"r {line} 0 {self.stream.intern(text) if text else 0}\n")

    def check(self, number: int, choice: Any, function: Any, /, *arguments: Any, **named: Any) -> Any:
        site = self.sites[number]
        if site.is_condition:
            self.look()
        answer = function(*arguments, **named)
        if not site.is_condition and type(answer) is not bool:
            return answer
        key = number, choice if type(choice) in SCALARS else label(choice), *[
            value if type(value) in SCALARS else show(value) if type(value) is tuple else None for value in arguments
        ]
        numbers = self.checks.get(key)
        if numbers is None:
            if len(self.checks) > MOST_CACHED:
                self.checks.clear()
            shown = [value if type(value) in SCALARS or type(value) is tuple else self for value in arguments]
            texts = label(choice, arguments), describe(site.name, tuple(shown), site.arguments)
            numbers = self.checks[key] = f" {site.line} {' '.join(str(self.stream.intern(one)) for one in texts)}\n"
        self.emit(("p" if bool(answer) == site.passes_on else "x") + numbers)
        return answer

    def solve(self, line: int) -> None:
        self.look()
        self.emit(f"s {line} 0 0\n")

    def find_line(self, frame: Optional[types.FrameType]) -> int:
        while frame is not None and frame.f_code.co_filename != self.filename:
            frame = frame.f_back
        return frame.f_lineno if frame is not None else 0

    def write(self, text: str) -> None:
        """The pieces of one line of output make one step."""
        if not self.printed:
            self.look()
            self.printing_line = self.find_line(sys._getframe())
        self.printed.append(text)
        if "\n" in text or len(self.printed) > LONGEST_PIECE:
            self.end_printing()

    def end_printing(self) -> None:
        text = "".join(self.printed)
        self.printed.clear()
        for start in range(0, len(text), LONGEST_PIECE):
            self.emit(f"o {self.printing_line} 0 {self.stream.intern(text[start:start + LONGEST_PIECE])}\n")

    def finish(self, line: int, problem: str) -> NoReturn:
        self.end_printing()
        self.emit(f"e {line} 0 {self.stream.intern(problem) if problem else 0}\n")
        try:
            self.stream.flush()
        finally:
            os.killpg(0, signal.SIGKILL)
            os._exit(0)

    def fail(self, error: BaseException) -> NoReturn:
        frames = [one for one in traceback.walk_tb(error.__traceback__) if one[0].f_code.co_filename == self.filename]
        if isinstance(error, SyntaxError) and not frames:
            self.finish(error.lineno or 0, f"{type(error).__name__}: {error.msg}")
        if isinstance(error, SystemExit) and not error.code:
            self.finish(frames[-1][1] if frames else 0, "")
        self.finish(frames[-1][1] if frames else 0, f"{type(error).__name__}: {error}".rstrip(": ")[:LONGEST_PIECE])


class Output(io.RawIOBase):
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.recorder.write(bytes(data).decode(errors="replace"))
        return len(data)


def prepare(recorder: Recorder) -> types.ModuleType:
    """Makes the interpreter look as it would to the program alone."""
    set_limit = sys.setrecursionlimit
    set_limit(sys.getrecursionlimit() + SPARE_FRAMES)
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit + SPARE_FRAMES, 2**31 - 1)))
    setattr(builtins, RECORDER, recorder)
    sys.stdout = io.TextIOWrapper(Output(recorder), encoding="utf-8", write_through=True)  # type: ignore
    sys.argv = [recorder.filename]
    sys.path.insert(0, os.path.dirname(recorder.filename))
    threading.excepthook = lambda failure: recorder.fail(failure.exc_value or SystemExit())
    signal.signal(signal.SIGTERM, lambda number, frame: recorder.finish(recorder.find_line(frame), ""))
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = recorder.filename
    return module


def read_source() -> str | bytes:
    """UTF-8 is taken as that, whatever encoding it names. Python decodes the rest."""
    with open(4, "rb") as file:
        data = file.read()
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def main(filename: str, mode: str) -> None:
    os.set_inheritable(3, False)
    recorder = Recorder(Stream(3), filename)
    module = prepare(recorder)
    try:
        tree = ast.parse(read_source(), filename)
        code = compile(tree, filename, "exec", dont_inherit=True)
        if mode != "plain":
            rewriter = Rewriter(tree)
            code = compile(ast.fix_missing_locations(rewriter.visit(tree)), filename, "exec", dont_inherit=True)
            recorder.sites, recorder.definitions = rewriter.sites, rewriter.definitions
        for name in (name for definition in recorder.definitions for name in definition.variables):
            recorder.by_name[name] = Variable(recorder.stream, name, recorder.variables)
        exec(code, vars(module))
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    except BaseException as error:
        recorder.fail(error)
    recorder.finish(0, "")
