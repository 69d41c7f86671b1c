"""Sends facts to Retrace, in packets of a length and a marshalled list."""

from __future__ import annotations

import marshal
import os
from time import monotonic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Optional

FACTS = 3  # the descriptor to write to
ROOM = 5  # Retrace closes this one's other end once its log is full
LARGEST_BATCH = 4096
LARGEST_PACKET = 8 << 20
MOST_BULK = 200_000  # cells of whole containers that wait to be sent
PAUSE = 0.02  # seconds; a slow program sends smaller batches, so that it can be watched


class Stream:
    def __init__(self) -> None:
        self.facts: list[Any] = []
        self.emit: Callable[[Any], None] = self.facts.append
        self.batch = self.bulk = 0
        self.sent_at = 0.0
        self.is_open = True
        self.is_sending = False
        self.interruption: Optional[Callable[[], None]] = None  # to call once the packet is whole
        self.on_full: Callable[[], None] = lambda: None
        for descriptor in FACTS, ROOM:
            os.set_inheritable(descriptor, False)
        os.set_blocking(ROOM, False)
        os.register_at_fork(after_in_child=self.close)

    def close(self) -> None:
        self.is_open = False

    def send(self, facts: list[Any]) -> None:
        body = marshal.dumps(facts, 2)
        if len(body) > LARGEST_PACKET and len(facts) > 1:
            self.send(facts[:len(facts) // 2])
            self.send(facts[len(facts) // 2:])
            return
        rest = memoryview(len(body).to_bytes(4, "little") + body)
        self.is_sending = True
        try:
            while rest and self.is_open:
                rest = rest[os.write(FACTS, rest):]
        except OSError:
            self.close()
        self.is_sending = False
        if self.interruption is not None:
            interruption, self.interruption = self.interruption, None
            interruption()

    def is_full(self) -> bool:
        try:
            return self.is_open and not os.read(ROOM, 1)
        except OSError:
            return False

    def send_facts(self) -> None:
        facts = self.facts[:]
        del self.facts[:len(facts)]
        self.send(facts)

    def note_bulk(self, n_cells: int) -> None:
        self.bulk += n_cells
        if self.bulk > MOST_BULK:
            self.bulk = 0
            self.send_facts()

    def flush(self) -> None:
        self.send_facts()
        now = monotonic()
        self.batch = min(2 * self.batch + 8, LARGEST_BATCH) if now - self.sent_at < PAUSE else self.batch // 2
        self.sent_at = now
        if self.is_full():
            self.on_full()
