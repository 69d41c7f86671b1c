"""Entering a puzzle with slips, and solving one by hand."""

import re

from driver import EASY, SOLVED, WindowTest, run, wait_for, walk, xdotool

EMPTY = "." * 81
SMALL, SMALL_SOLVED = "1.....3..2.....4", "1342243142133124"


def put(board, **digits):
    """As in put(EMPTY, r1c7=9)."""
    cells = list(board)
    for name, digit in digits.items():
        cells[9 * int(name[1]) + int(name[3]) - 10] = str(digit)
    return "".join(cells)


def pick(app, name):
    """Clicks a key of the picker, and returns where it was."""
    key = wait_for(lambda: [node for node, found, role in walk(app.find("Digit Picker"))
                            if found == name and "button" in role], name)[0]
    place = app.locate(key)
    app.click(key)
    return place


class Solving(WindowTest):
    def test_enter_a_puzzle_with_slips(self):
        app = self.start()
        keys = {digit: app.find(digit, "push button") for digit in "4789"}
        app.press("New Puzzle")
        app.read("Click a cell and pick its clue")
        for place, digits in ((1, 7), "89"), ((1, 9), "7"), ((2, 4), "4"):
            app.click(app.cell(*place))
            for digit in digits:
                app.click(keys[digit])
        app.wait_for_board(put(EMPTY, r1c7=9, r1c9=7, r2c4=4))
        app.read("3 clues so far")

        cell = app.click(app.cell(9, 9))
        (x, y), (cell_x, cell_y) = pick(app, "5"), app.locate(cell)
        self.assertLess(abs(x - cell_x) + abs(y - cell_y), 280)
        app.wait_until_gone("Digit Picker")
        app.keys("Escape")
        app.click(keys["8"])
        app.read("Click a cell first")
        app.click("Digit First")
        app.click(keys["8"])
        for place in (3, 1), (4, 2), (3, 1):
            app.click(app.cell(*place))
        app.wait_for_board(put(EMPTY, r1c7=9, r1c9=7, r2c4=4, r9c9=5, r4c2=8))

    def test_play_with_the_pointer(self):
        app = self.start()
        app.press("Solve It Yourself")
        app.read("51 cells to go")
        app.click(app.cell(1, 1))
        app.type("9")
        app.read("That is a clue")
        app.point(app.cell(1, 3))
        xdotool("click", 3)
        pick(app, "1")
        pick(app, "4")
        app.find("Row 1, column 3, empty, marks 1 4", "table cell")
        pick(app, "Pencil Marks")
        pick(app, "1")
        app.press("Guess")
        app.click(app.cell(1, 6))
        pick(app, "5")
        app.press("Check")
        app.find("Row 1, column 3, 1, your entry, guess, mistake", "table cell")
        app.find("Row 1, column 6, 5, your entry, after a guess, clashes, mistake", "table cell")
        app.find("Row 1, column 1, 5, clue", "table cell")
        app.click("Retreat to the guess of 1 in r1c3, at depth 1")
        app.find("Row 1, column 3, empty, marks 4, struck off 1", "table cell")
        app.find("The guess of 1 in r1c3, at depth 1, failed")

        app.press("Hint")
        box = app.read(r"Look at (box \d)")[1]
        app.press("Name the Technique")
        app.read("Hidden Single")
        app.press("Show Me")
        digit, row, column = app.read(rf"In {box}, the only place for (\d) is r(\d)c(\d)").groups()
        self.assertEqual(SOLVED[9 * int(row) + int(column) - 10], digit)
        app.press(f"Write {digit} in r{row}c{column}")
        app.find(f"Row {row}, column {column}, {digit}, your entry", "table cell")

        app.keys("ctrl+e")
        app.select("Format", 2)
        app.press("Save…")
        app.name_file(self.home / "position.pdf")
        wait_for((self.home / "position.pdf").exists, "the file")
        self.assertRegex(run("pdfinfo", self.home / "position.pdf"), r"Page size:.*\((A4|letter)\)")
        text = run("pdftotext", "-raw", self.home / "position.pdf", "-")
        self.assertEqual(sorted(re.sub(r"\D", "", text)), sorted(EASY.replace(".", "") + digit + "41"))

    def test_play_to_the_end_by_keyboard(self):
        app = self.start(self.write("small.txt", SMALL))
        app.wait_for_board(SMALL)
        app.keys("ctrl+u")
        app.read("12 cells to go")
        app.keys("ctrl+m", "Right", "shift+3", "ctrl+k")
        app.find("Row 1, column 2, empty, marks 4, mistake: the mark 3 is missing", "table cell")
        app.press("Back to Last Right Position")
        app.keys("space", "4", "space")
        app.find("Row 1, column 2, empty, marks 3", "table cell")
        app.keys("Home", *[key for clue, digit in zip(SMALL, SMALL_SOLVED)
                           for key in [digit] * (clue == ".") + ["Right"]])
        app.read(r"You took \d+:\d\d, and no hint")
        app.press("Another Puzzle…")
        app.find("How Many")
        app.keys("Return")
        app.read(r"\d\d cells to go")
