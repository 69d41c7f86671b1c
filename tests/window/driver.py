"""Drives a real Retrace window as a person would.

Controls are found by their accessible names, through AT-SPI, and worked with
xdotool's pointer and keys. Every wait is for a state, never for a time.

A widget can go at any moment, as a toast does. libatspi then says "The application no longer exists" of that one
node, so its errors tell nothing about the process. Whatever reads a node therefore does so inside wait_for().
"""

import collections
import contextlib
import copy
import functools
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

PATIENCE = int(os.environ.get("RETRACE_PATIENCE", 40))  # seconds
FRAME = 0.02  # seconds in which whatever is moving will have moved
ACTIVATION = 0.26  # seconds for which GTK shows an activated button as pressed, before it acts
APP = os.environ["RETRACE"]
CLI = os.environ["RETRACE_CLI"]
EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
CELL = re.compile(r"Row \d+, column \d+, (.*)")

# By default libatspi gives a busy window 0.8 seconds, and then reports that it has no children.
Atspi.set_timeout(PATIENCE * 1000, 0)
running = set()  # each Retrace that a test has not yet ended


def wait_for(condition, what):
    deadline, pause, last_error = time.monotonic() + PATIENCE, 0.01, None
    while True:
        try:
            if result := condition():
                return result
        except GLib.Error as error:
            last_error = error
        for app in running:
            if app.process.poll():
                raise app.describe_end()
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}") from last_error
        time.sleep(pause)
        pause = min(1.5 * pause, 0.2)  # each look takes time from the window


def ask(question, what):
    """Returns the first answer, true or not, that no vanishing widget interrupts."""
    return wait_for(lambda: [question()], what)[0]


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, capture_output=True, text=True, **options).stdout


def xdotool(*words):
    return run("xdotool", *words).strip()


def list_x_windows(*conditions):
    command = ["xdotool", "search", "--all", "--onlyvisible", *map(str, conditions)]
    return subprocess.run(command, capture_output=True, text=True).stdout.split()


def has_state(node, state):
    return node.get_state_set().contains(state)


def has_size(node):
    return node.get_extents(Atspi.CoordType.WINDOW).width > 0


def text_of(node):
    return Atspi.Text.get_text(node, 0, Atspi.Text.get_character_count(node))


def undouble(name):
    """GTK 4.8 names a button with a mnemonic twice over, as in "_Cancel Cancel"."""
    twice = re.fullmatch(r"(.+) \1", name.replace("_", "")) if " " in name else None
    return twice[1] if twice else name


def name_of(node):
    return undouble(node.get_name())


def children(node, indexes=None):
    found = map(node.get_child_at_index, range(node.get_child_count()) if indexes is None else indexes)
    return [child for child in found if child is not None]


@functools.cache
def accessibility_bus():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    (address,) = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(address, flags)


Item = collections.namedtuple("Item", "name role n_children parent index")


class Survey:
    """What one round trip tells of all a process's nodes. To ask each for itself takes many times as long.

    GTK lists only the nodes that have been reached before, and the hidden among them too. So which nodes are on show
    still has to be asked of their parents.
    """

    def __init__(self, node):
        self.items, self.routes = {}, None
        if node.app is None:
            raise GLib.Error("the node has gone")
        cache = node.app.bus_name, "/org/a11y/atspi/cache", "org.a11y.atspi.Cache"
        items = accessibility_bus().call_sync(*cache, "GetItems", None, None, 0, PATIENCE * 1000).get_child_value(0)
        for item in map(items.get_child_value, range(items.n_children())):
            this, parent, index, count, name, role = map(item.get_child_value, (0, 2, 3, 4, 6, 7))
            self.items[this.get_child_value(1).get_string()] = Item(
                undouble(name.get_string()), Atspi.role_get_name(role.get_uint32()), count.get_int32(),
                parent.get_child_value(1).get_string(), index.get_int32())

    def narrow(self, is_wanted):
        """Returns a survey whose walks go only towards the known nodes that have a wanted name and role."""
        narrow = copy.copy(self)
        narrow.routes = collections.defaultdict(set)
        for item in self.items.values():
            if is_wanted(item.name, item.role):
                while item is not None and item.index >= 0:
                    narrow.routes[item.parent].add(item.index)
                    item = self.items.get(item.parent)
        return narrow

    def describe(self, node):
        """Returns the node's name, its role, and the indexes of the children to visit."""
        item = self.items.get(node.path) or describe_newcomer(node)
        indexes = range(item.n_children) if self.routes is None else sorted(self.routes[node.path])
        return item.name, item.role, indexes


