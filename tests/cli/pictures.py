"""Pictures and PDFs as the FILE of a command."""

import os
import subprocess

from harness import CLI, EASY, SOLVED, CliTest

MISPRINT = "58" + EASY[2:]  # the 8 clashes with that of r3c3
CAGES = (
    "15@0+9,17@1+10+19,6@2+11,14@3+12,13@4+13+22,11@5+6,11@7+8,13@14+23,4@15+16,12@17+26,7@18+27,5@20+21,11@24+33,"
    "13@25+34,16@28+29,8@30+31,4@32+41,3@35+44,11@36+37,13@38+46+47,11@39+40,12@42+43,10@45+54,17@48+49,15@50+59+60,"
    "10@51+52,12@53+62,12@55+64,17@56+65+73+74,4@57+58,21@61+68+69+70,7@63+72,12@66+67,20@71+78+79+80,18@75+76+77"
)


class Pictures(CliTest):
    def export(self, name, lines, *options):
        path = self.folder / name
        self.call("export", "-", *(options or ["--view", "puzzle", "--size", "360"]), "-o", path, stdin=lines)
        return path

    def read(self, *words, **options):
        done = subprocess.run([CLI, *words], capture_output=True, **options)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def test_a_clear_picture_is_as_good_as_its_text(self):
        picture = self.export("easy.png", EASY)
        self.assertEqual(self.read("solve", picture), (0, SOLVED + "\n", ""))
        self.assertEqual(self.read("convert", input=picture.read_bytes()), (0, EASY + "\n", ""))

    def test_a_scanner_s_file_is_told_from_a_title(self):
        picture = self.export("easy.png", EASY)
        for form, depth in ("ppm:-", "8"), ("pgm:-", "16"):
            scan = subprocess.run(["convert", picture, "-depth", depth, form], capture_output=True, check=True).stdout
            self.assertEqual(self.read("convert", input=scan), (0, EASY + "\n", ""))
            self.assertIn("damaged", self.read("convert", input=scan[:len(scan) * 9 // 10])[2])
        spaced = " ".join(EASY.replace(".", "0"))
        self.assertEqual(self.read("convert", input=f"P5\n{spaced}\n".encode())[:2], (0, EASY + "\n"))

    def test_the_paper_beside_a_cage_is_not_taken_for_a_line(self):
        picture = self.export("killer.png", f"{'.' * 81}:killer=yes:cages={CAGES}", "--view", "puzzle")
        _, lines, messages = self.read("convert", picture)
        self.assertEqual(lines, "." * 81 + "\n")
        self.assertIn("looks like a killer", messages)

    def test_each_command_names_the_doubts(self):
        picture = self.export("misprint.svg", MISPRINT)
        for words in ["solve"], ["explain"], ["export", "--view", "puzzle", "-o", self.folder / "a.png"]:
            messages = self.read(*words, picture)[2]
            self.assertRegex(messages, "no solution.*\n.*misprint.svg: r1c2 was read as 8.*\n.*r3c3")

    def test_a_doubt_in_a_pdf_names_its_puzzle(self):
        sheet = self.export("sheet.pdf", f"{EASY}\n{MISPRINT}\n", "--view", "sheet")
        _, lines, messages = self.read("convert", sheet)
        self.assertEqual(lines.split()[:2], [EASY, MISPRINT])
        self.assertIn("Puzzle 2: r1c2", messages)
        self.assertNotIn("Puzzle 1", messages)

    def test_an_empty_file_is_named_as_such(self):
        (self.folder / "empty.png").touch()
        self.assertIn("is empty", self.read("convert", self.folder / "empty.png")[2])

    def test_text_loads_no_image_library(self):
        loaded = self.read("solve", input=EASY.encode(), env={**os.environ, "LD_DEBUG": "files"})[2]
        self.assertIn("libglib", loaded)
        self.assertNotRegex(loaded, "liblept|libpoppler|pixbuf")
