"""Whole collections: the project's own samples, and the published ones too if RETRACE_DATA names their folder."""

import json
import os
import re
from collections import defaultdict
from pathlib import Path

from harness import CliTest, is_solution

SAMPLES = Path(__file__).resolve().parent.parent / "puzzles/samples"
PUBLISHED = [Path(os.environ["RETRACE_DATA"]).resolve()] if "RETRACE_DATA" in os.environ else []


def read_table(path):
    return [line.split("\t") for line in path.read_text().splitlines()]


def write_forms(line, solution):
    """One puzzle as the bytes of each kind of file."""
    rows = re.findall("." * 9, line)
    zeros = line.replace(".", "0")

    def table(between, blank, row_form="{}\n"):
        return "".join(row_form.format(between.join(cell.replace(".", blank) for cell in row)) for row in rows)

    def framed(between, blank, rule):
        boxes = [[between.join(box).replace(".", blank) for box in re.findall("...", row)] for row in rows]
        lines = ["|" + "|".join(between + box + between for box in row) + "|\n" for row in boxes]
        return rule + "".join("".join(lines[top:top + 3]) + rule for top in (0, 3, 6))

    played = "".join(clue if clue != "." else f"+{digit}" if cell % 4 == 0 else "."
                     for cell, (clue, digit) in enumerate(zip(line, solution)))
    texts = {
        "spaced.txt": table(" ", "0"),
        "titled.txt": "Grid 01\n" + table("", "0"),
        "rated.txt": f"# a comment\n{line} #1 Hard (870)\n",
        "link.txt": f"https://example.org/play?grid={zeros}\n",
        "framed.ss": framed("", ".", "*-----------*\n"),
        "drawn-with-spaces.txt": framed(" ", " ", "+-------+-------+-------+\n"),
        "candidates.txt": framed(" ", "123456789", "+---------+---------+---------+\n"),
        "in-play.sdk": f"#AAn author\n[Puzzle]\n{table('', '.')}[State]\n" + re.sub("(.{9})", "\\1\n", solution),
        "in-play.sdx": table(" ", "u5"),
        "hodoku.txt": f":0000:x:{played}:::\n",
        "list.sdm": zeros + "\r\n",
        "with-solutions.csv": f"puzzle,solution\n{zeros},{solution}\n",
        "spreadsheet.csv": "\ufeff" + table(",", "", "{}\r\n"),
        "strings.json": json.dumps(list(map(list, rows))),
        "list.py": "board = [\n" + table(", ", "-1", "    [{}],\n") + "]\n",
        "folder.opensudoku": f'<?xml version="1.0"?>\n<opensudoku>\n<game data="{zeros}"/>\n</opensudoku>\n',
    }
    titled = "스도쿠 문제\r\n\r\n" + table(" ", "0", "{}\r\n")
    return ({name: text.encode() for name, text in texts.items()} |
            {f"{encoding}.txt": titled.encode(encoding) for encoding in ("cp949", "utf-16", "utf-32")})


class RealPuzzles(CliTest):
    def test_every_set_is_solved_and_counted(self):
        for folder in SAMPLES, *PUBLISHED:
            paths = sorted(folder.glob("puzzles/*.txt"))
            self.assertTrue(paths, folder)
            for path in paths:
                puzzles = path.read_text().split()
                solutions = self.call("solve", path).split()
                self.assertEqual(len(solutions), len(puzzles))
                self.assertTrue(all(map(is_solution, solutions, puzzles)), path)
                counts = set(self.call("solve", "--count", 2, path).split())
                self.assertEqual(counts, {"2" if "several" in path.name else "1"})

    def test_awkward_puzzles(self):
        table = [row for folder in (SAMPLES, *PUBLISHED) for row in read_table(folder / "awkward.tsv")[1:]]
        counts = self.call("solve", "--count", 2, stdin="\n".join(row[0] for row in table)).split()
        self.assertEqual(counts, [row[1].replace("many", "2") for row in table])

    def test_a_sample_of_each_form(self):
        line = (SAMPLES / "puzzles/typical.txt").read_text().split()[0]
        expected = defaultdict(list)
        for name, content in write_forms(line, self.call("solve", stdin=line).strip()).items():
            (self.folder / name).write_bytes(content)
            expected[self.folder / name].append(line)
        for folder in PUBLISHED:
            for name, line in read_table(folder / "formats/expected.tsv"):
                expected[folder / "formats" / name].append(line)
        self.assertEqual({path: self.call("convert", path).split() for path in expected}, expected)
