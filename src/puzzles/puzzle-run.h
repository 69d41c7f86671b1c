/* The run of a puzzle and a method, whose steps are computed whenever they are needed. */
#pragma once

#include "puzzles/puzzle.h"
#include "search/run.h"

/* Copies the puzzle. */
RtRun *rt_puzzle_run_new (const RtPuzzle *puzzle, const RtMethod *method);

/* NULL for any other kind of run. */
const RtPuzzle *rt_puzzle_run_get_puzzle (const RtRun *run);