def describe_newcomer(node):
    """GTK has only just announced this node, so for once libatspi's cache is up to date."""
    set_cache_mask(Atspi.Cache.DEFAULT)
    try:
        return Item(name_of(node), node.get_role_name(), node.get_child_count(), None, None)
    finally:
        set_cache_mask(Atspi.Cache.NONE)


def set_cache_mask(mask):
    for app in running:
        if app.root is not None and app.root.app is not None:
            app.root.set_cache_mask(mask)


def walk(node, into_cells=False, survey=None):
    """Yields nodes with their names and roles, and passes over those that go meanwhile."""
    survey = survey or Survey(node)
    name, role, indexes = survey.describe(node)
    yield node, name, role
    if role not in ("label", "scroll bar", "table cell") and (into_cells or name != "Board"):
        for child in children(node, indexes):
            try:
                yield from walk(child, into_cells, survey)
            except GLib.Error:
                if child.app is not None and child in children(node):
                    raise


class Retrace:
    """One process, with a home folder of its own."""

    def __init__(self, home, *arguments, env=None, program=APP, **options):
        self.log = tempfile.TemporaryFile("w+")
        # To note where memory was allocated is a fifth of the time. ASAN_OPTIONS=malloc_context_size=30 does so.
        sanitizer = "detect_leaks=0:malloc_context_size=0:" + os.environ.get("ASAN_OPTIONS", "")
        env = {"ASAN_OPTIONS": sanitizer, **(env or {})}
        folders = {f"XDG_{name}_HOME": str(home / name.lower()) for name in ("STATE", "DATA", "CACHE", "CONFIG")}
        self.process = subprocess.Popen(
            [program, *map(str, arguments)],
            env={**os.environ, **folders, "HOME": str(home), **env},
            cwd=home,
            stderr=self.log,
            **options,
        )
        self.root = None
        running.add(self)
        try:
            self.wait_for_restart()
        except BaseException:
            self.kill()
            raise

    def _find_root(self):
        self.check_running()
        for application in children(Atspi.get_desktop(0)):
            if application != self.root and application.get_process_id() == self.process.pid:
                application.set_cache_mask(Atspi.Cache.NONE)
                return application if application.get_child_count() > 0 else None
        return None

    def wait_for_restart(self):
        """The process stays the same, but joins the accessibility bus anew."""
        self.root = wait_for(self._find_root, "the window")
        if "DISPLAY" in os.environ:
            self.x_window()

    def read_log(self):
        """Without moving the file's offset, which the process shares."""
        return os.pread(self.log.fileno(), os.fstat(self.log.fileno()).st_size, 0).decode(errors="replace")

    def describe_end(self):
        status = self.process.returncode
        cause = f" ({signal.strsignal(-status)})" if status < 0 else ""
        return AssertionError(f"Retrace ended with status {status}{cause}. Its log:\n{self.read_log()}")

    def check_running(self):
        if self.process.poll() is not None:
            raise self.describe_end()

    def windows(self):
        return wait_for(lambda: self.check_running() or children(self.root), "a window")

    def front(self):
        """The newest window, which is the one that takes input."""
        return self.windows()[-1]

    def survey(self, into_cells=False):
        """Every node of the front window, with its name and its role."""
        return ask(lambda: list(walk(self.front(), into_cells)), "the window's contents")

    def nodes(self, role=None):
        return [node for node, _, found in self.survey(role == "table cell") if role in (None, found)]

    def look_for(self, name, role=None):
        """`name` is a whole name, or a compiled pattern for its start."""
        return ask(lambda: self._look_for(name, role), name)

    def _look_for(self, name, role):
        def is_wanted(found, found_role):
            is_named = name.match(found) if isinstance(name, re.Pattern) else found == name
            return is_named and role in (None, found_role.replace("toggle", "push"))

        window = self.front()
        whole = Survey(window)
        for survey in whole.narrow(is_wanted), whole:
            for node, *description in walk(window, role == "table cell", survey):
                if is_wanted(*description) and (role != "push button" or has_size(node)):
                    return node
        return None

    def find(self, name, role=None):
        return wait_for(lambda: self.look_for(name, role), name)

    def read(self, pattern):
        """Waits for a label, and returns its match."""
        compiled = re.compile(pattern, re.DOTALL)
        return wait_for(lambda: (node := self.look_for(compiled, "label")) and compiled.match(node.get_name()), pattern)

    def wait_until_gone(self, name):
        wait_for(lambda: not self.look_for(name), f"{name} to go")

    def x_window(self):
        def look():
            title = "^" + re.escape(self.front().get_name()).replace("\\ ", " ") + "$"
            return max(self.x_windows("--name", title), key=int, default=None)

        return wait_for(look, "the front window to be shown")

    def x_windows(self, *conditions):
        return list_x_windows("--pid", self.process.pid, *conditions)

    def _measure(self, node, across, down):
        box = node.get_extents(Atspi.CoordType.WINDOW)
        # GTK 4.22 takes the window's frame off where it should add it.
        frame = self.front().get_extents(Atspi.CoordType.WINDOW)
        x, y = box.x - 2 * frame.x + box.width * across, box.y - 2 * frame.y + box.height * down
        return box.width > 0 and (round(x), round(y))

    def _locate_if_still(self, node, across, down):
        spot = self._measure(node, across, down)
        time.sleep(FRAME)
        return spot == self._measure(node, across, down) and spot

    def locate(self, node, across=0.5, down=0.5):
        return wait_for(lambda: self._locate_if_still(node, across, down), "a control to hold still")

    def point(self, node, across=0.5, down=0.5):
        xdotool("mousemove", "--window", self.x_window(), *self.locate(node, across, down))

    def click(self, name, role=None, across=0.5, down=0.5):
        """`name` may also be a node. Returns the node that was clicked."""
        def aim():
            node = self.look_for(name, role) if isinstance(name, (str, re.Pattern)) else name
            if node is None or not has_state(node, Atspi.StateType.SENSITIVE):
                return None
            move = "mousemove", "--window", self.x_window()
            # A pointer that jumps could land on the last control's tooltip, which would take the click.
            xdotool(*move, 8, 8)
            if spot := self._locate_if_still(node, across, down):
                xdotool(*move, *spot)
            return spot and spot == self._measure(node, across, down) and node

        clicked = wait_for(aim, f"{name} to be shown, enabled and still")
        xdotool("click", "--delay", 0, 1)
        return clicked

    def press(self, name):
        """GTK 4.22 misplaces what is inside padding, by more than a small button's width. It is spared the aim."""
        if ask(lambda: self.front().get_extents(Atspi.CoordType.WINDOW).x, "the window's frame") < 0:
            wait_for(lambda: Atspi.Action.do_action(self.find(name, "push button"), 0), f"{name} to be enabled")
            time.sleep(ACTIVATION)
            with contextlib.suppress(GLib.Error):  # it may have been Restart
                self.root.get_child_count()  # answered only after the button has acted
        else:
            self.click(name, "push button")

    def keys(self, *keys):
        xdotool("windowfocus", "--sync", self.x_window(), "key", "--delay", 8, *keys)

    def tab_to(self, name):
        target = self.find(name)
        moves = []
        listener = Atspi.EventListener.new(lambda event: moves.extend([event] * event.detail1))

        def has_focus():
            return any(has_state(node, Atspi.StateType.FOCUSED) for node, _, _ in walk(target, name == "Board"))

        def count_moves():
            while GLib.MainContext.default().iteration(False):
                pass
            return len(moves)

        listener.register("object:state-changed:focused")
        for _ in range(60):
            if ask(has_focus, name):
                listener.deregister("object:state-changed:focused")
                return
            n_before = count_moves()
            self.keys("Tab")
            wait_for(lambda: count_moves() > n_before, "the focus to move")
        raise AssertionError(f"Tab never reaches {name}")

    def type(self, text):
        xdotool("windowfocus", "--sync", self.x_window(), "type", "--delay", 8, "--", text)

    def fill(self, name, text, role=None):
        self.click(name, role, across=0.2)
        self.keys("ctrl+a")
        self.type(text)

    def choose(self, menu, item):
        """A popover is a surface of its own, so its items are activated, not clicked."""
        self.click(menu)

        def look():
            return next((node for node, name, role in walk(self.front()) if "menu item" in role and name == item), None)

        Atspi.Action.do_action(wait_for(look, item), 0)
        wait_for(lambda: not look(), "the menu to close")

    def select(self, name, index):
        """Picks a row of a drop-down list, by keyboard."""
        def list_rows():
            return [node for node, _, role in walk(self.find(name)) if role == "list item"]

        n_closed = len(ask(list_rows, name))
        self.click(name)
        last_row = wait_for(lambda: list_rows()[n_closed:], "the list to open")[-1]
        self.keys("Down", "Home", *["Down"] * index, "Return")
        wait_for(lambda: last_row not in self.nodes(), "the list to close")

    def cell(self, row, column):
        return self.find(re.compile(f"Row {row}, column {column},"), "table cell")

    def board(self):
        cells = ask(lambda: list(walk(self.find("Board"), into_cells=True)), "the board")
        contents = [match[1] for _, name, role in cells if role == "table cell" and (match := CELL.match(name))]
        return "".join(content[0] if content[0].isdigit() else "." for content in contents)

    def wait_for_board(self, line):
        wait_for(lambda: self.board() == line, f"the board {line}")

    def paste(self, text):
        subprocess.run(
            ["xclip", "-selection", "clipboard"],
            input=text.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=True,
        )
        wait_for(lambda: clipboard() == text.encode(), "the clipboard")
        self.keys("ctrl+v")

    def name_file(self, path):
        """Answers the file chooser that is opening."""
        self.find("Other Locations")
        self.keys("ctrl+l", "ctrl+a")
        self.paste(str(path))  # typing would race the chooser's completion
        chooser, window = self.front(), self.x_window()
        wait_for(lambda: str(path) in map(text_of, self.nodes("text")), "the name to be pasted")
        xdotool("windowfocus", "--sync", window, "key", "Return")
        wait_for(lambda: chooser not in self.windows(), "the chooser to close")

    def screenshot(self, path):
        run("import", "-window", self.x_window(), path)

    def quit(self):
        """Ends the process in good order, and fails if it had anything to complain of."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
        try:
            if self.process.wait(PATIENCE) != 0 or re.search("CRITICAL|Retrace-WARNING|runtime error", self.read_log()):
                raise self.describe_end()
        finally:
            self.kill()

    def kill(self):
        running.discard(self)
        self.process.kill()
        self.process.wait()
        self.log.close()


def clipboard(target="UTF8_STRING"):
    command = ["xclip", "-selection", "clipboard", "-o", "-t", target]
    return subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout


class WindowTest(unittest.TestCase):
    def setUp(self):
        # The compiler of C++'s header outlives Retrace, and may write to the cache while that is removed.
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def start(self, *arguments, **options):
        app = Retrace(self.home, *arguments, **options)
        self.addCleanup(lambda: app.log.closed or app.quit())
        return app

    def watch(self, kind, puzzle, search="step=0", **options):
        text = f"[Retrace]\nversion=1\nkind={kind}\n[Puzzle]\n{puzzle}\n[Search]\n{search}\n"
        app = self.start(self.write("lesson.retrace", text), **options)
        app.find("Timeline")
        return app

    def write(self, name, text):
        path = self.home / name
        path.write_text(text)
        return path

    def start_partner(self, text):
        """Opens another application in the screen's corner, to drag to and from."""
        partner = subprocess.Popen([os.environ["RETRACE_PARTNER"], text, self.home / "dropped.png"])
        self.addCleanup(partner.wait)
        self.addCleanup(partner.kill)
        (window,) = wait_for(lambda: list_x_windows("--name", "^Partner$"), "the partner")
        xdotool("windowmove", "--sync", window, 1080, 640)
        return partner
