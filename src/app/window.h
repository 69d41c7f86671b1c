/* A main window: one puzzle, which is being edited or watched, and perhaps the collection that it
 * came from. */
#pragma once

#include "model/state.h"
#include "puzzles/sudoku/collection.h"

#include <adwaita.h>

#define RT_TYPE_WINDOW (rt_window_get_type ())
G_DECLARE_FINAL_TYPE (RtWindow, rt_window, RT, WINDOW, AdwApplicationWindow)

/* Takes the state, and comes back as that says. */
RtWindow *rt_window_new (GtkApplication *application, RtState *state);

void rt_window_open (RtWindow *self, GFile *file);

/* Replaces the puzzle, with an offer to undo that. */
void rt_window_load_puzzle (RtWindow *self, const RtPuzzle *puzzle, const char *name);

/* Shows a collection, or loads its puzzle if it has only one. */
void rt_window_load_collection (RtWindow *self, RtCollection *collection, const char *name);

/* Loads a puzzle, and plays its search. */
void rt_window_demonstrate (RtWindow *self, const RtPuzzle *puzzle, const char *name,
                            const RtPlan *plan, double speed);

/* Closes it, to come back at the next start. */
void rt_window_quit (RtWindow *self);
