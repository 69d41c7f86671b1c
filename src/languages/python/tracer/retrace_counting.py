"""Once the log is full, gives each function code that only counts, and keeps the tally."""

from __future__ import annotations

import gc
from collections import Counter
from itertools import count
from types import CodeType, FunctionType

from retrace_facts import COUNTING, TALLY
from retrace_hooks import install

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator


def list_functions(code: CodeType, path: tuple[object, ...] = ()) -> Iterator[tuple[object, CodeType]]:
    """Each with a key that is the same however the program was rewritten."""
    seen: Counter[object] = Counter()
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            name = inner.co_name, inner.co_firstlineno
            seen[name] += 1
            yield (*path, name, seen[name]), inner
            yield from list_functions(inner, (*path, name, seen[name]))


class Tally:
    def __init__(self, detailed: CodeType, counting: CodeType, sites: set[int]) -> None:
        by_key = dict(list_functions(counting))
        self.replacements = {id(code): by_key[key] for key, code in list_functions(detailed)
                             if key in by_key and by_key[key].co_freevars == code.co_freevars}
        self.counters = {site: count(1) for site in sites}
        self.hits: Counter[int] = Counter()
        install(**{str(site): counter.__next__ for site, counter in self.counters.items()})
        self.replace_code()

    def replace_code(self) -> None:
        for function in gc.get_objects():
            if type(function) is FunctionType and id(function.__code__) in self.replacements:
                function.__code__ = self.replacements[id(function.__code__)]

    def add(self, facts: list[Any]) -> None:
        """The calls that were open go on as they were."""
        self.hits.update(fact[0] if type(fact) is tuple else fact for fact in facts)

    def list_facts(self) -> list[Any]:
        hits = [(TALLY, site, self.hits[site] + next(counter) - 1) for site, counter in self.counters.items()]
        return [COUNTING, *hits]
