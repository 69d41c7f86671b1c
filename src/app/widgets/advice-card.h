/* What the coach has to say, with the buttons that follow from it. Those activate actions of the
 * game's page and of the window. */
#pragma once

#include "model/coach.h"

#include <adwaita.h>

#define RT_TYPE_ADVICE_CARD (rt_advice_card_get_type ())
G_DECLARE_FINAL_TYPE (RtAdviceCard, rt_advice_card, RT, ADVICE_CARD, AdwBin)

void rt_advice_card_show (RtAdviceCard *self, RtCoach *coach);
