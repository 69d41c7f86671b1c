/* The sentence for a recorded step. */
#pragma once

#include "search/run.h"

char *rt_narrate_moment (const RtStepScene *scene);
