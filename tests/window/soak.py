"""A seeded monkey works the real window. RETRACE_SOAK is the number of actions, and RETRACE_SEED its seed.

It mixes real keys, clicks and drags with the window's actions over D-Bus, which reach what is behind menus.
"""

import collections
import contextlib
import os
import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

from driver import ACTIVATION, CLI, EASY, HARD, Atspi, GLib, WindowTest, run, wait_for, walk
from gi.repository import Gio
from programming import ORDERS

N_ACTIONS = int(os.environ.get("RETRACE_SOAK", 150))
UNDO_MB = 0.8  # the most that a thousand actions add to the undo history: some 200 steps of 4 kB
NAME, PATH = "org.retrace.Retrace", "/org/retrace/Retrace"
KEYS = ("0 1 2 3 4 5 6 7 8 9 a c o u s space Left Right Up Down Home End Return Tab Delete BackSpace plus minus "
        "period Escape Page_Up Page_Down shift+Right shift+Down shift+1 question ctrl+m ctrl+BackSpace").split()
PLAIN = ("edit watch watch watch solve solve undo redo clear copy paste explain hint collection compare first-only "
         "show-board show-tree show-code show-map present solve-yourself hint check new-puzzle").split()
DIALOGS = "export export export judge primer generate shortcuts".split()
SPECS = [f"sudoku:{EASY}", f"sudoku:{HARD}", "sudoku:size=25", "sudoku:size=6:jigsaw=yes:killer=yes:diagonal=yes",
         "sudoku:size=16:symbols=numbers", "sudoku:size=4:cages=3@0+1", "queens:16", "queens:3", "queens:8",
         "sequences:5:M=3", "passwords:4"]
CHOICES = {
    "example": [f"{spec}\nExample" for spec in SPECS],
    "kind": "sudoku queens sequences passwords program".split(),
    "program-language": "python c cpp java".split(),
    "program-example": "template subset-sum knights-tour graph-colouring maze".split(),
    "compare-with": ["", "1", "2", "retrace"],
    "run-on": ["", "3", "3 2"],
    "strategy": "brute plain fewest propagate".split(),
    "second-strategy": "plain propagate".split(),
    "order": "dfs dfs dfs bfs".split(),
}
# What lies too deep for chance: a file to open, and then buttons to press if they come.
ERRANDS = [
    ("orders.py", "Tests", "Add Case", "Run All"),
    ("orders.py", "Tests", "Watch Case 1", "Profile"),
    ("orders.py", "Tests", "Hunt…", "Hunt", "Watch It Fail"),
    ("orders.py", "Speed", "Estimate"),
    ("misprint.png", "Show the Picture on the Board", "Keep 8", "Put the Picture Away"),
    ("misprint.png", "Keep All", "Adjust the Corners", "Read"),
]
LIGHT = "[Retrace]\nversion=1\nkind=queens\n[Puzzle]\nN=4\nfixed=\n[Search]\nstep=0\n"
TESTS = r"""[Retrace Tests]
version=1
[Case 1]
input=3 2\n
expected=1 2\n
[Reference]
language=python
source=print(1)
[Generator]
language=python
source=import sys; print(sys.argv[2], 1)
"""


class Monkey:
    def __init__(self, app, files, seed):
        self.app, self.files = app, files
        self.dice = random.Random(seed)
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.main = app.x_window()
        self.pressed = collections.Counter()

    def call(self, method, arguments, path=f"{PATH}/window/1"):
        return self.bus.call_sync(NAME, path, "org.gtk.Actions", method, arguments, None, 0, 60000, None)

    def activate(self, name, *target, **where):
        targets = [GLib.Variant("s", one) for one in target]
        self.call("Activate", GLib.Variant("(sava{sv})", (name, targets, {})), **where)

    def x(self, *words):
        """A window may go while it is being worked."""
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout.split()

    def list_dialogs(self):
        found = self.x("search", "--all", "--onlyvisible", "--pid", self.app.process.pid, "--name", "..")
        return [window for window in found if window != self.main]

    def close_dialogs(self):
        for window in reversed(self.list_dialogs()):
            self.x("windowfocus", window, "key", "Escape")

    def point(self):
        """Anywhere below the header bar, which has Close in it."""
        return "mousemove", self.dice.randrange(10, 1270), self.dice.randrange(60, 790)

    def press_if_it_comes(self, name):
        for _ in range(8):
            if button := self.app.look_for(name, "push button"):
                with contextlib.suppress(GLib.Error):  # a menu's button acts through one inside it
                    *_, inner = (node for node, _, role in walk(button) if role.endswith("button"))
                    self.pressed[name] += Atspi.Action.do_action(inner, 0)
                return
            time.sleep(0.2)

    def run_errand(self, name, *buttons):
        self.close_dialogs()
        self.activate("open-uri", self.files[0].with_name(name).as_uri())
        for button in buttons:
            time.sleep(ACTIVATION)
            self.press_if_it_comes(button)

    def act(self):
        dice, roll = self.dice, self.dice.random()
        if roll < 0.3:
            self.x("windowfocus", self.main, "key", dice.choice(KEYS))
        elif roll < 0.45:
            self.x(*self.point(), "click", dice.choice([1, 1, 1, 3, 4, 5]))
        elif roll < 0.48:
            self.x(*self.point(), "mousedown", 1, *self.point(), "mouseup", 1)
        elif roll < 0.72:
            self.activate(dice.choice(PLAIN))
        elif roll < 0.9:
            name = dice.choice(list(CHOICES))
            self.activate(name, dice.choice(CHOICES[name]))
        elif roll < 0.92:
            self.activate("open-uri", dice.choice(self.files).as_uri())
        elif roll < 0.93:
            self.x("windowsize", self.main, *dice.choice([(360, 640), (900, 600), (1280, 800), (1280, 800)]))
        elif roll < 0.945:
            self.activate(dice.choice(DIALOGS))
        elif roll < 0.955:
            self.run_errand(*dice.choice(ERRANDS))
        else:
            self.close_dialogs()
        self.call("List", None)

    def list_weights(self):
        return [int(found) / 1e6 for found in re.findall(r"allocated: (\d+)", self.app.read_log())]

    def weigh(self):
        """The MB that are allocated and that are resident, with the window brought back to the same light work."""
        wait_for(lambda: self.close_dialogs() or not self.list_dialogs(), "the dialogs to close")
        # A page that is out of sight keeps what it last showed.
        for name in "two.retrace", "one.retrace", "many.txt":
            self.activate("open-uri", self.files[0].with_name(name).as_uri())
            time.sleep(1)
        self.activate("example", CHOICES["example"][0])
        self.app.process.send_signal(signal.SIGUSR2)
        time.sleep(3)
        n_weights = len(self.list_weights())
        self.app.process.send_signal(signal.SIGUSR1)
        status = Path(f"/proc/{self.app.process.pid}/status").read_text()
        allocated = wait_for(lambda: self.list_weights()[n_weights:], "the weight")[0]
        return allocated, int(re.search(r"RssAnon:\s*(\d+)", status)[1]) / 1000


