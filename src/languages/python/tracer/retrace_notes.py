"""The bits of code that are put into a program."""

from __future__ import annotations

import ast

from retrace_facts import Site
from retrace_hooks import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def as_node(value: Any) -> ast.expr:
    return value if isinstance(value, ast.expr) else ast.Constant(value)


def hook(name: str, *arguments: Any) -> ast.expr:
    return ast.Call(load(PREFIX + name), [as_node(one) for one in arguments], [])


def keep(name: str, value: ast.expr) -> ast.expr:
    return ast.NamedExpr(ast.Name(name, ast.Store()), value)


def negate(value: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), value)


def value_of(name: str, otherwise: ast.expr | str = "snap") -> ast.expr:
    """Most values are integers, and those need no call."""
    is_integer = ast.Compare(hook("type", load(name)), [ast.Is()], [load(PREFIX + "int")])
    return ast.IfExp(is_integer, load(name), hook(otherwise, load(name)) if isinstance(otherwise, str) else otherwise)


class Notes:
    """Writes the code that reports a fact."""

    is_counting = False

    def note(self, site: Site, values: list[ast.expr], is_true: bool = False) -> ast.expr:
        """An expression that is true, or else false."""
        call = hook("", ast.Tuple([ast.Constant(site.number), *values], ast.Load()) if values else site.number)
        return negate(call) if is_true else call

    def before(self, site: Site, value: ast.expr) -> ast.expr:
        return ast.BoolOp(ast.Or(), [self.note(site, []), value])


class CountingNotes(Notes):
    """Writes code that only counts how often a site is reached. Each site has a counter of its own, from 1."""

    is_counting = True

    def __init__(self) -> None:
        self.counted: set[int] = set()

    def note(self, site: Site, values: list[ast.expr], is_true: bool = False) -> ast.expr:
        self.counted.add(site.number)
        return hook(str(site.number)) if is_true else negate(hook(str(site.number)))
