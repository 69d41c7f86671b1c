/* The problems that each kind of puzzle answers. Each list ends with an entry of zeros. */
#pragma once

#include "judge/judge.h"

extern const RtJudge rt_sudoku_judges[];
extern const RtJudge rt_queens_judges[];
extern const RtJudge rt_sequences_judges[];
extern const RtJudge rt_passwords_judges[];
