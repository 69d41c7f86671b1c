/* New Sudokus with exactly one solution.
 *
 * Puzzle number k of a seed depends on nothing but the recipe and k, so neither the number of
 * threads nor the number of puzzles changes it. */
#pragma once

#include "puzzles/sudoku/logic/logic.h"

#define RT_ANY_DIFFICULTY RT_N_DIFFICULTIES

typedef enum {
  RT_SYMMETRY_NONE,
  RT_SYMMETRY_HALF_TURN,
  RT_SYMMETRY_QUARTER_TURN,
  RT_SYMMETRY_MIRROR,
  RT_SYMMETRY_DIAGONAL,
} RtSymmetry;

/* For scripts; ends with NULL. */
extern const char *const rt_symmetry_names[];

typedef struct {
  int size;
  RtDifficulty difficulty;
  RtSymmetry symmetry;
  guint64 seed;
} RtRecipe;

/* Returns FALSE to stop, which is no error. */
typedef gboolean (*RtGridFunc) (const RtGrid *grid, gpointer data);

/* Passes the puzzles to `func` in order, on this thread. Fails if it is cancelled, or if the size
 * has no puzzles so difficult. */
gboolean rt_generate (const RtRecipe *recipe, guint64 number, RtGridFunc func, gpointer data,
                      const RtWork *work, GError **error);
