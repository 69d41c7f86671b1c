#include "puzzles/slots/view.h"

#include <glib/gi18n.h>

static void
append_item (const RtSlots *self, int item, GString *text)
{
  g_string_append_printf (text, self->are_letters ? "%c" : "%d", self->values[item]);
}

void
rt_slots_append_solution (const RtSlots *self, const guint8 *items, GString *line)
{
  for (int slot = 0; slot < self->n_slots; slot++) {
    if (slot > 0 && !self->are_letters)
      g_string_append_c (line, ' ');
    append_item (self, items[slot], line);
  }
}

char *
rt_slots_join_values (const RtSlots *self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int item = 0; item < self->n_items; item++) {
    g_string_append (text, item > 0 ? separator : "");
    append_item (self, item, text);
  }
  return g_string_free (text, FALSE);
}

int
rt_slots_count_tiles (const RtScene *scene)
{
  const RtSlots *slots = rt_slots (scene->puzzle);

  if (!scene->editing)
    return slots->n_items;
  return slots->are_letters ? RT_N_LETTERS : MIN (slots->n_items + 1, RT_MAX_ITEMS);
}

int
rt_slots_get_tile_item (const RtScene *scene, int tile)
{
  const RtSlots *slots = rt_slots (scene->puzzle);

  for (int item = 0; item < slots->n_items; item++)
    if (scene->editing && slots->are_letters ? slots->values[item] == 'a' + tile : item == tile)
      return item;
  return RT_NO_ITEM;
}

int
rt_slots_count_cells (const RtScene *scene)
{
  return scene->editing ? rt_slots_count_tiles (scene) : rt_slots (scene->puzzle)->n_slots;
}

RtRect
rt_slots_locate_cell (const RtScene *scene, int cell)
{
  return scene->editing ? rt_slots_locate_tile (scene, cell) : rt_slots_locate_slot (scene, cell);
}

static char *
describe_tile (const RtScene *scene, int tile)
{
  const RtSlots *slots = rt_slots (scene->puzzle);
  int item = rt_slots_get_tile_item (scene, tile);

  if (slots->are_letters)
    return g_strdup_printf (
        item == RT_NO_ITEM ? _ ("Letter %c, left out") : _ ("Letter %c, in the pool"), 'a' + tile);
  return item == RT_NO_ITEM
             ? g_strdup (_ ("Add a value"))
             : g_strdup_printf (_ ("Item %d, value %d"), item + 1, slots->values[item]);
}

char *
rt_slots_describe_cell (const RtScene *scene, int cell)
{
  if (scene->editing)
    return describe_tile (scene, cell);

  int item = rt_scene_get_assignment (scene, cell).choice;
  g_autofree char *content =
      item == RT_NO_CHOICE ? g_strdup (_ ("empty")) : rt_slots_name_choice (scene->puzzle, item);

  return g_strdup_printf (_ ("Slot %d, %s"), cell + 1, content);
}

char *
rt_slots_find_obstacle (const RtPuzzle *puzzle)
{
  RtPool pool = rt_pool (rt_slots (puzzle));
  const RtSlots *slots = &pool.slots;
  int n_vowels = rt_choices_count (pool.vowels);

  if (slots->n_items == 0 || (slots->n_items < slots->n_slots && !slots->repeats))
    return g_strdup (_ ("The pool has too few items to fill the slots."));
  if (slots->min_vowels + slots->min_consonants > slots->n_slots)
    return g_strdup (_ ("The word is too short for its vowels and consonants."));
  if (n_vowels < slots->min_vowels)
    return g_strdup (_ ("The pool has too few vowels."));
  if (slots->n_items - n_vowels < slots->min_consonants)
    return g_strdup (_ ("The pool has too few consonants."));
  return NULL;
}

/* Each takes an item and a slot. */
static const char *
choose_sentence (const RtScene *scene)
{
  static const char *const by_rule[RT_N_SLOT_RULES] = {
    N_ ("%s cannot go in slot %d: that item is in use."),
    N_ ("%s cannot go in slot %d: it comes before the last item taken."),
    N_ ("Skip this %s for slot %d: an equal item gives the same lines."),
    N_ ("%s cannot go in slot %d: no room would be left for enough vowels."),
    N_ ("%s cannot go in slot %d: no room would be left for enough consonants."),
  };
  const RtFrame *frame = scene->frame;

  if (frame->event.type == RT_EVENT_PRUNE)
    return _ (by_rule[frame->refusal.reason]);
  if (frame->event.type == RT_EVENT_REMOVE)
    return _ ("Take %s back from slot %d: nothing is left to try after it.");
  if (scene->strategy != RT_STRATEGY_BRUTE)
    return _ ("Put %s in slot %d: it breaks no rule.");
  if (rt_frame_get_branch (frame)->kind == RT_NODE_DEAD)
    return _ ("Put %s in slot %d. Only now is the line checked, and it breaks a rule.");
  return _ ("Put %s in slot %d, without checking.");
}

char *
rt_slots_narrate (const RtScene *scene)
{
  g_autofree char *item = rt_slots_name_choice (scene->puzzle, scene->frame->event.choice);

  return g_strdup_printf (choose_sentence (scene), item, scene->frame->event.variable + 1);
}

char *
rt_slots_name_variable (const RtPuzzle *puzzle, int slot)
{
  return g_strdup_printf (_ ("slot %d"), slot + 1);
}

char *
rt_slots_name_choice (const RtPuzzle *puzzle, int item)
{
  GString *name = g_string_new (NULL);

  append_item (rt_slots (puzzle), item, name);
  return g_string_free (name, FALSE);
}
