"""Puts the reports of facts into a program. Its lines keep their numbers, and nothing is evaluated twice."""

from __future__ import annotations

import ast
import copy

import retrace_changes
import retrace_facts as facts
from retrace_conditions import Conditions
from retrace_facts import Site
from retrace_hooks import PREFIX
from retrace_notes import Notes, hook, keep, load, value_of
from retrace_outline import find_base, leaves
from retrace_places import Place
from retrace_scopes import FUNCTIONS, Scope, list_names
from retrace_stores import StoreRewriter, is_constant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Optional, Sequence

    from retrace_conditions import Edge

MARK, RESULT, LEAVE = PREFIX + "mark", PREFIX + "result", PREFIX + "end"
WRITERS = {"write", "writelines", "pprint", "pp"}
CACHES = {"cache", "lru_cache"}


class Rewriter(StoreRewriter):
    def __init__(self, tree: ast.Module, notes: Notes) -> None:
        super().__init__(tree, notes)
        self.conditions = Conditions(self.outline, notes, self.add_site, self.visit)
        self.functions = {scope: self.outline.add_site(facts.FUNCTION, scope.node.lineno)
                          for scope in self.outline.scopes.searches}
        for scope, site in self.functions.items():
            site.text, site.names = scope.name, scope.passed
        self.calls: dict[ast.AST, Site] = {}

    def rewrite(self, tree: ast.Module) -> ast.Module:
        for scope in self.functions:
            for node in scope.walk(ast.Call):
                if callee := self.outline.scopes.find_recursion(scope, node):
                    self.add_call(scope, node, callee)
        for scope, site in self.functions.items():
            calls = [one for one in self.calls.values() if one.function == site.number]
            self.outline.add_walks(scope, site.number, calls)
        self.generic_visit(tree)
        for site, call in self.conditions.skipped:
            site.link = self.calls[call].number if call in self.calls else 0
        return ast.fix_missing_locations(tree)

    def add_call(self, scope: Scope, node: ast.Call, callee: Scope) -> None:
        """Its names are its arguments as they are written, in the order of the parameters."""
        site = self.calls[node] = self.outline.add_site(facts.CALL, node.lineno, self.functions[scope].number)
        given = dict(zip(callee.passed, node.args), **{one.arg: one.value for one in node.keywords if one.arg})
        site.link = self.functions[callee].number
        site.names = [ast.unparse(given[name]) if name in given else "" for name in callee.passed]

    # Functions

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.body = self.within(node.body, **vars(Place(self.outline.scopes.by_node[node])))
        return node

    def bind_outer(self, scope: Scope) -> list[ast.expr]:
        binds = []
        for name in self.outline.outer[scope]:
            number = self.outline.variables[name, False].number
            owner, _, field = name.partition(".")
            if field[:2] == "__" != field[-2:] and scope.parent is not None:
                field = f"_{scope.parent.name.lstrip('_')}{field}"
            binds.append(hook("bind_field", number, load(owner), field) if field else hook("bind", number, load(name)))
        return binds

    def note_entry(self, scope: Scope) -> ast.expr:
        site = self.functions[scope]
        around, self.place = self.place, Place(scope)
        note = self.notes.note(site, [self.value_of_own(name) for name in site.names])
        self.place = around
        return note

    def visit_FunctionDef(self, node: Any) -> Any:
        scope = self.outline.scopes.by_node[node]
        if node.name == "__del__":  # it may run after the hooks have gone
            return node
        n_first = int(ast.get_docstring(node, False) is not None)
        function = self.functions[scope].number if scope.recurses else 0
        last_line = node.end_lineno
        body = self.within(node.body[n_first:], **vars(Place(scope, function)))
        if scope.recurses:
            body = self.wrap_search(scope, body, self.outline.add_site(facts.RETURN, last_line, function))
        elif scope in self.outline.involved and not self.notes.is_counting:
            body.insert(0, ast.Expr(ast.BoolOp(ast.And(), [load(PREFIX + "deep"), hook("probe")])))
        declarations = [(ast.Global if is_global else ast.Nonlocal)([name])
                        for name, is_global in scope.declared.items()]
        node.body[n_first:] = declarations + body
        return node

    def visit_Global(self, node: ast.stmt) -> ast.stmt:
        """A function's declarations move to its top, above the code that is put in."""
        return ast.Pass() if isinstance(self.place.scope.node, FUNCTIONS) else node

    visit_Nonlocal = visit_Global

    visit_AsyncFunctionDef = visit_FunctionDef

    def wrap_search(self, scope: Scope, body: list[ast.stmt], end: Site) -> list[ast.stmt]:
        """Counting code still names the outer variables, so that it fits the same closure."""
        unbound = ast.ExceptHandler(load(PREFIX + "NameError"), None, [ast.Pass()])
        binds: list[ast.stmt] = [ast.Try([ast.Expr(one)], [unbound], [], []) for one in self.bind_outer(scope)]
        entry = ast.Expr(self.note_entry(scope))
        end.flags = facts.IS_IMPLIED
        if self.notes.is_counting:
            return [ast.If(ast.Constant(False), binds or [ast.Pass()], []), entry, *body]
        first = ast.If(load(MARK), [ast.Pass()], binds)
        # A generator may be closed after the hooks have gone.
        leave = LEAVE if self.outline.overlaps else PREFIX + "leave"
        return [
            *[ast.Assign([ast.Name(LEAVE, ast.Store())], load(PREFIX + "leave"))] * self.outline.overlaps,
            ast.Assign([ast.Name(MARK, ast.Store())], hook("open")),
            ast.Try([first, entry, *body, ast.Expr(self.notes.note(end, []))], [], [],
                    [ast.Expr(ast.Call(load(leave), [load(MARK)], []))]),
        ]

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        scope = self.outline.scopes.by_node.get(node)
        if scope is None or not scope.recurses:
            node.body = self.within(node.body, **vars(Place(scope)) if scope else {})
            return node
        function = self.functions[scope].number
        site = self.outline.add_site(facts.RETURN, node.lineno, function)
        body = self.within(node.body, **vars(Place(scope, function)))
        if self.notes.is_counting:
            node.body = ast.BoolOp(ast.Or(), [self.note_entry(scope), body])
        else:
            body = ast.BoolOp(ast.Or(), [self.note_entry(scope), hook("report", site.number, body)])
            node.body = hook("leave", hook("open"), body)
        return node

    def visit_Return(self, node: ast.Return) -> Any:
        if not self.place.function:
            return self.generic_visit(node)
        tables = self.outline.changed & self.outline.tested
        is_kept = isinstance(node.value, ast.Subscript) and find_base(node.value) in tables
        threaded = self.outline.list_threaded(self.place.scope).intersection(list_names(node.value or node))
        is_kept |= bool(threaded) and not threaded & self.place.stored
        site = self.add_site(facts.RETURN, node, self.place.flags | facts.RECALLS * is_kept)
        site.flags |= facts.IS_TRUE * (isinstance(node.value, ast.Constant) and bool(node.value.value))
        if isinstance(choice := node.value, ast.IfExp) and not self.outline.has_call(choice):
            choice.test = self.conditions.rewrite(choice.test, (0, None), (0, None))
            choice.body, choice.orelse = self.visit(choice.body), self.visit(choice.orelse)
        else:
            self.generic_visit(node)
        if node.value is None or self.notes.is_counting:
            is_news = not self.notes.is_counting or node.value is not None and not site.flags & facts.HAS_CALL
            return [ast.Expr(self.notes.note(site, [])), node] if is_news else node
        store = ast.Assign([ast.Name(RESULT, ast.Store())], node.value)
        node.value = load(RESULT)
        return [store, ast.Expr(self.notes.note(site, [value_of(RESULT)])), node]

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.place.function:
            node.value = self.notes.before(self.add_site(facts.YIELD, node), node.value or ast.Constant(None))
        return node

    # Calls

    def visit_recursion(self, node: ast.Call) -> ast.expr:
        site = self.calls[node]
        callee = next(scope for scope, one in self.functions.items() if one.number == site.link)
        site.loop = self.place.loop
        if site.loop:
            self.outline.sites[site.loop - facts.FIRST_SITE].flags |= facts.AROUND_CALL
        self.generic_visit(node)
        recall = self.add_site(facts.RECALL, node) if callee.decorators & CACHES else None
        if self.notes.is_counting:
            return node
        node.func = ast.copy_location(self.notes.before(site, node.func), node.func)
        if recall is None or not self.conditions.can_keep:
            return hook("made", node) if self.outline.overlaps else node
        recall.link = site.number
        names = [f"{PREFIX}{site.number}"]
        by_name = {one.arg: one for one in node.keywords}
        for place, parameter in enumerate(callee.passed):
            if place < len(node.args) and not isinstance(node.args[place], ast.Starred):
                node.args[place] = keep(names[0] + parameter, node.args[place])
            elif place >= len(node.args) and parameter in by_name:
                by_name[parameter].value = keep(names[0] + parameter, by_name[parameter].value)
            else:
                break
            names.append(names[0] + parameter)
        note = self.notes.note(recall, [value_of(name) for name in names])
        return ast.Subscript(ast.Tuple([keep(names[0], node), note], ast.Load()), ast.Constant(0), ast.Load())

    def visit_print(self, node: ast.Call) -> ast.expr:
        mentioned = {find_base(part) for one in node.args for part in ast.walk(one)}
        path = self.outline.changed | set(self.place.scope.parameters)
        repeats = self.place.is_sifting and mentioned & path and any(
            isinstance(part, (ast.Starred, ast.BinOp, ast.JoinedStr)) or len(node.args) > 1
            for one in node.args for part in ast.walk(one))
        is_fixed = all(map(is_constant, node.args))
        site = self.add_site(facts.PRINT, node, facts.IS_CONSTANT * is_fixed | facts.REPEATS * bool(repeats))
        self.generic_visit(node)
        function = self.notes.before(site, node.func) if self.notes.is_counting else hook("out", site.number, node.func)
        node.func = ast.copy_location(function, node.func)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if node in self.calls:
            return ast.copy_location(self.visit_recursion(node), node)
        if name in WRITERS or name in self.outline.writers and isinstance(node.func, ast.Name):
            return self.visit_print(node)
        if isinstance(node.func, ast.Attribute) and name in retrace_changes.METHODS:
            function, node.func = node.func, ast.Constant(None)
            self.generic_visit(node)
            function.value = self.stand_in("at", function.value, self.place.flags)
            node.func = function
            return node
        self.generic_visit(node)
        if name in retrace_changes.FUNCTIONS and node.args:
            site = self.add_site(facts.CHANGE, node)
            if not self.notes.is_counting:
                node.func = ast.copy_location(hook("through", site.number, node.func), node.func)
        elif name in ("locals", "vars") and self.place.function and not node.args:
            return ast.copy_location(hook("hide", node), node)
        return node

    # Conditions

    def find_edge(self, arm: Sequence[Any], other: Sequence[Any]) -> Edge:
        """Only a way on which no call is made can be the reason for a prune or a cut."""
        if self.outline.has_call(*arm):
            return None
        if self.place.is_scanning:
            return (0, None) if leaves(arm) and not isinstance(arm[-1], ast.Continue) else None
        if self.outline.has_call(*other):
            if self.place.call_follows and leaves(other) and not leaves(arm):
                return None
            call = None if arm else self.outline.find_only_call(self.place.scope, other)
            return facts.GUARDS_CALL if call else 0, call
        if self.place.call_follows:
            return (facts.BARS_CALL, None) if leaves(arm) else None
        return 0, None

    def visit_If(self, node: ast.If) -> Any:
        if not self.place.function:
            return self.generic_visit(node)
        edges = self.find_edge(node.body, node.orelse), self.find_edge(node.orelse, node.body)
        node.test = self.conditions.rewrite(node.test, *edges)
        node.body = self.within(node.body, is_sifting=self.place.is_scanning and not node.orelse)
        node.orelse = self.within(node.orelse)
        return node

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        arms = node.body, node.orelse
        if not self.place.function or not self.outline.has_call(*arms):
            return self.generic_visit(node)
        edges = (None if self.outline.has_call(arm) else (0, None) for arm in arms)
        node.test = self.conditions.rewrite(node.test, *edges)
        node.body, node.orelse = map(self.visit, arms)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        return self.conditions.rewrite_value(node) if self.place.function else self.generic_visit(node)

    # Loops

    def add_loop(self, node: Any, target: Optional[ast.AST]) -> tuple[Site, list[ast.expr]]:
        site = self.add_site(facts.LOOP, node)
        site.names = list_names(target) if target is not None else []
        return site, [value_of(name) for name in site.names]

    def is_range(self, node: Optional[ast.AST]) -> bool:
        return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range" \
            and self.place.scope.find_owner("range") is None

    def visit_For(self, node: Any) -> Any:
        is_range = self.is_range(getattr(node, "iter", None))
        for field in ("test",) if isinstance(node, ast.While) else ("iter", "target"):
            setattr(node, field, self.visit(getattr(node, field)))
        n_sites = len(self.outline.sites)
        if self.outline.has_call(*node.body):
            site, values = self.add_loop(node, getattr(node, "target", None))
            values = [load(name) for name in site.names] if is_range else values
            node.body = self.within(node.body, loop=site.number, call_follows=False, is_scanning=False,
                                    is_sifting=False)
            node.body[:0] = [] if self.notes.is_counting else [ast.Expr(self.notes.note(site, values))]
        else:
            node.body = self.within(node.body, is_scanning=bool(self.place.function), is_sifting=False)
        reports = len(self.outline.sites) > n_sites and not self.notes.is_counting
        if reports and is_range:
            node.iter = ast.copy_location(hook("pace", node.iter), node.iter)
        elif reports:
            is_due = ast.Compare(hook("len", load(PREFIX + "facts")), [ast.Gt()], [load(PREFIX + "batch")])
            node.body.insert(0, ast.If(is_due, [ast.Expr(hook("breathe"))], []))
        node.orelse = self.within(node.orelse)
        return node

    visit_AsyncFor = visit_While = visit_For

    def visit_ListComp(self, node: Any) -> Any:
        around, self.place = self.place, copy.copy(self.place)
        results = [field for field in ("elt", "key", "value") if hasattr(node, field)]
        for place, loop in enumerate(node.generators):
            could_keep, self.conditions.can_keep = self.conditions.can_keep, False
            loop.iter = self.visit(loop.iter)
            self.conditions.can_keep = could_keep
            inside = [*loop.ifs, *node.generators[place + 1:], *(getattr(node, field) for field in results)]
            if self.place.function and self.outline.has_call(*inside):
                site, values = self.add_loop(loop.target, loop.target)
                self.place.loop = site.number
                loop.ifs = [self.conditions.rewrite(test, None, (0, None)) for test in loop.ifs]
                loop.ifs[:0] = [] if self.notes.is_counting else [self.notes.note(site, values, True)]
            else:
                loop.ifs = [self.visit(test) for test in loop.ifs]
        for field in results:
            setattr(node, field, self.visit(getattr(node, field)))
        self.place = around
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp
