/* A puzzle with a moment of its search: what a .retrace file holds (docs/formats.md). */
#pragma once

#include "puzzles/puzzle.h"

#define RT_DOCUMENT_VERSION 2
#define RT_DOCUMENT_HEADING "[Retrace]"
#define RT_DOCUMENT_EXTENSION ".retrace"
#define RT_MAX_DOCUMENT_SIZE (1 << 20)

typedef struct {
  RtPuzzle *puzzle;
  RtPlan plan;
  gboolean is_watching;
  guint64 step;
} RtPuzzleFile;

/* Copies the puzzle. */
RtPuzzleFile *rt_puzzle_file_new (const RtPuzzle *puzzle);
void rt_puzzle_file_free (RtPuzzleFile *self);

char *rt_puzzle_file_format (const RtPuzzleFile *self);

/* Fails with RT_ERROR_NEWER for a later version of the format. Unknown groups are passed over. */
RtPuzzleFile *rt_puzzle_file_parse (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtPuzzleFile, rt_puzzle_file_free)
