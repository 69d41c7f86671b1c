import re

from driver import EASY, SOLVED, WindowTest, clipboard, run, text_of, wait_for

EMPTY = "." * 81


class Editing(WindowTest):
    def test_click_in_watch_scrub_and_export(self):
        app = self.start()
        app.wait_for_board(EASY)
        app.press("Clear")
        app.wait_for_board(EMPTY)
        cells = app.nodes("table cell")
        keys = {digit: app.find(digit, "push button") for digit in "123456789"}
        for digit in "1":  # the cell, then the digit
            for cell in (cell for cell, clue in zip(cells, EASY) if clue == digit):
                app.click(cell)
                app.click(keys[digit])
        app.click("Digit First")
        for digit in "23456789":
            app.click(keys[digit])
            for cell in (cell for cell, clue in zip(cells, EASY) if clue == digit):
                app.click(cell)
        app.wait_for_board(EASY)
        app.find("Exactly one solution")

        app.press("Watch")
        app.read(r"Step [1-9]\d* of 41,810$")
        app.press("Pause")
        app.click("Timeline", across=0.5)
        step = app.read(r"Step (2[01],\d\d\d) of")[1]
        app.press("Export")
        app.select("Format", 2)
        app.press("Save…")
        app.name_file(self.home / "step.pdf")
        wait_for((self.home / "step.pdf").exists, "the file")
        app.find("Timeline")
        text = run("pdftotext", "-raw", self.home / "step.pdf", "-")
        self.assertIn(f"Step {step}", text)
        self.assertIn(app.board().replace(".", "")[:18], re.sub(r"\D", "", text))
        app.keys("Escape")
        app.wait_for_board(EASY)

    def test_keyboard_paste_and_undo(self):
        app = self.start()
        app.type(SOLVED)
        app.wait_for_board(SOLVED)
        app.keys("Home", "Delete", "Right", "Down", "KP_5")
        edited = "." + SOLVED[1:10] + "5" + SOLVED[11:]
        app.wait_for_board(edited)
        app.find("Row 2, column 2, 5, clue, clashes", "table cell")
        app.find("Row 2 holds 5 twice.")
        app.paste("Try this one:\n" + EASY.replace(".", "0"))
        app.wait_for_board(EASY)
        app.press("Clear")
        app.wait_for_board(EMPTY)
        app.keys("ctrl+z", "ctrl+z")
        app.wait_for_board(edited)
        app.keys("ctrl+shift+z", "ctrl+c")
        wait_for(lambda: clipboard() == f"{EASY}\n".encode(), "the copy")
        app.press("Solve")
        app.wait_for_board(SOLVED)
        app.press("Clear")
        app.find("Enter a puzzle")
        app.press("Solve")
        app.find("Solution 1 of several")
        first = app.board()
        app.press("Next Solution")
        app.find("Solution 2 of several")
        self.assertNotIn(app.board(), (first, EMPTY))

    def test_queens(self):
        app = self.start()
        app.choose("Kind of Puzzle", "N-Queens")
        app.find("92 solutions")
        app.find("12 up to symmetry")
        app.fill("Board Size", "0", "spin button")  # left behind, it must change nothing
        app.click(app.cell(1, 1))
        app.find("4 solutions")
        app.find("Row 2, column 2, attacked", "table cell")
        app.press("Clear")
        app.press("Solve")
        app.click("Gallery")
        app.press("Next Solution")
        app.find("Solutions 13 to 24 of 92")
        app.press("Solution 14")
        app.find("Solution 14 of 92")
        app.click("Board Size", "spin button", across=0.2)
        app.keys("Down")
        app.find("40 solutions")
        app.fill("Board Size", "3", "spin button")
        app.read("Wherever the first queen stands")
        app.fill("Board Size", "33", "spin button")
        app.read(".*from 1 to 32")
        app.fill("Board Size", "24", "spin button")
        app.press("Count All")
        app.read(r".* left$")
        app.press("Cancel")
        app.find("Count All")

    def test_sequences_and_passwords(self):
        app = self.start()
        app.choose("Kind of Puzzle", "Sequences")
        app.find("24 solutions")
        app.click("Add a value", "table cell")
        app.find("60 solutions")
        app.fill("Values", "5 2 5")
        app.find("3 solutions")
        app.choose("Examples", "15651 · N and M (3): Permutations, Repeats")
        app.find("16 solutions")
        app.choose("Kind of Puzzle", "Passwords")
        app.click("Letter a, in the pool", "table cell")
        app.find("4 solutions")
        app.choose("Kind of Puzzle", "Sudoku")
        app.wait_for_board(EASY)

    def test_judge_input(self):
        app = self.start()
        app.keys("ctrl+j")
        app.select("Baekjoon Problem", 12)
        app.click("Input", "text")
        app.keys("ctrl+a")
        app.paste("3 2\n5 2 5\n")
        output = app.find("Output", "text")
        wait_for(lambda: text_of(output) == "2 5\n5 2\n5 5\n", "the output")
        app.press("Open as Puzzle")
        app.find("3 solutions")
