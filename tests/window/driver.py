"""Drives a real Retrace window as a person would.

Controls are found by their accessible names, through AT-SPI, and worked with
xdotool's pointer and keys. Every wait is for a state, never for a time.
"""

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
from gi.repository import Atspi, GLib  # noqa: E402

PATIENCE = int(os.environ.get("RETRACE_PATIENCE", 40))  # seconds
APP = os.environ["RETRACE"]
CLI = os.environ["RETRACE_CLI"]
EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
CELL = re.compile(r"Row \d+, column \d+, (.*)")


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            result = condition()
            if result:
                return result
        except GLib.Error:  # a widget went away while it was being read
            pass
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.03)


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, capture_output=True, text=True, **options).stdout


def xdotool(*words):
    return run("xdotool", *words).strip()


def has_state(node, state):
    return node.get_state_set().contains(state)


def has_size(node):
    return node.get_extents(Atspi.CoordType.WINDOW).width > 0


def name_of(node):
    """GTK 4.8 names a button with a mnemonic twice over, as in "_Cancel Cancel"."""
    name = node.get_name()
    twice = re.fullmatch(r"(.+) \1", name.replace("_", "")) if " " in name else None
    return twice[1] if twice else name


def children(node):
    found = (node.get_child_at_index(i) for i in range(node.get_child_count()))
    return [child for child in found if child is not None]


def walk(node, into_cells=False):
    """Yields nodes with their names and roles. Each question is a round trip, so it asks few."""
    name, role = name_of(node), node.get_role_name()
    yield node, name, role
    if role not in ("label", "scroll bar", "table cell") and (into_cells or name != "Board"):
        for child in children(node):
            yield from walk(child, into_cells)


class Retrace:
    """One process, with a home folder of its own."""

    def __init__(self, home, *arguments, env=None, program=APP, **options):
        self.log = tempfile.TemporaryFile("w+")
        # Leaks can be told from GTK's own only with full stacks, which are too slow for every test.
        env = {"ASAN_OPTIONS": "detect_leaks=0", **(env or {})}
        folders = {f"XDG_{name}_HOME": str(home / name.lower()) for name in ("STATE", "DATA", "CACHE", "CONFIG")}
        self.process = subprocess.Popen(
            [program, *map(str, arguments)],
            env={**os.environ, **folders, "HOME": str(home), **env},
            cwd=home,
            stderr=self.log,
            **options,
        )
        self.root = wait_for(self._find_root, "the window")
        self.root.set_cache_mask(Atspi.Cache.NONE)
        if "DISPLAY" in os.environ:
            self.x_window()

    def _find_root(self):
        assert self.process.poll() is None, self.read_log()
        for application in children(Atspi.get_desktop(0)):
            if application.get_process_id() == self.process.pid and application.get_child_count():
                return application
        return None

    def wait_for_restart(self):
        """The process stays the same, but joins the accessibility bus anew."""
        self.root = wait_for(lambda: (root := self._find_root()) != self.root and root, "the new window")
        self.root.set_cache_mask(Atspi.Cache.NONE)

    def read_log(self):
        self.log.seek(0)
        return self.log.read()

    def front(self):
        """The newest window, which is the one that takes input."""
        return children(self.root)[-1]

    def nodes(self, role=None):
        return [node for node, _, found in walk(self.front(), role == "table cell") if role in (None, found)]

    def look_for(self, name, role=None):
        """`name` is a whole name, or a compiled pattern for its start."""
        assert self.process.poll() is None, self.read_log()
        for node, found, found_role in walk(self.front(), role == "table cell"):
            if name.match(found) if isinstance(name, re.Pattern) else found == name:
                if role in (None, found_role.replace("toggle", "push")) and (role != "push button" or has_size(node)):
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
        title = "^" + re.escape(self.front().get_name()).replace("\\ ", " ") + "$"
        command = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(self.process.pid), "--name", title]
        found = wait_for(lambda: subprocess.run(command, capture_output=True, text=True).stdout.split(), title)
        return max(found, key=int)

    def locate(self, node, across=0.5, down=0.5):
        def measure():
            first = node.get_extents(Atspi.CoordType.WINDOW)
            time.sleep(0.02)
            box = node.get_extents(Atspi.CoordType.WINDOW)
            return box.width > 0 and (first.x, first.y) == (box.x, box.y) and box

        box = wait_for(measure, "a control to hold still")
        # GTK 4.22 takes the window's frame off where it should add it.
        frame = self.front().get_extents(Atspi.CoordType.WINDOW)
        return round(box.x - 2 * frame.x + box.width * across), round(box.y - 2 * frame.y + box.height * down)

    def point(self, node, across=0.5, down=0.5):
        xdotool("mousemove", "--window", self.x_window(), *self.locate(node, across, down))

    def click(self, name, role=None, across=0.5, down=0.5):
        node = self.find(name, role) if isinstance(name, (str, re.Pattern)) else name
        wait_for(lambda: has_state(node, Atspi.StateType.SENSITIVE), f"{name} to be enabled")
        # A pointer that jumps could land on the last control's tooltip, which would take the click.
        xdotool("mousemove", "--window", self.x_window(), 8, 8)
        self.point(node, across, down)
        xdotool("click", 1)

    def press(self, name):
        """GTK 4.22 misplaces what is inside padding, by more than a small button's width. It is spared the aim."""
        if self.front().get_extents(Atspi.CoordType.WINDOW).x < 0:
            wait_for(lambda: Atspi.Action.do_action(self.find(name, "push button"), 0), f"{name} to be enabled")
        else:
            self.click(name, "push button")

    def keys(self, *keys):
        xdotool("windowfocus", "--sync", self.x_window(), "key", "--delay", 8, *keys)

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
        self.find(name)
        n_items = len(self.nodes("list item"))
        self.click(name)
        wait_for(lambda: len(self.nodes("list item")) > n_items, "the list to open")
        self.keys("Down", "Home", *["Down"] * index, "Return")

    def cell(self, row, column):
        return self.find(re.compile(f"Row {row}, column {column},"), "table cell")

    def board(self):
        contents = [match[1] for node in children(self.find("Board")) if (match := CELL.match(node.get_name()))]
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
        chooser = self.front()
        # The chooser ignores Return until it has read the folder. No other window may get one.
        confirm = ["xdotool", "windowfocus", self.x_window(), "key", "Return", "sleep", "1"]

        def has_closed():
            subprocess.run(confirm, capture_output=True)
            return chooser not in children(self.root)

        wait_for(has_closed, "the chooser to close")

    def screenshot(self, path):
        run("import", "-window", self.x_window(), path)

    def quit(self):
        """Ends the process in good order, and fails if it had anything to complain of."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
        try:
            status = self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.kill()
            raise
        log = self.read_log()
        self.log.close()
        assert status == 0 and not re.search("CRITICAL|Retrace-WARNING|runtime error", log), f"{status}: {log}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.log.close()


def clipboard(target="UTF8_STRING"):
    command = ["xclip", "-selection", "clipboard", "-o", "-t", target]
    return subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout


class WindowTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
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
        xdotool("search", "--sync", "--onlyvisible", "--name", "^Partner$", "windowmove", "--sync", 1080, 640)
        return partner
