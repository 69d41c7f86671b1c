"""Runs one file of unittest tests, and reports in TAP for Meson: tap.py FILE [NAME...]"""

import importlib
import sys
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.before = len(self.errors), len(self.failures), len(self.skipped)

    def stopTest(self, test):
        super().stopTest(test)
        problems = self.errors[self.before[0]:] + self.failures[self.before[1]:]
        skips = "".join(f" # SKIP {reason}" for _, reason in self.skipped[self.before[2]:])
        for case, trace in problems:
            print(case, trace, sep="\n", file=sys.stderr)
        print("not ok" if problems else "ok", self.testsRun, test.id() + skips, flush=True)


def main(path, *names):
    sys.path.insert(0, str(Path(path).parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{name}*" for name in names] or None
    suite = loader.loadTestsFromModule(importlib.import_module(Path(path).stem))
    print(f"1..{suite.countTestCases()}")
    return 0 if suite.run(TapResult()).wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
