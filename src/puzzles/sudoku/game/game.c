#include "puzzles/sudoku/game/game.h"

#include "puzzles/sudoku/grid/layout.h"
#include "search/choices.h"

#define MAX_COST 500000

/* Other clues can make the same turns cost more, and a game that was saved must still open. */
#define MAX_COST_TO_LOAD (4 * MAX_COST)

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
  self->cost++;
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
write_entry (RtGame *self, int cell, int digit, gboolean is_tidy)
{
  RtGameCell after = self->cells[cell];
  int gone = (int) after.entry;

  if (digit == gone)
    return FALSE;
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

static void
remove_guess (RtGame *self, guint place)
{
  RtGuess gone = *get_guess (self, place);

  g_array_remove_index (self->guesses, place);
  for (; place < self->guesses->len; place++)
    if (get_guess (self, place)->parent_turn == gone.turn)
      get_guess (self, place)->parent_turn = gone.parent_turn;
}

static gboolean
drop_guess (RtGame *self, int cell)
{
  const RtGuess *guess = rt_game_find_guess (self, cell);

  if (guess != NULL)
    remove_guess (self, guess - get_guess (self, 0));
  return guess != NULL;
}

static gboolean
make_room_for_guess (RtGame *self)
{
  for (guint place = 0; place < self->guesses->len && self->guesses->len >= MAX_GUESSES; place++)
    if (get_guess (self, place)->status != RT_GUESS_OPEN)
      remove_guess (self, place);
  return self->guesses->len < MAX_GUESSES;
}

/* An entry may be called a guess long after it was written, and then takes in those made since. */
static gboolean
add_guess (RtGame *self, int cell)
{
  RtGuess guess = { .cell = cell,
                    .digit = (int) self->cells[cell].entry,
                    .turn = self->cells[cell].turn,
                    .parent_turn = G_MAXUINT };
  guint place = 0;

  if (guess.digit == 0 || rt_game_find_guess (self, cell) != NULL || !make_room_for_guess (self))
    return FALSE;
  for (; place < self->guesses->len && get_guess (self, place)->turn < guess.turn; place++)
    if (get_guess (self, place)->status == RT_GUESS_OPEN)
      guess.parent_turn = get_guess (self, place)->turn;
  for (guint later = place; later < self->guesses->len; later++)
    if (get_guess (self, later)->parent_turn == guess.parent_turn &&
        get_guess (self, later)->turn > guess.turn)
      get_guess (self, later)->parent_turn = guess.turn;
  g_array_insert_val (self->guesses, place, guess);
  return TRUE;
}

/* A guess is open for as long as its entry stands, and again if going back restores that. */
static void
update_guesses (RtGame *self)
{
  for (guint place = 0; place < self->guesses->len; place++) {
    RtGuess *guess = get_guess (self, place);
    const RtGameCell *cell = &self->cells[guess->cell];

    if (cell->turn == guess->turn && (int) cell->entry == guess->digit)
      guess->status = RT_GUESS_OPEN;
    else if (guess->status == RT_GUESS_OPEN)
      guess->status = RT_GUESS_ABANDONED;
  }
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
      guess->n_followers += self->cells[cell].turn > guess->turn && self->cells[cell].turn < end;
    end = guess->turn;
  }
}

static gboolean
go_back (RtGame *self, guint turn)
{
  g_autofree RtGameCell *cells = g_memdup2 (self->cells, sizeof self->cells);
  const RtChange *trail = (const RtChange *) self->trail->data;
  guint length = self->trail->len;
  gboolean has_changed = FALSE;

  count_followers (self);
  for (; length > 0 && trail[length - 1].turn >= turn; length--)
    cells[trail[length - 1].cell] = trail[length - 1].before;
  self->cost += (self->trail->len - length + self->units.n_cells * (1 + self->guesses->len)) / 32;
  for (int cell = 0; cell < self->units.n_cells; cell++)
    has_changed |= set_cell (self, cell, cells[cell]);
  return has_changed;
}

/* The cell is -1 if it has become a clue since. What followed the guess still goes. */
static gboolean
retreat (RtGame *self, int cell, guint turn)
{
  RtGuess *guess = (RtGuess *) rt_game_find_guess (self, cell);
  gboolean has_changed = go_back (self, turn);

  if (guess == NULL)
    return has_changed;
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

/* Returns -1 for a clue, or for a cell outside the grid. */
static int
find_cell (const RtGame *self, const RtTurn *turn)
{
  int size = self->units.size, cell = turn->row * size + turn->column;

  return turn->row < size && turn->column < size && self->grid.cells[cell] == 0 ? cell : -1;
}

static gboolean
apply_to_cell (RtGame *self, const RtTurn *turn)
{
  int cell = find_cell (self, turn), digit = (int) turn->number;

  if (cell < 0 || (turn->type <= RT_TURN_UNMARK && (digit < 1 || digit > self->units.size)))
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

  default:
    return write_entry (self, cell, digit, turn->type == RT_TURN_WRITE_TIDILY);
  }
}

static gboolean
apply (RtGame *self, const RtTurn *turn)
{
  switch (turn->type) {
  case RT_TURN_RETREAT:
    return retreat (self, find_cell (self, turn), turn->number);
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

/* Does the first turn that is not done yet, and returns whether that changed anything. */
static gboolean
advance (RtGame *self)
{
  const RtTurn *turn = &g_array_index (self->turns, RtTurn, self->n_done);

  self->step = turn->is_joined ? self->step : self->n_done;
  self->n_done++;

  gboolean has_changed = apply (self, turn);

  update_guesses (self);
  return has_changed;
}

static void
replay (RtGame *self, guint n_turns)
{
  memset (self->cells, 0, sizeof self->cells);
  g_array_set_size (self->guesses, 0);
  g_array_set_size (self->trail, 0);
  self->n_done = self->step = self->restart_seconds = self->cost = 0;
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
  return self->n_done + n_turns <= RT_MAX_TURNS && self->cost < MAX_COST;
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
    RtTurn *turn = &g_array_index (self->turns, RtTurn, self->n_done);
    const RtGuess *guess = rt_game_find_guess (self, find_cell (self, turn));

    turn->is_joined = self->n_done > first;
    if (turn->type == RT_TURN_RETREAT)
      turn->number = guess != NULL ? guess->turn : self->n_done;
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

gboolean
rt_game_load (RtGame *self, const RtTurn *turns, guint n_turns)
{
  g_return_val_if_fail (self->turns->len == 0, FALSE);

  g_array_append_vals (self->turns, turns, n_turns);
  while (self->n_done < MIN (n_turns, RT_MAX_TURNS) && self->cost < MAX_COST_TO_LOAD)
    advance (self);
  count_followers (self);
  return self->n_done == n_turns;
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

  while (parent >= 0 && get_guess (self, parent)->turn != get_guess (self, guess)->parent_turn)
    parent--;
  return parent;
}
