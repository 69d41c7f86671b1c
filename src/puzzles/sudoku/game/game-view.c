#include "puzzles/sudoku/game/game-view.h"

#include "puzzles/sudoku/picture/handwriting.h"
#include "puzzles/sudoku/sudoku.h"

static guint
find_first_guessed_turn (const RtGame *self)
{
  for (guint i = 0; i < self->guesses->len; i++)
    if (g_array_index (self->guesses, RtGuess, i).status == RT_GUESS_OPEN)
      return g_array_index (self->guesses, RtGuess, i).turn;
  return G_MAXUINT;
}

GBytes *
rt_game_dup_handwriting (const RtGame *self, const RtMistakes *mistakes)
{
  RtHandwriting *writing = g_new0 (RtHandwriting, 1);
  guint guessed = find_first_guessed_turn (self);

  writing->is_finished = rt_game_is_finished (self);
  for (int cell = 0; cell < self->units.n_cells; cell++) {
    const RtGameCell *own = &self->cells[cell];

    writing->cells[cell] = (RtWrittenCell){
      .marks = own->marks,
      .struck = own->struck,
      .entry = own->entry,
      .is_guess = rt_game_find_guess (self, cell) != NULL,
      .follows_guess = own->turn > guessed,
      .is_wrong = mistakes != NULL && mistakes->wrong[cell] != 0,
      .missing = mistakes != NULL ? mistakes->missing[cell] : 0,
    };
  }
  return g_bytes_new_take (writing, sizeof *writing);
}

RtPuzzle *
rt_game_dup_puzzle (const RtGame *self)
{
  RtGrid position = rt_game_get_position (self);
  RtSudoku *puzzle = (RtSudoku *) rt_sudoku_new (&position);

  for (int cell = 0; cell < self->units.n_cells; cell++)
    puzzle->is_entry[cell] = self->cells[cell].entry != 0;
  return &puzzle->base;
}
