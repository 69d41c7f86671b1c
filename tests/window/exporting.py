import re

from driver import HARD, SOLVED, WindowTest, clipboard, run, wait_for, xdotool


class Exporting(WindowTest):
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
        app.press("Save…")
        app.name_file("/proc/search.gif")
        app.read("Could not write “/proc/search.gif”: ")
        app.press("Close")
        app.press("Save…")
        app.name_file(self.home / "search")
        wait_for((self.home / "search.gif").exists, "the file")
        self.assertGreater(run("identify", self.home / "search.gif").count("\n"), 20)

    def test_print(self):
        (self.home / "config/gtk-4.0").mkdir(parents=True)
        self.write("config/gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")  # no real printer
        app = self.start()
        app.keys("ctrl+p")
        app.find("Page Setup")
        app.click(app.front(), across=0.2, down=0.2)  # the one printer, in a list that AT-SPI cannot see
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

    def test_closing_in_mid_search_is_clean(self):
        leak_check = {"ASAN_OPTIONS": "fast_unwind_on_malloc=0:malloc_context_size=11"}
        app = self.watch("sudoku", f"clues={HARD}", "strategy=brute\nstep=0", env=leak_check)
        app.keys("End")
        app.read(r"Step [\d,]{7,} of [\d,]+\+")
        app.keys("ctrl+w")
        self.assertEqual(app.process.wait(60), 0, app.read_log())
