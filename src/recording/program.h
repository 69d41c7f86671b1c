/* A recording as a kind of puzzle, so that the window and the exporters take it like any other. */
#pragma once

#include "puzzles/view.h"
#include "recording/moment.h"

typedef enum {
  RT_LOOK_AUTOMATIC, /* shown if it ever changes */
  RT_LOOK_HIDDEN,
  RT_LOOK_PLAIN,
  RT_LOOK_SUDOKU,
  RT_LOOK_QUEENS,
} RtLook;

/* For scripts; ends with NULL. */
extern const char *const rt_look_names[];

typedef struct {
  RtPuzzle base;
  RtRecording *recording;
  guint8 looks[RT_MAX_VARIABLES];
} RtProgram;

extern const RtPuzzleKind rt_program_kind;

RtPuzzle *rt_program_new (RtRecording *recording);
RtEngine *rt_recording_new_engine (RtRecording *self);
void rt_program_paint (const RtScene *scene, RtCanvas *canvas, double side);

/* The names of the variables so far, in order. Free only the array. */
GPtrArray *rt_program_list_variables (const RtPuzzle *self);

/* Shows just the variables in a list such as "board:sudoku,count". */
gboolean rt_program_choose (RtPuzzle *self, const char *list, GError **error);

static inline RtRecording *
rt_program_get_recording (const RtPuzzle *self)
{
  return ((const RtProgram *) self)->recording;
}

static inline gboolean
rt_program_shows (const RtPuzzle *self, const RtMoment *moment, int variable)
{
  RtLook look = ((const RtProgram *) self)->looks[variable];

  return look == RT_LOOK_AUTOMATIC ? moment->variables[variable].changes : look != RT_LOOK_HIDDEN;
}
