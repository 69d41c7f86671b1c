"""Sizes, variants, explanations and the generator, held against Solo and qqwing."""

import json
import re
from pathlib import Path

from harness import CLASH, EASY, SOLVED, CliTest, is_solution
from naive_techniques import PLACING, Position, find_moves, format_moves

FIXTURES = Path(__file__).parent.parent / "puzzles/samples/techniques.tsv"
SOLO = "/usr/games/sgt-solo"


def ksudoku(graph, parts, values):
    return (f'<!DOCTYPE ksudoku>\n<ksudoku>\n <game had-help="0">\n  <puzzle>\n   <graph {graph}>{parts}</graph>\n'
            f'   <values>{values}</values>\n  </puzzle>\n  <history/>\n </game>\n</ksudoku>\n')


class Formats(CliTest):
    def test_solo_puzzles_have_one_solution(self):
        kinds = "2x2 2x3 3x2 2x4 3x3 3x4 4x4 5x5 3x3x 9j 6jx 2x3k 3x3k 3x3xk 9jk".split()
        games = "".join(self.call("--generate", 1, f"{kind}#7", program=SOLO) for kind in kinds)
        self.assertEqual(self.call("solve", "--count", 2, stdin=games), "1\n" * len(kinds))
        lines = self.call("convert", stdin=games)
        self.assertEqual(self.call("solve", stdin=lines), self.call("solve", stdin=games))
        self.assertIn("cannot hold", self.call("convert", "--to", "csv", stdin=games, status=2))
        for answer in map(json.loads, self.call("explain", "--json", stdin=games).splitlines()):
            self.assertEqual(answer["solutions"], 1)

    def test_a_bad_game_id_names_its_line(self):
        games = "2x2:4_3l2_3\n2x2:4_3l2\n2x2:5_3l2_3\n5x2:zzzv\n4j:p,aa\n2x2k:p\n"
        self.assertEqual(re.findall(r"Line (\d)", self.call("convert", stdin=games, status=2)), list("23456"))
        self.assertEqual(self.stdout, "43............23\n")

    def test_ksudoku_runs_down_the_columns(self):
        plain = ksudoku('order="4" type="sudoku"', "", "bc______d______e")
        self.assertEqual(self.call("convert", stdin=plain), "1.3.2..........4\n")
        parts = ('<sudokugroups at="0" withblocks="1"/><clique size="4">0 5 10 15</clique>'
                 '<clique size="4">3 6 9 12 </clique><cage operator="4" value="3" size="2">0 1</cage>')
        variant = ksudoku('order="4" type="custom" sizeX="4" sizeY="4" sizeZ="1"', parts, "_" * 16)
        self.assertEqual(self.call("convert", stdin=variant), "." * 16 + ":diagonal=yes:killer=yes:cages=3@0+4\n")
        samurai = ksudoku('order="9" type="custom" sizeX="21" sizeY="21" sizeZ="1"', "", "_" * 441)
        self.assertIn("size or shape", self.call("convert", stdin=samurai, status=2))
        self.assertIn("elements still open", self.call("convert", stdin=plain[:plain.index("<values")], status=2))

    def test_a_hexadoku_is_answered_in_its_own_symbols(self):
        puzzle = (Path(__file__).parents[1] / "files/sudoku/hexadoku-0-to-f.txt").read_text()
        for symbols in "0123456789ABCDEF", "ABCDEFGHIJKLMNOP":
            text = puzzle.translate(str.maketrans("0123456789ABCDEF", symbols))
            solution = self.call("solve", stdin=text).strip()
            self.assertRegex(solution, "".join(text.split()))
            for at in range(16):
                self.assertEqual({"".join(sorted(line)) for line in (solution[at::16], solution[16 * at:][:16])},
                                 {symbols})

    def test_every_size_reads_back(self):
        for size in 4, 6, 8, 12, 16, 25:
            lines = self.call("generate", "--size", size, "--number", 17 if size == 4 else 2, "--seed", 1)
            for form in "line", "grid", "judge", "csv":
                self.assertEqual(self.call("convert", stdin=self.call("convert", "--to", form, stdin=lines)), lines)
            rows = re.findall("." * size, lines)[:size]
            numbers = "".join(str([int(c.replace(".", "0"), 26) for c in row]) + ",\n" for row in rows)
            self.assertEqual(self.call("convert", stdin=f"board = [\n{numbers}]\n"), "".join(rows) + "\n")

    def test_a_large_grid_from_a_spreadsheet(self):
        line = self.call("generate", "--size", 12, "--seed", 1)
        rows = self.call("convert", "--to", "csv", stdin=line).split()
        self.assertEqual(self.call("convert", stdin="".join(f"{row},\n" for row in rows)), line)
        quoted = "".join('"' + row.replace(",", '","') + '"\n' for row in rows)
        self.assertEqual(self.call("convert", stdin=quoted), line)
        self.assertIn("line 1 has 11 rows", self.call("convert", stdin="\n".join(rows[1:]), status=2))
        self.assertEqual(self.call("convert", stdin="\n".join(["," * 11, *rows])), line)


