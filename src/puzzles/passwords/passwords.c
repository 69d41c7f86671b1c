#include "puzzles/passwords/passwords.h"

#include "puzzles/judge.h"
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

static RtPuzzle *
read_puzzle (const RtJudge *judge, const char *text, GError **error)
{
  g_auto (RtJudgeInput) input = rt_judge_input (text);
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_new (&rt_passwords_kind);
  g_autoptr (GString) letters = g_string_new (NULL);
  int n_letters = 0;

  if (!rt_judge_input_take_number (&input, "L", 1, RT_MAX_SLOTS, &((RtSlots *) puzzle)->n_slots,
                                   error) ||
      !rt_judge_input_take_number (&input, "C", 1, RT_N_LETTERS, &n_letters, error))
    return NULL;
  for (int i = 1; i <= n_letters; i++) {
    g_autofree char *what = g_strdup_printf (_ ("letter %d"), i);
    const char *word = rt_judge_input_take (&input, what, error);

    if (word == NULL)
      return NULL;
    if (strlen (word) != 1) {
      rt_fail (error, RT_ERROR_INVALID, _ ("Letter %d must be one letter from a to z"), i);
      return NULL;
    }
    g_string_append (letters, word);
  }
  return set_letters (puzzle, letters->str, error) && rt_judge_input_finish (&input, error)
             ? g_steal_pointer (&puzzle)
             : NULL;
}

typedef struct {
  const RtSlots *slots;
  RtSink *sink;
} Printer;

static gboolean
print_word (const guint8 *items, gpointer data)
{
  const Printer *printer = data;
  char line[RT_MAX_SLOTS + 1];

  for (int slot = 0; slot < printer->slots->n_slots; slot++)
    line[slot] = (char) printer->slots->values[items[slot]];
  line[printer->slots->n_slots] = '\n';
  rt_sink_write (printer->sink, line, printer->slots->n_slots + 1);
  return !printer->sink->closed;
}

static gboolean
answer (const RtJudge *judge, const char *input, RtSink *sink, const RtWork *work, GError **error)
{
  g_autoptr (RtPuzzle) puzzle = read_puzzle (judge, input, error);

  if (puzzle == NULL)
    return FALSE;
  rt_slots_enumerate (puzzle, print_word, &(Printer){ rt_slots (puzzle), sink }, work);
  return rt_work_check (work, error);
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

static void
list_small_inputs (const RtJudge *self, GPtrArray *inputs)
{
  static const char *const pools[] = { "c a b",   "c d b",     "e a b",       "t o a c",
                                       "u b i z", "s e w a i", "t c i s w a", "o u z b e k" };

  for (guint i = 0; i < G_N_ELEMENTS (pools); i++)
    for (gsize length = 3, n_letters = strlen (pools[i]) / 2 + 1; length <= n_letters; length++)
      g_ptr_array_add (inputs, g_strdup_printf ("%zu %zu\n%s\n", length, n_letters, pools[i]));
}

static const RtJudge judges[] = {
  { 1759, N_ ("Passwords"), "4 6\nt r a c e h\n", read_puzzle, answer, list_small_inputs },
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
  .judges = judges,
  .view = &view,
  .init = init,
  .clear = clear,
  .count_variables = rt_slots_count_variables,
  .compile = rt_slots_compile,
  .enumerate = rt_slots_enumerate,
  .count = rt_slots_count,
  .fill_program = fill_program,
};
