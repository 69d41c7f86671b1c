/* Sorted words with enough vowels and consonants (Baekjoon 1759). Its puzzles are RtSlots. */
#pragma once

#include "puzzles/puzzle.h"

extern const RtPuzzleKind rt_passwords_kind;
