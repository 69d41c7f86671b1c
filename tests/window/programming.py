"""Your Program, in the window."""

import re
from pathlib import Path

from driver import CLI, WindowTest, clipboard, run, wait_for

ORDERS = """\
n, m = map(int, input().split())
path = []
def go():
    if len(path) == m:
        print(*path)
        return
    for i in range(1, n + 1):
        if i not in path:
            path.append(i)
            go()
            path.pop()
go()
"""
ANSWER = """\
class Solution:
    def count(self, n: int) -> int:
        def go(path):
            if len(path) == n:
                return 1
            total = 0
            for i in range(n):
                if i in path:
                    continue
                total += go(path + [i])
            return total
        return go([])
"""
ENDLESS = "open('ran', 'w')\ndef f(k):\n    while k > 2:\n        pass\n    f(k + 1)\nf(0)\n"


def read_counter(app, name):
    return next((node.get_name() for node in app.nodes("label") if node.get_description() == name), None)


class Programming(WindowTest):
    def test_the_template_runs(self):
        app = self.start()
        app.choose("Kind of Puzzle", "Your Program")
        app.press("Run")
        app.find("Timeline")
        app.keys("Home", "s")
        app.read("This is solution 1")
        app.find(re.compile("path = 1, 2, 3"), "table cell")
        app.keys("u")
        app.read(r"backtrack\(\) returns")
        app.keys("End")
        app.find(re.compile(r"Output: 1 2 3\n.*3 2 1\n", re.DOTALL), "table cell")
        app.keys("ctrl+s")
        app.name_file(self.home / "saved")
        wait_for((self.home / "saved.recording").exists, "the file")
        self.assertIn('"calls":16', run(CLI, "trace", self.home / "saved.recording", "--stats"))
        app.keys("Escape")
        app.find("Run")

    def test_the_language_follows_the_list_and_a_paste(self):
        app = self.start()
        app.choose("Kind of Puzzle", "Your Program")
        app.select("Language", 3)
        app.read("Java · ")
        app.click("Program", "text")
        app.keys("ctrl+a", "ctrl+c")
        wait_for(lambda: b"static void backtrack()" in clipboard(), "the template in Java")
        app.paste("#include <stdio.h>\nvoid go(int k) { if (k) go(k - 1); }\nint main() { go(2);\n")
        app.read("C · 3 lines")
        app.press("Run")
        app.read("Line 3: expected")
        app.click("Program", "text")
        app.keys("ctrl+End", "braceright", "ctrl+Return")
        app.read("3 calls")

    def test_a_saved_recording_opens(self):
        app = self.start(Path(__file__).parents[1] / "files/saved/version-2.recording")
        app.find("Timeline")
        app.keys("End")
        wait_for(lambda: read_counter(app, "Solutions") == "12", "the solutions")

    def test_a_pasted_answer_is_corrected_in_the_margin(self):
        app = self.start(self.write("answer.py", ANSWER))
        app.fill("Input", "n = 3", "text")
        app.press("Run")
        app.find("Timeline")
        app.keys("Home", "Right", "Right", "Right")
        app.read("“0 in path” is true, so 0 is skipped")
        app.keys("End")
        app.find(re.compile(r"Output: 6"), "table cell")
        wait_for(lambda: read_counter(app, "Pruned") == "15", "the prunes")
        app.click("Line Roles")
        app.tab_to("Role of line 8")
        app.keys("space", "Down", "End", "Return")
        wait_for(lambda: read_counter(app, "Pruned") == "0", "the correction")
        self.assertEqual(read_counter(app, "Solutions"), "6")

    def test_a_wrong_answer_leads_to_its_step(self):
        app = self.start(self.write("orders.py", ORDERS))
        app.select("Check Against a Judge Problem", 6)
        app.press("Find the Smallest Input It Fails On")
        app.press("Watch It Fail")
        app.find("Timeline")
        app.read("Wrong answer: the output should end before line 2")
        app.read("The program prints “2 1”")
        app.keys("Home")
        app.press("Go to That Step")
        app.read("The program prints “2 1”")

    def test_cases_a_hunt_and_a_comparison(self):
        app = self.start(self.write("orders.py", ORDERS))
        app.click("Speed")
        app.fill("Time, in seconds", "60\t", "spin button")
        app.press("Tests")
        app.press("Add Case")
        app.type("2 1\t1")
        app.keys("Return", "2")
        app.press("Run All")
        app.read("The case is right")
        app.press("Watch Case 1")
        app.read("The answer is right. With nothing recorded it takes")
        app.keys("Escape")
        app.click("Program", "text")
        app.keys("ctrl+a")
        app.paste(ORDERS.replace("i not in path", "i not in path and i < 2"))
        app.press("Hunt…")
        app.find("Sure Program", "text")
        app.paste(ORDERS)
        app.press("Hunt")
        app.press("Watch It Fail")
        app.read("Wrong answer: .* “2” is lost on line 8")
        app.read(".*“i < 2” is false")
        app.keys("Escape")
        app.press("Watch Case 1")
        app.find("Timeline")
        app.read("Wrong answer")
        app.choose("Compare With", "Run 1 · 3 calls")
        app.read("Run 3 has lost 1 solution")
        app.click("Profile")
        app.read("What Each Condition Turns Down")
        # GTK 4.8 complains if a window goes with a popover open and a tooltip due.
        app.keys("Escape")
        app.wait_until_gone("What Each Condition Turns Down")
        app.click("Timeline")

    def test_nothing_runs_unasked_and_stop_ends_it(self):
        app = self.start(self.write("endless.py", ENDLESS))
        app.find("Run")
        app.keys("ctrl+End")
        app.type("# mine")
        app.keys("ctrl+a", "ctrl+c")
        wait_for(lambda: clipboard().endswith(b"# mine"), "the typing")
        app.quit()
        app = self.start()
        app.find("Run")
        app.keys("ctrl+a", "ctrl+c")
        wait_for(lambda: clipboard().decode() == ENDLESS + "# mine", "the text to come back")
        self.assertFalse((self.home / "ran").exists())
        app.keys("ctrl+Return")
        app.read(r"Call f\(k=3\)")
        app.press("Stop")
        app.read("Line [34]: The program was stopped")

    def test_the_editor_keeps_a_mark_and_follows_a_declared_encoding(self):
        marked, declared = self.home / "marked.py", self.home / "declared.py"
        marked.write_text("print(1)\n", encoding="utf-8-sig")
        declared.write_text("# coding: gbk\n# 八皇后\n", encoding="gbk")
        app = self.start(marked)
        app.click("Program")
        app.keys("ctrl+Home", "x", "Return", "ctrl+s")
        app.find("Saved")
        self.assertEqual(marked.read_bytes(), "x\nprint(1)\n".encode("utf-8-sig"))
        app.quit()
        app = self.start(declared)
        app.find("Opened “declared.py”")
        app.click("Program")
        app.keys("ctrl+a", "ctrl+c")
        wait_for(lambda: "八皇后" in clipboard().decode(), "the text in its own encoding")

    def test_an_error_a_save_and_no_python(self):
        path = self.home / "slip.py"
        path.write_bytes("# 퀸\r\nprint(y)\r\n".encode("cp949"))
        app = self.start(path)
        app.press("Run")
        app.read("Line 2: NameError")
        app.click("Program")
        app.keys("ctrl+End", "x", "Return", "ctrl+s")
        app.find("Saved")
        self.assertEqual(path.read_bytes().decode("cp949"), "# 퀸\r\nprint(y)\r\nx\r\n")
        app.quit()
        app = self.start(env={"PATH": str(self.home)})
        app.read("Python 3.9 or later is needed")
        app.choose("Kind of Puzzle", "Sudoku")
        app.read("Exactly one solution")
