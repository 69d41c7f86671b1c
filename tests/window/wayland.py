"""The window under Wayland. A headless compositor has no pointer or keyboard, so buttons are pressed through AT-SPI."""

import os

from driver import EASY, SOLVED, Atspi, WindowTest, run, wait_for


def press(app, name):
    Atspi.Action.do_action(app.find(name, "push button"), 0)


class Wayland(WindowTest):
    def test_solves_explains_watches_and_previews(self):
        app = self.start(self.write("puzzle.txt", EASY))
        app.wait_for_board(EASY)
        press(app, "Solve")
        app.wait_for_board(SOLVED)
        press(app, "Explain")
        app.read("Easy · 51 steps")
        press(app, "Watch")
        app.read("Step [3-9] of")
        press(app, "End")
        wait_for(lambda: app.board() == SOLVED, "the end of the search")
        if "RETRACE_SCREENSHOT" in os.environ:
            run("weston-screenshooter", cwd=os.environ["RETRACE_SCREENSHOT"])
        press(app, "Export")
        app.read(r"\d+ × \d+ pixels")
