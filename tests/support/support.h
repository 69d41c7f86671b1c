/* What the tests share. Random input comes from GLib's test seed, which a failure prints. */
#pragma once

#include "files/contents.h"
#include "puzzles/puzzle-run.h"
#include "puzzles/sudoku/sudoku.h"

#define EASY "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define EASY_SOLVED                                                                                \
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define FIENDISH "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
#define ANTI_BRUTE                                                                                 \
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

/* Runs tests whose paths and functions are listed, each with an empty folder of its own. */
typedef struct {
  const char *path;
  GTestFunc func;
} Test;

int run_tests (int argc, char **argv, const Test *tests, gsize n_tests);

#define TEST_MAIN(...)                                                                             \
  int main (int argc, char **argv)                                                                 \
  {                                                                                                \
    static const Test tests[] = { __VA_ARGS__ };                                                   \
    return run_tests (argc, argv, tests, G_N_ELEMENTS (tests));                                    \
  }

RtPuzzle *parse (const char *spec);
RtEngine *new_engine (const char *spec, RtStrategy strategy, RtOrder order);
RtRun *new_run (const char *spec, RtStrategy strategy, RtOrder order);
RtRun *new_indexed_run (const char *spec, RtMethod method);
RtTextSource *new_source (const char *bytes, gsize length);

/* The test's own folder, and a path in it. */
const char *scratch_folder (void);
char *scratch_path (const char *name);
char *read_file (const char *path);

/* A full grid, shuffled, with `n_blanks` cells taken out and `n_slips` clues made random. */
RtGrid random_grid (int box_width, int box_height, int n_blanks, int n_slips);

/* The same puzzle under a random symmetry and relabelling. */
RtGrid shuffle_grid (const RtGrid *grid);

/* As naive.h writes solutions. */
char *format_solution (const RtPuzzle *puzzle, const guint8 *choices);
GPtrArray *solve_by_engine (const RtPuzzle *puzzle, RtStrategy strategy, RtOrder order);
GPtrArray *solve_by_kernel (const RtPuzzle *puzzle, guint limit);

void assert_same_lines (GPtrArray *actual, GPtrArray *expected, gboolean in_order);
void assert_contains (const char *text, const char *part);
