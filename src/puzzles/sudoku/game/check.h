/* Which of a person's entries and marks are wrong. The clues are never in question. */
#pragma once

#include "base/work.h"
#include "puzzles/sudoku/game/game.h"

/* The solution that a position is judged by. Where the clues have several, it is one that keeps the
 * person's entries, from the oldest on, as far as any does. */
typedef struct {
  int n_solutions;     /* of the clues and the entries that it keeps: 0, 1, or 2 for more */
  gboolean is_lasting; /* whether the clues alone decide it, so that it holds for any position */
  guint8 solution[RT_GRID_MAX_CELLS];
} RtAnswerKey;

typedef struct {
  guint8 wrong[RT_GRID_MAX_CELLS];   /* each wrong entry */
  guint8 missing[RT_GRID_MAX_CELLS]; /* each right digit that a blank's marks rule out */
  int n_wrong, n_missing;

  /* Each right digit that was never among a blank's marks. That is no mistake, because many people
   * mark only a few candidates. */
  guint8 doubtful[RT_GRID_MAX_CELLS];
  int n_doubtful;
} RtMistakes;

/* What it leaves is of no use if the work is cancelled. */
void rt_answer_key_find (RtAnswerKey *self, const RtGame *game, const RtWork *work);

void rt_game_check (const RtGame *self, const RtAnswerKey *key, RtMistakes *mistakes);

/* The turn that goes back to the latest position with no mistake. */
RtTurn rt_game_find_way_back (const RtGame *self, const RtAnswerKey *key);

/* The turns that erase the wrong entries and put the missing marks back. */
GArray *rt_game_list_mends (const RtGame *self, const RtAnswerKey *key, const RtMistakes *mistakes);
