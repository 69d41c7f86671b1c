/* Games, Check and hints, against naive solvers. */
#include "naive.h"
#include "puzzles/sudoku/game/game-text.h"
#include "puzzles/sudoku/game/hint.h"
#include "six-by-six.h"
#include "support.h"

#define HARD "3.......4..4..5296...8.4...5.8.2..4..4.....8..9..5.1.2...7.1...8175..9..9.......7"

static RtGame *
new_game (const char *clues, const char *turns)
{
  g_autofree char *spec = g_strconcat ("sudoku:", clues, NULL);
  g_autoptr (RtPuzzle) puzzle = parse (spec);
  RtGame *game = rt_game_new (rt_sudoku_get_grid (puzzle));

  g_assert_true (rt_game_parse_turns (game, turns, NULL));
  return game;
}

static gboolean
play (RtGame *game, RtTurnType type, int cell, int digit)
{
  RtTurn turn = rt_turn_at (game, type, cell, digit);

  return rt_game_play (game, &turn, 1);
}

/* A naive solution is digits parted by spaces. */
static int
digit_at (const char *solution, int cell)
{
  return solution[(gsize) cell * 2] - '0';
}

static int
count_mistakes (const RtGame *game, RtAnswerKey *key, RtMistakes *mistakes)
{
  if (!key->is_lasting)
    rt_answer_key_find (key, game, NULL);
  rt_game_check (game, key, mistakes);
  return mistakes->n_wrong + mistakes->n_missing;
}

static void
take_random_turn (RtGame *game, const char *solution)
{
  int cell = g_test_rand_int_range (0, game->units.n_cells);
  int any = g_test_rand_int_range (1, game->units.size + 1);
  int roll = g_test_rand_int_range (0, 100);
  const RtGuess *guess = rt_game_get_last_guess (game);

  if (roll < 20)
    play (game, RT_TURN_WRITE + roll % 2, cell, roll < 10 ? digit_at (solution, cell) : any);
  else if (roll < 75)
    play (game, roll < 40 ? RT_TURN_MARK : RT_TURN_UNMARK, cell, any);
  else if (roll < 80)
    play (game, RT_TURN_ERASE, cell, 0);
  else if (roll < 85)
    play (game, roll < 84 ? RT_TURN_FILL_MARKS : RT_TURN_CLEAR_MARKS, 0, 0);
  else if (roll < 90 && play (game, RT_TURN_WRITE_TIDILY, cell, any))
    g_assert_true (play (game, RT_TURN_GUESS, cell, 0));
  else if (roll < 95 && guess != NULL)
    g_assert_true (play (game, RT_TURN_RETREAT, guess->cell, 0));
  else
    (roll % 2 ? rt_game_undo : rt_game_redo) (game);
}

static void
assert_check_is_true (const RtGame *game, const RtMistakes *mistakes, const char *solution)
{
  for (int cell = 0; cell < game->units.n_cells; cell++) {
    const RtGameCell *own = &game->cells[cell];
    guint32 right = rt_digit_bit (digit_at (solution, cell));
    gboolean is_blank = game->grid.cells[cell] == 0 && own->entry == 0;

    g_assert_cmpint (mistakes->wrong[cell], ==,
                     (int) own->entry == digit_at (solution, cell) ? 0 : (int) own->entry);
    g_assert_cmpint (mistakes->missing[cell], ==,
                     is_blank && (own->removed | own->struck) & right ? digit_at (solution, cell)
                                                                      : 0);
  }
}

static void
take_true_hint (RtGame *game, const RtAnswerKey *key, const char *solution)
{
  g_autoptr (RtHint) hint = rt_hint_find (game, key, RT_TURN_WRITE_TIDILY, NULL);

  for (guint i = 0; i < hint->turns->len; i++) {
    const RtTurn *turn = &g_array_index (hint->turns, RtTurn, i);
    int cell = turn->row * game->units.size + turn->column;

    g_assert_cmpint (game->grid.cells[cell], ==, 0);
    if (turn->type != RT_TURN_MARK)
      g_assert_cmpint ((int) turn->number == digit_at (solution, cell), ==,
                       turn->type == RT_TURN_WRITE_TIDILY);
  }
  g_assert_true (rt_game_play (game, (const RtTurn *) hint->turns->data, hint->turns->len));
}

