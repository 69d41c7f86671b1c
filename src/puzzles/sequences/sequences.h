/* Choosing M of N numbers, as a kind of puzzle. Its puzzles are RtSlots. */
#pragma once

#include "puzzles/slots/slots.h"

#define RT_MAX_VALUE 1000000000

extern const RtPuzzleKind rt_sequences_kind;

void rt_sort_values (int *values, int n_values);
