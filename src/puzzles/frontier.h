/* What a puzzle's search is holding at a step, as a debugger would list it, up to `limit` lines. */
#pragma once

#include "puzzles/view.h"

/* A line for each call of a depth-first search, the innermost first. */
char *rt_describe_stack (const RtPuzzle *puzzle, const RtFrame *frame, int limit);

/* A line for each waiting board of a breadth-first search, the oldest first. */
char *rt_describe_queue (const RtPuzzle *puzzle, const RtEngine *engine, int limit);
