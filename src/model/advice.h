/* What a coach has to say about a game, in words. */
#pragma once

#include "puzzles/sudoku/game/hint.h"

typedef enum {
  RT_ADVICE_PROGRESS, /* nothing has been asked */
  RT_ADVICE_RIGHT,
  RT_ADVICE_MISTAKES,
  RT_ADVICE_NO_HINT, /* because of a mistake, which is not given away yet */
  RT_ADVICE_HINT,
  RT_ADVICE_UNSOLVABLE, /* the clues themselves */
  RT_ADVICE_FINISHED,
} RtAdviceType;

typedef struct {
  RtAdviceType type;
  char *title, *sentence;
  GBytes *figure;    /* or NULL */
  const char *offer; /* what asking for a hint again would do, or NULL */
} RtAdvice;

void rt_advice_clear (RtAdvice *self);

RtAdvice rt_advise_progress (const RtGame *game, gboolean has_several_solutions);
RtAdvice rt_advise_check (const RtGame *game, const RtAnswerKey *key, const RtMistakes *mistakes);
RtAdvice rt_advise_hint (const RtHint *hint, RtHintGrade grade); /* borrows from the hint */
RtAdvice rt_advise_no_hint (void);
RtAdvice rt_advise_unsolvable (void);
RtAdvice rt_advise_finish (const RtGame *game);
