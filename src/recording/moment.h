/* One step of a recording, spelt out: the detail of its frame. Its texts are the recording's. */
#pragma once

#include "recording/recording.h"
#include "search/frame.h"

typedef struct {
  const char *text;
  const char *first;    /* as the search found it */
  gboolean has_changed; /* since the step before */
  const char *before;
  gboolean is_chosen; /* by a call on the path, even if it holds what it held at first */
} RtSlot;

typedef struct {
  const char *name;
  int rows, columns; /* no rows for a single value */
  int n_slots;       /* -1 until the variable is there */
  RtSlot *slots;
  guint32 length; /* of a list that has more than its slots; or 0 */
  RtHints hints;

  gboolean changes;      /* at any time */
  int longest, highest;  /* the most slots that it ever has, and the highest number in one */
  int most_rows, widest; /* and its longest text, if that is more than a character */
  guint64 all_bits;      /* that any of its numbers ever has */
} RtShown;

typedef struct {
  int row, column;
} RtCell;

typedef struct {
  RtRecording *recording;
  gboolean is_trace, is_analysed;
  const char *label, *text;
  const char *call; /* that the step is in, or that it ends */
  GPtrArray *stack; /* the innermost calls, from the inside out */
  GArray *trail;    /* of RtCell: a walk's path, from the inside out */
  char *output;     /* its last lines so far */
  int n_variables;
  RtShown variables[RT_MAX_VARIABLES];
  int line; /* of the program, from 1; or 0 */
} RtMoment;

/* Whether a cell with this text is one that programs mean to be empty. */
gboolean rt_text_is_blank (const char *text);

/* Reads a label such as "2,5". */
gboolean rt_cell_parse (RtCell *self, const char *label);

static inline const RtMoment *
rt_frame_get_moment (const RtFrame *frame)
{
  return frame->detail;
}
