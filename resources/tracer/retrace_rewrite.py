"""Puts calls to the recorder into a program's recursive functions. Lines keep their numbers.

This is several times as fast as sys.settrace, and it sees the loop around each call, whose variable is the choice.
"""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

from retrace_survey import Function, Survey, list_parameters

RECORDER = "__retrace__"
NODE = "__retrace_node__"


class Site(NamedTuple):
    """A call to a checking function."""

    line: int
    name: str
    arguments: list[str]  # as they are written
    passes_on: bool  # the answer that lets the search go on
    is_condition: bool  # so that any answer counts, and not only True or False


class Definition(NamedTuple):
    line: int
    name: str
    parameters: list[str]
    variables: list[str]


def hook(name: str, *arguments: Any) -> ast.Call:
    given = [one if isinstance(one, ast.AST) else ast.Constant(one) for one in arguments]
    return ast.Call(ast.Attribute(ast.Name(RECORDER, ast.Load()), name, ast.Load()), given, [])


def expression(text: str) -> ast.expr:
    parsed = ast.parse(text, mode="eval").body
    for node in ast.walk(parsed):
        for attribute in node._attributes:
            delattr(node, attribute)
    return parsed


def gives_up(body: list[ast.stmt]) -> bool:
    """Whether a block does nothing but leave, with no result to show."""
    first = body[0]
    if isinstance(first, ast.Return):
        return not (isinstance(first.value, ast.Constant) and first.value.value in (True, 1))
    return isinstance(first, (ast.Continue, ast.Break, ast.Pass))


def has_effect(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Return):
        return not gives_up([statement])
    return isinstance(statement, (ast.Expr, ast.AugAssign, ast.For, ast.Assign, ast.Raise))


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.survey = Survey(tree)
        self.sites: list[Site] = []
        self.definitions: list[Definition] = []
        self.is_inside = False  # a recursive function
        self.loops: list[ast.expr | None] = []  # the target of each loop around this point
        self.conditions: dict[ast.AST, bool | None] = {}  # calls in an `if`; None for a test of the goal

    def choice(self) -> ast.expr:
        target = self.loops[-1] if self.loops else None
        return expression("None" if target is None or "*" in ast.unparse(target) else ast.unparse(target))

    def enter(self, function: Function) -> ast.Call:
        parameters = [name for name in list_parameters(function) if name not in ("self", "cls")]
        variables = self.survey.list_variables(function)
        self.definitions.append(Definition(function.lineno, self.survey.names[function], parameters, variables))
        arguments = expression("(" + "".join(f"{name}," for name in parameters) + ")")
        getters = expression("(" + "".join(f"lambda: {name}," for name in variables) + ")")
        return hook("enter", len(self.definitions) - 1, arguments, getters)

    def visit_function(self, node: Function) -> ast.AST:
        outer = self.is_inside, self.loops
        if node in self.survey.names:
            self.is_inside, self.loops = node in self.survey.recursive, []
        entering = self.enter(node) if node in self.survey.recursive else None
        if entering and not isinstance(node, ast.Lambda):
            self.mark_solutions(node.body)
        self.generic_visit(node)
        self.is_inside, self.loops = outer
        if entering and isinstance(node, ast.Lambda):
            node.body = hook("leave", entering, hook("result", node.lineno, node.body))
        elif entering and not isinstance(node, ast.Lambda):
            has_docstring = ast.get_docstring(node) is not None
            leaving = ast.Expr(hook("leave", ast.Name(NODE, ast.Load())))
            node.body[has_docstring:] = [
                ast.Assign([ast.Name(NODE, ast.Store())], entering),
                ast.Try(node.body[has_docstring:], [], [], [leaving]),
            ]
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_Lambda = visit_function

    def mark_solutions(self, body: list[ast.stmt], is_base_case: bool = False) -> None:
        """A solution is a base case that does something: prints, counts, keeps a result or returns True."""
        for place, branch in enumerate(body):
            if not isinstance(branch, ast.If) or self.survey.recurses(branch.test):
                continue
            ends = isinstance(branch.body[-1], (ast.Return, ast.Raise)) or "exit(" in ast.unparse(branch.body[-1])
            for block, other in (branch.body, branch.orelse), (branch.orelse, branch.body):
                is_last = ends and block is branch.body or not self.survey.recurses(*body[place + 1:])
                if block and not self.survey.recurses(*block) and (is_last or is_base_case):
                    self.mark_block(block, branch, is_base_case or ends or self.survey.recurses(*other))
                elif block is branch.orelse:
                    self.mark_solutions(block)

    def mark_block(self, block: list[ast.stmt], branch: ast.If, is_base_case: bool) -> None:
        decides = any(isinstance(one, ast.If) for one in block)
        if decides:
            self.mark_solutions(block, is_base_case)
        elif is_base_case and any(map(has_effect, block)):
            block.insert(0, ast.copy_location(ast.Expr(hook("solve", block[0].lineno)), block[0]))
        if not gives_up(block):
            self.conditions.update(dict.fromkeys(ast.walk(branch.test)))

    def note_condition(self, test: ast.expr, passes_on: bool) -> None:
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            self.note_condition(test.operand, not passes_on)
        elif isinstance(test, ast.BoolOp):
            for value in test.values:
                self.note_condition(value, passes_on)
        elif isinstance(test, ast.Compare) and ast.unparse(test).endswith(("== False", "is False")):
            self.note_condition(test.left, not passes_on)
        else:
            self.conditions.setdefault(test, passes_on)

    def visit_If(self, node: ast.If) -> ast.AST:
        leaves = isinstance(node.body[-1], (ast.Continue, ast.Break, ast.Return))
        turns_away = not self.survey.recurses(node.test, *node.body) and (leaves or self.survey.recurses(*node.orelse))
        self.note_condition(node.test, not turns_away)
        return self.generic_visit(node)

    def visit_For(self, node: ast.For) -> ast.AST:
        node.iter = self.visit(node.iter)
        self.loops.append(node.target)
        node.body = [self.visit(statement) for statement in node.body]
        self.loops.pop()
        node.orelse = [self.visit(statement) for statement in node.orelse]
        return node

    def visit_comprehensions(self, node: ast.ListComp | ast.GeneratorExp | ast.SetComp) -> ast.AST:
        for part in node.generators:
            part.iter = self.visit(part.iter)
            self.loops.append(part.target)
            for test in part.ifs:
                self.note_condition(test, True)
            part.ifs = [self.visit(test) for test in part.ifs]
        node.elt = self.visit(node.elt)
        del self.loops[-len(node.generators):]
        return node

    visit_ListComp = visit_GeneratorExp = visit_SetComp = visit_comprehensions

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self.is_inside and node.value is not None:
            node.value = hook("result", node.lineno, node.value)
        elif self.is_inside:
            return ast.copy_location(ast.If(hook("give_up", node.lineno), [node], []), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        callees = self.survey.resolve(node.func)
        name, written = ast.unparse(node.func).replace("self.", ""), [ast.unparse(one) for one in node.args]
        passes_on = self.conditions.get(node, True)
        self.generic_visit(node)
        if callees & self.survey.recursive:
            node.func = hook("aim", node.lineno, self.choice(), node.func)
        elif callees and self.is_inside and passes_on is not None and not callees & self.survey.leads_on:
            self.sites.append(Site(node.lineno, name, written, passes_on, node in self.conditions))
            node.args[:0] = [ast.Constant(len(self.sites) - 1), self.choice(), node.func]
            node.func = hook("check").func
        return node
