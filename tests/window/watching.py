from driver import EASY, SOLVED, Atspi, WindowTest, clipboard, run, wait_for


class Watching(WindowTest):
    def test_keys_and_buttons(self):
        app = self.watch("sudoku", f"clues={EASY}")
        app.keys("Right", "Right")
        app.find("1 cannot go in row 1, column 4: its row has one already.")
        app.press("Step Back")
        app.find("Step 1 of 41,810")
        app.wait_for_board("531" + EASY[3:])
        app.keys("End")
        app.wait_for_board(SOLVED)
        app.find("37,652")
        app.keys("Home", *["plus"] * 20)
        app.find("10 million steps a second")
        app.find("Step 0 of 41,810")
        app.keys("space")
        app.find("Step 41,810 of 41,810")
        app.click("Go to Step")
        app.find("Step number")
        app.keys(*"9039", "Return")
        app.find("Step 9,039 of 41,810")

    def test_debugger_tree_and_code(self):
        app = self.watch("queens", "N=4\nfixed=", "step=1")
        app.press("Step Over the Subtree")
        app.read("Take the queen back from row 1, column 1")
        app.press("Run to the Next Solution")
        app.read("Solution 1:")
        app.read(r"solve\(depth=4\)\nsolve\(depth=3\) row 4 ← 3")
        app.press("Step Out of the Subtree")
        app.read("Take the queen back from row 4, column 3")
        app.click(app.cell(1, 1))
        app.press("Run Until the Clicked Cell Changes")
        app.read("Take the queen back from row 1, column 2")

        tree = app.find("Search tree")
        box = tree.get_extents(Atspi.CoordType.WINDOW)
        app.click(tree, across=0.5 + 21 / box.width, down=20 / box.height)  # the root
        app.find("Nothing has been tried yet.")

        app.select("Language", 1)
        app.press("Copy Program")
        program = wait_for(lambda: b"def solve" in clipboard() and clipboard(), "the program")
        self.assertEqual(run("/usr/bin/python3", input=program.decode()), "2 4 1 3\n3 1 4 2\n")

    def test_strategies_and_compare(self):
        app = self.watch("queens", "N=8\nfixed=")
        app.choose("Strategy", "Breadth-First")
        app.find("Queue")
        app.click("Compare", "push button")
        app.choose("Second Strategy", "Plain Backtracking")
        app.find("Most boards held")
        app.keys("End")
        wait_for(lambda: [found[1:] for found in app.survey()].count(("15,720", "label")) == 2, "both totals")
        app.find("9", "label")

    def test_primer(self):
        app = self.start()
        app.keys("F1")
        app.press("See four queens meet a dead end")
        app.read(r"Step [1-9]\d* of 78")

    def test_warnings_and_stop(self):
        app = self.start()
        app.type("55")
        app.press("Watch")
        app.find("This Search Cannot Succeed")
        app.press("Cancel")
        app.choose("Kind of Puzzle", "N-Queens")
        app.fill("Board Size", "30", "spin button")
        app.press("Watch")
        app.find("This Search Is Enormous")
        app.press("Watch Anyway")
        app.read("Too large to finish")
        app.press("Stop")
        app.read("Stopped")
