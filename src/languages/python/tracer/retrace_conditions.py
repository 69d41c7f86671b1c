"""Makes a condition report the part of it that decided, with its values. Each part is still tested only once."""

from __future__ import annotations

import ast
import copy

import retrace_facts as facts
from retrace_facts import DETAIL, HOLE, Site
from retrace_hooks import PREFIX
from retrace_notes import Notes, keep, load, negate, value_of
from retrace_outline import Outline
from retrace_scopes import COMPREHENSIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Optional

    Edge = Optional[tuple[int, Optional[ast.AST]]]  # its flags and the call that it skips, or None if it is no news

SIGNS: dict[type, str] = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
LONGEST = 100


class Holes(ast.NodeTransformer):
    """Leaves a hole for each name that is an index, an argument, or looked for in a container."""

    def __init__(self, atom: ast.expr) -> None:
        self.is_within = False
        self.taken = {node.id for node in ast.walk(atom)
                      if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        self.names: list[str] = []

    def visit_within(self, node: Any, is_within: bool = True) -> Any:
        self.is_within, was_within = is_within, self.is_within
        node = self.visit(node)
        self.is_within = was_within
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if not self.is_within or node.id in self.taken:
            return node
        self.names.append(node.id)
        return load(HOLE)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        node.value, node.slice = self.visit_within(node.value, False), self.visit_within(node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.value = self.visit_within(node.value, False)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        node.func = self.visit_within(node.func, False)
        if getattr(node.func, "id", "") not in ("len", "sum", "abs", "min", "max"):
            node.args = [self.visit_within(one) for one in node.args]
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        node.left = self.visit_within(node.left, isinstance(node.ops[0], (ast.In, ast.NotIn)))
        node.comparators[0] = self.visit(node.comparators[0])
        return node

    def visit(self, node: ast.AST) -> Any:
        """A name in a part that may not have run may have no value."""
        is_unsure = isinstance(node, (ast.Lambda, ast.IfExp, ast.BoolOp, ast.JoinedStr, *COMPREHENSIONS))
        return node if is_unsure else super().visit(node)


class Conditions:
    def __init__(self, outline: Outline, notes: Notes, add_site: Callable[[int, ast.AST], Site],
                 visit: Callable[[ast.AST], Any]) -> None:
        self.outline, self.notes, self.add_site, self.visit = outline, notes, add_site, visit
        self.skipped: list[tuple[Site, ast.AST]] = []  # each test with the call that it guards
        self.can_keep = True  # Python allows no := in what a comprehension iterates over

    def rewrite(self, node: ast.expr, if_true: Edge, if_false: Edge) -> ast.expr:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self.rewrite(node.operand, if_false, if_true)
        elif isinstance(node, ast.BoolOp):
            values, is_and = list(node.values), isinstance(node.op, ast.And)
            for place, value in enumerate(values[:-1]):
                call = None if self.outline.has_call(value) else self.outline.find_sure_call(values[place + 1:])
                edges = (None, (facts.GUARDS_CALL, call) if call else if_false) if is_and else (if_true, None)
                node.values[place] = self.rewrite(value, *edges)
            node.values[-1] = self.rewrite(values[-1], if_true, if_false)
        elif isinstance(node, ast.Constant) or self.outline.has_call(node) or if_true is if_false is None:
            node = self.visit(node)
        else:
            text, names, values = self.describe(node)
            ends = [self.note(node, edge, is_true, text, names, values)
                    for edge, is_true in ((if_true, True), (if_false, False))]
            node = ast.copy_location(ast.IfExp(self.visit(node), *ends), node)
        return node

    def rewrite_value(self, node: ast.BoolOp) -> ast.expr:
        """`a and call()`, where the value of `a` may be the result."""
        first, *rest = node.values
        is_and = isinstance(node.op, ast.And)
        if not self.can_keep or not self.outline.has_call(*rest):
            node.values = [self.visit(one) for one in node.values]
            return node
        call = self.outline.find_sure_call(rest) if is_and else None
        report: list[ast.expr] = []
        if not self.outline.has_call(first):
            report.append(self.note(first, (facts.GUARDS_CALL if call else 0, call), not is_and, *self.describe(first)))
        name = f"{PREFIX}{first.lineno}.{first.col_offset}"
        test = keep(name, self.visit(first))
        result = ast.BoolOp(ast.Or() if is_and else ast.And(), report + [load(name)]) if report else load(name)
        other = self.rewrite_value(ast.BoolOp(node.op, rest)) if len(rest) > 1 else self.visit(rest[0])
        return ast.copy_location(ast.IfExp(test, other, result) if is_and else ast.IfExp(test, result, other), first)

    def describe(self, atom: ast.expr) -> tuple[str, list[str], list[ast.expr]]:
        """Returns its text, a name for each hole in that, and their values. It makes the atom keep its operands."""
        holes = Holes(atom)
        text = ast.unparse(holes.visit(copy.deepcopy(atom)))
        if isinstance(atom, ast.Call) and [type(one) for one in atom.args + atom.keywords] == [ast.GeneratorExp]:
            text = text.replace("((", "(", 1)[:-1]
        names, values = holes.names, [value_of(name, "short") for name in holes.names]
        if len(text) > LONGEST:
            text = text[:LONGEST] + "…"
            names, values = names[:text.count(HOLE)], values[:text.count(HOLE)]
        if not isinstance(atom, ast.Compare) or not all(type(sign) in SIGNS for sign in atom.ops):
            return text, names, values
        operands = [atom.left, *atom.comparators]
        is_plain = [isinstance(one, ast.Constant) or isinstance(one, ast.Name) and not holes.taken for one in operands]
        if not all(is_plain[2 if self.can_keep else 0:]) or self.notes.is_counting:
            return text, names, values
        text += DETAIL
        for place, operand in enumerate(operands):
            text += f" {SIGNS[type(atom.ops[place - 1])]} " if place > 0 else ""
            if isinstance(operand, ast.Constant):
                text += ast.unparse(operand)
                continue
            name = operand.id if isinstance(operand, ast.Name) and is_plain[place] else f"{PREFIX}operand{place}"
            if not is_plain[place]:
                operands[place] = ast.copy_location(keep(name, operand), operand)
            text += HOLE
            names.append(ast.unparse(operand))
            values.append(value_of(name))
        atom.left, *atom.comparators = operands
        return text, names, values

    def note(self, atom: ast.expr, edge: Edge, is_true: bool, text: str, names: list[str],
             values: list[ast.expr]) -> ast.expr:
        if edge is None:
            return ast.Constant(is_true)
        site = self.add_site(facts.TEST, atom)
        site.flags, site.text, site.names = edge[0] | facts.IS_TRUE * is_true, text, names
        if edge[1] is not None:
            self.skipped.append((site, edge[1]))
        note = self.notes.note(site, values, True)
        return note if is_true else negate(note)
