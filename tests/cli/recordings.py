"""Recording people's own programs. The number of calls is counted apart, with sys.setprofile."""

import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

from harness import CLI, EASY, SOLVED, RecordingTest

EXAMPLES = Path(__file__).parents[2] / "resources/examples"
QUEENS = """\
import sys
input = sys.stdin.readline
n = int(input())
row = [0] * n
답 = 0  # 경우의 수

def attacked(x):
    return any(row[x] == row[i] or abs(row[x] - row[i]) == x - i for i in range(x))

def 탐색(x):
    global 답
    if x == n:
        답 += 1
        return
    for i in range(n):
        row[x] = i
        if attacked(x):
            continue
        탐색(x + 1)

if __name__ == "__main__":
    탐색(0)
    print(답)
"""
COUNTER = """\
import atexit, sys
frames = {}
def note(frame, event, _):
    if event == "call" and frame.f_code.co_name in sys.argv[2].split():
        frames[id(frame)] = frame
@atexit.register
def report(): print(len(frames), file=sys.stderr)
code = compile(open(sys.argv[1]).read(), "program", "exec")
sys.setprofile(note)
exec(code, {"__name__": "__main__"})
"""
STYLES = {
    "go": "n, m = map(int, open(0).read().split())\ndef go(p):\n if len(p) == m: print(*p); return\n"
          " for i in range(1, n + 1):\n  if i not in p: go(p + [i])\ngo([])",
    "walk": "def walk(p):\n '''Doc.'''\n if len(p) == 3: yield p; return\n for c in 'ab': yield from walk(p + c)\n"
            "print(walk.__doc__, next(walk('')), list(walk('b')))",
    "even odd": "def even(k): return k == 0 or odd(k - 1)\ndef odd(k): return k != 0 and even(k - 1)\nprint(even(9))",
    "inner": "def outer():\n seen, total = set(), 0\n def inner(k):\n  nonlocal total\n  seen.add(k); total += k\n"
             "  if k == 4: print(total, seen); exit(0)\n  inner(k + 1)\n inner(0)\nouter()\nprint('never')",
    "search": "class S:\n def __init__(self): self.path = []\n def pop(self): return self.path.pop()\n"
              " def search(self, k):\n  if k == 0: print(self.path); return\n"
              "  for b in 0, 1: self.path.append(b); self.search(k - 1); self.pop()\nS().search(3)",
    "down": "import sys\nsys.setrecursionlimit(5010)\ndef down(k): return k and 1 + down(k - 1)\n"
            "sys.stdout.write(str(down(5000)))\nsys.stdout.buffer.flush()",
    "fib": "from functools import cache\n@cache\ndef fib(k): return k if k < 2 else fib(k - 1) + fib(k - 2)\n"
           "print(fib(30))",
    "<lambda>": "f = lambda k: 1 if k < 2 else k * f(k - 1)\nprint(f(6))",
    "risk": "def risk(k):\n if k == 0: raise KeyError\n try: risk(k - 1)\n except KeyError: print('caught', k)\n"
            "risk(2); risk(1)",
}


