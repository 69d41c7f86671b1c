/* What the techniques share: the position, and the means to build a move and put it in words. */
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

static inline RtCellSet
rt_cell_set_intersect (RtCellSet self, const RtCellSet *other)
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
  return rt_cell_set_intersect (self->peers[cell], &self->peers[other]);
}

/* Finds the two cells of a house that may take a digit, if there are just two. */
gboolean rt_logic_find_two_places (const RtLogic *self, int house, int digit, int ends[2]);

void rt_logic_begin (RtLogic *self, guint32 digits);
void rt_logic_add_unit (RtLogic *self, int unit, gboolean is_base);

/* Notes those of `digits` that the cell may still take. Returns the place of the last note. */
int rt_logic_note (RtLogic *self, int cell, guint32 digits, RtNoteRole role, int from);
void rt_logic_eliminate (RtLogic *self, RtCellSet cells, guint32 digits);
gboolean rt_logic_offer (RtLogic *self);

/* A move's parts in words. A list is NULL if it is empty. The strings belong to `owned`. */
struct RtPhrases {
  const RtMove *move;
  const RtUnits *units;
  const RtGrid *grid;
  const char *cell, *digit; /* of the first note */
  const char *digits, *held_cells, *opposed_cells, *bases, *covers;
  GPtrArray *owned;
};

const char *rt_phrases_name_cell (RtPhrases *self, int cell);

extern const RtTechnique rt_hidden_single, rt_naked_single, rt_cage_sum, rt_house_sum, rt_pointing,
    rt_claiming, rt_naked_pair, rt_naked_triple, rt_naked_quad, rt_hidden_pair, rt_hidden_triple,
    rt_hidden_quad, rt_x_wing, rt_swordfish, rt_jellyfish, rt_xy_wing, rt_xyz_wing, rt_w_wing,
    rt_skyscraper, rt_simple_colouring, rt_chain, rt_trial, rt_deep_trial;
