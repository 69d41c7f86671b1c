#include "puzzles/sudoku/game/game.h"

#include "puzzles/sudoku/grid/layout.h"
#include "search/choices.h"

#define MAX_CHANGES 1000000
#define MAX_GUESSES 100 /* past it, the oldest that is not open is forgotten */

static RtGuess *
get_guess (const RtGame *self, guint place)
{
  return &g_array_index (self->guesses, RtGuess, place);
}

static const RtChange *
get_last_change (const RtGame *self)
{
  return self->trail->len > 0 ? &g_array_index (self->trail, RtChange, self->trail->len - 1) : NULL;
}

static gboolean
set_cell (RtGame *self, int cell, RtGameCell after)
{
  RtChange change = { .turn = self->step, .cell = cell, .before = self->cells[cell] };

  if (memcmp (&after, &change.before, sizeof after) == 0)
    return FALSE;
  g_array_append_val (self->trail, change);
  self->cells[cell] = after;
  return TRUE;
}

static RtGameCell
forget (RtGameCell cell, guint32 digits)
{
  cell.marks &= ~digits;
  cell.covered &= ~digits;
  cell.removed &= ~digits;
  cell.struck &= ~digits;
  return cell;
}

static gboolean
sees_entry (const RtGame *self, int cell, guint32 digit)
{
  for (int index = 0; index < self->units.n_of_cell[cell]; index++) {
    const RtUnit *unit = rt_units_get (&self->units, cell, index);

    for (int i = 0; i < unit->length; i++)
      if (self->cells[unit->cells[i]].entry == digit)
        return TRUE;
  }
  return FALSE;
}

/* Around a cell whose entry has changed, brings back the marks of the digit that went, and covers
 * those of the one that came. Either may be 0. */
static void
tidy_peers (RtGame *self, int cell, int gone, int come)
{
  for (int index = 0; index < self->units.n_of_cell[cell]; index++) {
    const RtUnit *unit = rt_units_get (&self->units, cell, index);

    for (int i = 0; i < unit->length; i++) {
      RtGameCell peer = self->cells[unit->cells[i]];
      guint32 moving = come != 0 ? peer.marks & rt_digit_bit (come) : 0;

      if (gone != 0 && peer.covered & rt_digit_bit (gone) &&
          !sees_entry (self, unit->cells[i], gone))
        moving |= rt_digit_bit (gone);
      peer.marks ^= moving;
      peer.covered ^= moving;
      set_cell (self, unit->cells[i], peer);
    }
  }
}

static gboolean
drop_guess (RtGame *self, int cell)
{
  const RtGuess *guess = rt_game_find_guess (self, cell);

  if (guess != NULL)
    g_array_remove_index (self->guesses, guess - get_guess (self, 0));
  return guess != NULL;
}

static gboolean
write_entry (RtGame *self, int cell, int digit, gboolean is_tidy)
{
  RtGameCell after = self->cells[cell];
  int gone = (int) after.entry;

  if (digit == gone)
    return FALSE;
  drop_guess (self, cell);
  after.entry = digit;
  after.turn = digit != 0 ? self->step : 0;
  set_cell (self, cell, after);
  tidy_peers (self, cell, gone, is_tidy ? digit : 0);
  return TRUE;
}

static gboolean
mark (RtGame *self, int cell, int digit)
{
  RtGameCell after = forget (self->cells[cell], rt_digit_bit (digit));

  after.marks |= rt_digit_bit (digit);
  return after.entry == 0 && set_cell (self, cell, after);
}

/* To take away a mark straight after making it mends a slip, and rules nothing out. */
static gboolean
unmark (RtGame *self, int cell, int digit)
{
  const RtChange *last = get_last_change (self);
  RtGameCell after = self->cells[cell];
  guint32 bit = rt_digit_bit (digit);

  if (after.entry != 0 || !(after.marks & bit))
    return FALSE;
  if (last != NULL && last->cell == cell && last->turn + 1 == self->step &&
      !(last->before.marks & bit) &&
      g_array_index (self->turns, RtTurn, last->turn).type == RT_TURN_MARK)
    return set_cell (self, cell, last->before);
  after.marks &= ~bit;
  after.removed |= bit;
  return set_cell (self, cell, after);
}

static gboolean
fill_marks (RtGame *self)
{
  guint32 clues[RT_MAX_UNITS] = { 0 }, entries[RT_MAX_UNITS] = { 0 };
  gboolean has_changed = FALSE;

  for (int cell = 0; cell < self->units.n_cells; cell++) {
    for (int i = 0; i < self->units.n_of_cell[cell]; i++) {
      clues[self->units.of_cell[cell][i]] |= 1U << self->grid.cells[cell] >> 1;
      entries[self->units.of_cell[cell][i]] |= 1U << self->cells[cell].entry >> 1;
    }
  }
  for (int cell = 0; cell < self->units.n_cells; cell++) {
    RtGameCell after = self->cells[cell];
    guint32 fitting = rt_choices_below (self->units.size) & ~after.removed & ~after.struck;
    guint32 hidden = 0;

    for (int i = 0; i < self->units.n_of_cell[cell]; i++) {
      fitting &= ~clues[self->units.of_cell[cell][i]];
      hidden |= entries[self->units.of_cell[cell][i]];
    }
    after.marks = fitting & ~hidden;
    after.covered = fitting & hidden;
    has_changed |= self->grid.cells[cell] == 0 && set_cell (self, cell, after);
  }
  return has_changed;
}

