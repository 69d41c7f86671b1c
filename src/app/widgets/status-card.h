/* Says how many solutions a puzzle has, and offers to count them where that takes time. */
#pragma once

#include "model/answers.h"

#include <adwaita.h>

#define RT_TYPE_STATUS_CARD (rt_status_card_get_type ())
G_DECLARE_FINAL_TYPE (RtStatusCard, rt_status_card, RT, STATUS_CARD, AdwBin)

void rt_status_card_show (RtStatusCard *self, RtAnswers *answers);