static void
assert_reads_back (const RtGame *game)
{
  g_autofree char *text = rt_game_format_turns (game);
  g_autoptr (RtGame) again = rt_game_new (&game->grid);

  g_assert_true (rt_game_parse_turns (again, text, NULL));
  g_assert_cmpmem (again->cells, sizeof again->cells, game->cells, sizeof game->cells);
  g_assert_cmpuint (again->guesses->len, ==, game->guesses->len);
  for (guint i = 0; i < game->guesses->len; i++)
    g_assert_cmpmem (&g_array_index (again->guesses, RtGuess, i), offsetof (RtGuess, n_followers),
                     &g_array_index (game->guesses, RtGuess, i), offsetof (RtGuess, n_followers));
}

/* Random turns, right and wrong, between hints, until the puzzle is solved. */
static void
play_to_the_end (const RtGrid *grid, const char *solution)
{
  g_autoptr (RtGame) game = rt_game_new (grid);
  RtAnswerKey key = { 0 };
  RtMistakes mistakes;

  for (int round = 0; !rt_game_is_finished (game); round++) {
    g_assert_cmpint (round, <, 1000);
    for (int i = round < 60 ? g_test_rand_int_range (0, 6) : 0; i > 0; i--)
      take_random_turn (game, solution);

    int n_mistakes = count_mistakes (game, &key, &mistakes);

    assert_check_is_true (game, &mistakes, solution);
    if (n_mistakes > 0 && g_test_rand_bit ()) {
      RtTurn back = rt_game_find_way_back (game, &key);

      g_assert_true (rt_game_play (game, &back, 1));
      g_assert_cmpint (count_mistakes (game, &key, &mistakes), ==, 0);
    } else if (n_mistakes > 0) {
      g_autoptr (GArray) mends = rt_game_list_mends (game, &key, &mistakes);

      g_assert_true (rt_game_play (game, (const RtTurn *) mends->data, mends->len));
      g_assert_cmpint (count_mistakes (game, &key, &mistakes), ==, 0);
    } else if (!rt_game_is_finished (game)) {
      take_true_hint (game, &key, solution);
    }
  }
  g_assert_cmpint (count_mistakes (game, &key, &mistakes), ==, 0);
  assert_reads_back (game);
}

static void
test_hints_are_true (void)
{
  const char *const classics[] = { EASY, HARD, FIENDISH };

  for (int i = 0; i < 6; i++) {
    g_autoptr (RtGame) game = new_game (classics[i % 3], "");
    g_autoptr (GPtrArray) solutions = naive_sudoku (3, 3, game->grid.cells, 1);

    play_to_the_end (&game->grid, solutions->pdata[0]);
  }
}

static void
test_hints_are_true_in_variants (void)
{
  for (int n_played = 0; n_played < 16;) {
    RtGrid grid = random_variant (n_played % 8, n_played % 8 < 4 ? 11 : 4);
    g_autoptr (GPtrArray) solutions = solve_naively (&grid);

    if (solutions->len == 1) {
      play_to_the_end (&grid, solutions->pdata[0]);
      n_played++;
    }
  }
}

static guint
count_solutions (const RtGame *game)
{
  RtGrid position = rt_game_get_position (game);
  g_autoptr (GPtrArray) solutions = solve_naively (&position);

  return solutions->len;
}

/* Any solution will do, so an entry is wrong only if it leaves none. */
static void
test_several_solutions (void)
{
  for (int i = 0; i < 24; i++) {
    RtGrid grid = random_variant (i % 4, 8);
    g_autoptr (RtGame) game = rt_game_new (&grid);
    RtAnswerKey key = { 0 };
    RtMistakes mistakes;

    while (count_solutions (game) > 1) {
      play (game, RT_TURN_WRITE, g_test_rand_int_range (0, 36), g_test_rand_int_range (1, 7));
      g_assert_cmpint (count_mistakes (game, &key, &mistakes) > 0, ==, count_solutions (game) == 0);
      if (mistakes.n_wrong == 0)
        continue;
      rt_game_undo (game);
      g_assert_cmpint (count_mistakes (game, &key, &mistakes), ==, 0);

      g_autoptr (RtHint) hint = rt_hint_find (game, &key, RT_TURN_WRITE, NULL);

      g_assert_true (rt_game_play (game, (const RtTurn *) hint->turns->data, hint->turns->len));
      g_assert_cmpuint (count_solutions (game), >, 0);
    }
  }
}