static gboolean
clear_marks (RtGame *self)
{
  gboolean has_changed = FALSE;

  for (int cell = 0; cell < self->units.n_cells; cell++)
    has_changed |= set_cell (self, cell, forget (self->cells[cell], ~self->cells[cell].struck));
  return has_changed;
}

static gboolean
add_guess (RtGame *self, int cell)
{
  RtGuess guess = { .cell = cell,
                    .digit = (int) self->cells[cell].entry,
                    .first_turn = self->cells[cell].turn,
                    .last_turn = G_MAXUINT };
  guint place = self->guesses->len;

  if (guess.digit == 0 || rt_game_find_guess (self, cell) != NULL)
    return FALSE;
  while (place > 0 && get_guess (self, place - 1)->first_turn > guess.first_turn)
    place--;
  g_array_insert_val (self->guesses, place, guess);
  for (place = 0; place < self->guesses->len && self->guesses->len > MAX_GUESSES; place++)
    if (get_guess (self, place)->status != RT_GUESS_OPEN)
      g_array_remove_index (self->guesses, place);
  return TRUE;
}

static void
count_followers (RtGame *self)
{
  guint end = G_MAXUINT;

  for (guint place = self->guesses->len; place-- > 0;) {
    RtGuess *guess = get_guess (self, place);

    if (guess->status != RT_GUESS_OPEN)
      continue;
    guess->n_followers = 0;
    for (int cell = 0; cell < self->units.n_cells; cell++)
      guess->n_followers +=
          self->cells[cell].turn > guess->first_turn && self->cells[cell].turn < end;
    end = guess->first_turn;
  }
}

static gboolean
go_back (RtGame *self, guint turn)
{
  guint n_changes = self->trail->len;

  count_followers (self);
  for (const RtChange *last; (last = get_last_change (self)) != NULL && last->turn >= turn;) {
    self->cells[last->cell] = last->before;
    g_array_set_size (self->trail, self->trail->len - 1);
  }
  for (guint place = 0; place < self->guesses->len; place++) {
    RtGuess *guess = get_guess (self, place);

    if (guess->status == RT_GUESS_OPEN && guess->first_turn >= turn) {
      guess->status = RT_GUESS_ABANDONED;
      guess->last_turn = self->step;
    }
  }
  return self->trail->len < n_changes;
}

static gboolean
retreat (RtGame *self, int cell)
{
  RtGuess *guess = (RtGuess *) rt_game_find_guess (self, cell);

  if (guess == NULL)
    return FALSE;
  go_back (self, guess->first_turn);
  guess->status = RT_GUESS_FAILED;
  /* The guess may have replaced another entry, which would hide the strike. */
  write_entry (self, cell, 0, FALSE);

  RtGameCell after = forget (self->cells[cell], rt_digit_bit (guess->digit));

  after.struck |= rt_digit_bit (guess->digit);
  set_cell (self, cell, after);
  return TRUE;
}

static gboolean
restart (RtGame *self, guint seconds)
{
  gboolean has_changed = go_back (self, 0) || self->guesses->len > 0;

  g_array_set_size (self->guesses, 0);
  has_changed |= seconds != self->restart_seconds;
  self->restart_seconds = seconds;
  return has_changed;
}

static gboolean
apply_to_cell (RtGame *self, const RtTurn *turn)
{
  int size = self->units.size, cell = turn->row * size + turn->column;
  int digit = (int) turn->number;

  if (turn->row >= size || turn->column >= size || self->grid.cells[cell] != 0 ||
      (turn->type <= RT_TURN_UNMARK && (digit < 1 || digit > size)))
    return FALSE;
  switch (turn->type) {
  case RT_TURN_MARK:
    return mark (self, cell, digit);
  case RT_TURN_UNMARK:
    return unmark (self, cell, digit);
  case RT_TURN_ERASE:
    return write_entry (self, cell, 0, FALSE) || set_cell (self, cell, (RtGameCell){ 0 });
  case RT_TURN_GUESS:
    return add_guess (self, cell);
  case RT_TURN_KEEP:
    return drop_guess (self, cell);
  case RT_TURN_RETREAT:
    return retreat (self, cell);
  default:
    return write_entry (self, cell, digit, turn->type == RT_TURN_WRITE_TIDILY);
  }
}

/* Does the first turn that is not done yet, and returns whether that changed anything. */
static gboolean
advance (RtGame *self)
{
  const RtTurn *turn = &g_array_index (self->turns, RtTurn, self->n_done);

  self->step = turn->is_joined ? self->step : self->n_done;
  self->n_done++;
  switch (turn->type) {
  case RT_TURN_GO_BACK:
    return go_back (self, turn->number);
  case RT_TURN_RESTART:
    return restart (self, turn->number);
  case RT_TURN_FILL_MARKS:
    return fill_marks (self);
  case RT_TURN_CLEAR_MARKS:
    return clear_marks (self);
  default:
    return apply_to_cell (self, turn);
  }
}

