"""Sudokus from pictures, in the window."""

import re
import subprocess

from driver import CLI, EASY, HARD, WindowTest, clipboard, run, wait_for

MISPRINT = "58" + EASY[2:]  # the 8 clashes with that of r3c3


def paste_picture(app, path):
    subprocess.run(["xclip", "-selection", "clipboard", "-t", "image/png", path], stdout=subprocess.DEVNULL,
                   stderr=subprocess.DEVNULL, check=True)
    wait_for(lambda: clipboard("image/png") == path.read_bytes(), "the clipboard")
    app.keys("ctrl+v")


class Picturing(WindowTest):
    def draw_without_lines(self, line):
        """The cells fill the picture from 5% to 85% of each side."""
        digits = [f"text {40 * (cell % 9) + 34},{40 * (cell // 9) + 52} '{digit}'"
                  for cell, digit in enumerate(line) if digit != "."]
        run("convert", "-size", "450x450", "xc:white", "-font", "DejaVu-Sans", "-pointsize", 26,
            "-draw", " ".join(digits), self.home / "digits.png")
        return self.home / "digits.png"

    def test_mark_corners_and_check_doubts(self):
        app = self.start(self.draw_without_lines(EASY[::-1]))
        app.read("No Sudoku was found in this picture")
        app.find("Corner 1, 15% across, 15% down")
        app.keys(*["Left", "Up"] * 10, "Tab", *["Up"] * 10, "Tab", "Tab", *["Left"] * 10)
        app.find("Corner 4, 5% across, 85% down")
        app.click("Read")
        app.wait_for_board(EASY[::-1])

        run(CLI, "export", "-", "--view", "puzzle", "-o", self.home / "misprint.png", input=MISPRINT)
        paste_picture(app, self.home / "misprint.png")
        app.read("2 cells to check")
        app.find(re.compile("Row 1, column 2, 8, .*doubtful"), "table cell")
        app.press("Keep All")
        app.read("Needs a look")
        app.keys("ctrl+z")
        app.read("2 cells to check")
        app.keys("Tab", "Tab")
        app.read("r3c3 was read as 8")
        app.keys("shift+Tab", "3")
        app.read("1 cell to check")
        app.keys("Return")
        app.wait_for_board(EASY)
        app.read("All checked")

    def test_show_only_what_is_to_check(self):
        left, right, both = (self.home / f"{name}.png" for name in ("left", "right", "both"))
        run(CLI, "export", "-", "--view", "puzzle", "-o", left, input=HARD)
        run(CLI, "export", "-", "--view", "puzzle", "-o", right, input=MISPRINT)
        run("convert", left, right, "+append", "-resize", "900x", both)
        app = self.start(both)
        app.read("2 puzzles · 1 to check")
        app.find("1")
        app.select("Show", 5)
        app.wait_until_gone("1")
        app.click("2 · to check")
        app.read("2 cells to check")
        app.keys("3", "Return")
        app.wait_for_board(EASY)
        app.press("Back to the Collection")
        app.read("Nothing Left to Check")
        app.paste(f"{EASY}\n{HARD}\n{EASY}\n")
        app.read("3 puzzles")
        app.find("3")
