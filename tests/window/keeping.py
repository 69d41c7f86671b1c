"""Files, collections and drafts, in the window. tests/model has the rules behind them."""

import re
import shutil
from pathlib import Path

from driver import CLI, EASY, HARD, SOLVED, WindowTest, clipboard, run, wait_for

RELEASED = Path(__file__).parent.parent / "files" / "released"


class Keeping(WindowTest):
    def wait_for_draft(self, text):
        folder = self.home / "state/retrace/drafts"
        wait_for(lambda: any(text in path.read_text() for path in folder.glob("*.draft")), f"{text} to be kept")

    def test_save_a_moment_and_meet_a_changed_file(self):
        path = self.home / "moment.retrace"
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
        self.assertEqual(run(CLI, "solve", path), SOLVED + "\n")
        path.write_text(path.read_text() + "# changed\n")
        app.keys("Escape", "ctrl+z", "ctrl+s")
        app.find("The File Has Changed")
        app.press("Replace")
        app.find("Saved")
        self.assertNotIn("# changed", path.read_text())
        self.assertIn("clues=" + EASY, path.read_text())

    def test_a_crash_leaves_a_draft_under_open(self):
        typed = "1.2" + EASY[3:]
        app = self.start()
        app.type("1.2")
        self.wait_for_draft(typed)
        app.kill()
        app = self.start(self.write("other.txt", HARD))
        app.wait_for_board(HARD)
        app.choose("Recent Files", "All Drafts…")
        app.press("Discard “Easy”")
        app.find("No Drafts")
        app.press("Undo")
        app.click(re.compile("9 × 9 · 30 clues"), "label")
        app.find("Watch")
        app.wait_for_board(typed)
        app.paste(HARD[:-1])
        app.read("Line 1 has 80 cells")
        app.press("Load Anyway")
        app.wait_for_board(HARD[:-1] + ".")
        app.keys("ctrl+z")
        app.wait_for_board(typed)

    def test_the_released_state_comes_back_in_its_window(self):
        (self.home / "state/retrace").mkdir(parents=True)
        shutil.copy(RELEASED / "window-1.retrace", self.home / "state/retrace")
        app = self.start()
        app.wait_for_board("987654321" + EASY[9:])
        app.keys("ctrl+n")
        app.wait_for_board(EASY)
        app.keys("ctrl+w")
        app.wait_for_board("987654321" + EASY[9:])
        app.choose("Kind of Puzzle", "Your Program")
        app.find("Run")
        wait_for(lambda: app.keys("ctrl+a", "ctrl+c") or clipboard().endswith(b"# unsaved note"), "the program")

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
