/* A puzzle with a moment of its search: what a .retrace file holds (docs/formats.md). */
#pragma once

#include "puzzles/puzzle.h"

#define RT_DOCUMENT_VERSION 2
#define RT_DOCUMENT_HEADING "[Retrace]"
#define RT_DOCUMENT_EXTENSION ".retrace"
#define RT_MAX_DOCUMENT_SIZE (1 << 20)

/* The searches that run side by side: one, or two for a comparison. */
#define RT_MAX_LANES 2

typedef struct {
  RtMethod methods[RT_MAX_LANES];
  int n_lanes;
} RtPlan;

typedef struct {
  RtPuzzle *puzzle;
  RtPlan plan;
  gboolean is_watching;
  guint64 step;
} RtDocument;

RtPlan rt_plan_default (const RtPuzzle *puzzle);

/* Copies the puzzle. */
RtDocument *rt_document_new (const RtPuzzle *puzzle);
void rt_document_free (RtDocument *self);

char *rt_document_format (const RtDocument *self);

/* Fails with RT_ERROR_NEWER for a later version of the format. Unknown groups are passed over. */
RtDocument *rt_document_parse (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtDocument, rt_document_free)
