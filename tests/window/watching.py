import re

from driver import EASY, HARD, SOLVED, Atspi, WindowTest, clipboard, run, wait_for, xdotool


class Watching(WindowTest):
    def watch(self, kind, puzzle, search="step=0"):
        text = f"[Retrace]\nversion=1\nkind={kind}\n[Puzzle]\n{puzzle}\n[Search]\n{search}\n"
        app = self.start(self.write("lesson.retrace", text))
        app.find("Timeline")
        return app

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
        wait_for(lambda: [node.get_name() for node in app.nodes("label")].count("15,720") == 2, "both totals")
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

    def test_closing_in_mid_search(self):
        leak_check = {"ASAN_OPTIONS": "fast_unwind_on_malloc=0:malloc_context_size=6"}
        app = self.start(self.write("hard.txt", HARD), env=leak_check)
        app.find("9 × 9 · 17 clues")
        app.keys("ctrl+e")
        app.read(r"\d+ × \d+ pixels")
        app.keys("Escape")
        app.press("Watch")
        app.find("Timeline")
        app.choose("Strategy", "Brute Force")
        app.keys("End")
        app.read(r"Step [\d,]{7,} of [\d,]+\+")
        app.press("Close")
        self.assertEqual(app.process.wait(60), 0, app.read_log())

    def test_export_dialog(self):
        app = self.watch("queens", "N=6\nfixed=", "step=30")
        app.keys("ctrl+e")
        app.fill("Width in Pixels", "99999")
        app.read(".*from 16 to 10000")
        app.fill("Width in Pixels", "320")
        app.read(r"320 × \d+ pixels")
        app.press("Copy")
        app.find("Copied to the clipboard")
        (self.home / "copy.png").write_bytes(clipboard("image/png"))
        self.assertEqual(run("identify", "-format", "%w", self.home / "copy.png"), "320")

        app.keys("ctrl+e")
        app.select("Picture", 4)
        app.read(r"320 × \d+ pixels · frame")
        app.fill("Length in Seconds", "1")
        (self.home / "full.gif").symlink_to("/dev/full")
        app.press("Save…")
        app.name_file(self.home / "full.gif", replace=True)
        app.read(".*No space left on device")
        app.press("Close")
        app.press("Save…")
        app.name_file(self.home / "search")
        app.find("Exported “search.gif”")
        self.assertGreater(run("identify", self.home / "search.gif").count("\n"), 20)

    def test_print(self):
        app = self.start(env={"GTK_PRINT_BACKENDS": "file"})
        app.keys("ctrl+p")
        app.click("Print to File")
        app.press("Print")
        output = self.home / "output.pdf"
        wait_for(lambda: output.exists() and b"%%EOF" in output.read_bytes(), "the printout")
        self.assertIn(SOLVED, re.sub(r"\D", "", run("pdftotext", "-raw", output, "-")))

    def test_drag_the_board_out_and_a_puzzle_in(self):
        app = self.start()
        partner = self.start_partner(HARD)
        x, y = app.locate(app.cell(5, 5))
        self.drag((x, y), (1200, 740))
        wait_for((self.home / "dropped.png").exists, "the drop")
        self.assertEqual(run("identify", "-format", "%m %w", self.home / "dropped.png"), "PNG 720")
        self.drag((1200, 740), (x, y))
        app.wait_for_board(HARD)
        self.assertIsNone(partner.poll())

    def drag(self, start, end):
        xdotool("mousemove", *start, "sleep", 0.2, "mousedown", 1)
        for share in (0.05, 0.1, 0.3, 0.6, 0.97, 0.98, 0.99, 1):
            xdotool("mousemove", *(round(a + (b - a) * share) for a, b in zip(start, end)), "sleep", 0.2)
        xdotool("mouseup", 1)
