/* What the techniques share. Each finder builds a move in place and offers it, and returns TRUE as
 * soon as one is taken. `order` is the size of the pattern, for those that come in several. */
#pragma once

#include "puzzles/sudoku/logic/logic.h"

typedef struct {
  guint64 words[(RT_GRID_MAX_CELLS + 63) / 64];
} RtCellSet;

struct RtLogic {
  RtUnits units;
  RtMarks marks;
  RtCellSet peers[RT_GRID_MAX_CELLS];

  RtMove move;
  gboolean has_conclusion;
  RtMoveFunc func; /* NULL takes the first */
  gpointer data;
  const guint8 *solution;
  const RtWork *work;
};

static inline void
rt_cell_set_add (RtCellSet *self, int cell)
{
  self->words[cell / 64] |= rt_choice (cell % 64);
}

static inline RtCellSet
rt_cell_set_meet (RtCellSet self, const RtCellSet *other)
{
  for (guint i = 0; i < G_N_ELEMENTS (self.words); i++)
    self.words[i] &= other->words[i];
  return self;
}

/* Whether two cells share a unit. No cell sees itself. */
static inline gboolean
rt_logic_sees (const RtLogic *self, int cell, int other)
{
  return rt_choices_has (self->peers[cell].words[other / 64], other % 64);
}

static inline RtCellSet
rt_logic_seen_by_both (const RtLogic *self, int cell, int other)
{
  return rt_cell_set_meet (self->peers[cell], &self->peers[other]);
}

/* Finds the two cells of a house that may take a digit, if there are just two. */
gboolean rt_logic_find_two_places (const RtLogic *self, int house, int digit, int ends[2]);

void rt_logic_begin (RtLogic *self, guint32 digits);
void rt_logic_add_unit (RtLogic *self, int unit, gboolean is_base);

/* Notes those of `digits` that the cell may still take. Returns the place of the last note. */
int rt_logic_note (RtLogic *self, int cell, guint32 digits, RtNoteRole role, int from);
void rt_logic_eliminate (RtLogic *self, RtCellSet cells, guint32 digits);
gboolean rt_logic_offer (RtLogic *self);

/* basics.c */
gboolean rt_find_hidden_single (RtLogic *self, int order);
gboolean rt_find_naked_single (RtLogic *self, int order);
gboolean rt_find_sum (RtLogic *self, int type);
gboolean rt_find_intersection (RtLogic *self, int is_pointing);

/* subsets.c */
gboolean rt_find_naked_subset (RtLogic *self, int order);
gboolean rt_find_hidden_subset (RtLogic *self, int order);
gboolean rt_find_fish (RtLogic *self, int order);

/* wings.c */
gboolean rt_find_wing (RtLogic *self, int n_pivot_digits);
gboolean rt_find_w_wing (RtLogic *self, int order);
gboolean rt_find_skyscraper (RtLogic *self, int order);

/* colouring.c, chains.c and trials.c */
gboolean rt_find_colouring (RtLogic *self, int order);
gboolean rt_find_chain (RtLogic *self, int most_links);
gboolean rt_find_trial (RtLogic *self, int order);
gboolean rt_find_deep_trial (RtLogic *self, int order);
