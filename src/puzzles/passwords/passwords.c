#include "puzzles/passwords/passwords.h"

#include "puzzles/setting.h"
#include "puzzles/slots/view.h"

#include <glib/gi18n.h>

static void
set_alphabet (RtSlots *self, RtChoices letters)
{
  memset (self->values, 0, sizeof self->values);
  for (self->n_items = 0; letters != 0; self->n_items++)
    self->values[self->n_items] = 'a' + rt_choices_pop (&letters);
}

static char *
get_letters (const RtPuzzle *puzzle)
{
  return rt_slots_join_values (rt_slots (puzzle), " ");
}

static gboolean
set_letters (RtPuzzle *puzzle, const char *text, GError **error)
{
  RtChoices letters = 0;

  for (text += strspn (text, " ,"); *text != '\0'; text += 1 + strspn (text + 1, " ,")) {
    g_autofree char *excerpt = rt_excerpt (text);

    if (!g_ascii_islower (*text))
      return rt_fail (error, RT_ERROR_INVALID,
                      _ ("Letters must be from a to z, unlike the start of “%s”"), excerpt);
    if (rt_choices_has (letters, *text - 'a'))
      return rt_fail (error, RT_ERROR_INVALID, _ ("The letter %c comes twice"), *text);
    letters |= rt_choice (*text - 'a');
  }
  set_alphabet ((RtSlots *) puzzle, letters);
  return TRUE;
}

static void
init (RtPuzzle *puzzle)
{
  RtSlots *self = (RtSlots *) puzzle;

  self->are_letters = TRUE;
  self->n_slots = 4;
  self->min_vowels = 1;
  self->min_consonants = 2;
  set_letters (puzzle, "acehrt", NULL);
}

static void
clear (RtPuzzle *puzzle)
{
  set_alphabet ((RtSlots *) puzzle, 0);
}

static void
edit_cell (RtPuzzle *puzzle, int tile, int symbol)
{
  RtSlots *self = (RtSlots *) puzzle;
  RtChoices letters = rt_choice (tile);

  for (int item = 0; item < self->n_items; item++)
    letters ^= rt_choice (self->values[item] - 'a');
  set_alphabet (self, letters);
}

static char *
summarize (const RtPuzzle *puzzle)
{
  const RtSlots *self = rt_slots (puzzle);

  return g_strdup_printf (ngettext ("%d of %d letter", "%d of %d letters", self->n_items),
                          self->n_slots, self->n_items);
}

static void
fill_program (const RtPuzzle *puzzle, GHashTable *values)
{
  const RtSlots *self = rt_slots (puzzle);

  g_hash_table_insert (values, "letters", rt_slots_join_values (self, ""));
  g_hash_table_insert (values, "length", rt_format_plain (self->n_slots));
  g_hash_table_insert (values, "vowels", rt_format_plain (self->min_vowels));
  g_hash_table_insert (values, "consonants", rt_format_plain (self->min_consonants));
}

static const RtSetting settings[] = {
  { "L", N_ ("Length"), RT_SETTING_NUMBER, G_STRUCT_OFFSET (RtSlots, n_slots), 1, RT_MAX_SLOTS },
  { "vowels", N_ ("Vowels, at Least"), RT_SETTING_NUMBER, G_STRUCT_OFFSET (RtSlots, min_vowels), 0,
    5 },
  { "consonants", N_ ("Consonants, at Least"), RT_SETTING_NUMBER,
    G_STRUCT_OFFSET (RtSlots, min_consonants), 0, RT_N_LETTERS - 5 },
  { "letters", N_ ("Letters"), RT_SETTING_TEXT, .get = get_letters, .set = set_letters },
  { 0 },
};

static const RtExample examples[] = {
  { N_ ("Four of Six Letters"), "passwords:4:letters=acehrt" },
  { N_ ("Rich in Vowels"), "passwords:5:vowels=3:letters=abeikmosu" },
  { N_ ("Half the Alphabet"), "passwords:7:letters=abcdefghijklm" },
  { 0 },
};

static const RtPuzzleView view = {
  RT_SLOTS_VIEW_FUNCS,
  .hint = N_ ("Click a letter to put it in the pool, and again to take it out."),
  .edit_cell = edit_cell,
  .summarize = summarize,
};

const RtPuzzleKind rt_passwords_kind = {
  .name = "passwords",
  .title = N_ ("Passwords"),
  .size = sizeof (RtSlots),
  .strategies = 1U << RT_STRATEGY_BRUTE | 1U << RT_STRATEGY_PLAIN,
  .variable_word = N_ ("slot"),
  .value_word = N_ ("letter"),
  .program = "passwords",
  .settings = settings,
  .examples = examples,
  .view = &view,
  .init = init,
  .clear = clear,
  .count_variables = rt_slots_count_variables,
  .compile = rt_slots_compile,
  .enumerate = rt_slots_enumerate,
  .count = rt_slots_count,
  .fill_program = fill_program,
};
