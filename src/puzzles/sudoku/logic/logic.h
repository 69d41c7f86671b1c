/* Solves a Sudoku as a person would: a move at a time, each by the easiest technique that has one.
 */
#pragma once

#include "base/work.h"
#include "puzzles/sudoku/grid/marks.h"

typedef enum {
  RT_EASY,
  RT_MEDIUM,
  RT_HARD,
  RT_EXPERT,
  RT_N_DIFFICULTIES,
} RtDifficulty;

typedef enum {
  RT_NOTE_PLACED,
  RT_NOTE_ELIMINATED,
  RT_NOTE_HELD,    /* part of the pattern; in a chain or a trial, taken to be true */
  RT_NOTE_OPPOSED, /* the other side of the pattern; in a chain, taken to be false */
} RtNoteRole;

/* A candidate that a move points at. */
typedef struct {
  guint16 cell;
  guint8 digit, role;
  gint16 from; /* an earlier note that it is linked to, or -1 */
} RtNote;

#define RT_MAX_WAYS 6
#define RT_MAX_NOTES (2 * RT_GRID_MAX_CELLS)

typedef struct RtLogic RtLogic;
typedef struct RtPhrases RtPhrases;

/* All that is known about one technique. Each is defined beside its finder. */
typedef struct {
  const char *name;          /* for scripts; never changes */
  const char *title;         /* marked with N_() */
  const char *idea;          /* marked with N_(): what to look for, without saying where */
  RtDifficulty difficulty;   /* its cost; an easy technique needs no pencil marks */
  gboolean needs_uniqueness; /* whether its moves hold only if there is just one solution */

  /* Builds each of its moves in place and offers it. Returns TRUE as soon as one is taken. */
  gboolean (*find) (RtLogic *logic);
  char *(*describe) (RtPhrases *phrases); /* the reason for a move, as whole sentences */

  /* For a finder that serves several techniques. */
  int order;        /* the size of the pattern */
  guint unit_types; /* a bit for each RtUnitType that the pattern may lie in */

  /* For the picture of a move. */
  gboolean tints_digit;    /* wherever the move's digit stands already */
  gboolean has_weak_links; /* those that lead to an opposed note */
} RtTechnique;

/* In the order in which they are tried, which is from the easiest up. Ends with NULL. */
extern const RtTechnique *const rt_techniques[];

typedef struct {
  const RtTechnique *technique;
  guint32 digits;       /* that it is about */
  int n_units, n_bases; /* the pattern lies in the first `n_bases` units, and bears on the others */
  guint16 units[8];
  RtDeadEnd dead_end; /* of a trial */
  int n_ways;         /* to make a sum from the digits that are left; the first few follow */
  guint32 ways[RT_MAX_WAYS];
  int n_notes;
  RtNote notes[RT_MAX_NOTES];
} RtMove;

/* Returns TRUE to take the move, or FALSE to be offered the next. */
typedef gboolean (*RtMoveFunc) (const RtMove *move, gpointer data);

/* The names are for scripts, and the list ends with NULL. */
extern const char *const rt_difficulty_names[];
const char *rt_difficulty_get_title (RtDifficulty difficulty);

/* Starts from the grid's clues, which must not clash. Free it with g_free(). */
RtLogic *rt_logic_new (const RtGrid *grid);
const RtUnits *rt_logic_get_units (const RtLogic *self);
RtMarks *rt_logic_get_marks (RtLogic *self);

/* Offers each move of a technique to `func`, and returns whether one was taken. An expert's
 * technique offers only its best move, and needs the solution from an earlier rt_logic_find(). */
gboolean rt_logic_list (RtLogic *self, const RtTechnique *technique, RtMoveFunc func,
                        gpointer data);

/* The next move towards the puzzle's only solution, or NULL once it is reached or the work is
 * cancelled. The move lasts until the next call. */
const RtMove *rt_logic_find (RtLogic *self, const guint8 *solution, const RtWork *work);
void rt_logic_apply (RtLogic *self, const RtMove *move);

/* Makes moves of at most that difficulty, and never an expert's. Returns the hardest that it
 * needed, or one more than it was allowed if it got stuck. */
RtDifficulty rt_logic_run (RtLogic *self, RtDifficulty most);

/* The reasoning, and then the conclusion. */
char *rt_move_describe (const RtMove *self, const RtUnits *units, const RtGrid *grid);

/* The units that the pattern lies in, as in "row 2 and row 6". It must have one. */
char *rt_move_name_bases (const RtMove *self, const RtUnits *units, const RtGrid *grid);
