/* The slips in copying a Sudoku that would explain why it has no solution, the likeliest first. */
#pragma once

#include "puzzles/sudoku/diagnosis.h"

typedef enum {
  RT_TYPO_DIGIT, /* the clue should be `digit` */
  RT_TYPO_EXTRA, /* the cell should be blank */
  RT_TYPO_PLACE, /* the clue should change places with what is in `other`, which may be nothing */
} RtTypoType;

typedef struct {
  RtTypoType type;
  int cell, digit, other;
  int likelihood; /* only the order means anything */
} RtTypo;

/* Returns RtTypos, each of which leaves exactly one solution once it is mended. */
GArray *rt_list_typos (const RtGrid *grid, const RtDiagnosis *diagnosis, const RtWork *work);

void rt_typo_mend (const RtTypo *self, RtGrid *grid);
