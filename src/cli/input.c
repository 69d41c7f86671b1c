/* Files, standard input and PUZZLE operands. */
#include "cli/cli.h"
#include "judge/judge.h"
#include "puzzles/registry.h"
#include "recording/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define JUDGE_PREFIX "judge:"

static gboolean
is_standard_input (const char *path)
{
  return path == NULL || g_str_equal (path, "-");
}

static RtTextSource *
open_source (const char *path, void (*on_wait) (gpointer data), gpointer data, GError **error)
{
  int fd = is_standard_input (path) ? STDIN_FILENO : open (path, O_RDONLY | O_CLOEXEC);

  if (fd < 0) {
    rt_fail (error, RT_ERROR_INVALID, "%s", g_strerror (errno));
    return NULL;
  }

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (fd, !is_standard_input (path));

  return rt_text_source_new (stream, NULL, on_wait, data);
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

gboolean
rt_read_sudokus (const char *path, RtEntryFunc func, void (*on_wait) (gpointer data), gpointer data,
                 GError **error)
{
  g_autoptr (RtTextSource) source = open_source (path, on_wait, data, error);

  return (source != NULL && rt_open_sudokus (source, func, data, error)) ||
         blame_file (path, error);
}

char *
rt_read_judge_input (GError **error)
{
  g_autoptr (RtTextSource) source = open_source (NULL, NULL, NULL, error);

  return rt_text_source_slurp (source, RT_JUDGE_MAX_INPUT, error);
}

char *
rt_read_source (const char *path, GError **error)
{
  g_autoptr (RtTextSource) source = open_source (path, NULL, NULL, error);
  char *text = source != NULL ? rt_open_text (source, RT_MAX_SOURCE_SIZE, error) : NULL;

  if (text == NULL)
    blame_file (path, error);
  return text;
}

static RtPuzzle *
read_judge_puzzle (const char *number, GError **error)
{
  const RtJudge *judge = rt_judge_find (number, error);
  g_autofree char *input = judge != NULL ? rt_read_judge_input (error) : NULL;

  return input != NULL ? judge->read (judge, input, error) : NULL;
}

static RtPuzzleFile *
read_file (const char *path, GPtrArray *all, guint limit, GError **error)
{
  g_autoptr (RtTextSource) source = open_source (path, NULL, NULL, error);
  g_autoptr (RtCollection) collection = rt_collection_new ();
  RtPuzzleFile *document = NULL;

  if (source == NULL || !rt_open (source, &document, collection, limit, error) || document != NULL)
    return document;

  for (guint i = 0; i < rt_collection_get_length (collection); i++) {
    g_autofree char *problem = rt_collection_dup_problem (collection, i);

    if (problem != NULL) {
      rt_fail (error, RT_ERROR_INVALID, "%s", problem);
      return NULL;
    }
    if (all != NULL && i > 0)
      g_ptr_array_add (all, rt_collection_dup_puzzle (collection, i));
  }

  g_autoptr (RtPuzzle) first = rt_collection_dup_puzzle (collection, 0);

  return rt_puzzle_file_new (first);
}

RtPuzzleFile *
rt_read_puzzle (const char *operand, GPtrArray *others, guint limit, GError **error)
{
  g_autoptr (RtPuzzle) puzzle = NULL;

  if (operand != NULL && g_str_has_prefix (operand, JUDGE_PREFIX)) {
    puzzle = read_judge_puzzle (operand + strlen (JUDGE_PREFIX), error);
  } else if (operand != NULL && rt_puzzle_is_spec (operand)) {
    puzzle = rt_puzzle_parse (operand, error);
  } else {
    RtPuzzleFile *document = read_file (operand, others, others != NULL ? limit : 1, error);

    if (document == NULL)
      blame_file (operand, error);
    return document;
  }
  return puzzle != NULL ? rt_puzzle_file_new (puzzle) : NULL;
}
