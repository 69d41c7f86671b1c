/* The run of a recording, and the looks that a person can give its variables. */
#pragma once

#include "recording/recording.h"
#include "search/run.h"

/* These numbers are stored in the window's state. */
typedef enum {
  RT_LOOK_AUTOMATIC, /* shown if it ever changes, and as a board if it is recognised */
  RT_LOOK_HIDDEN,
  RT_LOOK_PLAIN,
  RT_LOOK_SUDOKU,
  RT_LOOK_QUEENS,
} RtLook;

typedef struct {
  RtLook of_variable[RT_MAX_VARIABLES];
} RtLooks;

/* Shows just the variables in a list such as "board:sudoku,count". */
gboolean rt_looks_parse (RtLooks *self, RtRecording *recording, const char *list, GError **error);

/* The recording may still be growing. */
RtRun *rt_recorded_run_new (RtRecording *recording, const RtLooks *looks);

/* The same run with other looks. The two share their index. */
RtRun *rt_recorded_run_restyle (const RtRun *self, const RtLooks *looks);

/* NULL for a run of any other kind. */
RtRecording *rt_run_get_recording (const RtRun *self);
