"""What is known of a program before it runs: its sites, its variables, and where a recursive call can follow."""

from __future__ import annotations

import ast

import retrace_facts as facts
from retrace_changes import METHODS
from retrace_facts import Site
from retrace_scopes import COMPREHENSIONS, FUNCTIONS, Scope, Scopes, list_names, list_targets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, Optional, Sequence

THREADING = {"threading", "concurrent", "_thread", "multiprocessing"}


def find_base(node: ast.AST) -> str:
    """`board` for `board[r][c]`, and `self.path` for `self.path[0]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return f"{node.value.id}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def list_changed(scope: Scope) -> Iterator[str]:
    for node in scope.nodes:
        if isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
            yield find_base(node)
        elif isinstance(node, ast.Attribute) and node.attr in METHODS:
            yield find_base(node.value)
    yield from scope.declared


def list_tests(scope: Scope) -> Iterator[ast.AST]:
    """Whatever a function returns may be tested by its caller, unless it is the search's result."""
    for node in scope.nodes:
        if isinstance(node, (ast.If, ast.IfExp, ast.While)):
            yield node.test
        elif isinstance(node, ast.comprehension):
            yield from node.ifs
        elif isinstance(node, (ast.BoolOp, ast.Compare)) or isinstance(node, ast.Return) and not scope.recurses:
            yield node


