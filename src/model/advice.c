#include "model/advice.h"

#include "base/numbers.h"

#include <glib/gi18n.h>

#define MOST_LISTED 6

void
rt_advice_clear (RtAdvice *self)
{
  g_free (self->title);
  g_free (self->sentence);
  *self = (RtAdvice){ 0 };
}

static int
count_blanks (const RtGame *game)
{
  return rt_grid_count (&game->grid, 0) - rt_game_count_entries (game);
}

static char *
describe_blanks (const RtGame *game)
{
  int n_blanks = count_blanks (game);

  return g_strdup_printf (ngettext ("%d cell to go", "%d cells to go", n_blanks), n_blanks);
}

RtAdvice
rt_advise_progress (const RtGame *game, gboolean has_several_solutions)
{
  if (count_blanks (game) == 0)
    return (RtAdvice){ .title = g_strdup (_ ("Full, but not solved")),
                       .sentence = g_strdup (_ ("A rule is broken. Check finds the mistake.")) };
  return (RtAdvice){
    .title = describe_blanks (game),
    .sentence = g_strdup (has_several_solutions
                              ? _ ("These clues have several solutions, and any of them will do.")
                              : _ ("A hint starts with where to look, and says more if you ask.")),
  };
}

RtAdvice
rt_advise_unsolvable (void)
{
  return (RtAdvice){
    .type = RT_ADVICE_UNSOLVABLE,
    .title = g_strdup (_ ("The puzzle has no solution")),
    .sentence =
        g_strdup (_ ("That is so even without your entries, which stay while you correct it.")),
  };
}

RtAdvice
rt_advise_hint (const RtHint *hint, RtHintGrade grade)
{
  return (RtAdvice){ .type = RT_ADVICE_HINT,
                     .title = g_strdup (hint->grades[grade].title),
                     .sentence = g_strdup (hint->grades[grade].sentence),
                     .figure = hint->grades[grade].figure,
                     .offer = hint->grades[grade].offer };
}

RtAdvice
rt_advise_no_hint (void)
{
  return (RtAdvice){
    .type = RT_ADVICE_NO_HINT,
    .title = g_strdup (_ ("Something is wrong")),
    .sentence =
        g_strdup (_ ("An entry or a mark of yours is wrong, so a hint would lead you astray.")),
    .offer = _ ("Show Me"),
  };
}

/* Adds a sentence that names the cells with a digit. The format takes their list. */
static void
append_cells (GString *text, const char *format, const RtGame *game, const guint8 *digits)
{
  g_autoptr (GString) list = g_string_new (NULL);
  int n_listed = 0;

  for (int cell = 0; cell < game->units.n_cells && n_listed <= MOST_LISTED; cell++) {
    g_autofree char *name = digits[cell] != 0 ? rt_grid_name_cell (&game->grid, cell) : NULL;

    if (name != NULL)
      g_string_append_printf (list, "%s%s", n_listed > 0 ? ", " : "",
                              n_listed < MOST_LISTED ? name : _ ("and more"));
    n_listed += name != NULL;
  }
  if (n_listed > 0 && text->len > 0)
    g_string_append_c (text, ' ');
  if (n_listed > 0)
    g_string_append_printf (text, format, list->str);
}

static RtAdvice
advise_right (const RtGame *game, const RtAnswerKey *key, const RtMistakes *mistakes)
{
  GString *text = g_string_new (
      key->n_solutions > 1
          ? _ ("Your entries leave several solutions, so your marks were not checked.")
          : _ ("No entry is wrong, and no right digit is crossed out."));

  append_cells (text,
                _ ("The marks of %s lack the right digit, which is fine if they are unfinished."),
                game, mistakes->doubtful);
  return (RtAdvice){ .type = RT_ADVICE_RIGHT,
                     .title = g_strdup (_ ("All right so far")),
                     .sentence = g_string_free (text, FALSE) };
}

RtAdvice
rt_advise_check (const RtGame *game, const RtAnswerKey *key, const RtMistakes *mistakes)
{
  int count = mistakes->n_wrong + mistakes->n_missing;

  if (count == 0)
    return advise_right (game, key, mistakes);

  GString *text = g_string_new (NULL);

  append_cells (text,
                key->is_lasting
                    ? ngettext ("The entry in %s is wrong.", "The entries in %s are wrong.",
                                mistakes->n_wrong)
                    : _ ("With your earlier entries, no solution has what you wrote in %s."),
                game, mistakes->wrong);
  append_cells (text, _ ("The right digit is missing from the marks of %s."), game,
                mistakes->missing);
  return (
      RtAdvice){ .type = RT_ADVICE_MISTAKES,
                 .title = g_strdup_printf (
                     ngettext ("Check found %d mistake", "Check found %d mistakes", count), count),
                 .sentence = g_string_free (text, FALSE) };
}

RtAdvice
rt_advise_finish (const RtGame *game)
{
  g_autofree char *time = rt_format_clock (rt_game_get_seconds (game));
  GString *text = g_string_new (NULL);
  int n_retreats = 0;

  for (guint i = 0; i < game->guesses->len; i++)
    n_retreats += g_array_index (game->guesses, RtGuess, i).status == RT_GUESS_FAILED;
  if (game->n_hints == 0)
    g_string_printf (text, _ ("You took %s, and no hint."), time);
  else
    g_string_printf (
        text, ngettext ("You took %s, and %u hint.", "You took %s, and %u hints.", game->n_hints),
        time, game->n_hints);
  if (n_retreats > 0) {
    g_string_append_c (text, ' ');
    g_string_append_printf (
        text, ngettext ("You backtracked %d time.", "You backtracked %d times.", n_retreats),
        n_retreats);
  }
  return (RtAdvice){ .type = RT_ADVICE_FINISHED,
                     .title = g_strdup (_ ("You solved it!")),
                     .sentence = g_string_free (text, FALSE) };
}
