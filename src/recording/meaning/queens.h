/* Recognises a search for N queens by its solutions, whatever variables it keeps. */
#pragma once

#include "recording/meaning/variables.h"

typedef struct {
  int n_seen;
  gboolean is_refuted;
  guint first_depth; /* of the calls that place the first queen */
  guint64 boards;    /* a bit for each grid that has the queens, and nothing else */
} RtQueenSigns;

/* Takes the labels of the calls that lead to a solution, from the first. */
void rt_queen_signs_note (RtQueenSigns *self, const guint32 *labels, guint n_labels,
                          const RtVariables *variables);

/* The column that a label such as "2" or "..Q." names, or -1. */
int rt_label_to_column (const char *label);

static inline gboolean
rt_queen_signs_are_sure (const RtQueenSigns *self)
{
  return self->n_seen > 0 && !self->is_refuted;
}
