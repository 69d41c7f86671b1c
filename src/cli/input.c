/* Files, standard input and PUZZLE operands. */
#include "cli/cli.h"
#include "judge/judge.h"
#include "puzzles/puzzle-run.h"
#include "puzzles/registry.h"
#include "recording/recorded-run.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

#define JUDGE_PREFIX "judge:"

static gboolean
is_standard_input (const char *path)
{
  return path == NULL || g_str_equal (path, "-");
}

static GInputStream *
open_stream (const char *path, GError **error)
{
  int fd =
      path != NULL && !is_standard_input (path) ? open (path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;

  if (fd < 0) {
    rt_fail (error, RT_ERROR_INVALID, "%s", g_strerror (errno));
    return NULL;
  }
  return g_unix_input_stream_new (fd, !is_standard_input (path));
}

static RtTextSource *
open_source (const char *path, void (*on_wait) (gpointer data), gpointer data, GError **error)
{
  g_autoptr (GInputStream) stream = open_stream (path, error);

  return stream != NULL ? rt_text_source_new (stream, NULL, on_wait, data) : NULL;
}

/* Returns FALSE. */
static gboolean
blame_file (const char *path, GError **error)
{
  g_autofree char *name =
      is_standard_input (path) ? g_strdup (_ ("standard input")) : g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static void
complain_of (const char *path, const char *sentence)
{
  rt_complain (is_standard_input (path) ? NULL : path, sentence);
}

static void
tell_doubts (const char *path, const RtScan *scan)
{
  g_auto (GStrv) sentences = rt_scan_describe (scan);
  g_autofree char *pages = rt_scan_describe_pages (scan);

  for (char **sentence = sentences; *sentence != NULL; sentence++) {
    g_autofree char *numbered = g_strdup_printf (_ ("Puzzle %u: %s"), scan->number, *sentence);

    complain_of (path, scan->number > 0 ? numbered : *sentence);
  }
  if (pages != NULL)
    complain_of (path, pages);
}

typedef struct {
  const char *path;
  RtEntryFunc func;
  gpointer data;
} Recipient;

static gboolean
pass_entry (const RtEntry *entry, gpointer data)
{
  const Recipient *recipient = data;

  if (entry->scan != NULL)
    tell_doubts (recipient->path, entry->scan);
  return recipient->func (entry, recipient->data);
}

gboolean
rt_read_sudokus (const char *path, RtEntryFunc func, void (*on_wait) (gpointer data), gpointer data,
                 GError **error)
{
  g_autoptr (RtTextSource) source = open_source (path, on_wait, data, error);
  Recipient recipient = { .path = path, .func = func, .data = data };

  return (source != NULL && rt_stream_sudokus (source, pass_entry, &recipient, error)) ||
         blame_file (path, error);
}

char *
rt_read_judge_input (GError **error)
{
  g_autoptr (RtTextSource) source = open_source (NULL, NULL, NULL, error);

  return rt_text_source_slurp (source, RT_JUDGE_MAX_INPUT, error);
}

char *
rt_read_text (const char *path, gsize limit, GError **error)
{
  g_autoptr (RtTextSource) source = open_source (path, NULL, NULL, error);
  g_autofree char *bytes = source != NULL ? rt_text_source_slurp (source, limit, error) : NULL;

  if (bytes == NULL)
    blame_file (path, error);
  return bytes != NULL ? rt_text_decode (bytes) : NULL;
}

GBytes *
rt_read_source (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = open_stream (path, error);
  GBytes *source = stream != NULL ? rt_read_program (stream, NULL, error) : NULL;

  if (source == NULL)
    blame_file (path, error);
  return source;
}

static RtPuzzle *
read_judge_puzzle (const char *number, GError **error)
{
  const RtJudge *judge = rt_judge_find (number, error);
  g_autofree char *input = judge != NULL ? rt_read_judge_input (error) : NULL;

  return input != NULL ? judge->read (judge, input, error) : NULL;
}

static gboolean
read_file (RtContents *contents, const char *path, guint limit, GError **error)
{
  g_autoptr (RtTextSource) source = open_source (path, NULL, NULL, error);

  if (source == NULL || !rt_contents_read (contents, source, limit, NULL, error))
    return FALSE;

  const char *refusal = rt_recording_summarize (contents->recording).refusal;

  if (refusal != NULL)
    complain_of (path, refusal);
  for (guint i = 0; i < rt_collection_get_length (contents->collection); i++) {
    g_autofree char *problem = rt_collection_dup_problem (contents->collection, i);
    const RtScan *scan = rt_collection_get_scan (contents->collection, i);

    if (scan != NULL)
      tell_doubts (path, scan);
    if (problem != NULL)
      return rt_fail (error, RT_ERROR_INVALID, "%s", problem);
  }
  return TRUE;
}

RtContents *
rt_read_puzzle (const char *operand, guint limit, GError **error)
{
  g_autoptr (RtContents) contents = rt_contents_new ();
  g_autoptr (RtPuzzle) puzzle = NULL;

  if (operand != NULL && g_str_has_prefix (operand, JUDGE_PREFIX))
    puzzle = read_judge_puzzle (operand + strlen (JUDGE_PREFIX), error);
  else if (operand != NULL && rt_puzzle_is_spec (operand))
    puzzle = rt_puzzle_parse (operand, error);
  else if (!read_file (contents, operand, limit, error))
    blame_file (operand, error);
  else if (contents->type == RT_CONTENTS_SUDOKUS)
    puzzle = rt_collection_dup_puzzle (contents->collection, 0);
  else
    return g_steal_pointer (&contents);

  if (puzzle == NULL)
    return NULL;
  contents->puzzle_file = rt_puzzle_file_new (puzzle);
  return g_steal_pointer (&contents);
}

RtRun *
rt_read_run (const char *operand, const RtSearchArguments *search, gboolean *has_puzzle,
             GError **error)
{
  g_autoptr (RtContents) contents = rt_read_puzzle (operand, 1, error);

  if (contents == NULL || !rt_search_arguments_apply (search, contents, error))
    return NULL;

  const RtPuzzleFile *file = contents->puzzle_file;
  g_autoptr (RtPuzzle) puzzle = file != NULL ? rt_puzzle_file_dup_watched (file) : NULL;

  if (has_puzzle != NULL)
    *has_puzzle = file != NULL;
  return file != NULL ? rt_puzzle_run_new (puzzle, &file->plan.methods[0])
                      : rt_recorded_run_new (contents->recording, &(RtLooks){ 0 });
}

/* By any name or link. A device, such as a terminal, can be read and written at once. */
static gboolean
is_same_file (const char *output, const char *input)
{
  struct stat written, read;

  return stat (output, &written) == 0 && S_ISREG (written.st_mode) &&
         (is_standard_input (input) ? fstat (STDIN_FILENO, &read) : stat (input, &read)) == 0 &&
         written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}

RtOutput *
rt_open_output (const char *path, const char *operand, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (!is_same_file (path, operand) && !is_same_file (path, NULL))
    return rt_output_open (path, error);
  rt_fail (error, RT_ERROR_INVALID,
           _ ("“%s” is the input too, and would be overwritten. Name another file with -o"), name);
  return NULL;
}
