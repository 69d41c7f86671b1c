/* Check and hints for the game of one document, and what there is to say about it. Emits "changed".
 */
#pragma once

#include "model/advice.h"
#include "model/puzzle-document.h"

#define RT_TYPE_COACH (rt_coach_get_type ())
G_DECLARE_FINAL_TYPE (RtCoach, rt_coach, RT, COACH, GObject)

/* The document must have a game, and its clues must stay as they are. */
RtCoach *rt_coach_new (RtPuzzleDocument *document);

/* Both last until the next "changed". The mistakes are those that Check found and that still stand.
 */
const RtAdvice *rt_coach_get_advice (RtCoach *self);
const RtMistakes *rt_coach_get_mistakes (RtCoach *self);

/* The job under way or last run. */
RtJob *rt_coach_get_job (RtCoach *self);

void rt_coach_check (RtCoach *self);

/* Gives the next grade of the hint, and after the last makes its move with a turn of that type. */
void rt_coach_hint (RtCoach *self, RtTurnType write);

/* Puts away the hint or the mistakes. Returns FALSE if there was neither. */
gboolean rt_coach_dismiss (RtCoach *self);

/* The two ways out of the mistakes that are on show. Each returns whether it took a turn. */
gboolean rt_coach_go_back (RtCoach *self);
gboolean rt_coach_mend (RtCoach *self);