def leaves(block: Sequence[ast.stmt]) -> bool:
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return leaves(last.body) and leaves(last.orelse)
    if isinstance(last, ast.Expr) and isinstance(last.value, ast.Call):
        return ast.unparse(last.value.func) in ("exit", "quit", "sys.exit", "os._exit")
    return isinstance(last, (ast.Return, ast.Raise, ast.Continue, ast.Break))


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        self.scopes = Scopes(tree)
        self.sites: list[Site] = []
        self.variables: dict[tuple[str, bool], Site] = {}  # by name, and whether each call has its own
        self.calling: set[ast.AST] = set()  # nodes with a recursive call in them
        self.outer: dict[Scope, list[str]] = {}  # the variables that a search function can see from outside
        self.owned: dict[Scope, list[str]] = {}
        searches = self.scopes.searches
        involved = self.involved = {one for search in searches for one in search.reach}
        self.changed = {name for scope in involved for name in list_changed(scope)}
        self.tested = {find_base(node) for scope in involved for test in list_tests(scope) for node in ast.walk(test)}
        for scope in searches:
            for statement in scope.node.body if isinstance(scope.node, FUNCTIONS) else [scope.node.body]:
                self.mark_calls(scope, statement)
            self.outer[scope] = sorted(self.list_outer(scope), key=lambda name: name not in self.changed)
            self.owned[scope] = self.list_owned(scope)
        for table, is_own in (self.outer, False), (self.owned, True):
            for scope, names in table.items():
                table[scope] = [name for name in names if self.add_variable(name, is_own)]
        imports = {str(getattr(node, "module", None) or getattr(node, "name", "")) for node in ast.walk(tree)
                   if isinstance(node, (ast.ImportFrom, ast.alias))}
        self.overlaps = any(name.partition(".")[0] in THREADING for name in imports) or any(
            isinstance(scope.node, ast.AsyncFunctionDef) or any(scope.walk((ast.Yield, ast.YieldFrom)))
            for scope in searches)
        self.writers = {"print"} | {name for node in ast.walk(tree) if isinstance(node, ast.Assign)
                                    and any(getattr(one, "attr", "") == "write" for one in ast.walk(node.value))
                                    for target in node.targets for name in list_names(target)}

    def add_site(self, kind: int, line: int = 0, function: int = 0, loop: int = 0) -> Site:
        self.sites.append(Site(facts.FIRST_SITE + len(self.sites), kind, line, function, loop))
        return self.sites[-1]

    def add_variable(self, name: str, is_own: bool) -> bool:
        if (name, is_own) not in self.variables and len(self.variables) < facts.MOST_VARIABLES - 1:
            site = self.variables[name, is_own] = self.add_site(facts.VARIABLE)
            site.text = name
            site.flags = facts.IS_OWN * is_own | facts.IS_READ * (name in self.tested)
        return (name, is_own) in self.variables

    def find_variable(self, scope: Scope, name: str) -> Optional[Site]:
        owner = scope.find_owner(name.partition(".")[0])
        if owner is not None and "." not in name and name in self.owned.get(owner, ()):
            return self.variables[name, True]
        is_outer = any(name in names and search.find_owner(name.partition(".")[0]) is owner
                       for search, names in self.outer.items())
        return self.variables[name, False] if is_outer else None

    def mark_calls(self, scope: Scope, node: ast.AST) -> bool:
        if node in self.scopes.by_node:
            return False
        found = [self.mark_calls(scope, child) for child in ast.iter_child_nodes(node)]
        if any(found) or self.scopes.find_recursion(scope, node):
            self.calling.add(node)
        return node in self.calling

    def has_call(self, *nodes: Any) -> bool:
        return any(node in self.calling for node in nodes)

    def find_only_call(self, scope: Scope, block: Sequence[ast.AST]) -> Optional[ast.AST]:
        """A condition around several calls is no one's own: it is about the call that it is in."""
        call = self.find_sure_call(block)
        others = (node for one in block for node in ast.walk(one) if node is not call)
        return None if any(self.scopes.find_recursion(scope, node) for node in others) else call

    def list_threaded(self, scope: Scope) -> set[str]:
        """The parameters that are handed down to a recursive call and get its result, as a running count does."""
        return {name for node in scope.walk(ast.Assign) if self.has_call(node)
                for target in node.targets for name in list_names(target) if name in scope.parameters}

    def find_sure_call(self, block: Sequence[ast.AST]) -> Optional[ast.AST]:
        """A call that the block is there to make, with no loop around it and no other way through."""
        for node in block:
            if isinstance(node, ast.If) and leaves(node.body) and not self.has_call(node):
                return None
            if not self.has_call(node):
                continue
            if isinstance(node, ast.If) and not self.has_call(node.test):
                return None if node.orelse else self.find_sure_call(node.body)
            if isinstance(node, (ast.For, ast.While, ast.AsyncFor, *COMPREHENSIONS)):
                return None
            children = list(ast.iter_child_nodes(node))
            return self.find_sure_call(children) if self.has_call(*children) else node
        return None

    def list_outer(self, search: Scope) -> list[str]:
        """The variables and fields that the search or its helpers use, as the search itself would name them."""
        names: dict[str, None] = {}
        for scope in [search] + [one for one in self.scopes.by_node.values() if one in search.reach]:
            called = {call.func for call in scope.walk(ast.Call)}
            for node in scope.walk((ast.Name, ast.Attribute)):
                name = find_base(node)
                first = name.partition(".")[0]
                owner = scope.find_owner(first)
                if owner is None or first in owner.imported or first == name and name in owner.definitions:
                    continue
                if node in called and name != first:
                    names.update(dict.fromkeys(self.list_fields(search, scope, node)))
                elif owner.receiver == first and name != first and scope is not search and scope.is_method:
                    names.update({name: None} if search.receiver == first else {})
                elif search.find_owner(first) is owner and (owner is not search or first == search.receiver != name):
                    names[name] = None
        return list(names)

    def list_fields(self, search: Scope, scope: Scope, method: ast.Attribute) -> list[str]:
        """`board.cells`, if `board.place` is called and uses `self.cells`."""
        receiver = find_base(method.value)
        if scope.find_owner(receiver) is not search.find_owner(receiver) or scope.find_owner(receiver) is search \
                and receiver not in search.parameters:
            return []
        return [f"{receiver}.{node.attr}" for callee in self.scopes.resolve(scope, method)
                for node in callee.walk(ast.Attribute)
                if find_base(node.value) == callee.receiver and node.attr not in self.scopes.methods]

    def list_owned(self, search: Scope) -> list[str]:
        """Its parameters, and those of its locals whose every value is reported."""
        reported: set[ast.AST] = set()
        for node in search.walk((ast.Assign, ast.AugAssign, ast.AnnAssign, ast.For)):
            if not isinstance(node, ast.For) or self.has_call(*node.body):
                reported.update(part for one in list_targets(node) for part in ast.walk(one))
        stores = [node for node in search.walk(ast.Name) if not isinstance(node.ctx, ast.Load)]
        unknown = {node.id for node in stores if node not in reported} | set(search.definitions) | set(search.declared)
        unknown.update(name for scope in search.reach for name in scope.declared if scope.find_owner(name) is search)
        names = search.parameters + [node.id for node in stores if node.id not in unknown]
        return [name for name in dict.fromkeys(names) if name not in (search.receiver, "_")]

    def list_cells(self, scope: Scope) -> Iterator[tuple[Site, list[str]]]:
        """Each use of a variable with two indices, as they are written."""
        for node in scope.walk(ast.Subscript):
            pair = node.slice.elts if isinstance(node.slice, ast.Tuple) \
                else [getattr(node.value, "slice", node), node.slice]
            if variable := self.find_variable(scope, find_base(node)):
                yield variable, [ast.unparse(one) for one in pair]

    def list_cells_of_helpers(self, search: Scope) -> Iterator[tuple[Site, list[str]]]:
        """The same, for the functions that it calls, in terms of its arguments."""
        for call in search.walk(ast.Call):
            for helper in self.scopes.resolve(search, call.func):
                given = dict(zip(helper.passed, map(ast.unparse, call.args)))
                for variable, texts in self.list_cells(helper) if helper is not search else ():
                    yield variable, [given.get(text, "") for text in texts]

    def add_walks(self, search: Scope, function: int, calls: list[Site]) -> None:
        """Pairs of parameters that serve as a row and a column."""
        parameters = search.passed
        found = set()
        for variable, texts in *self.list_cells(search), *self.list_cells_of_helpers(search):
            for names in [parameters] + [call.names for call in calls if call.link == function]:
                if len(set(texts)) == len(texts) == 2 and all(texts) and set(texts) <= set(names):
                    found.add((variable.number, tuple(parameters[names.index(text)] for text in texts)))
        for number, indices in sorted(found):
            site = self.add_site(facts.WALK, function=function)
            site.link, site.names = number, list(indices)
