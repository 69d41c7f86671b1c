"""Walks through a program that is being rewritten, and knows what is around each statement."""

from __future__ import annotations

import ast
import copy

import retrace_facts as facts
from retrace_facts import Site
from retrace_notes import Notes, hook, load, value_of
from retrace_outline import Outline, leaves
from retrace_scopes import Scope, list_names, list_targets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Place:
    """What is around the code that is being rewritten."""

    def __init__(self, scope: Scope, function: int = 0) -> None:
        self.scope, self.function = scope, function
        self.loop = 0  # the innermost one with a recursive call in it
        self.call_follows = False  # in this turn of that loop, or else in this call
        self.is_scanning = False  # in a loop with no such call
        self.is_sifting = False  # in one of those, under a test
        self.stored: frozenset[str] = frozenset()  # by the block of the present statement, before it
        self.flags = 0  # for the stores of the present statement


class Walker(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, notes: Notes) -> None:
        self.outline, self.notes = Outline(tree), notes
        self.place = Place(self.outline.scopes.module)

    def add_site(self, kind: int, node: Any, flags: int = 0) -> Site:
        site = self.outline.add_site(kind, node.lineno, self.place.function, self.place.loop)
        site.flags = flags | facts.REPEATS * (self.place.is_sifting and kind in (facts.CHANGE, facts.YIELD))
        return site

    def within(self, nodes: Any, **changes: Any) -> Any:
        """Visits a block or an expression in a place that differs from the present one."""
        around, self.place = self.place, copy.copy(self.place)
        vars(self.place).update(changes)
        nodes = self.visit_block(nodes) if isinstance(nodes, list) else self.visit(nodes)
        self.place = around
        return nodes

    def visit_block(self, block: list[ast.stmt]) -> list[ast.stmt]:
        follows = self.place.call_follows and not leaves(block)
        last_call = max((place for place, one in enumerate(block) if self.outline.has_call(one)), default=0)
        is_leaf = not follows and not self.outline.has_call(*block)
        result: list[ast.stmt] = []
        self.place.stored = frozenset()
        for place, statement in enumerate(block):
            self.place.call_follows = follows or place < last_call
            self.place.flags = facts.HAS_CALL * self.outline.has_call(statement) | facts.AT_LEAF * is_leaf
            sifts = isinstance(statement, ast.If) and isinstance(statement.body[-1], ast.Continue)
            new = self.visit(statement)
            if isinstance(statement, (ast.Assign, ast.AugAssign)) and is_leaf:
                self.place.stored |= {name for one in list_targets(statement) for name in list_names(one)}
            self.place.is_sifting |= sifts and self.place.is_scanning
            result.extend(ast.copy_location(one, statement) if one is not statement else one
                          for one in (new if isinstance(new, list) else [new]))
        return result

    def generic_visit(self, node: Any) -> Any:
        for field, value in ast.iter_fields(node):
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, field, self.within(value))
            elif isinstance(value, list):
                value[:] = [self.visit(one) if isinstance(one, ast.AST) else one for one in value]
            elif isinstance(value, ast.AST) and field not in ("annotation", "returns", "pattern"):
                setattr(node, field, self.visit(value))
        return node

    def value_of_own(self, name: str, site: int = 0) -> ast.expr:
        variable = self.outline.find_variable(self.place.scope, name)
        return value_of(name, hook("own", variable.number, load(name), site) if variable else "snap")