static guint32
digits (const char *list)
{
  guint32 set = 0;

  for (; *list != '\0'; list++)
    set |= rt_digit_bit (*list - '0');
  return set;
}

/* In the easy puzzle r1c3 may be 1, 2 or 4, and is 4. r1c4 may be 2 or 6. */
static void
test_marks (void)
{
  g_autoptr (RtGame) game = new_game (EASY, "tidy:1,4,2 fill");
  RtAnswerKey key = { 0 };
  RtMistakes mistakes;

  g_assert_cmphex (game->cells[2].marks, ==, digits ("14"));
  play (game, RT_TURN_ERASE, 3, 0);
  g_assert_cmphex (game->cells[2].marks, ==, digits ("124"));
  g_assert_cmphex (game->cells[3].marks, ==, digits ("26"));
  play (game, RT_TURN_UNMARK, 2, 4);
  play (game, RT_TURN_FILL_MARKS, 0, 0);
  g_assert_cmpint (count_mistakes (game, &key, &mistakes), ==, 1);
  g_assert_cmpint (mistakes.missing[2], ==, 4);

  /* Neither a few marks nor a slip of the pencil rule anything out. */
  play (game, RT_TURN_CLEAR_MARKS, 0, 0);
  play (game, RT_TURN_MARK, 2, 1);
  play (game, RT_TURN_MARK, 2, 4);
  play (game, RT_TURN_UNMARK, 2, 4);
  g_assert_cmpint (count_mistakes (game, &key, &mistakes), ==, 0);
  g_assert_cmpint (mistakes.n_doubtful, ==, 1);
}

/* Every single of this puzzle is gone once it is stuck, so only the person's marks can make one. */
static void
test_a_hint_builds_on_marks (void)
{
  g_autoptr (RtGame) game = new_game (FIENDISH, "fill unmark:8,7,3");
  RtAnswerKey key = { 0 };

  rt_answer_key_find (&key, game, NULL);

  g_autoptr (RtHint) hint = rt_hint_find (game, &key, RT_TURN_WRITE, NULL);

  g_assert_cmpstr (hint->grades[RT_GRADE_PLACE].sentence, ==, "Look at box 9.");
  g_assert_cmpstr (hint->grades[RT_GRADE_TECHNIQUE].title, ==, "Naked Single");
  g_assert_null (strstr (hint->grades[RT_GRADE_TECHNIQUE].sentence, "r8c7"));
  assert_contains (hint->grades[RT_GRADE_REASON].sentence, "r8c7 is 9. This builds on your pencil");
  g_assert_cmpstr (hint->grades[RT_GRADE_REASON].offer, ==, "Write 9 in r8c7");
}

static void
test_guesses (void)
{
  g_autoptr (RtGame) game =
      new_game (EASY, "fill tidy:1,3,1 unmark:2,2,7 tidy:1,4,2 guess:1,4 "
                      "tidy:1,6,4 retreat:1,4,3 tidy:1,4,6 guess:1,4 guess:1,3");
  g_autoptr (RtGame) start = new_game (EASY, "fill");
  const RtGuess *guesses = (const RtGuess *) game->guesses->data;

  g_assert_cmpuint (game->guesses->len, ==, 3);
  g_assert_cmpint (guesses[1].status, ==, RT_GUESS_FAILED);
  g_assert_cmpint (guesses[1].n_followers, ==, 1);
  g_assert_cmpint (rt_game_find_parent (game, 1), ==, 0);
  g_assert_cmpint (rt_game_find_parent (game, 2), ==, 0);
  g_assert_cmphex (game->cells[3].struck, ==, digits ("2"));

  g_assert_true (play (game, RT_TURN_RETREAT, 2, 0));
  start->cells[2].marks = digits ("24");
  start->cells[2].struck = digits ("1");
  g_assert_cmpmem (game->cells, sizeof game->cells, start->cells, sizeof start->cells);
  g_assert_null (rt_game_get_last_guess (game));
  g_assert_true (rt_game_undo (game));
  g_assert_cmpint (rt_game_get_last_guess (game)->digit, ==, 6);
}

