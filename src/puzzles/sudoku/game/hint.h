/* The easiest move from a person's own position, given away a little at a time. */
#pragma once

#include "puzzles/sudoku/game/check.h"

typedef enum {
  RT_GRADE_PLACE,     /* where to look */
  RT_GRADE_TECHNIQUE, /* what to look for */
  RT_GRADE_REASON,    /* the picture and the sentence */
  RT_N_GRADES,
} RtHintGrade;

typedef struct {
  struct {
    char *title, *sentence;
    GBytes *figure;
    char *offer; /* the label of what comes next; after the last grade, of the move */
  } grades[RT_N_GRADES];
  GArray *turns; /* that make the move */
} RtHint;

/* For a position that has a solution, no mistake and a blank. Returns NULL if the work is
 * cancelled. An entry is written with a turn of the type `write`. */
RtHint *rt_hint_find (const RtGame *game, const RtAnswerKey *key, RtTurnType write,
                      const RtWork *work);
void rt_hint_free (RtHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtHint, rt_hint_free)
