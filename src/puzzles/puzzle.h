/* A puzzle of any kind, and what each kind must provide.
 *
 * A puzzle is a flat value that starts with its kind, so copying one is a memdup and undo is a
 * stack of copies. The window, the command line and the exporters know puzzles only through this.
 */
#pragma once

#include "base/error.h"
#include "base/numbers.h"
#include "base/sink.h"
#include "base/work.h"
#include "search/engine.h"
#include "search/method.h"

typedef struct RtPuzzleKind RtPuzzleKind;
typedef struct RtPuzzleView RtPuzzleView;
typedef struct RtSetting RtSetting;

typedef struct RtEditor RtEditor;
typedef struct RtExplainer RtExplainer;
typedef struct RtTextForms RtTextForms;

typedef struct {
  const RtPuzzleKind *kind;
} RtPuzzle;

typedef struct {
  const char *title; /* marked with N_() */
  const char *spec;  /* for rt_puzzle_parse() */
} RtExample;

/* Gets a choice for each variable, clues included. Returns FALSE to stop the search. */
typedef gboolean (*RtSolutionFunc) (const guint8 *choices, gpointer data);

typedef struct {
  RtCount total;
  RtCount unique; /* up to symmetry, or 0 for a kind that has none */
} RtTally;

struct RtPuzzleKind {
  const char *name;    /* in specs and documents; never changes */
  const char *title;   /* marked with N_() */
  gsize size;          /* of its puzzles */
  guint strategies;    /* a bit for each RtStrategy that makes sense */
  gboolean first_only; /* whether a search ends at its first solution, unless told otherwise */

  /* For listings: single words, marked with N_(), and the name of the templates of its rules. */
  const char *variable_word;
  const char *value_word;
  const char *program;

  /* Each list ends with an entry of zeros. */
  const RtSetting *settings;
  const RtExample *examples;

  const RtPuzzleView *view;

  void (*init) (RtPuzzle *puzzle); /* turns zeros into the default puzzle */

  int (*count_variables) (const RtPuzzle *puzzle);
  RtProblem *(*compile) (const RtPuzzle *puzzle, RtStrategy strategy);

  /* All the rest may be NULL. Without `clear`, clearing gives the default puzzle. */
  void (*clear) (RtPuzzle *puzzle); /* takes away what was clicked in */

  /* Kernels, which are faster than the rules and return early if the work is cancelled. Without the
   * first, a plain search finds the solutions. Without the second, they are not counted ahead. */
  void (*enumerate) (const RtPuzzle *puzzle, RtSolutionFunc func, gpointer data,
                     const RtWork *work);
  RtTally (*count) (const RtPuzzle *puzzle, const RtWork *work);

  /* Adds the puzzle's own values, such as its clues, to those that fill in a program template.
   * Without it, the values are the settings. */
  void (*fill_program) (const RtPuzzle *puzzle, GHashTable *values);

  /* Whole parts that few kinds have: editor.h, explanation.h and text-forms.h. */
  const RtEditor *editor;
  const RtExplainer *explainer;
  const RtTextForms *text_forms;
};

RtPuzzle *rt_puzzle_new (const RtPuzzleKind *kind);
RtPuzzle *rt_puzzle_copy (const RtPuzzle *self);
void rt_puzzle_free (RtPuzzle *self);
gboolean rt_puzzle_equal (const RtPuzzle *self, const RtPuzzle *other);
void rt_puzzle_clear (RtPuzzle *self);

/* Plain depth-first search, as far as the kind goes by default. */
RtMethod rt_puzzle_get_default_method (const RtPuzzle *self);

/* That method alone, with a contrasting one ready for a comparison. */
RtPlan rt_plan_default (const RtPuzzle *puzzle);

gboolean rt_puzzle_check_strategy (const RtPuzzle *self, RtStrategy strategy, GError **error);
RtEngine *rt_puzzle_new_engine (const RtPuzzle *self, const RtMethod *method);

/* The placements in the whole tree of brute force, which may be too many for a double. */
double rt_puzzle_count_brute_force (const RtPuzzle *self);

/* Returns up to `limit` solutions after the first `skip`, end to end in one array whose elements
 * are whole solutions. */
GArray *rt_puzzle_solve (const RtPuzzle *self, guint64 skip, guint limit, const RtWork *work);

static inline const guint8 *
rt_solution_at (GArray *solutions, guint number)
{
  return (const guint8 *) solutions->data + (gsize) number * g_array_get_element_size (solutions);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtPuzzle, rt_puzzle_free)
