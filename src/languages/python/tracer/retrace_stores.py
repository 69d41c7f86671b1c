"""Makes each store report its change: to a name, an item or a field."""

from __future__ import annotations

import ast

import retrace_changes
import retrace_facts as facts
from retrace_notes import hook, load, value_of
from retrace_places import Walker
from retrace_scopes import list_names, list_targets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Optional


def is_constant(node: Optional[ast.AST]) -> bool:
    return node is None or not any(isinstance(part, (ast.Name, ast.Attribute)) for part in ast.walk(node))


def is_plain_item(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and not isinstance(node.slice, (ast.Slice, ast.Tuple, ast.Starred))


class StoreRewriter(Walker):
    def stand_in(self, name: str, container: ast.expr, flags: int, *more: Any) -> ast.expr:
        """What is changed in the loop of choices is the path, which counting has no use for."""
        site = self.add_site(facts.CHANGE, container, flags)
        value: ast.expr = self.visit(container)
        if not self.notes.is_counting:
            return ast.copy_location(hook(name, site.number, value, *more), container)
        may_deliver = self.place.function and not (self.place.loop and flags & facts.IS_CONSTANT) and name != "later"
        return ast.copy_location(self.notes.before(site, value), container) if may_deliver else value

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)  # type: ignore[no-any-return]
        node.value, node.slice = self.stand_in("at", node.value, self.place.flags), self.visit(node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.ctx, ast.Store):
            node.value = self.stand_in("field", node.value, self.place.flags, bool(self.place.flags & facts.AUGMENTS))
        elif isinstance(node.ctx, ast.Load) and node.attr in retrace_changes.METHODS:
            node.value = self.stand_in("later", node.value, 0)
        else:
            node.value = self.visit(node.value)
        return node

    def note_store(self, node: ast.stmt, name: str) -> Optional[ast.expr]:
        variable = self.outline.find_variable(self.place.scope, name)
        augments = isinstance(node, ast.AugAssign)
        if variable is None or not variable.flags & facts.IS_OWN and name not in self.place.scope.declared:
            is_news = augments and (variable or self.place.scope in self.outline.involved)
            refresh = hook("refresh", facts.BIND, None, load(name))
            return value_of(name, refresh) if is_news and not self.notes.is_counting else None
        if not variable.flags & facts.IS_OWN:
            site = self.add_site(facts.CHANGE, node, self.place.flags)
            if self.notes.is_counting:
                return self.notes.note(site, [])
            return hook("assign", site.number, variable.number, load(name), augments)
        change = self.add_site(facts.CHANGE, node, self.place.flags).number if augments else 0
        site = self.add_site(facts.STORE, node)
        site.link = variable.number
        return None if self.notes.is_counting else self.notes.note(site, [self.value_of_own(name, change)])

    def put_items(self, node: Any) -> ast.stmt:
        """It adds the same sites, in the same order, as counting does for the statement."""
        items = [(self.add_site(facts.CHANGE, one.value, self.place.flags), self.visit(one.value),
                  self.visit(one.slice)) for one in node.targets]
        value = self.visit(node.value)
        for site, container, key in items:
            value = ast.copy_location(hook("put", site.number, value, container, key), container)
        return ast.Expr(value)

    def visit_Assign(self, node: Any) -> Any:
        self.place.flags |= facts.AUGMENTS * isinstance(node, ast.AugAssign)
        self.place.flags |= facts.IS_CONSTANT * is_constant(node.value)
        if isinstance(node, ast.Assign) and all(map(is_plain_item, node.targets)) and not self.notes.is_counting:
            return self.put_items(node)
        self.generic_visit(node)
        names = [name for target in list_targets(node) for name in list_names(target)]
        notes = [self.note_store(node, name) for name in names if node.value is not None]
        return [node, *(ast.Expr(note) for note in notes if note is not None)]

    visit_AugAssign = visit_AnnAssign = visit_Assign
