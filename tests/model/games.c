/* A game in its document and its workspace, with its coach. */
#include "desk.h"
#include "model/coach.h"

static RtPuzzleDocument *
get_puzzle (Desk *desk)
{
  return RT_PUZZLE_DOCUMENT (desk_get_document (desk));
}

static const RtGame *
get_game (Desk *desk)
{
  return rt_puzzle_document_get_game (get_puzzle (desk));
}

static void
play (Desk *desk, RtTurnType type, int cell, int number)
{
  RtTurn turn = rt_turn_at (get_game (desk), type, cell, number);

  g_assert_true (rt_puzzle_document_play (get_puzzle (desk), &turn, 1));
}

/* With a right entry in r1c3, and a wrong guess in r1c4. */
static Desk *
start_game (void)
{
  Desk *desk = desk_start ();

  rt_workspace_solve_yourself (desk->workspace);
  play (desk, RT_TURN_WRITE, 2, 4);
  play (desk, RT_TURN_WRITE, 3, 2);
  play (desk, RT_TURN_GUESS, 3, 0);
  return desk;
}

static void
test_game_of_another_program (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autofree char *save = read_file (
      g_test_get_filename (G_TEST_DIST, "files", "sudoku", "opensudoku-current.opensudoku", NULL));

  write_file ("export.opensudoku", save);
  desk_open (desk, "export.opensudoku");
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_GAME);
  g_assert_false (rt_document_is_unsaved (desk_get_document (desk)));
  assert_shows (desk, "clues=" EASY);
  assert_shows (desk, "turns=write:1,3,4 write:1,4,6\n");
}

static void
test_an_entry_comes_back_with_its_game (void)
{
  write_file ("book.txt", EASY "\n" FIENDISH "\n" EASY_SOLVED "\n");

  g_autoptr (Desk) desk = desk_start_with ("book.txt");

  rt_workspace_open_entry (desk->workspace, 0);
  rt_workspace_solve_yourself (desk->workspace);
  play (desk, RT_TURN_WRITE, 2, 4);
  rt_workspace_open_entry (desk->workspace, 1);
  g_assert_null (get_game (desk));
  desk_quit (desk);
  desk = desk_start_with ("book.txt");

  RtExportOptions *sheet = rt_workspace_new_export_options (desk->workspace);

  g_assert_cmpuint (sheet->puzzles->len, ==, 2);
  assert_contains (desk->told->str, "1 full grid is left out");
  rt_export_options_free (sheet);
  rt_workspace_open_entry (desk->workspace, 0);
  assert_shows (desk, "turns=write:1,3,4\n");
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);
}

static void
test_another_rule_is_asked_about (void)
{
  g_autoptr (Desk) desk = desk_start ();

  desk_paste (desk, "Anti-knight\n" FIENDISH);
  assert_contains (desk->told->str, "has a knight’s move rule, which Retrace cannot solve");
  g_assert_null (desk_find_draft (desk, FIENDISH));
  g_assert_nonnull (desk->accept);
}

static const RtAdvice *
wait_for_advice (RtCoach *coach)
{
  while (rt_job_is_running (rt_coach_get_job (coach)))
    g_main_context_iteration (NULL, TRUE);
  return rt_coach_get_advice (coach);
}

static void
test_a_game_survives_a_kill (void)
{
  g_autoptr (Desk) desk = start_game ();

  rt_puzzle_document_add_time (get_puzzle (desk), 65000);
  desk_settle (desk);
  desk_kill (desk);
  desk = desk_start ();
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_GAME);
  g_assert_cmpuint (rt_game_get_seconds (get_game (desk)), ==, 65);
  play (desk, RT_TURN_RETREAT, 3, 0);
  play (desk, RT_TURN_RESTART, 0, 65);
  g_assert_cmpuint (rt_game_get_seconds (get_game (desk)), ==, 0);
  rt_workspace_undo (desk->workspace);
  g_assert_cmpuint (rt_game_get_seconds (get_game (desk)), ==, 65);

  /* An example that has been played on is somebody's work. */
  rt_workspace_new_puzzle (desk->workspace);
  g_assert_nonnull (desk_find_draft (desk, "write:1,3,4 write:1,4,2 guess:1,4 retreat:1,4,1\n"));
}

static void
test_a_saved_game_opens (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autofree char *text = read_file (
      g_test_get_filename (G_TEST_DIST, "files", "saved", "version-1-game.retrace", NULL));

  write_file ("game.retrace", text);
  desk_open (desk, "game.retrace");

  const RtGameCell *cells = get_game (desk)->cells;

  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_GAME);
  g_assert_false (rt_document_is_modified (desk_get_document (desk)));
  g_assert_cmpuint (rt_game_get_seconds (get_game (desk)), ==, 80);
  g_assert_cmpint (rt_game_count_entries (get_game (desk)), ==, 2);
  g_assert_cmpuint (cells[2].entry, ==, 4);
  g_assert_cmphex (cells[3].struck, ==, rt_digit_bit (2));
  g_assert_cmphex (cells[10].marks, ==, rt_digit_bit (7));
  g_assert_cmpint (rt_game_get_last_guess (get_game (desk))->cell, ==, 5);
  assert_shows (desk, text);
}

