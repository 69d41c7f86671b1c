/* Finds puzzles that are written as one run of cells, amid ids, ratings, fields or a link. */
#include "puzzles/sudoku/formats/reader-private.h"

/* A shorter run is taken for something else, and a longer one for a puzzle, good or bad. */
#define SHORTEST_RUN 60
#define FEWEST_DIGITS 5 /* in a run of the wrong length that is more than a rule or a banner */

static gboolean
is_mark (char character)
{
  return character != '\0' && !g_ascii_isdigit (character) && rt_read_cell (character) == 0;
}

/* Reads cells up to the returned place. HoDoKu writes a player's digit as +5. */
static const char *
read_run (const char *text, RtRow *run)
{
  for (;; text++) {
    if (text[0] == '+' && text[1] >= '1' && text[1] <= '9')
      rt_row_add (run, 0, *text++);
    else if (rt_read_cell (*text) != RT_NOT_A_CELL)
      rt_row_add (run, rt_read_cell (*text), *text);
    else
      return text;
  }
}

/* A link may join a run to a word with a mark, as in "sudoku-…" or "….html". */
static void
shed_joints (const char *line, const char *start, const char *end, RtRow *run)
{
  gboolean before = start > line && g_ascii_isalpha (start[-1]) && is_mark (*start);
  gboolean after = g_ascii_isalpha (*end) && is_mark (end[-1]);

  if (run->n_cells != RT_CLASSIC_CELLS + before + after)
    return;
  *run = (RtRow){ .line = run->line };
  read_run (start + before, run);
  run->n_cells = RT_CLASSIC_CELLS;
}

static gboolean
is_puzzle (const RtRow *run, const char *start)
{
  if (run->n_cells < SHORTEST_RUN)
    return FALSE;
  if (run->n_cells == RT_CLASSIC_CELLS)
    return rt_row_count_clues (run) > 0 || strchr ("-_*", run->blank) == NULL;
  return rt_row_count_clues (run) >= FEWEST_DIGITS || strchr (".0", *start) != NULL;
}

static gboolean
is_full (const RtRow *run)
{
  return rt_row_count_clues (run) == RT_CLASSIC_CELLS;
}

/* A full grid beside a puzzle is its solution, on whichever side it stands. */
gboolean
rt_reader_read_runs (RtReader *self, const char *text)
{
  RtRow held = { 0 }; /* a full grid that came first */
  gboolean found = FALSE;

  for (const char *start = text, *end = text; *start != '\0'; start = MAX (end, start + 1)) {
    if (*start != '+' && rt_read_cell (*start) == RT_NOT_A_CELL)
      continue;

    RtRow run = { .line = self->line };

    end = read_run (start, &run);
    shed_joints (text, start, end, &run);
    if (!is_puzzle (&run, start))
      continue;
    if (found && is_full (&run) && rt_reader_is_solution (self, run.cells))
      continue;
    if (!found && held.n_cells == 0 && is_full (&run)) {
      held = run;
      continue;
    }
    if (held.n_cells > 0 && is_full (&run) && memcmp (held.cells, run.cells, RT_CLASSIC_CELLS) != 0)
      rt_reader_emit_line (self, &held);
    if (g_ascii_isalpha (*end) && run.n_cells < RT_CLASSIC_CELLS)
      run.fault = (int) (end - text) + 1;
    held.n_cells = 0;
    found = TRUE;
    rt_reader_emit_line (self, &run);
  }
  if (held.n_cells > 0)
    rt_reader_emit_line (self, &held);
  return found || held.n_cells > 0;
}