class Explaining(CliTest):
    def explain(self, line, status=0):
        return json.loads(self.call("explain", "--json", stdin=line, status=status))

    def test_the_fixtures_follow_from_the_definitions(self):
        fixtures = [row.split("\t") for row in FIXTURES.read_text().splitlines() if not row.startswith("#")]
        self.assertTrue(fixtures)
        for technique, line, crossed_out, expected in fixtures:
            with self.subTest(technique=technique, line=line):
                size = Position(line).size
                gone = {((int(row) - 1) * size + int(column) - 1, int(digit))
                        for row, column, digit in re.findall(r"r(.)c(.)-(.)", crossed_out)}
                position = Position(line, gone)
                moves = find_moves(technique, position)
                self.assertEqual(format_moves(technique, position, moves), expected)
                solution, = position.solve()
                self.assertFalse(gone & solution.items())
                verdicts = {solution[cell] == digit for move in moves for cell, digit in move}
                self.assertEqual(verdicts, {technique in PLACING})

    def test_steps_fill_the_grid(self):
        cells = list(EASY)
        for step in self.explain(EASY)["steps"]:
            (cell, digit), = step["place"]
            cells[cell] = str(digit)
        self.assertEqual("".join(cells), SOLVED)
        self.assertIn("Easy · 51 steps\n  1. Hidden Single: In box", self.call("explain", stdin=EASY))

    def test_a_conflict_is_minimal(self):
        self.assertEqual(self.explain(CLASH, 1)["conflict"], [0, 1])
        for slip in EASY.replace("53.", "13.", 1), EASY.replace("419..5", "419..3"):
            conflict = set(self.explain(slip, 1)["conflict"])
            subsets = [conflict] + [conflict - {cell} for cell in conflict]
            lines = "".join("".join(c if i in kept else "." for i, c in enumerate(slip)) + "\n" for kept in subsets)
            self.assertEqual(self.call("solve", "--count", 1, stdin=lines), "0\n" + "1\n" * len(conflict))

    def test_a_stray_diagonal_rule_is_named(self):
        self.assertIn("Without the diagonal rule", self.call("explain", stdin=EASY + ":diagonal=yes", status=1))

    def test_several_solutions_are_narrowed(self):
        loose = EASY.replace("53..7", "53...").replace("98", "9.").replace("79", "7.")
        answer = self.explain(loose)
        self.assertEqual(len({line for line in answer["examples"] if is_solution(line, loose)}), 2)
        (cell, digit), = answer["changes"]
        counts = self.call("solve", "--count", 99, stdin=f"{loose}\n{loose[:cell]}{digit}{loose[cell + 1:]}\n").split()
        self.assertTrue(0 < int(counts[1]) < int(counts[0]))

    def test_no_trial_where_qqwing_needs_no_guess(self):
        lines = self.call("generate", "--number", 300, "--seed", 5)
        guesses = re.findall(r"Guesses: (\d+)", self.call("--solve", "--stats", stdin=lines, program="qqwing"))
        answers = list(map(json.loads, self.call("explain", "--json", stdin=lines).splitlines()))
        levels = [answer["difficulty"] for answer, count in zip(answers, guesses, strict=True) if count == "0"]
        self.assertEqual(set(levels), {"easy", "medium"})

    def test_export(self):
        self.call("export", f"sudoku:{EASY}", "--view", "explanation", "-o", "steps.pdf")
        self.assertRegex(self.call("steps.pdf", program="pdfinfo"), r"Pages: +51")
        self.assertIn("the only place for", self.call("steps.pdf", "-", program="pdftotext"))


class Generating(CliTest):
    def test_unique_and_repeatable(self):
        lines = self.call("generate", "--number", 40, "--seed", 2, "--difficulty", "hard", "--threads", 1)
        again = self.call("generate", "--number", 150, "--seed", 2, "--difficulty", "hard", "--threads", 3)
        self.assertTrue(again.startswith(lines))
        self.assertEqual(len(set(again.split())), 150)
        self.assertEqual(self.call("--solve", "--count-solutions", stdin=again, program="qqwing").count("unique"), 150)

    def test_symmetry(self):
        images = {"half-turn": lambda r, c: (5 - r, 5 - c), "quarter-turn": lambda r, c: (c, 5 - r),
                  "mirror": lambda r, c: (r, 5 - c), "diagonal": lambda r, c: (c, r)}
        for name, image in images.items():
            line = self.call("generate", "--size", 6, "--symmetry", name, "--difficulty", "easy")
            blanks = {divmod(cell, 6) for cell, content in enumerate(line) if content == "."}
            self.assertGreater(len(blanks), 12)
            self.assertEqual({image(*blank) for blank in blanks}, blanks)

    def test_refusals(self):
        self.assertIn("4, 6, 8, 9, 12, 16, 25", self.call("generate", "--size", 7, status=2))
        self.assertIn("larger size", self.call("generate", "--size", 4, "--difficulty", "hard", status=2))
