/* The named parts of a puzzle. One table per kind gives the editor its rows, the command line its
 * specs, and documents their keys, so together the settings must say everything about a puzzle. */
#pragma once

#include "base/text-source.h"
#include "puzzles/puzzle.h"

typedef enum {
  RT_SETTING_NUMBER, /* an int at `offset`, from `min` to `max` */
  RT_SETTING_SWITCH, /* a gboolean at `offset`, unless it has `get` and `set` */
  RT_SETTING_TEXT,   /* read and written by `get` and `set` */
  RT_SETTING_CHOICE, /* the same, but one of `choices` */
} RtSettingType;

typedef enum {
  RT_STORED_ALWAYS,
  RT_STORED_IF_USED, /* if it is not as a new puzzle has it */
  RT_STORED_NEVER,   /* because the others imply it */
} RtStorage;

struct RtSetting {
  const char *name;  /* never changes */
  const char *label; /* marked with N_(), or NULL for one that is edited on the board */
  RtSettingType type;
  gsize offset;
  int min, max;
  char *(*get) (const RtPuzzle *puzzle);
  gboolean (*set) (RtPuzzle *puzzle, const char *text, GError **error);
  void (*changed) (RtPuzzle *puzzle); /* brings the rest of the puzzle into line; may be NULL */
  void (*chosen) (RtPuzzle *puzzle);  /* the same, but only after a person's change in the window */
  RtStorage storage;
  const char *const *choices, *const *choice_titles; /* the titles are marked with N_(), or NULL */
  const char *loss; /* marked with N_(): news of what a change has thrown away, or NULL */
};

const RtSetting *rt_puzzle_find_setting (const RtPuzzle *self, const char *name, GError **error);
char *rt_puzzle_get (const RtPuzzle *self, const RtSetting *setting);

/* The value for a document or a spec, or NULL if it is to be left out. */
char *rt_puzzle_get_stored (const RtPuzzle *self, const RtSetting *setting);

/* Leaves the puzzle as it was if it fails. */
gboolean rt_puzzle_set (RtPuzzle *self, const RtSetting *setting, const char *text, GError **error);
