"""Finds a program's functions, what their names refer to, and which of them recurse."""

from __future__ import annotations

import ast

from retrace_changes import METHODS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, Optional

FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
BUILT_IN_METHODS = METHODS | set(dir(str) + dir(dict) + dir(list) + dir(set))


class Scope:
    """The module, a class, a function, or a lambda with a name. Other lambdas belong to the scope around them."""

    def __init__(self, node: Any, name: str, parent: Optional[Scope]) -> None:
        self.node, self.name, self.parent = node, name, parent
        self.is_class = isinstance(node, ast.ClassDef)
        self.is_method: bool = parent is not None and parent.is_class
        self.nodes: list[ast.AST] = []
        self.bound: set[str] = set()
        self.declared: dict[str, bool] = {}  # whether as global
        self.definitions: dict[str, list[Scope]] = {}
        self.imported: set[str] = set()
        self.callees: set[Scope] = set()
        self.reach: set[Scope] = set()
        arguments = getattr(node, "args", None)
        listed = [] if arguments is None else [*arguments.posonlyargs, *arguments.args, arguments.vararg,
                                               *arguments.kwonlyargs, arguments.kwarg]
        self.parameters: list[str] = [one.arg for one in listed if one is not None]
        self.bound.update(self.parameters)
        self.decorators = {getattr(part, "id", getattr(part, "attr", "")) for one in getattr(node, "decorator_list", [])
                           for part in ast.walk(one)}
        has_receiver = self.is_method and "staticmethod" not in self.decorators and self.parameters
        self.receiver = self.parameters[0] if has_receiver else None
        self.passed = [name for name in self.parameters if name != self.receiver]  # the parameters that a call gives

    @property
    def recurses(self) -> bool:
        return self in self.reach

    def find_owner(self, name: str) -> Optional[Scope]:
        scope: Optional[Scope] = self
        while scope is not None and scope.parent is not None and not scope.declared.get(name):
            if name in scope.bound and name not in scope.declared and (scope is self or not scope.is_class):
                return scope
            scope = scope.parent
        while scope is not None and scope.parent is not None:
            scope = scope.parent
        return scope if scope is not None and name in scope.bound else None

    def walk(self, kind: Any) -> Iterator[Any]:
        return (node for node in self.nodes if isinstance(node, kind))


class Scopes:
    def __init__(self, tree: ast.Module) -> None:
        self.module = Scope(tree, "", None)
        self.by_node: dict[ast.AST, Scope] = {tree: self.module}
        self.methods: dict[str, list[Scope]] = {}
        self.collect(tree)
        for scope in self.by_node.values():
            self.module.bound.update(name for name, is_global in scope.declared.items() if is_global)
            called = {call.func for call in scope.walk(ast.Call)}
            for node in scope.walk((ast.Name, ast.Attribute)):
                if isinstance(node.ctx, ast.Load) and (node in called or isinstance(node, ast.Name)):
                    scope.callees.update(self.resolve(scope, node))
        for scope in self.by_node.values():
            waiting = list(scope.callees)
            while waiting:
                if (callee := waiting.pop()) not in scope.reach:
                    scope.reach.add(callee)
                    waiting.extend(callee.callees)
        self.searches = [scope for scope in self.by_node.values() if scope.recurses]

    def define(self, node: ast.AST, name: str, parent: Scope) -> Scope:
        scope = self.by_node[node] = Scope(node, name, parent)
        parent.bound.add(name)
        parent.definitions.setdefault(name, []).append(scope)
        if scope.is_method and not scope.is_class:
            self.methods.setdefault(name, []).append(scope)
        return scope

    def collect(self, tree: ast.Module) -> None:
        """Each node comes with the names that a comprehension or a lambda around it has bound."""
        waiting: list[tuple[Any, Scope, frozenset[str]]] = [(tree, self.module, frozenset())]
        while waiting:
            node, scope, inner = waiting.pop()
            if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                self.define(node, node.name, scope)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                if isinstance(node.targets[0], ast.Name):
                    self.define(node.value, node.targets[0].id, scope)
            elif isinstance(node, (ast.Global, ast.Nonlocal)):
                scope.declared.update(dict.fromkeys(node.names, isinstance(node, ast.Global)))
            elif isinstance(node, ast.alias):
                scope.imported.add((node.asname or node.name).partition(".")[0])
                scope.bound |= scope.imported
            elif isinstance(node, COMPREHENSIONS):
                inner |= {name for one in node.generators for name in list_names(one.target)}
            elif isinstance(node, ast.Lambda) and node not in self.by_node:
                inner |= set(Scope(node, "", None).parameters)
            elif isinstance(node, ast.Name) and node.id in inner:
                continue
            elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                scope.bound.add(node.id)
            elif type(node).__name__ in ("ExceptHandler", "MatchAs", "MatchStar") and node.name:
                scope.bound.add(node.name)
            scope.nodes.append(node)
            for field, value in reversed(list(ast.iter_fields(node))):
                within = self.by_node.get(node, scope) if field == "body" else scope
                children = value if isinstance(value, list) else [value]
                waiting.extend((child, within, inner) for child in reversed(children) if isinstance(child, ast.AST))

    def resolve(self, scope: Scope, node: ast.AST) -> list[Scope]:
        """The functions that an expression may stand for."""
        if isinstance(node, ast.Name):
            owner = scope.find_owner(node.id)
            return [one for one in owner.definitions.get(node.id, []) if not one.is_class] if owner else []
        if not isinstance(node, ast.Attribute):
            return []
        receiver = getattr(node.value, "id", "")
        owner = scope.find_owner(receiver)
        if owner is not None and owner.receiver == receiver and owner.parent is not None:
            return owner.parent.definitions.get(node.attr, []) or self.methods.get(node.attr, [])
        if owner is not None and receiver in owner.definitions:
            return [one for cls in owner.definitions[receiver] for one in cls.definitions.get(node.attr, [])]
        is_foreign = owner is not None and receiver in owner.imported or isinstance(node.value, ast.Call)
        return [] if is_foreign or node.attr in BUILT_IN_METHODS else self.methods.get(node.attr, [])

    def find_recursion(self, scope: Scope, node: ast.AST) -> Optional[Scope]:
        """The function that a node calls, if that leads back to the scope."""
        callees = self.resolve(scope, node.func) if isinstance(node, ast.Call) else []
        return next((callee for callee in callees if scope in callee.reach), None)


def list_names(node: ast.AST) -> list[str]:
    """The names that a target binds, in order."""
    if isinstance(node, (ast.Tuple, ast.List)):
        return [name for one in node.elts for name in list_names(one)]
    return list_names(node.value) if isinstance(node, ast.Starred) else [node.id] if isinstance(node, ast.Name) else []


def list_targets(statement: Any) -> list[ast.expr]:
    """Of any assignment, or of a loop."""
    return getattr(statement, "targets", None) or [statement.target]