static void
test_a_clue_is_corrected_in_mid_game (void)
{
  g_autoptr (Desk) desk = start_game ();

  rt_workspace_edit (desk->workspace);
  desk_type (desk, "sudoku:53.67....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5"
                   "....8..79");
  g_assert_cmpint (rt_game_count_entries (get_game (desk)), ==, 1);
  rt_workspace_undo (desk->workspace);
  rt_workspace_solve_yourself (desk->workspace);
  g_assert_cmpint (rt_game_count_entries (get_game (desk)), ==, 2);
  for (int i = 0; i < 5; i++)
    rt_workspace_undo (desk->workspace);
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_GAME);
  g_assert_cmpint (rt_game_count_entries (get_game (desk)), ==, 0);
}

static void
test_watching_starts_from_the_position (void)
{
  g_autoptr (Desk) desk = start_game ();

  rt_workspace_watch (desk->workspace);
  while (desk->accept == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_contains (desk->told->str, "Your position has no solution");
  play (desk, RT_TURN_RETREAT, 3, 0);
  rt_workspace_watch (desk->workspace);
  while (rt_workspace_get_mode (desk->workspace) != RT_MODE_WATCH)
    g_main_context_iteration (NULL, TRUE);

  const RtLane *lane = rt_player_get_lane (rt_workspace_get_player (desk->workspace), 0);
  RtStepScene scene = rt_step_scene (lane->run, lane->frame);
  g_autofree char *name = lane->run->class->describe_cell (&scene, 2);
  g_autofree char *text = read_document (desk_get_document (desk));

  g_assert_cmpstr (name, ==, "Row 1, column 3, 4, your entry");
  /* An earlier Retrace reads only the groups before it, and must find the clues and no step. */
  *strstr (text, "[Game]") = '\0';
  assert_contains (text, "version=1\n");
  assert_contains (text, "clues=" EASY);
  g_assert_null (strstr (text, "step="));
  rt_workspace_edit (desk->workspace);
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_GAME);
}

static void
read_advice (RtCoach *coach)
{
  const RtAdvice *advice = rt_coach_get_advice (coach);

  g_assert_true (advice->offer == NULL || strlen (advice->offer) > 0);
}

static void
test_the_coach (void)
{
  g_autoptr (Desk) desk = start_game ();
  g_autoptr (RtCoach) coach = rt_coach_new (get_puzzle (desk));

  rt_coach_hint (coach, RT_TURN_WRITE);
  g_assert_cmpint (wait_for_advice (coach)->type, ==, RT_ADVICE_NO_HINT);
  g_assert_cmpint (rt_coach_get_mistakes (coach)->n_wrong, ==, 0);
  rt_coach_hint (coach, RT_TURN_WRITE);
  g_assert_cmpstr (wait_for_advice (coach)->sentence, ==, "The entry in r1c4 is wrong.");
  play (desk, RT_TURN_WRITE, 5, 1);
  g_assert_cmpint (rt_coach_get_mistakes (coach)->n_wrong, ==, 1);
  rt_coach_go_back (coach);
  g_assert_cmpint (rt_game_count_entries (get_game (desk)), ==, 1);

  /* A turn overtakes a question, while a hint is on show. Neither may be shown afterwards. */
  g_signal_connect (coach, "changed", G_CALLBACK (read_advice), NULL);
  rt_coach_hint (coach, RT_TURN_WRITE);
  wait_for_advice (coach);
  rt_coach_check (coach);
  play (desk, RT_TURN_WRITE, 3, 6);
  g_assert_cmpint (wait_for_advice (coach)->type, ==, RT_ADVICE_PROGRESS);
  for (int i = 0; i < 49 * (RT_N_GRADES + 1); i++) {
    rt_coach_hint (coach, RT_TURN_WRITE);
    wait_for_advice (coach);
  }
  g_assert_cmpstr (rt_coach_get_advice (coach)->sentence, ==, "You took 0:00, and 50 hints.");
  assert_shows (desk, "clues=" EASY);
}

static void
test_clues_with_no_solution (void)
{
  g_autoptr (Desk) desk = start_game ();

  desk_type (desk, "sudoku:13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5"
                   "....8..79");

  g_autoptr (RtCoach) coach = rt_coach_new (get_puzzle (desk));

  rt_coach_check (coach);
  g_assert_cmpint (wait_for_advice (coach)->type, ==, RT_ADVICE_UNSOLVABLE);
  g_assert_cmpint (rt_coach_get_mistakes (coach)->n_wrong, ==, 0);
}

TEST_MAIN ({ "/games/one-of-another-program-goes-on", test_game_of_another_program },
           { "/games/an-entry-comes-back-with-its-game", test_an_entry_comes_back_with_its_game },
           { "/games/another-rule-is-asked-about", test_another_rule_is_asked_about },
           { "/games/a-game-survives-a-kill", test_a_game_survives_a_kill },
           { "/games/a-saved-game-opens", test_a_saved_game_opens },
           { "/games/a-clue-is-corrected-in-mid-game", test_a_clue_is_corrected_in_mid_game },
           { "/games/watching-starts-from-the-position", test_watching_starts_from_the_position },
           { "/games/the-coach-leads-to-the-end", test_the_coach },
           { "/games/clues-with-no-solution-are-no-mistake", test_clues_with_no_solution })
