#include "puzzles/sequences/sequences.h"

#include "puzzles/setting.h"
#include "puzzles/slots/view.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static int
compare_values (const void *first, const void *second)
{
  int a = *(const int *) first;
  int b = *(const int *) second;

  return (a > b) - (a < b);
}

void
rt_sort_values (int *values, int n_values)
{
  qsort (values, n_values, sizeof (int), compare_values);
}

static void
count_from_one (RtPuzzle *puzzle)
{
  RtSlots *self = (RtSlots *) puzzle;

  for (int item = 0; item < RT_MAX_ITEMS; item++)
    self->values[item] = item < self->n_items ? item + 1 : 0;
}

static void
init (RtPuzzle *puzzle)
{
  RtSlots *self = (RtSlots *) puzzle;

  self->n_items = 4;
  self->n_slots = 3;
  self->order_matters = TRUE;
  count_from_one (puzzle);
}

static char *
get_values (const RtPuzzle *puzzle)
{
  return rt_slots_join_values (rt_slots (puzzle), " ");
}

static gboolean
set_values (RtPuzzle *puzzle, const char *text, GError **error)
{
  RtSlots *self = (RtSlots *) puzzle;
  g_auto (GStrv) words = rt_split_words (text);

  if (words[0] == NULL || g_strv_length (words) > RT_MAX_ITEMS)
    return rt_fail (error, RT_ERROR_INVALID, _ ("The list must have from 1 to %d values"),
                    RT_MAX_ITEMS);
  memset (self->values, 0, sizeof self->values);
  for (self->n_items = 0; words[self->n_items] != NULL; self->n_items++) {
    gint64 value = 0;

    if (!rt_parse_number (words[self->n_items], _ ("A value"), -RT_MAX_VALUE, RT_MAX_VALUE, &value,
                          error))
      return FALSE;
    self->values[self->n_items] = (int) value;
  }
  rt_sort_values (self->values, self->n_items);
  return TRUE;
}

static void
edit_cell (RtPuzzle *puzzle, int tile, int symbol)
{
  RtSlots *self = (RtSlots *) puzzle;

  if (tile == self->n_items) {
    self->values[self->n_items++] = MIN (self->values[tile - 1] + 1, RT_MAX_VALUE);
  } else if (self->n_items > 1) {
    memmove (&self->values[tile], &self->values[tile + 1], (--self->n_items - tile) * sizeof (int));
    self->values[self->n_items] = 0;
  }
}

static char *
summarize (const RtPuzzle *puzzle)
{
  const RtSlots *self = rt_slots (puzzle);

  return g_strdup_printf (_ ("%d of %d · %s · %s"), self->n_slots, self->n_items,
                          self->order_matters ? _ ("any order") : _ ("never falling"),
                          self->repeats ? _ ("repeats") : _ ("no repeats"));
}

static void
fill_program (const RtPuzzle *puzzle, GHashTable *values)
{
  const RtSlots *self = rt_slots (puzzle);

  g_hash_table_insert (values, "pool", rt_slots_join_values (self, ", "));
  g_hash_table_insert (values, "n", rt_format_plain (self->n_items));
  g_hash_table_insert (values, "m", rt_format_plain (self->n_slots));
  g_hash_table_insert (values, self->repeats ? "repeats" : "once", g_strdup (""));
  if (!self->order_matters)
    g_hash_table_insert (values, "never_falling", g_strdup (""));
  if (rt_pool (self).twins != 0)
    g_hash_table_insert (values, "twins", g_strdup (""));
}

static const RtSetting settings[] = {
  { "N", N_ ("Numbers (N)"), RT_SETTING_NUMBER, G_STRUCT_OFFSET (RtSlots, n_items), 1, RT_MAX_ITEMS,
    .changed = count_from_one },
  { "M", N_ ("Length (M)"), RT_SETTING_NUMBER, G_STRUCT_OFFSET (RtSlots, n_slots), 1,
    RT_MAX_SLOTS },
  { "ordered", N_ ("Order Matters"), RT_SETTING_SWITCH, G_STRUCT_OFFSET (RtSlots, order_matters) },
  { "repeats", N_ ("Items May Repeat"), RT_SETTING_SWITCH, G_STRUCT_OFFSET (RtSlots, repeats) },
  { "values", N_ ("Values"), RT_SETTING_TEXT, .get = get_values, .set = set_values },
  { 0 },
};

static const RtExample examples[] = {
  { N_ ("Three of Four, a Whole Tree"), "sequences:4:M=3" },
  { N_ ("Lottery Tickets"), "sequences:12:M=6:ordered=no" },
  { N_ ("Equal Values"), "sequences:4:M=3:values=1,2,2,3" },
  { 0 },
};

static const RtPuzzleView view = {
  RT_SLOTS_VIEW_FUNCS,
  .hint = N_ ("Click a value to take it out of the pool, or + to add one."),
  .edit_cell = edit_cell,
  .summarize = summarize,
};

const RtPuzzleKind rt_sequences_kind = {
  .name = "sequences",
  .title = N_ ("Sequences"),
  .size = sizeof (RtSlots),
  .strategies = 1U << RT_STRATEGY_BRUTE | 1U << RT_STRATEGY_PLAIN,
  .variable_word = N_ ("slot"),
  .value_word = N_ ("item"),
  .program = "sequences",
  .settings = settings,
  .examples = examples,
  .view = &view,
  .init = init,
  .clear = count_from_one,
  .count_variables = rt_slots_count_variables,
  .compile = rt_slots_compile,
  .enumerate = rt_slots_enumerate,
  .count = rt_slots_count,
  .fill_program = fill_program,
};