static void
replay (RtGame *self, guint n_turns)
{
  memset (self->cells, 0, sizeof self->cells);
  g_array_set_size (self->guesses, 0);
  g_array_set_size (self->trail, 0);
  self->n_done = self->step = self->restart_seconds = 0;
  while (self->n_done < n_turns)
    advance (self);
  count_followers (self);
}

RtGame *
rt_game_new (const RtGrid *grid)
{
  RtGame *self = g_new0 (RtGame, 1);

  self->turns = g_array_new (FALSE, FALSE, sizeof (RtTurn));
  self->guesses = g_array_new (FALSE, FALSE, sizeof (RtGuess));
  self->trail = g_array_new (FALSE, FALSE, sizeof (RtChange));
  rt_game_set_grid (self, grid);
  return self;
}

RtGame *
rt_game_copy (const RtGame *self)
{
  RtGame *copy = g_memdup2 (self, sizeof *self);

  copy->turns = g_array_copy (self->turns);
  copy->guesses = g_array_copy (self->guesses);
  copy->trail = g_array_copy (self->trail);
  return copy;
}

void
rt_game_free (RtGame *self)
{
  g_array_unref (self->turns);
  g_array_unref (self->guesses);
  g_array_unref (self->trail);
  g_free (self);
}

void
rt_game_set_grid (RtGame *self, const RtGrid *grid)
{
  self->grid = *grid;
  rt_units_init (&self->units, grid);
  replay (self, self->n_done);
}

gboolean
rt_game_has_room (const RtGame *self, guint n_turns)
{
  return self->n_done + n_turns <= RT_MAX_TURNS && self->trail->len < MAX_CHANGES;
}

gboolean
rt_game_play (RtGame *self, const RtTurn *turns, guint n_turns)
{
  guint first = self->n_done, step = self->step;
  gboolean has_changed = FALSE;

  if (!rt_game_has_room (self, n_turns))
    return FALSE;
  /* What was undone can still be redone until a turn has changed something. */
  g_array_insert_vals (self->turns, first, turns, n_turns);
  while (self->n_done < first + n_turns) {
    g_array_index (self->turns, RtTurn, self->n_done).is_joined = self->n_done > first;
    has_changed |= advance (self);
  }
  if (has_changed) {
    g_array_set_size (self->turns, self->n_done);
    count_followers (self);
  } else {
    g_array_remove_range (self->turns, first, n_turns);
    self->n_done = first;
    self->step = step;
  }
  return has_changed;
}

void
rt_game_append (RtGame *self, RtTurn turn)
{
  g_return_if_fail (self->n_done == self->turns->len && turn.type < RT_N_TURN_TYPES);

  g_array_append_val (self->turns, turn);
  advance (self);
  count_followers (self);
}

gboolean
rt_game_undo (RtGame *self)
{
  if (self->n_done == 0)
    return FALSE;
  replay (self, self->step);
  return TRUE;
}

gboolean
rt_game_redo (RtGame *self)
{
  if (self->n_done == self->turns->len)
    return FALSE;
  do
    advance (self);
  while (self->n_done < self->turns->len &&
         g_array_index (self->turns, RtTurn, self->n_done).is_joined);
  count_followers (self);
  return TRUE;
}

guint
rt_game_get_seconds (const RtGame *self)
{
  guint seconds = self->milliseconds / 1000;

  return seconds - MIN (seconds, self->restart_seconds);
}

RtGrid
rt_game_get_position (const RtGame *self)
{
  RtGrid position = self->grid;

  for (int cell = 0; cell < self->units.n_cells; cell++)
    position.cells[cell] += self->cells[cell].entry;
  return position;
}

int
rt_game_count_entries (const RtGame *self)
{
  int count = 0;

  for (int cell = 0; cell < self->units.n_cells; cell++)
    count += self->cells[cell].entry != 0;
  return count;
}

gboolean
rt_game_is_finished (const RtGame *self)
{
  RtGrid position = rt_game_get_position (self);
  RtClash clash;

  return rt_grid_count (&position, 0) == 0 && !rt_grid_has_flaw (&position) &&
         !rt_units_find_clash (&self->units, position.cells, &clash);
}

const RtGuess *
rt_game_find_guess (const RtGame *self, int cell)
{
  for (guint place = self->guesses->len; place-- > 0;)
    if (get_guess (self, place)->status == RT_GUESS_OPEN && get_guess (self, place)->cell == cell)
      return get_guess (self, place);
  return NULL;
}

const RtGuess *
rt_game_get_last_guess (const RtGame *self)
{
  for (guint place = self->guesses->len; place-- > 0;)
    if (get_guess (self, place)->status == RT_GUESS_OPEN)
      return get_guess (self, place);
  return NULL;
}

int
rt_game_find_parent (const RtGame *self, int guess)
{
  int parent = guess - 1;

  while (parent >= 0 && get_guess (self, parent)->last_turn <= get_guess (self, guess)->first_turn)
    parent--;
  return parent;
}
