#include "puzzles/sudoku/game/game-text.h"

#include "base/error.h"

#include <glib/gi18n.h>

static const char *const names[RT_N_TURN_TYPES + 1] = {
  "write", "tidy",    "mark", "unmark",  "erase", "guess",
  "keep",  "retreat", "back", "restart", "fill",  "clear",
};

static gboolean
has_cell (RtTurnType type)
{
  return type <= RT_TURN_RETREAT;
}

static gboolean
has_number (RtTurnType type)
{
  return type <= RT_TURN_UNMARK || (type >= RT_TURN_RETREAT && type <= RT_TURN_RESTART);
}

char *
rt_game_format_turns (const RtGame *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_done; i++) {
    const RtTurn *turn = &g_array_index (self->turns, RtTurn, i);

    if (i > 0)
      g_string_append_c (text, turn->is_joined ? '+' : ' ');
    g_string_append (text, names[turn->type]);
    if (has_cell (turn->type))
      g_string_append_printf (text, ":%d,%d", turn->row + 1, turn->column + 1);
    if (has_number (turn->type))
      g_string_append_printf (text, "%c%u", has_cell (turn->type) ? ',' : ':', turn->number);
  }
  return g_string_free (text, FALSE);
}

static gboolean
parse_turn (const char *word, RtTurn *turn, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (word, ":,", 5);
  int type = rt_find_name (names, parts[0], error);
  gint64 row = 1, column = 1, number = 0;

  if (type < 0)
    return FALSE;

  int n_numbers = 2 * has_cell (type) + has_number (type);

  if ((int) g_strv_length (parts) != 1 + n_numbers)
    return rt_fail (error, RT_ERROR_INVALID,
                    ngettext ("“%s” takes %d number", "“%s” takes %d numbers", n_numbers),
                    names[type], n_numbers);
  if (has_cell (type) &&
      !(rt_parse_number (parts[1], _ ("The row"), 1, RT_GRID_MAX_SIZE, &row, error) &&
        rt_parse_number (parts[2], _ ("The column"), 1, RT_GRID_MAX_SIZE, &column, error)))
    return FALSE;
  if (has_number (type) &&
      !rt_parse_number (parts[n_numbers], _ ("The number"), type <= RT_TURN_UNMARK,
                        type <= RT_TURN_UNMARK ? RT_GRID_MAX_SIZE : G_MAXINT, &number, error))
    return FALSE;
  *turn = (RtTurn){ .type = type, .row = row - 1, .column = column - 1, .number = number };
  return TRUE;
}

gboolean
rt_game_parse_turns (RtGame *self, const char *text, GError **error)
{
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (RtTurn));

  for (const char *at = text + strspn (text, " \t+"); *at != '\0'; at += strspn (at, " \t+")) {
    g_autofree char *word = g_strndup (at, strcspn (at, " \t+"));
    RtTurn turn = { 0 };

    if (!parse_turn (word, &turn, error)) {
      g_prefix_error (error, _ ("turn %u: "), turns->len + 1);
      return FALSE;
    }
    turn.is_joined = turns->len > 0 && at[-1] == '+';
    g_array_append_val (turns, turn);
    at += strlen (word);
  }
  return rt_game_load (self, (const RtTurn *) turns->data, turns->len) ||
         rt_fail (error, RT_ERROR_LIMIT, _ ("The game is too long to hold"));
}
