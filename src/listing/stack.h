/* The calls that are under way at a step, as a debugger would list them. */
#pragma once

#include "puzzles/view.h"

/* One line for each call, the innermost first. Breadth-first search has only one. */
GStrv rt_describe_stack (const RtScene *scene);
