#include "puzzles/queens/queens.h"

#include "cli/cli.h"
#include "puzzles/queens/count.h"
#include "puzzles/queens/list.h"
#include "puzzles/setting.h"

#include <glib/gi18n.h>

#define FLUSH_US 100000

typedef struct {
  RtSink *out;
  int size;
  gboolean wants_all;
  gboolean found;
  gint64 flushed;
} Printer;

static gboolean
print_solution (const guint8 *columns, gpointer data)
{
  Printer *printer = data;
  gint64 now = g_get_monotonic_time ();

  for (int row = 0; row < printer->size; row++) {
    rt_sink_write_number (printer->out, columns[row] + 1);
    rt_sink_write (printer->out, row + 1 < printer->size ? " " : "\n", 1);
  }
  /* On a large board, solutions are too far apart to wait for a full buffer. */
  if (now - printer->flushed > FLUSH_US) {
    rt_sink_flush (printer->out);
    printer->flushed = now;
  }
  printer->found = TRUE;
  return printer->wants_all && !printer->out->closed;
}

static gboolean
print_solutions (RtCall *call, const RtPuzzle *puzzle, gboolean wants_all, GError **error)
{
  RtQueensBoard board = rt_queens_get_board (puzzle);
  Printer printer = { call->out, board.size, wants_all };

  if (wants_all)
    rt_queens_list (&board, TRUE, print_solution, &printer, NULL);
  else
    puzzle->kind->enumerate (puzzle, print_solution, &printer, NULL);
  return printer.found || rt_fail (error, RT_ERROR_NO_SOLUTION, _ ("This puzzle has no solution"));
}

static gboolean
parse_shard (const char *text, RtShard *shard, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", 2);
  gint64 index = 0;
  gint64 count = 0;

  if (g_strv_length (parts) != 2)
    return rt_fail (error, RT_ERROR_INVALID, _ ("--shard takes I/K, such as 3/64"));
  if (!rt_parse_number (parts[1], "--shard K", 1, G_MAXINT, &count, error) ||
      !rt_parse_number (parts[0], "--shard I", 1, count, &index, error))
    return FALSE;
  *shard = (RtShard){ index - 1, count };
  return TRUE;
}

static gboolean
print_count (RtCall *call, const RtPuzzle *puzzle, const char *shard_text, gboolean unique,
             GError **error)
{
  RtQueensBoard board = rt_queens_get_board (puzzle);
  RtShard shard = RT_WHOLE_SHARD;

  if (shard_text != NULL && !parse_shard (shard_text, &shard, error))
    return FALSE;

  RtTally tally = rt_queens_count (&board, shard, &call->work);
  g_autofree char *count = rt_format_plain (unique ? tally.unique : tally.total);

  rt_sink_print (call->out, count);
  rt_sink_print (call->out, "\n");
  return TRUE;
}

static gboolean
run (RtCall *call, GError **error)
{
  g_autofree char *shard = NULL;
  g_autofree char *fixed = NULL;
  g_autofree char *threads = NULL;
  gboolean unique = FALSE, first = FALSE, list = FALSE;
  const GOptionEntry entries[] = {
    { "unique", 0, 0, G_OPTION_ARG_NONE, &unique, N_ ("Count up to symmetry") },
    { "first", 0, 0, G_OPTION_ARG_NONE, &first,
      N_ ("Print one solution, as columns counted from 1") },
    { "list", 0, 0, G_OPTION_ARG_NONE, &list, N_ ("Print every solution, in lexicographic order") },
    { "fixed", 0, 0, G_OPTION_ARG_STRING, &fixed,
      N_ ("Fix each row’s queen in a column, or 0 for none"), "C1,C2,…" },
    { "shard", 0, 0, G_OPTION_ARG_STRING, &shard,
      N_ ("Count part I of K; the parts add up to the count"), "I/K" },
    RT_THREADS_ENTRY (&threads),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_new (&rt_queens_kind);

  if (!rt_call_parse (call, entries, NULL, 1, 1, error) ||
      !rt_call_set_threads (call, threads, error) ||
      !rt_puzzle_set (puzzle, rt_puzzle_find_setting (puzzle, "N", NULL), call->words[1], error) ||
      (fixed != NULL &&
       !rt_puzzle_set (puzzle, rt_puzzle_find_setting (puzzle, "fixed", NULL), fixed, error)))
    return FALSE;
  if (first + list + (unique || shard != NULL) > 1)
    return rt_fail (error, RT_ERROR_INVALID,
                    _ ("--first and --list go neither together, nor with --unique or --shard"));
  return first || list ? print_solutions (call, puzzle, list, error)
                       : print_count (call, puzzle, shard, unique, error);
}

const RtCommand rt_queens_command = {
  "queens", "N", N_ ("Count or list the ways to place N queens"), "retrace-cli queens 12 --unique",
  run,
};