class Recordings(RecordingTest):
    def check_like_python(self, source, names):
        output = self.record(source, stdin="3 2\n")
        plain = subprocess.run(["python3", "-c", COUNTER, "p.py", names], input="3 2\n", text=True, cwd=self.folder,
                               capture_output=True)
        self.assertEqual((output, self.stats()["calls"]), (plain.stdout, int(plain.stderr)), names)
        self.assertEqual("".join(step.get("text", "") for step in self.steps()), output)

    def test_programs_as_students_write_them(self):
        for names, source in STYLES.items():
            self.check_like_python(source, names)
        for path in EXAMPLES.glob("*.py"):
            self.check_like_python(path.read_text(), "backtrack")
            self.assertGreater(self.stats()["solutions"], 0)

    def test_queens_take_the_engines_steps(self):
        self.assertEqual(self.record(QUEENS, stdin="8\n"), "92\n")
        ours, engines = self.stats(), self.stats("queens:8")
        self.assertEqual((ours["calls"], ours["pruned"], ours["solutions"]), (2057, 13664, 92))
        self.assertEqual(ours["nodes_by_depth"][1:], engines["nodes_by_depth"])
        first = self.events("prune")[0]
        self.assertEqual((first["step"], first["line"], first["call"]), (3, 17, "attacked(1)"))

    def test_every_export(self):
        self.record(QUEENS.replace("range(n):", 'range(n):\n        for i in [i]: pass') + "print('<&\"')", stdin="4\n")
        for name in "a.png", "a.csv", "a.dot":
            self.call("export", "p.recording", "-o", name)
        self.call("export", "p.recording", "-o", "a.gif", "--length", 1, "--panes", "board,tree,code,caption")
        for view in "tree", "storyboard", "puzzle":
            self.call("export", "p.recording", "-o", "a.svg", "--view", view, "--variables", "row:queens,답")
        lenient = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}  # Cairo leaks as it embeds a Korean font
        self.call("export", "p.recording", "-o", "a.pdf", "--step", self.stats()["steps"], env=lenient)
        self.assertRegex(self.call("a.pdf", "-", program="pdftotext"), '(?s)답 = 2.*<&"')
        self.assertIn("답, row, n", self.call("export", "p.recording", "-o", "a.png", "--variables", "y", status=2))
        self.record("def f(k):\n for s in ['a\"]; x [', '\\\\'][:2 * k]: f(0)\nf(1)")
        self.call("export", "p.recording", "-o", "a.dot")
        self.assertEqual(self.call("-Tplain", "a.dot", program="dot").count("\nnode "), 3)

    def test_a_trace_opens_again(self):
        for words in ["queens:5"], [f"sudoku:{EASY[:60]}{'.' * 21}", "--strategy", "propagate"]:
            lines = self.call("trace", *words)
            self.assertEqual(self.call("trace", "-", stdin=lines + '{"event":"new"}\nits own output\n'), lines)
        self.assertEqual(self.call("trace", stdin="Enter N:\n" + lines.replace("prune", "Prune")), lines)
        self.assertEqual(self.call("trace", stdin="{1, 2}\n" * 20000 + lines + "{}\n{1, 2}\n{'a': 1}\n"), lines)
        by_breadth = self.call("trace", "queens:4", "--order", "bfs")
        self.assertIn("depth-first", self.call("trace", stdin=by_breadth, status=2))
        self.assertIn("Line 2: ", self.call("trace", stdin='{"event":"solution"}\n{"event":"remove"}\n', status=2))
        self.assertIn("Line 1: Each step needs", self.call("trace", stdin='{"event":"solution"}' * 2, status=2))
        self.assertIn('"}{"', self.call("trace", stdin='{"event":"prune","reason":"}{"}'))

    def test_files_of_every_version(self):
        saved = Path(__file__).parents[1] / "files/saved/version-1.recording"
        self.assertEqual((self.stats(saved)["calls"], self.stats(saved)["solutions"]), (16, 6))
        text = saved.read_text()
        self.assertIn("newer Retrace", self.call("trace", stdin=text.replace("version=1", "version=3"), status=2))
        self.assertRegex(self.call("trace", stdin=text.replace("\nr ", "\n= 9", 1), status=2), r"Line \d+: ")
        self.assertIn("breaks off", self.call("trace", stdin=text[:text.index("\ns ")]))

    def test_a_log_survives_damage_up_to_the_place(self):
        saved = Path(__file__).parents[1] / "files/saved/version-2.recording"
        self.assertEqual([self.stats(saved)[key] for key in ("calls", "pruned", "solutions")], [17, 0, 12])
        text = saved.read_text()
        self.assertEqual(self.call("trace", stdin="\ufeff" + text.replace("\n", " \r\n")), self.call("trace", saved))
        self.assertIn("breaks off", self.call("trace", stdin=text[:text.rindex("\n=")]))
        self.assertRegex(self.call("trace", stdin=text[:-10] + "AAAA" + text[-6:], status=2), r"Line \d+: .*damaged")

    def test_an_empty_input_is_named_as_the_cause(self):
        (self.folder / "sure.py").write_text("print(1)\n")
        source = "import sys\nn = int(sys.stdin.readline())\n"
        self.assertIn("more input than it was given", self.record(source, "--against", "sure.py", status=2))
        self.assertNotIn("more input", self.record(source, "--against", "sure.py", stdin="x", status=2))
        self.assertNotIn("more input", self.record("n = int('')\n", "--against", "sure.py", status=2))

    def test_failures_keep_what_came_before(self):
        self.assertIn("line 2: SyntaxError", self.record("x = 1\ndef f(:\n", status=2))
        self.assertIn("line 2: ZeroDivisionError",
                      self.record("def f(k):\n return f(k - 1) if 1 / k else 0\nf(3)", status=2))
        self.assertEqual([step["depth"] for step in self.steps()], [1, 2, 3, 4, 4])
        for source, message in {
            "def f(): f()\nf()": "line 1: RecursionError",
            "while True: print('x' * 9999)": "output reached its limit",
            "import os\nwhile True: os.write(1, b'x' * 9999)": "output reached its limit",
            "x = bytearray(3 << 30)": "memory limit",
            "import os\nos.abort()": "crashed",
        }.items():
            self.assertIn(message, self.record(source, status=2))
        if self.get_python_version() >= (3, 11):
            self.record("import sys\nsys.setrecursionlimit(150000)\ndef f(): f()\nf()", status=2)
            self.assertEqual(self.steps()[-1]["depth"], 100000)
        self.assertIn("line 2: The program reached its time",
                      self.record("\nwhile True: pass", "--time-limit", 1, status=2))
        self.assertIn("python3", self.record("", status=2, env={**os.environ, "PATH": str(self.folder)}))

    def test_the_whole_group_ends(self):
        (self.folder / "p.py").write_text("import subprocess, sys\n"
                                          "print(subprocess.Popen(['sleep', '500']).pid, file=sys.stderr)\ninput()")
        for ending in "finish", "SIGTERM", "SIGKILL":
            with subprocess.Popen([CLI, "record", "p.py", "-o", ending], cwd=self.folder, text=True,
                                  stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
                status = Path(f"/proc/{int(process.stderr.readline())}/stat")
                if ending != "finish":
                    process.send_signal(getattr(signal, ending))
                else:
                    process.stdin.write("\n")
            for _ in range(400):
                if subprocess.run(["grep", "-qs", ") [RSD]", status]).returncode != 0:
                    break
                time.sleep(0.05)
            else:
                self.fail(f"the child outlived its {ending}")

    def judge(self, source, number, given, status):
        (self.folder / "p.py").write_text(source)
        options = ["--hunt"] if given is None else ["-o", "p.recording"]
        done = subprocess.run([CLI, "record", "p.py", "--judge", str(number), *options], input=given or "",
                              capture_output=True, text=True, cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_judging(self):
        right = STYLES["go"]
        self.judge(right.replace("print(*p)", "print(*p, '')"), 15649, "3 2\n", 0)
        self.assertIn("all 36 inputs, up to size 8", self.judge(right, 15649, None, 0).stderr)
        self.assertEqual(self.judge(right, 15650, None, 1).stdout, "2 2\n")
        step = re.search(r"Step (\d+): .*line 3 of the output is “2 1”, but should be “2 3”",
                         self.judge(right, 15650, "3 2\n", 1).stderr)[1]
        self.assertEqual(self.steps()[int(step) - 1]["text"], "2 1\n")

    def test_the_largest_output_gets_a_verdict(self):
        source = "import itertools\n" \
                 "print('\\n'.join(map(' '.join, itertools.product(open(0).read().split()[2:], repeat=7))))"
        self.assertGreater(len(self.judge(source, 15656, "7 7\n9994 9995 9996 9997 9998 9999 10000\n", 0).stdout), 29e6)

    def test_any_right_answer_is_taken(self):
        self.judge("print(*'15863724', sep='\\n')", 3344, "8\n", 0)
        self.assertIn("line 3 ", self.judge("print(*'15363724', sep='\\n')", 3344, "8\n", 1).stderr)
        printer = f"for r in range(9): print(*'{SOLVED}'[9 * r:9 * r + 9])"
        self.judge(printer, 2580, "0 " * 81, 0)
        self.assertIn("line 9 ", self.judge(printer.replace("179'", "197'"), 2580, "0 " * 81, 1).stderr)
        self.judge(printer.replace("print(*", "print("), 2239, "0 " * 81, 1)

    def test_with_no_room_for_its_steps_a_recording_says_why_and_still_counts(self):
        self.record("def f(n):\n    if n:\n        f(n - 1)\n        f(n - 1)\nf(17)\n")
        stats = json.loads(self.call("trace", "p.recording", "--stats", env={**os.environ, "TMPDIR": "gone"}))
        self.assertIn("cannot be kept in “gone”: No such file", self.stderr)
        self.assertEqual(stats["calls"], 2 ** 18 - 1)
        self.assertGreater(stats["calls_only_counted"], 0)

    def test_no_command_overwrites_its_input(self):
        program, sudoku = self.folder / "p.py", self.folder / "s.csv"
        program.write_text("open('ran', 'w')\n")
        sudoku.write_text(SOLVED)
        (self.folder / "soft.csv").symlink_to("s.csv")
        os.link(sudoku, self.folder / "hard.csv")
        self.assertIn("“./p.py” is the input too", self.call("record", "p.py", "-o", "./p.py", status=2))
        for output in ("s.csv", "soft.csv", "hard.csv"):
            self.assertIn("is the input too", self.call("export", "s.csv", "-o", output, status=2))
        for words in (["export", "-"], ["record", "p.py"]):
            with sudoku.open() as given:
                done = subprocess.run([CLI, *words, "-o", "s.csv"], stdin=given, capture_output=True, cwd=self.folder)
            self.assertEqual(done.returncode, 2)
        self.assertEqual((program.read_text(), sudoku.read_text()), ("open('ran', 'w')\n", SOLVED))
        self.assertFalse((self.folder / "ran").exists())

    def test_python_decodes_a_source_that_names_its_encoding(self):
        cases = [("# coding: koi8-r\n", "ферзь", "koi8-r"), ("#\n# coding=latin-1\n", "éa", "latin-1"),
                 ("# coding: cp949\n", "퀸", "utf-8"), ("", "퀸", "cp949"), ("", "퀸", "utf-16")]
        for head, text, encoding in cases:
            (self.folder / "p.py").write_bytes(f"{head}print('{text}')\r\n".encode(encoding))
            self.assertEqual(self.call("record", "p.py", "-o", "p.recording"), text + "\n")