class Soak(WindowTest):
    def start_window_manager(self):
        """With none, GTK moves a dragged dialog by itself, and goes on after it has closed. This one has no keys
        and no menus for the monkey to find."""
        nothing = self.write("nothing", "")
        files = "".join(f'{name} = "{nothing}"\n' for name in ("Keys", "Mouse", "Menu", "Start", "AutoProps"))
        moves = 'OpaqueMove = "True"\nOpaqueResize = "True"\n'  # an outline would lock the display
        command = ["pekwm", "--config", self.write("pekwm", f"Files {{\n{files}}}\nMoveResize {{\n{moves}}}\n")]
        manager = subprocess.Popen(command, env={**os.environ, "HOME": str(self.home)}, stderr=subprocess.DEVNULL)
        self.addCleanup(manager.wait)
        self.addCleanup(manager.kill)
        wait_for(lambda: "_NET_WM_MOVERESIZE" in run("xprop", "-root"), "the window manager")

    def draw_pictures(self):
        """One with a misprint, and so with doubts; a sheet, which is a collection; and one with no grid."""
        misprint, sheet, blank = (self.home / name for name in ("misprint.png", "sheet.pdf", "blank.png"))
        run(CLI, "export", "-", "--view", "puzzle", "-o", misprint, input="58" + EASY[2:])
        run(CLI, "export", "-", "--view", "sheet", "-o", sheet, input=f"{EASY}\n{HARD}\n")
        run("convert", "-size", "200x200", "xc:white", blank)
        return [blank, sheet, misprint]

    def switch_puzzles_while_exporting(self, monkey):
        film = self.home / "film.gif"
        monkey.activate("export")
        monkey.app.select("Picture", 4)
        monkey.app.press("Save…")
        monkey.app.name_file(film)
        wait_for(lambda: monkey.activate("example", monkey.dice.choice(CHOICES["example"])) or film.exists(), film)
        self.assertEqual(film.read_bytes()[-1:], b";")  # a GIF's trailer

    def test_the_monkey_breaks_nothing(self):
        files = [self.write("many.txt", f"{EASY}\n{HARD}\n{EASY[1:]}\n" * 3000), self.write("bad.txt", "no puzzle"),
                 self.write("trace.jsonl", '{"event":"place","variable":2,"value":3}\n{"event":"solution"}\n')]
        files += [self.write("orders.py", ORDERS), *self.draw_pictures()]
        self.write("orders.py.tests", TESTS)
        self.write("one.retrace", LIGHT)
        self.write("two.retrace", LIGHT + "[Comparison]\nstrategy=fewest\norder=dfs\n")
        self.start_window_manager()
        app = self.start(program=os.environ["RETRACE_WEIGHED"])
        monkey = Monkey(app, files, int(os.environ.get("RETRACE_SEED", 1)))
        monkey.x("windowmove", monkey.main, 0, 0)
        self.switch_puzzles_while_exporting(monkey)
        monkey.activate("open-uri", files[-1].as_uri())
        app.read("2 cells to check")
        for done in range(1, N_ACTIONS + 1):
            monkey.act()
            self.assertNotIn("CRITICAL", app.read_log(), f"at action {done}")
            if done % 1000 == 0:
                print("# {} actions: {:.1f} MB allocated, {:.0f} resident".format(done, *monkey.weigh()),
                      file=sys.stderr)
        if N_ACTIONS >= 5000:
            self.assertEqual([name for errand in ERRANDS for name in errand[1:] if not monkey.pressed[name]], [])
        # Font caches fill for five thousand. The least of three leaves out a job that was still ending.
        weights = monkey.list_weights()[4:]
        if len(weights) >= 6:
            self.assertLess(min(weights[-3:]) - min(weights[:3]), UNDO_MB * (len(weights) - 3))
        monkey.activate("example", "queens:16\nThe last")
        monkey.activate("watch")
        monkey.activate("quit", path=PATH)
        app.process.wait(60)
