import itertools
import os
import re
import shutil

from driver import HARD, SOLVED, WindowTest, clipboard, list_x_windows, run, wait_for, xdotool


def drag(source, start, end):
    """To or from the partner, whose title tells when the two have agreed on a drop."""
    def wiggle(x, y, condition, what):
        offsets = itertools.cycle((12, 14))
        wait_for(lambda: xdotool("mousemove", x + next(offsets), y) or condition(), what)

    def count_windows():
        return len(list_x_windows("--pid", source.pid, "--name", ""))

    wait_for(lambda: list_x_windows("--name", "^Partner$"), "the last drag to end")
    n_windows = count_windows()
    xdotool("mousemove", *start, "mousedown", 1)
    wiggle(*start, lambda: count_windows() > n_windows, "the drag's icon")
    wiggle(*end, lambda: list_x_windows("--name", "^Agreed$"), "the drop to be agreed")
    xdotool("mouseup", 1)


class Exporting(WindowTest):
    def configure_gtk(self, setting):
        (self.home / "config/gtk-4.0").mkdir(parents=True)
        self.write("config/gtk-4.0/settings.ini", f"[Settings]\n{setting}\n")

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

    def test_export_opens_on_the_solution_on_show(self):
        app = self.start()
        app.keys("ctrl+e")
        app.select("Picture", 7)
        app.read("title,")
        app.keys("Escape")
        wait_for(lambda: len(app.windows()) == 1, "the dialog to close")
        app.keys("ctrl+shift+Return", "ctrl+e")
        app.read("1080 × 1080 pixels")

    def test_print(self):
        self.configure_gtk("gtk-print-backends=file")  # no real printer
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
        middle = app.locate(app.cell(5, 5))
        drag(app.process, middle, (1200, 740))
        wait_for((self.home / "dropped.png").exists, "the drop")
        self.assertEqual(run("identify", "-format", "%m %w", self.home / "dropped.png"), "PNG 720")
        drag(partner, (1200, 740), middle)
        app.wait_for_board(HARD)
        self.assertIsNone(partner.poll())

    def close_in_mid_search(self, sanitizer_options):
        app = self.watch("sudoku", f"clues={HARD}", "strategy=brute\nstep=0", env={"ASAN_OPTIONS": sanitizer_options},
                         program=os.environ["RETRACE_WEIGHED"])
        app.keys("End")
        app.read(r"Step [\d,]{7,} of [\d,]+\+")
        app.keys("ctrl+w")
        app.process.wait(120)
        return app

    def test_closing_in_mid_search_is_clean(self):
        self.configure_gtk("gtk-recent-files-max-age=-1")  # GTK leaks when it looks for old ones
        app = self.close_in_mid_search("malloc_context_size=2")
        # Some of the libraries' own leaks can be told from Retrace's only by full stacks, which take far longer.
        if "LeakSanitizer: detected" in app.read_log():
            app.kill()
            shutil.rmtree(self.home / "state", ignore_errors=True)
            app = self.close_in_mid_search("fast_unwind_on_malloc=0:malloc_context_size=11")
        app.quit()
