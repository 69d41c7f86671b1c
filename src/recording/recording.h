/* The search of a person's own program, as a list of operations (docs/formats.md).
 *
 * Unlike a puzzle's search it cannot be computed again, so every step is kept, in a few bytes. It
 * only grows, and any thread may read it while one adds to it. */
#pragma once

#include "base/error.h"
#include "base/numbers.h"
#include "base/sink.h"
#include "base/work.h"

#define RT_MAX_RECORDING_SIZE 200000000
#define RT_MAX_OUTPUT_SIZE 16000000
#define RT_MAX_CALL_DEPTH 100000
#define RT_MAX_VARIABLES 32
#define RT_MAX_VARIABLE_CELLS 2500

typedef enum {
  /* Steps. Their numbers are a line, the text of a label, and the text of the whole. */
  RT_OP_CALL = 'c',
  RT_OP_RETURN = 'r',
  RT_OP_PASS = 'p',
  RT_OP_PRUNE = 'x',
  RT_OP_SOLUTION = 's',
  RT_OP_DEDUCE = 'k',
  RT_OP_OUTPUT = 'o',
  RT_OP_END = 'e',

  RT_OP_VARIABLE = 'v', /* 0, 0, name */
  RT_OP_SHAPE = 'd',    /* variable, rows or 0 for a single value, columns */
  RT_OP_SET = '=',      /* variable, cell, text */
  RT_OP_SOURCE = 'P',   /* 0, 0, text */
  RT_OP_TRACE = 'J',    /* from here on, a step has its variable plus 1 in place of a line */
} RtOpCode;

typedef struct {
  RtOpCode code;
  union {
    guint32 line, variable;
  };
  union {
    guint32 label, cell, rows;
  };
  union {
    guint32 text, columns;
  };
} RtOp;

typedef struct RtRecording RtRecording;

RtRecording *rt_recording_new (void);
RtRecording *rt_recording_ref (RtRecording *self);
void rt_recording_unref (RtRecording *self);

/* Texts are numbered from 1, and 0 is the empty one. They last as long as the recording. */
guint32 rt_recording_add_text (RtRecording *self, const char *text);
const char *rt_recording_get_text (RtRecording *self, guint32 number);

/* Refuses what does not fit, or is past a limit. An end always fits, and nothing does after it. */
gboolean rt_recording_add (RtRecording *self, RtOp op, GError **error);
void rt_recording_close (RtRecording *self);

typedef struct {
  guint64 n_steps, n_calls;
  gboolean is_trace, is_closed;
  int end_line;
  const char *problem; /* that ended it, or "" */
  const char *source;
} RtSummary;

RtSummary rt_recording_summarize (RtRecording *self);
char *rt_recording_dup_output (RtRecording *self);

/* The names of the variables so far, in order. Free only the array. */
GPtrArray *rt_recording_list_variables (RtRecording *self);

/* The step that starts a line of the output, counted from 1; or else the last step. */
guint64 rt_recording_find_output (RtRecording *self, guint64 line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtRecording, rt_recording_unref)
