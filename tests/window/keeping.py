"""Files, collections, and work that must not be lost."""

import resource
import signal

from driver import CLI, EASY, HARD, SOLVED, WindowTest, run, wait_for


class Keeping(WindowTest):
    def state(self, number=1):
        return self.home / f"state/retrace/window-{number}.retrace"

    def wait_for_state(self, text, number=1):
        wait_for(lambda: self.state(number).exists() and text in self.state(number).read_text(), f"{text} to be kept")

    def test_save_a_moment_and_reopen_it(self):
        app = self.start()
        app.press("Watch")
        app.find("Timeline")
        app.choose("Strategy", "Fewest Candidates")
        app.keys("Home", "Right", "Right", "Right", "ctrl+s")
        app.name_file(self.home / "moment")
        app.find("moment.retrace", "label")
        app.keys("Escape", "1")
        app.find("• moment.retrace")
        app.choose("Recent Files", "moment.retrace")
        app.read("Step 3 of")
        app.find("Fewest Candidates")
        self.assertEqual(run(CLI, "solve", self.home / "moment.retrace"), SOLVED + "\n")

    def test_a_file_changed_elsewhere_is_not_replaced_unasked(self):
        text = f"[Retrace]\nversion=1\nkind=sudoku\n[Puzzle]\nclues={HARD}\n"
        path = self.write("shared.retrace", text)
        app = self.start(path)
        app.wait_for_board(HARD)
        path.write_text(text + "# changed\n")
        app.keys("9", "ctrl+s")
        app.find("The File Has Changed")
        self.assertIn("# changed", path.read_text())
        app.press("Replace")
        app.find("Saved")
        self.assertIn("clues=9" + HARD[1:], path.read_text())

    def test_refusals_keep_the_puzzle(self):
        newer = self.write("newer.retrace", "[Retrace]\nversion=3\n")
        app = self.start(newer)
        app.read("This was saved by a newer Retrace")
        app.press("Close")
        app.wait_for_board(EASY)
        app.paste(HARD[:-1])
        app.read("Line 1 has 80 cells")
        app.press("Load Anyway")
        app.wait_for_board(HARD[:-1] + ".")
        app.keys("ctrl+o")
        app.name_file(self.write("real", SOLVED))
        app.wait_for_board(SOLVED)
        self.assertEqual(newer.read_text(), "[Retrace]\nversion=3\n")

    def test_comes_back_after_a_crash_and_a_quit(self):
        app = self.start()
        app.type("1.2")
        self.wait_for_state("clues=1.2")
        app.kill()
        app = self.start()
        app.wait_for_board("1.2" + EASY[3:])
        app.press("Watch")
        app.press("Watch Anyway")
        app.find("Timeline")
        app.keys("Home", "Right", "Right", "ctrl+q")
        app.process.wait(60)
        self.start().read("Step 2 of")

    def test_two_windows_keep_their_own(self):
        app = self.start()
        app.type("1")
        self.wait_for_state("clues=13")
        app.keys("ctrl+n")
        app.wait_for_board(EASY)
        app.type("2")
        self.wait_for_state("clues=23", 2)
        app.kill()
        app = self.start()
        app.wait_for_board("2" + EASY[1:])
        app.keys("ctrl+w")
        app.wait_for_board("1" + EASY[1:])

    def test_a_damaged_state_is_kept_aside(self):
        self.state().parent.mkdir(parents=True)
        self.state().write_text("[Retrace]\nversion=1\nkind=sudoku\n[Puzzle]\nclues=12")
        app = self.start()
        app.read("The last window could not be restored.*81 cells")
        (aside,) = self.state().parent.glob("*.damaged-*")
        self.assertTrue(aside.read_text().endswith("clues=12"))

    def test_a_full_disk_keeps_the_last_state(self):
        app = self.start(preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN))
        app.type("1")
        self.wait_for_state("clues=13")
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
        app.type("2")
        app.read("This window will not come back.*too large")
        self.assertIn("clues=13", self.state().read_text())
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    def test_collection(self):
        lines = [EASY, "55" + EASY[2:], "." * 81, EASY + "1", HARD] * 4
        app = self.start(self.write("many.sdm", "\n".join(lines)))
        app.press("Solve All")
        app.find("20 puzzles: 8 one · 4 several · 4 none · 4 invalid")
        app.select("Show", 2)
        app.wait_until_gone("2 · none")
        app.click("5 · one")
        app.wait_for_board(HARD)
        app.press("Back to the Collection")
        app.press("Save Results…")
        app.name_file(self.home / "results.csv")
        wait_for((self.home / "results.csv").exists, "the results")
        self.assertEqual((self.home / "results.csv").read_text().splitlines()[16], f"16,{EASY},one,{SOLVED}")
