/* A Sudoku that a person is solving.
 *
 * A game is its clues and a list of turns, and the position is what replaying them gives. So Undo,
 * a retreat and the way back to the last right position all work after a file is opened again, and
 * a clue can be corrected in mid-game. What a turn does is part of the document format.
 */
#pragma once

#include "puzzles/sudoku/grid/units.h"

#define RT_MAX_TURNS 20000

/* A turn that does not apply, as on a clue or outside the grid, does nothing. */
typedef enum {
  RT_TURN_WRITE,
  RT_TURN_WRITE_TIDILY, /* and cover the digit's marks in the cell's peers */
  RT_TURN_MARK,
  RT_TURN_UNMARK,
  RT_TURN_ERASE,   /* the cell's entry, or if it has none, its marks */
  RT_TURN_GUESS,   /* call the cell's entry a guess */
  RT_TURN_KEEP,    /* call it a guess no longer */
  RT_TURN_RETREAT, /* to before the turn `number`, which rt_game_play() fills in */
  RT_TURN_GO_BACK, /* to the position before the turn `number` */
  RT_TURN_RESTART, /* when the clock stood at `number` seconds */
  RT_TURN_FILL_MARKS,
  RT_TURN_CLEAR_MARKS,
  RT_N_TURN_TYPES,
} RtTurnType;

/* The cell is a row and a column, so that it keeps its place if the size changes. */
typedef struct {
  guint8 type, row, column;
  guint8 is_joined; /* to the turn before, as one step to undo */
  guint32 number;   /* a digit, unless the type says otherwise */
} RtTurn;

/* No digit is in more than one of the four sets. Bit 0 stands for 1. */
typedef struct {
  guint32 marks;   /* on show while the cell has no entry */
  guint32 covered; /* marks that a peer's entry hides; they come back when it goes */
  guint32 removed; /* marks that the person has taken away */
  guint32 struck;  /* guesses that were taken back */
  guint32 turn;    /* that wrote the entry */
  guint32 entry;
} RtGameCell;

typedef enum {
  RT_GUESS_OPEN,
  RT_GUESS_FAILED,    /* the person retreated to it */
  RT_GUESS_ABANDONED, /* its entry went in some other way */
} RtGuessStatus;

typedef struct {
  int cell, digit;
  RtGuessStatus status;
  guint turn;        /* that wrote it */
  guint parent_turn; /* that wrote the guess under which it was made, or G_MAXUINT */
  int n_followers;   /* entries made after it, and before the next guess */
} RtGuess;

/* The clock and the number of hints are the only fields that are changed from outside. */
typedef struct {
  RtGrid grid;
  GArray *turns; /* those from `n_done` on have been undone */
  guint n_done;
  guint64 milliseconds;
  guint n_hints;

  /* What the turns give. */
  RtUnits units;
  RtGameCell cells[RT_GRID_MAX_CELLS];
  GArray *guesses; /* RtGuesses by their turn, so each comes before those made under it */
  GArray *trail;   /* RtChanges, oldest first; going back adds to them too */
  guint cost;      /* of replaying the turns, in changes */
  guint step;      /* the last turn done, or the first of those that it is joined to */
  guint restart_seconds;
} RtGame;

/* A cell as it was before a turn. */
typedef struct {
  guint turn;
  int cell;
  RtGameCell before;
} RtChange;

RtGame *rt_game_new (const RtGrid *grid);
RtGame *rt_game_copy (const RtGame *self);
void rt_game_free (RtGame *self);

/* Replays the turns on other clues. */
void rt_game_set_grid (RtGame *self, const RtGrid *grid);

static inline RtTurn
rt_turn_at (const RtGame *game, RtTurnType type, int cell, int digit)
{
  return (RtTurn){
    .type = type, .row = cell / game->units.size, .column = cell % game->units.size, .number = digit
  };
}

gboolean rt_game_has_room (const RtGame *self, guint n_turns);

/* Takes the turns as one step to undo. Returns FALSE, and forgets them, if they change nothing. */
gboolean rt_game_play (RtGame *self, const RtTurn *turns, guint n_turns);

/* Gives a new game the turns of a stored one, whether or not they change anything. Returns FALSE if
 * they are far more than it has room for. */
gboolean rt_game_load (RtGame *self, const RtTurn *turns, guint n_turns);

/* Each returns FALSE if there is nothing to do. */
gboolean rt_game_undo (RtGame *self);
gboolean rt_game_redo (RtGame *self);

/* Since the last restart. */
guint rt_game_get_seconds (const RtGame *self);

/* The clues and the entries together. */
RtGrid rt_game_get_position (const RtGame *self);
int rt_game_count_entries (const RtGame *self);
gboolean rt_game_is_finished (const RtGame *self);

/* Each returns NULL if there is no such guess that is open. */
const RtGuess *rt_game_find_guess (const RtGame *self, int cell);
const RtGuess *rt_game_get_last_guess (const RtGame *self);

/* The guess under which another was made, or -1. Both are places in `guesses`. */
int rt_game_find_parent (const RtGame *self, int guess);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtGame, rt_game_free)