static void
test_the_way_back (void)
{
  g_autoptr (RtGame) game = new_game (
      EASY, "write:1,3,1 write:1,3,4 write:1,4,6 write:1,6,2 write:2,2,7 write:1,1,9 write:20,1,1");
  RtAnswerKey key = { 0 };
  RtMistakes mistakes;

  g_assert_cmpint (count_mistakes (game, &key, &mistakes), ==, 1);

  RtTurn back = rt_game_find_way_back (game, &key);

  rt_game_play (game, &back, 1);
  g_assert_cmpint (rt_game_count_entries (game), ==, 2);
  g_assert_cmpuint (game->cells[3].entry, ==, 6);
}

static void
test_a_retreat_holds_on_a_new_clue (void)
{
  g_autoptr (RtGame) game = new_game (EASY, "write:1,3,1 guess:1,3 write:1,4,2");
  RtGrid corrected = game->grid;

  play (game, RT_TURN_RETREAT, 2, 0);
  corrected.cells[2] = 4;
  rt_game_set_grid (game, &corrected);
  g_assert_cmpint (rt_game_count_entries (game), ==, 0);
}

/* The mistake is a retreat from a right guess, and then writing over one. */
static void
test_going_back_reopens_a_guess (void)
{
  const char *const slips[] = { "retreat:1,3,0", "write:1,3,1" };

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++) {
    g_autofree char *turns = g_strconcat ("write:1,3,4 guess:1,3 write:1,4,6 ", slips[i], NULL);
    g_autoptr (RtGame) game = new_game (EASY, turns);
    RtAnswerKey key = { 0 };

    rt_answer_key_find (&key, game, NULL);
    g_assert_null (rt_game_get_last_guess (game));

    RtTurn back = rt_game_find_way_back (game, &key);

    rt_game_play (game, &back, 1);
    g_assert_cmpint (rt_game_count_entries (game), ==, 2);
    g_assert_cmpint (rt_game_get_last_guess (game)->n_followers, ==, 1);
  }
}

static void
test_a_sum_lists_its_ways (void)
{
  g_autoptr (RtGame) game = new_game ("size=9:cages=15@0+1", "");
  RtAnswerKey key = { 0 };

  rt_answer_key_find (&key, game, NULL);

  g_autoptr (RtHint) hint = rt_hint_find (game, &key, RT_TURN_WRITE, NULL);

  assert_contains (hint->grades[RT_GRADE_REASON].sentence, "must be one of 6+9, 7+8.");
}

static void
test_bad_turns (void)
{
  g_autoptr (GString) endless = g_string_new (NULL);

  for (int i = 0; i <= RT_MAX_TURNS; i++)
    g_string_append (endless, "erase:1,3 ");

  const char *const cases[][2] = { { "fill wrote:1,3,4", "turn 2: “wrote”" },
                                   { "write:1,3", "turn 1: “write” takes 3 numbers" },
                                   { "mark:0,3,4", "The row must be" },
                                   { endless->str, "too long" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (RtGame) game = new_game (EASY, "");
    g_autoptr (GError) error = NULL;

    g_assert_false (rt_game_parse_turns (game, cases[i][0], &error));
    assert_contains (error->message, cases[i][1]);
  }
}

TEST_MAIN ({ "/game/no-hint-places-a-false-digit-or-removes-a-true-one", test_hints_are_true },
           { "/game/nor-in-any-variant", test_hints_are_true_in_variants },
           { "/game/any-of-several-solutions-is-right", test_several_solutions },
           { "/game/marks-come-back-and-only-removed-ones-are-blamed", test_marks },
           { "/game/a-hint-builds-on-the-marks", test_a_hint_builds_on_marks },
           { "/game/a-retreat-strikes-off-the-guess", test_guesses },
           { "/game/the-way-back-ends-at-the-last-right-position", test_the_way_back },
           { "/game/a-retreat-holds-when-its-cell-becomes-a-clue",
             test_a_retreat_holds_on_a_new_clue },
           { "/game/going-back-reopens-a-guess", test_going_back_reopens_a_guess },
           { "/game/a-sum-lists-its-ways", test_a_sum_lists_its_ways },
           { "/game/bad-turns-name-the-place", test_bad_turns })
