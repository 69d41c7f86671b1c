/* Sets a recording beside another, or beside Retrace's own search of the same puzzle. */
#pragma once

#include "puzzles/puzzle.h"
#include "recording/recording.h"
#include "search/contrast.h"

/* The Sudoku or the queens that a finished recording is drawn as, or NULL. */
RtPuzzle *rt_recording_find_puzzle (RtRecording *self);

/* Plain backtracking, which stops at the first solution if the program made no call after its own.
 */
RtRun *rt_recording_new_rival (RtRecording *self, const RtPuzzle *puzzle);

/* Adds what the runs themselves show of their inputs and their ends. Here and below, at least one
 * is a recording's. */
RtPremise rt_premise_examine (RtPremise known, RtRun *const runs[RT_MAX_LANES]);

/* For runs that are known to have had different inputs. */
const char *rt_describe_other_inputs (void);

RtContrast *rt_contrast_recorded (RtRun *const runs[RT_MAX_LANES], RtPremise premise,
                                  const RtWork *work);
