"""Checks against published puzzle sets, if RETRACE_DATA names a folder of them."""

import os
import unittest
from collections import defaultdict
from pathlib import Path

from harness import CliTest, is_solution

DATA = Path(os.environ.get("RETRACE_DATA", "/nonexistent"))


def read_table(path):
    return [line.split("\t") for line in path.read_text().splitlines()]


@unittest.skipUnless(DATA.is_dir(), "RETRACE_DATA is not set")
class RealPuzzles(CliTest):
    def test_every_set_is_solved_and_counted(self):
        paths = sorted(DATA.glob("puzzles/*.txt"))
        self.assertTrue(paths)
        for path in paths:
            puzzles = path.read_text().split()
            solutions = self.call("solve", path).split()
            self.assertEqual(len(solutions), len(puzzles))
            self.assertTrue(all(map(is_solution, solutions, puzzles)), path)
            counts = set(self.call("solve", "--count", 2, path).split())
            self.assertEqual(counts, {"2" if "several" in path.name else "1"})

    def test_awkward_puzzles(self):
        table = read_table(DATA / "awkward.tsv")[1:]
        counts = self.call("solve", "--count", 2, stdin="\n".join(row[0] for row in table)).split()
        self.assertEqual(counts, [row[1].replace("many", "2") for row in table])

    def test_a_sample_of_each_form(self):
        expected = defaultdict(list)
        for name, line in read_table(DATA / "formats/expected.tsv"):
            expected[name].append(line)
        self.assertEqual({name: self.call("convert", DATA / "formats" / name).split() for name in expected}, expected)
