"""Each format is read back by a program that is not ours."""

import csv
import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

from harness import CLASH, CLI, EASY, SOLVED, CliTest

SUDOKU = f"sudoku:{EASY}"
TITLE = "=1+2 <b>&amp; \"수도쿠\" \\N"


class Export(CliTest):
    def export(self, puzzle, name, *options, **more):
        if TITLE in options:  # Cairo 1.16 leaks when it embeds a Hangul font
            more["env"] = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}
        return self.call("export", puzzle, "-o", name, *options, **more)

    def tool(self, program, *words):
        return self.call(*words, program=program)

    def text(self, name, *pages):
        return self.tool("pdftotext", "-raw", *pages, name, "-")

    def digits(self, name, *pages):
        return re.sub(r"\D", "", self.text(name, *pages))

    def difference(self, first, second):
        """The share of pixels that are clearly unlike."""
        steps = ["-compose", "difference", "-composite", "-colorspace", "gray", "-threshold", "40%"]
        return float(self.tool("convert", first, second, *steps, "-format", "%[fx:mean]", "info:"))

    def test_pdf_has_the_digits_as_text_in_two_weights(self):
        self.export(SUDOKU, "solution.pdf")
        self.export(SUDOKU, "puzzle.pdf", "--view", "puzzle")
        self.assertEqual(self.digits("solution.pdf"), SOLVED)
        self.assertEqual(self.digits("puzzle.pdf"), EASY.replace(".", ""))
        self.assertEqual(self.tool("pdfimages", "-list", "solution.pdf").count("\n"), 2)
        fonts = self.tool("pdffonts", "solution.pdf")
        self.assertTrue("Bold" in fonts and "Regular" in fonts, fonts)

    def test_png_svg_and_pdf_show_the_same(self):
        for name in ("a.png", "a.svg", "a.pdf"):
            self.export(SUDOKU, name, "--step", 9039, "--size", 600, "--title", TITLE)
        self.export(SUDOKU, "other.png", "--step", 1, "--size", 600, "--title", TITLE)
        self.tool("rsvg-convert", "a.svg", "-o", "svg.png")
        self.tool("pdftocairo", "-png", "-r", 72, "-singlefile", "a.pdf", "pdf")
        unlike = self.difference("a.png", "other.png")
        self.assertEqual(self.tool("identify", "-format", "%w", "a.png"), "600")
        self.assertLess(self.difference("svg.png", "pdf.png"), unlike / 4)
        self.assertLess(self.difference("a.png", "svg.png"), 0.02)
        self.assertIn("8 cannot go in row 4, column 6", self.text("a.pdf"))

    def test_styles(self):
        for style, corner in (("light", "FFFFFFFF"), ("dark", "303030FF"), ("transparent", "00000000")):
            self.export("queens:4", "a.png", "--style", style)
            self.assertIn("#" + corner, self.tool("convert", "a.png", "-alpha", "set", "-crop", "1x1+0+0", "txt:"))
        self.export("queens:4", "a.png", "--style", "ink")
        self.assertEqual(self.tool("identify", "-format", "%[type]", "a.png"), "Grayscale")

    def test_a_title_stays_text(self):
        for name in ("a.pdf", "a.dot", "a.csv"):
            self.export("queens:4", name, "--title", TITLE)
        self.assertIn(TITLE, self.text("a.pdf"))
        self.assertIn("CJK", self.tool("pdffonts", "a.pdf"))
        drawn = json.loads(self.tool("dot", "-Tjson", "a.dot"))["_ldraw_"]
        self.assertEqual([part["text"] for part in drawn if "text" in part], [TITLE])
        self.assertEqual(next(csv.DictReader((self.folder / "a.csv").read_text().splitlines()))["title"], "'" + TITLE)

    def test_gif_loops_holds_and_writes_only_changes(self):
        self.export(SUDOKU, "a.gif", "--length", 2, "--size", 300, "--panes", "board")
        self.export(SUDOKU, "end.png", "--view", "step", "--size", 300, "--panes", "board")
        frames = [[int(word) for word in line.split()] for line in
                  self.tool("identify", "-format", "%w %h %T\n", "a.gif").splitlines()]
        self.assertEqual(sum(delay for _, _, delay in frames), 400)
        self.assertGreater(frames[-1][2], 200)
        self.assertLess(max(height for _, height, _ in frames[1:]), frames[0][1])
        self.assertIn("Iterations: 0", self.tool("identify", "-verbose", "a.gif[0]"))
        self.tool("convert", "a.gif", "-coalesce", "-delete", "0--2", "last.png")
        self.assertEqual(self.difference("last.png", "end.png"), 0)

    def test_gif_is_close_to_the_picture_in_every_style(self):
        for style in ("light", "dark", "ink", "transparent"):
            options = ["--size", 300, "--panes", "board", "--style", style]
            self.export(SUDOKU, "a.gif", "--length", 1, *options)
            self.export(SUDOKU, "end.png", "--view", "step", *options)
            self.tool("convert", "a.gif", "-coalesce", "-delete", "0--2", "last.png")
            steps = ["-background", "white", "-alpha", "remove", "-metric", "PSNR", "-compare"]
            closeness = self.tool("convert", "last.png", "end.png", *steps, "-format", "%[distortion]", "info:")
            self.assertGreater(float(closeness), 46, style)
            is_opaque = self.tool("identify", "-format", "%[opaque]", "last.png").lower() == "true"
            self.assertEqual(is_opaque, style != "transparent")

    def test_gif_keeps_the_colour_of_a_solution_that_is_soon_gone(self):
        self.export("queens:6", "a.gif", "--from", 190, "--to", 239, "--length", 2, "--size", 200, "--panes", "board")
        self.assertIn("#1B8553", self.tool("convert", "a.gif", "-append", "-format", "%c", "histogram:info:"))

    def test_gif_is_the_same_on_any_number_of_cores(self):
        for n_threads in "1", "5":
            self.export("queens:5", f"{n_threads}.gif", "--length", 1, "--panes", "board,tree,code",
                        env={**os.environ, "OMP_NUM_THREADS": n_threads})
        self.assertEqual((self.folder / "1.gif").read_bytes(), (self.folder / "5.gif").read_bytes())

    def test_animation_panes_and_comparison(self):
        for options in (["--panes", "board,tree,code,caption"], ["--compare", "plain:bfs"]):
            self.export("queens:6", "a.gif", "--length", 1, "--from", 5, "--to", 500, *options)
            self.tool("convert", "a.gif", "-coalesce", "-crop", "50%x100%+600+0", "+repage", "right-%d.png")
            self.assertGreater(self.difference("right-0.png", "right-20.png"), 0.001)

    def test_webm_holds_on_the_last_solution(self):
        events = map(json.loads, self.call("trace", "queens:5").splitlines())
        last_solution = max(event["step"] for event in events if event["event"] == "solution")
        self.export("queens:5", "a.webm", "--length", 1, "--size", 200, "--panes", "board")
        self.export("queens:5", "end.png", "--step", last_solution, "--size", 200, "--panes", "board")
        pipeline = "filesrc location=a.webm ! matroskademux ! vp8dec ! videoconvert ! pngenc"
        pipeline += " ! multifilesink location=f%d.png"
        self.tool("gst-launch-1.0", *pipeline.split())
        self.assertEqual(len(list(self.folder.glob("f*.png"))), 75)
        self.assertLess(self.difference("f74.png", "end.png"), 0.001)

    def test_webm_with_a_talkative_encoder(self):
        self.export("queens:4", "a.webm", "--length", 1, "--size", 64, env={**os.environ, "GST_DEBUG": "5"})
        self.assertEqual((self.folder / "a.webm").read_bytes()[:4], b"\x1aE\xdf\xa3")

    def test_map(self):
        self.export("queens:8", "whole.pdf", "--view", "map")
        self.assertRegex(self.tool("pdftotext", "-layout", "whole.pdf", "-"), r"row 1 +1 +2 +3 +4 +5 +6 +7 +8\n")
        self.export(SUDOKU, "two.pdf", "--view", "map", "--compare", "fewest")
        self.assertRegex(self.text("two.pdf"), r"(?s)41,810 · Plain Backtracking.*Fewest")

    def test_tree(self):
        self.export("queens:4", "whole.dot")
        self.export("queens:8", "folded.dot", "--depth", 2)
        self.export("queens:8", "folded.pdf", "--view", "tree", "--depth", 2)
        names = "whole.dot", "folded.dot"
        whole, folded = (json.loads(self.tool("dot", "-Tjson", name))["objects"] for name in names)
        self.assertEqual((len(whole), sum(node["shape"] == "doublecircle" for node in whole)), (61, 2))
        sizes = [node["label"].split("\\n")[1] for node in folded if node["shape"] == "triangle"]
        self.assertEqual((len(sizes), sum(map(int, sizes))), (42, 2057 - 9))
        self.assertLessEqual(set(sizes), set(self.text("folded.pdf").split()))

    def test_storyboard(self):
        self.export("queens:4", "panels.pdf", "--view", "storyboard", "--steps", "1,3")
        self.export("queens:4", "slides.pdf", "--view", "storyboard", "--slides")
        self.assertRegex(self.text("panels.pdf"), r"(?s)1 · Step 1\nPlace a queen.*2 · Step 3\nRow 2, column 2")
        self.assertRegex(self.tool("pdfinfo", "slides.pdf"), r"Pages: +6\n")

    def test_sheets(self):
        self.export("-", "a.pdf", "--view", "sheet", "--per-page", 2, "--paper", "letter", stdin=f"{EASY}\n" * 5)
        self.export("queens:8", "queens.pdf", "--view", "sheet")
        self.assertRegex(self.tool("pdfinfo", "a.pdf"), r"(?s)Pages: +4\n.*letter")
        self.assertEqual(self.digits("a.pdf", "-f", 1, "-l", 3).count(EASY.replace(".", "")), 5)
        self.assertEqual(self.digits("a.pdf", "-f", 4).count(SOLVED), 5)
        self.assertRegex(self.tool("pdfinfo", "queens.pdf"), r"(?s)Pages: +1\n.*A4")
        self.assertEqual(self.text("queens.pdf").split(), [str(n) for n in range(1, 93)])

    def test_statistics(self):
        self.export("queens:8", "a.csv", "--compare", "plain:bfs")
        deep, broad = csv.DictReader((self.folder / "a.csv").read_text().splitlines())
        self.assertEqual((deep["tried"], deep["peak_frontier"], broad["depth_5"]), ("15720", "9", "568"))

    def test_a_refusal_leaves_the_old_file(self):
        old = self.folder / "a.png"
        old.write_text("old")
        self.export(f"sudoku:{CLASH}", old, status=1)
        self.assertIn("to 10000", self.export(SUDOKU, old, "--size", 99999, status=2))
        self.assertIn("from 0 to 41810", self.export(SUDOKU, old, "--step", 41811, status=2))
        self.assertIn("choose a last step", self.export("queens:30", old, "--view", "tree", status=2))
        self.assertIn("No such file", self.export(SUDOKU, "nowhere/a.png", status=2))
        self.assertEqual((list(self.folder.iterdir()), old.read_text()), ([old], "old"))

    def test_ctrl_c_leaves_no_partial_file(self):
        command = [CLI, "export", "queens:12", "-o", "a.gif", "--length", "600", "--size", "2000"]
        with subprocess.Popen(command, cwd=self.folder, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)) as export:
            while re.search(r"wchar: \d{1,4}\n", Path(f"/proc/{export.pid}/io").read_text()):
                time.sleep(0.02)
            export.send_signal(signal.SIGINT)
        self.assertEqual((export.returncode, list(self.folder.iterdir())), (-signal.SIGINT, []))
