"""Reads a program's shape: which functions recurse, and which variables each of them can change."""

from __future__ import annotations

import ast
import builtins
import collections
from typing import Iterator, Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)

# A method `pop` that calls `self.items.pop` does not recurse.
BUILT_IN_METHODS = {name for kind in (list, dict, set, str, collections.deque) for name in dir(kind)}


def walk_own(node: ast.AST) -> Iterator[ast.AST]:
    """Everything below a node, but for the insides of functions that have a name of their own."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield from walk_own(child)


def list_parameters(function: Function) -> list[str]:
    given = function.args
    return [one.arg for one in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs) if one]


class Survey:
    """Calls are matched to functions by name alone, which is exact for the programs that students write."""

    def __init__(self, tree: ast.Module) -> None:
        self.names: dict[Function, str] = {}
        self.methods: set[Function] = set()
        for node in ast.walk(tree):
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                self.names[node] = node.name
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                self.names[node.value] = getattr(node.targets[0], "id", "lambda")
            elif isinstance(node, ast.ClassDef):
                self.methods.update(member for member in node.body if isinstance(member, FUNCTIONS))
        self.callees = {function: self.find_callees(function) for function in self.names}
        self.recursive = {function for function in self.names if function in self.reach(function)}
        self.leads_on = {function for function in self.names if self.reach(function) & self.recursive}

    def resolve(self, node: ast.AST) -> set[Function]:
        """The functions that an expression may name."""
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            return {one for one, name in self.names.items() if name == node.id and one not in self.methods}
        if not isinstance(node, ast.Attribute):
            return set()
        if node.attr in BUILT_IN_METHODS and getattr(node.value, "id", "") not in ("self", "cls"):
            return set()
        if isinstance(node.value, ast.Call) and getattr(node.value.func, "id", "") == "super":
            return set()
        return {method for method in self.methods if self.names[method] == node.attr}

    def find_callees(self, function: Function) -> set[Function]:
        variables = self.list_locals(function)
        return {
            callee
            for node in walk_own(function)
            if getattr(node, "id", None) not in variables
            for callee in self.resolve(node)
        }

    def reach(self, function: Function) -> set[Function]:
        found, waiting = set(), [function]
        while waiting:
            for callee in self.callees[waiting.pop()]:
                if callee not in found:
                    found.add(callee)
                    waiting.append(callee)
        return found

    def recurses(self, *nodes: ast.AST) -> bool:
        return any(self.resolve(part) & self.leads_on for node in nodes for part in ast.walk(node))

    def list_locals(self, function: Function) -> set[str]:
        nodes = list(walk_own(function))
        stored = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
        shared = {name for node in nodes if isinstance(node, (ast.Global, ast.Nonlocal)) for name in node.names}
        lambdas = {name for one, name in self.names.items() if isinstance(one, ast.Lambda)}
        return (stored | set(list_parameters(function))) - shared - lambdas

    def list_variables(self, function: Function) -> list[str]:
        """Its parameters, and whatever it or its helpers share with the rest of the program, as expressions."""
        found = dict.fromkeys(name for name in list_parameters(function) if name not in ("self", "cls"))
        own = self.list_locals(function)
        for user in [function, *sorted(self.reach(function), key=lambda one: one.lineno)]:
            hidden = own | self.list_locals(user) | set(self.names.values())
            for node in walk_own(user):
                if isinstance(node, ast.Name) and node.id not in hidden and node.id != "self":
                    if not hasattr(builtins, node.id) or node.id in ("sum", "map", "list", "max", "min"):
                        found[node.id] = None
                elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
                    if not self.resolve(node):
                        found[f"self.{node.attr}"] = None
        return list(found)
