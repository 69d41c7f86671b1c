/* Deduction for as many grids as a vector has lanes, with no branch and no shuffle.
 *
 *     cell 0    | grid A | grid B | grid C | ...     A lane has 16 bits, of which bit k says
 *     cell 1    | grid A | grid B | grid C | ...     that the digit k + 1 is still a candidate.
 *
 * A band is three lines through three boxes, across or down, and a triad is where they meet:
 *
 *              box 0   box 1   box 2
 *     line 0   . . .   . . .   . . .     A digit takes one triad of each line and of each box,
 *     line 1   . . .   . . .   . . .     so there are just six ways for it to cross a band.
 *     line 2   . . .   . . .   . . .
 *
 * Keeping only the triads on a way that is still open covers naked singles and locked candidates.
 * A triad with no rival in its line must hold the digit, which covers hidden singles.
 */
#pragma once

#include "puzzles/sudoku/grid/grid.h"

#ifdef __AVX2__
#define N_LANES 16
#else
#define N_LANES 8
#endif

#define ALL_DIGITS 0x1ff

/* A comparison of two of these gives all ones, or zero, in each lane. */
typedef gint16 Lanes __attribute__ ((vector_size (N_LANES * sizeof (gint16))));
typedef guint16 Sums __attribute__ ((vector_size (N_LANES * sizeof (guint16))));

/* The loops below must unroll, for their indexes to become constants. */
#define UNROLLED _Pragma ("GCC unroll 9")
#define FLATTENED static inline __attribute__ ((always_inline))

typedef struct {
  Sums sum;   /* of every cell, which falls whenever a candidate goes */
  Lanes dead; /* not 0 where there is a contradiction */
} Outcome;

FLATTENED Lanes
without_lowest (Lanes digits)
{
  return digits & (digits - 1);
}

FLATTENED Lanes
if_single (Lanes digits)
{
  return digits & (without_lowest (digits) == 0);
}

/* Takes a triad's solved digits out of its other cells, and returns them. */
FLATTENED Lanes
settle_triad (Lanes *cells, gsize step)
{
  const Lanes own[3] = { if_single (cells[0]), if_single (cells[step]),
                         if_single (cells[2 * step]) };
  Lanes solved = own[0] | own[1] | own[2];

  UNROLLED for (int i = 0; i < 3; i++) cells[i * step] = own[i] | (cells[i * step] & ~solved);
  return solved;
}

FLATTENED void
narrow_triad (Lanes *cells, gsize step, Lanes possible, Lanes required, Outcome *outcome)
{
  Lanes in_several = (cells[0] & cells[step]) | ((cells[0] | cells[step]) & cells[2 * step]);
  Lanes in_one = required & ~in_several;

  /* Three required digits fill the triad. */
  possible &= required | (without_lowest (without_lowest (required)) == 0);
  UNROLLED for (int i = 0; i < 3; i++)
  {
    Lanes hidden = cells[i * step] & in_one;

    cells[i * step] = hidden | (cells[i * step] & possible & (hidden == 0));
    outcome->sum += (Sums) cells[i * step];
    /* Once a pass is enough. */
    if (step != 1)
      outcome->dead |= cells[i * step] == 0;
  }
}

/* `step` is the distance between cells along a line, and `pitch` that between lines. */
FLATTENED void
sweep_band (Lanes *band, gsize step, gsize pitch, Outcome *outcome)
{
  Lanes open[3][3], falling[3], rising[3];

  UNROLLED for (int line = 0; line < 3; line++)
  {
    Lanes solved[3];

    UNROLLED for (int box = 0; box < 3; box++)
    {
      Lanes *cells = band + line * pitch + box * step * 3;

      open[line][box] = cells[0] | cells[step] | cells[2 * step];
      solved[box] = settle_triad (cells, step);
    }
    UNROLLED for (int box = 0; box < 3; box++) open[line][box] &=
        ~(solved[(box + 1) % 3] | solved[(box + 2) % 3]);
  }

  /* The six ways, by the box in which they cross line 0. */
  UNROLLED for (int box = 0; box < 3; box++)
  {
    falling[box] = open[0][box] & open[1][(box + 1) % 3] & open[2][(box + 2) % 3];
    rising[box] = open[0][box] & open[1][(box + 2) % 3] & open[2][(box + 1) % 3];
  }
  outcome->dead |=
      (falling[0] | falling[1] | falling[2] | rising[0] | rising[1] | rising[2]) ^ ALL_DIGITS;

  UNROLLED for (int line = 0; line < 3; line++)
  {
    Lanes possible[3];

    UNROLLED for (int box = 0; box < 3; box++) possible[box] =
        falling[(box + 3 - line) % 3] | rising[(box + line) % 3];
    UNROLLED for (int box = 0; box < 3; box++) narrow_triad (
        band + line * pitch + box * step * 3, step, possible[box],
        possible[box] & ~(possible[(box + 1) % 3] | possible[(box + 2) % 3]), outcome);
  }
}

/* Sweeps the three bands across, or the three down. */
FLATTENED Outcome
sweep (Lanes *cells, gsize step, gsize pitch)
{
  Outcome outcome = { 0 };

  _Pragma ("GCC unroll 1") for (gsize band = 0; band < 3; band++)
      sweep_band (cells + band * 3 * pitch, step, pitch, &outcome);
  return outcome;
}
