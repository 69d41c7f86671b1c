/* The search of a person's own program, as a list of operations (docs/formats.md).
 *
 * Unlike a puzzle's search it cannot be computed again, so every step is kept, in a few bytes on
 * the disk. It only grows, and any thread may read it while one adds to it. */
#pragma once

#include "base/error.h"
#include "base/numbers.h"
#include "base/sink.h"
#include "base/work.h"
#include "recording/diagnosis.h"
#include "recording/facts/log.h"
#include "recording/line-roles.h"

#define RT_MAX_OUTPUT_SIZE 64000000
#define RT_MAX_CALL_DEPTH 100000
#define RT_MAX_VARIABLES 64
#define RT_MAX_LIST_CELLS 10000
#define RT_MAX_VARIABLE_CELLS 250000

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
  RT_OP_CUT = 'u',    /* a return, with its reason in place of a label */
  RT_OP_RECALL = 'h', /* a call that a cache answers */

  RT_OP_VARIABLE = 'v', /* 0, hints, name */
  RT_OP_SHAPE = 'd',    /* variable, rows or 0 for a single value, columns or 0 for none */
  RT_OP_LENGTH = 'n',   /* variable, the length of a list that has more than its cells, 0 */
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

/* What the analyser knows of a variable. */
typedef enum {
  RT_HINT_OWN = 1 << 0,       /* a parameter or a local */
  RT_HINT_UNORDERED = 1 << 1, /* its cells have no indices */
  RT_HINT_WALKED = 1 << 2,    /* the labels of calls are its cells, as in "2,5" */
  RT_HINT_QUEENS = 1 << 3,
  RT_HINT_BITS = 1 << 4, /* a number that serves as a set of bits */
} RtHints;

/* Where the steps come from. Only an analysed recording has a log. */
typedef struct {
  RtLog *log;
  const RtLineRoles *corrections; /* or NULL */
  const char *language, *source;
  gboolean has_solutions; /* any notion of one */
} RtOrigin;

/* What the steps leave out. The last one adds to the counters what was done after the detail ended.
 */
typedef struct {
  gboolean has_output; /* that no step printed, in among what they did */
  gboolean is_counted;
  gboolean is_exact; /* or else only the calls are, and the rest is a floor */
  guint64 n_calls, n_pruned, n_cut, n_solutions;
} RtBeyond;

typedef struct RtRecording RtRecording;

RtRecording *rt_recording_new (void);
RtRecording *rt_recording_ref (RtRecording *self);
void rt_recording_unref (RtRecording *self);

/* Texts are numbered from 1, and 0 is the empty one. They last as long as the recording. */
guint32 rt_recording_add_text (RtRecording *self, const char *text);
const char *rt_recording_get_text (RtRecording *self, guint32 number);

/* Refuses what does not fit, or is past a limit. An end always fits, and nothing does after it. */
gboolean rt_recording_add (RtRecording *self, RtOp op, GError **error);
gboolean rt_recording_add_all (RtRecording *self, const RtOp *ops, guint n_ops, GError **error);
void rt_recording_close (RtRecording *self);

/* The analyser calls the first before any step, and the second before the end. Both copy, but the
 * diagnosis is taken. */
void rt_recording_introduce (RtRecording *self, const RtOrigin *origin);
void rt_recording_conclude (RtRecording *self, const RtLineRoles *lines, RtBeyond beyond,
                            RtRunDiagnosis *diagnosis);

typedef struct {
  guint64 n_steps, n_calls;
  guint64 n_first_calls; /* those that no other call is around */
  gboolean is_trace, is_closed;
  RtOrigin origin;
  RtBeyond beyond;
  const RtLineRoles *lines; /* as the analyser took them; NULL until it is done */
  const char *refusal;      /* why there was no room for more steps, or NULL */
} RtSummary;

RtSummary rt_recording_summarize (RtRecording *self);

/* NULL until the recording is closed. It lasts as long as the recording. */
const RtRunDiagnosis *rt_recording_get_diagnosis (RtRecording *self);

/* Compares a text with the output from an offset on. Returns how much of it the output has before
 * that ends, or -1 if they differ. */
gssize rt_recording_match_output (RtRecording *self, gsize offset, const char *text, gsize length);

/* The names of the variables so far, in order. Free only the array. */
GPtrArray *rt_recording_list_variables (RtRecording *self);

/* The step that makes a call, counted from 1; or else the last that makes one, or 0. */
guint64 rt_recording_find_call (RtRecording *self, guint64 call);

/* The step that starts a line of the output, counted from 1; or else the last step. It is 0 if the
 * steps do not have all the output. */
guint64 rt_recording_find_output (RtRecording *self, guint64 line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtRecording, rt_recording_unref)
