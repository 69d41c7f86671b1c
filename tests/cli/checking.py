"""Checking a program from the command line: expected outputs, hunts, limits, growth and comparisons."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

from harness import CliTest

GENERATORS = Path(__file__).parents[2] / "resources/generators"
ORDERS = """\
n, m = map(int, input().split())
path, lines = [], []
def go():
    if len(path) == m:
        lines.append(" ".join(map(str, path)))
        return
    for i in range(1, n + 1):
        if i not in path:
            path.append(i)
            go()
            path.pop()
go()
print("\\n".join(lines))
"""
SURE = """\
import itertools
n, m = map(int, input().split())
for order in itertools.permutations(range(1, n + 1), m):
    print(*order)
"""
SUBSETS = """\
class Solution:
    def subsets(self, nums):
        found = []
        def go(start, path):
            found.append(path)
            for i in range(start, len(nums)):
                go(i + 1, path + [nums[i]])
        go(0, [])
        return found
"""
QUEENS = """\
#include <stdio.h>
int n, count;
void go(int row, int columns, int rising, int falling) {
    if (row == n) { count++; return; }
    for (int c = 0; c < n; c++)
        if (!((columns | rising | falling) >> c & 1))
            go(row + 1, columns | 1 << c, (rising | 1 << c) << 1, (falling | 1 << c) >> 1);
}
int main(void) { scanf("%d", &n); go(0, 0, 0, 0); printf("%d\\n", count); }
"""
STAIRS = """\
n = int(input())
evens, odds = list(range(2, n + 1, 2)), list(range(1, n + 1, 2))
if n % 6 == 2:
    odds = [3, 1] + odds[3:] + [5]
else:
    evens, odds = evens[1:] + [2], odds[2:] + [1, 3]
