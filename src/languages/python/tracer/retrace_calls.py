"""Keeps track of the calls that are open, and puts their facts in the order of a tree."""

from __future__ import annotations

import _thread
import sys
from collections import deque

from retrace_facts import BIND, LEAVE
from retrace_stream import Stream
from retrace_watches import Variable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Optional
    Shadow = tuple[Variable, Any, object]  # a variable, with the value and the holder that it had

SPARE_FRAMES = 16  # for the tracer's own calls, on top of the program's limit
MOST_WAITING = 300_000  # calls whose facts are held back


def probe(n_frames: int = SPARE_FRAMES - 1) -> None:
    """Overflows if the function that calls it would have been one too many for the program alone."""
    if n_frames:
        probe(n_frames - 1)


def restore(shadow: Shadow) -> None:
    variable, value, holder = shadow
    variable.holder = holder
    if value is None:
        variable.release()
    elif value is not variable.value:
        variable.hold(BIND, value)


class Calls:
    """For a program whose calls end in the reverse of the order in which they start."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.depth = 0
        self.deep = 0  # from this depth on, a call may be near the limit of recursion
        self.on_deep: Callable[[], None] = lambda: None
        self.shadows: list[Shadow] = []

    def open(self) -> Any:
        """Returns a mark for leave(), which is false for a first call."""
        depth = self.depth
        if depth > self.deep:
            self.on_deep()
            probe()
        if len(self.stream.facts) > self.stream.batch:
            self.stream.flush()
        self.depth = depth + 1
        return depth

    def leave(self, mark: Any, result: Any = None) -> Any:
        """A lambda that an exception ended is left with the call above it."""
        while self.depth > mark:
            self.stream.facts.append(LEAVE)
            while self.shadows and self.shadows[-1][0].holder == self.depth:
                restore(self.shadows.pop())
            self.depth -= 1
        return result

    def is_inside(self) -> bool:
        return self.depth > 0

    def shadow(self, variable: Variable) -> None:
        """Has the variable get its container back when the present call ends."""
        if variable.holder != self.depth:
            self.shadows.append((variable, variable.value, variable.holder))
            variable.holder = self.depth

    def stop_watching(self) -> None:
        self.shadows.clear()

    def send_ready(self, is_due: bool = False) -> None:
        if len(self.stream.facts) > (0 if is_due else self.stream.batch):
            self.stream.flush()

    def send_all(self) -> None:
        self.stream.send_facts()


class Lane:
    """The facts of one call, with the lanes of its children among them."""

    def __init__(self, depth: int, frame: int) -> None:
        self.depth, self.frame = depth, frame
        self.facts: deque[Any] = deque()
        self.shadows: list[Shadow] = []
        self.is_open = True

    def __bool__(self) -> bool:
        return self.depth > 1


class OverlappingCalls(Calls):
    """For generators, coroutines and threads. Calls that overlap in time are sent one after another."""

    def __init__(self, stream: Stream) -> None:
        super().__init__(stream)
        self.top = Lane(0, 0)
        self.path = [self.top]  # down to the lane that is being sent
        self.by_frame: dict[int, Lane] = {}
        self.makers: dict[int, Lane] = {}  # of the generators and coroutines that have not started
        self.n_waiting = 0
        self.is_watching = True
        self.lock = getattr(_thread, "RLock")()
        stream.emit = self.emit

    def find_lane(self) -> Lane:
        frame: Any = sys._getframe(2)
        while frame is not None and id(frame) not in self.by_frame:
            frame = frame.f_back
        return self.top if frame is None else self.by_frame[id(frame)]

    def emit(self, fact: Any) -> None:
        lane = self.find_lane() if self.is_watching else self.top
        lane.facts.append(fact)
        if len(lane.facts) > self.stream.batch and lane is self.path[-1]:
            self.send_ready()

    def made(self, result: Any) -> Any:
        name = {"generator": "gi_frame", "coroutine": "cr_frame"}.get(type(result).__name__)
        if name is not None and type(result).__module__ == "builtins":
            self.makers[id(getattr(result, name))] = self.find_lane()
        return result

    def open(self) -> Any:
        frame = id(sys._getframe(1))
        maker: Optional[Lane] = self.makers.pop(frame, None)
        parent = maker if maker is not None and maker.is_open else self.find_lane()
        if parent.depth > self.deep:
            self.on_deep()
            probe()
        lane = self.by_frame[frame] = Lane(parent.depth + 1, frame)
        if self.is_watching:
            parent.facts.append(lane)
            self.n_waiting += 1
        self.send_ready()
        if self.n_waiting > MOST_WAITING:
            self.stream.on_full()
        return lane

    def leave(self, mark: Any, result: Any = None) -> Any:
        mark.facts.append(LEAVE)
        while mark.shadows and self.is_watching:
            restore(mark.shadows.pop())
        self.by_frame.pop(mark.frame, None)
        mark.is_open = False
        return result

    def is_inside(self) -> bool:
        return self.find_lane() is not self.top

    def shadow(self, variable: Variable) -> None:
        lane = self.find_lane()
        if variable.holder is not lane:
            lane.shadows.append((variable, variable.value, variable.holder))
            variable.holder = lane

    def gather(self, is_last: bool) -> None:
        while True:
            lane = self.path[-1]
            is_open = lane.is_open
            if lane.facts:
                fact = lane.facts.popleft()
                (self.path if type(fact) is Lane else self.stream.facts).append(fact)
                self.n_waiting -= type(fact) is Lane
            elif lane is self.top or is_open and not is_last:
                return
            else:
                self.stream.facts.extend([LEAVE] * is_open)
                self.path.pop()

    def send_ready(self, is_due: bool = False) -> None:
        with self.lock:
            self.gather(False)
            super().send_ready(is_due)

    def stop_watching(self) -> None:
        self.send_all()
        self.is_watching = False

    def send_all(self) -> None:
        with self.lock:
            self.gather(True)
            self.stream.send_facts()