print(*evens, *odds, sep="\\n")
"""


class Checking(CliTest):
    def write(self, **files):
        for name, text in files.items():
            (self.folder / name.replace("_", ".")).write_text(text)

    def run_line(self, line, given="", status=0):
        self.call(*line.split(), stdin=given, status=status)
        return SimpleNamespace(stdout=self.stdout, stderr=self.stderr)

    def blamed(self, done):
        step = int(re.search(r"Step (\d+):", done.stderr)[1])
        return json.loads(self.run_line("trace p.recording").stdout.splitlines()[step - 1])

    def test_an_expected_file_as_windows_saves_it(self):
        self.write(p_py=ORDERS)
        for encoding in "utf-8-sig", "utf-16":
            (self.folder / "out.txt").write_bytes("2 1 \r\n1 2\r\n\r\n".encode(encoding))
            self.assertIn("order differs", self.run_line("record p.py --expect out.txt", "2 2", 1).stderr)
        self.run_line("record p.py --expect out.txt --any-order", "2 2")
        self.assertIn("is the input too", self.run_line("record p.py --expect out.txt -o out.txt", "2 2", 2).stderr)
        self.assertIn("none.txt: ", self.run_line("record p.py --expect none.txt", "2 2", 2).stderr)

    def test_a_gathered_answer_is_blamed_where_it_was_made(self):
        self.write(p_py=ORDERS.replace("i not in path", "i not in path or i == 2"), sure_py=SURE)
        step = self.blamed(self.run_line("record p.py --against sure.py -o p.recording", "3 2", 1))
        self.assertEqual(step["event"], "solution")

    def test_a_missing_answer_is_blamed_on_its_prune(self):
        self.write(p_py=ORDERS.replace("i not in path", "i not in path and path + [i] != [3]"), sure_py=SURE)
        step = self.blamed(self.run_line("record p.py --against sure.py --any-order -o p.recording", "3 2", 1))
        self.assertEqual((step["event"], step["value"], step["depth"]), ("prune", 3, 2))

    def test_a_result_in_any_order(self):
        self.write(p_py=SUBSETS, out_txt="[[], [1], [2], [1, 2]]")
        self.assertIn("item 3", self.run_line("record p.py --expect out.txt", "nums = [1,2]", 1).stderr)
        self.run_line("record p.py --expect out.txt --any-order", "nums = [1,2]")

    def test_the_hunt_prints_the_smallest_input(self):
        self.write(p_py=ORDERS.replace("i not in path", "i not in path[-1:]"), sure_py=SURE,
                   gen_py="import sys\nseed, size = map(int, sys.argv[1:])\nassert size > 1\nprint(size, 5 - seed)")
        hunt = "record p.py --against sure.py --hunt --inputs gen.py --tries 3"
        self.assertEqual(self.run_line(hunt, status=1).stdout, "2 3\n")
        self.write(p_py=ORDERS)
        self.assertIn("all 3 inputs, up to size 2", self.run_line(hunt + " --max-size 2").stderr)
        self.write(sure_py="1 / 0")
        self.assertIn("“2 4”: The sure program failed. Line 1: Zero", self.run_line(hunt, status=2).stderr)
        self.write(gen_py="")
        self.assertIn("It prints nothing", self.run_line(hunt + " --max-size 1", status=2).stderr)
        self.assertIn("--inputs", self.run_line("record p.py --against sure.py --hunt", status=2).stderr)

    def test_each_template_of_a_generator_gets_its_size(self):
        self.write(p_py="print(input().split()[0] == '2')", sure_py="print(False)")
        for generator in GENERATORS.glob("generator.*"):
            found = self.run_line(f"record p.py --against sure.py --hunt --inputs {generator} --tries 1", status=1)
            self.assertRegex(found.stdout, r"\A2 [12]\n\d \d\n\Z")

    def test_a_problem_is_hunted_at_every_size_that_it_asks_for(self):
        self.write(p_py=STAIRS.replace("if n % 6 == 2:", "if n % 6 == 2 or n == 99991:"))
        self.assertEqual(self.run_line("record p.py --judge 3344 --hunt", status=1).stdout, "99991\n")

    def test_limits(self):
        self.write(p_py="block = b'x' * (60 << 20)", late_py="while True: pass")
        self.assertRegex(self.run_line("record p.py --measure").stderr, r"takes [\d.]+\ss and [6-9]\d\sMB")
        self.assertIn("Too much memory", self.run_line("record p.py --max-memory 50", status=1).stderr)
        late = self.run_line("record late.py --judge 9663 --hunt --max-seconds 0.01", status=1)
        self.assertIn("Too slow", late.stderr)

    def test_growth(self):
        self.write(p_c=QUEENS)
        done = self.run_line("record p.c --growth 14 --max-size 10", "8")
        rows = [line.split("\t") for line in done.stdout.splitlines()]
        # tests/judge/growth.c counts the same trees naively.
        self.assertIn(["8", "2057"], [row[:2] for row in rows])
        self.assertEqual(rows[-1][::3], ["14", "estimated"])
        self.assertTrue(0.5 < int(rows[-1][1]) / 27358553 < 2, rows[-1])
        self.assertIn("An estimate", done.stderr)
        self.assertIn("needs a generator", self.run_line("record p.c --growth 14", "2\n5 7\n", 2).stderr)

    def test_two_recordings_side_by_side(self):
        self.write(p_py=ORDERS)
        self.run_line("record p.py -o a.recording", "3 2")
        self.run_line("record p.py -o b.recording", "3 3")
        for name in "m.svg", "m.gif --length 1", "m.csv":
            done = self.run_line(f"export a.recording --compare b.recording -o {name}")
            self.assertIn("had different inputs", done.stderr)
        rows = [line.split(",") for line in (self.folder / "m.csv").read_text().splitlines()[1:]]
        self.assertEqual([(row[0], row[6]) for row in rows], [('"a.recording"', "10"), ('"b.recording"', "16")])
        self.assertIn("p.py", self.run_line("export a.recording --compare p.py -o m.png", status=2).stderr)

    def test_only_runs_on_one_input_are_judged(self):
        self.write(p_py=ORDERS, q_py=ORDERS.replace("i not in path", "i not in path and i < 3"),
                   r_py=ORDERS.replace("i not in path", "all(i != q and abs(i - q) != len(path) - r "
                                       "for r, q in enumerate(path))"))
        for name, given in ("p", "3 2"), ("q", "3 2"), ("r", "6 6"):
            self.run_line(f"record {name}.py -o {name}.recording", given)
        for own, other, caveat in (("r", "queens:6", ""), ("r", "queens:8", "They had different inputs"),
                                   ("p", "q.recording", "may have had"), ("p", "queens:4", "may have had")):
            said = self.run_line(f"export {own}.recording --compare {other} -o m.svg").stderr
            self.assertTrue(caveat in said if caveat else said == "", said)
