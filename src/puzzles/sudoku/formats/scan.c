#include "puzzles/sudoku/formats/scan.h"

#include <glib/gi18n.h>

RtScan *
rt_scan_new (void)
{
  RtScan *self = g_atomic_rc_box_new0 (RtScan);

  self->doubts = g_array_new (FALSE, FALSE, sizeof (RtDoubt));
  return self;
}

RtScan *
rt_scan_ref (RtScan *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_scan (gpointer data)
{
  RtScan *self = data;

  g_array_unref (self->doubts);
  g_bytes_unref (self->straightened);
  g_bytes_unref (self->file);
  g_free (self->skipped_pages);
  g_free (self->game);
}

void
rt_scan_unref (RtScan *self)
{
  g_atomic_rc_box_release_full (self, clear_scan);
}

gboolean
rt_scan_is_sure (const RtScan *self)
{
  return self->notes == 0 && self->doubts->len == 0 && self->n_solutions == 1;
}

static const struct {
  RtScanNotes note;
  const char *sentence;
} notes[] = {
  { RT_SCAN_KILLER,
    N_ ("This looks like a killer Sudoku. Only its digits were read, and not its cages.") },
  { RT_SCAN_JIGSAW,
    N_ ("This looks like a jigsaw Sudoku. Only its digits were read, and not its regions.") },
  { RT_SCAN_CUT_OFF, N_ ("Part of the grid lies outside the picture.") },
  { RT_SCAN_SHADING,
    N_ ("Some cells are shaded. If that stands for a rule, the rule was not read.") },
  { RT_SCAN_ENTRIES, N_ ("Some digits look like a player’s entries, and were left out of the "
                         "clues. Solve It Yourself has them.") },
  { RT_SCAN_TWO_STYLES,
    N_ ("Some digits look like a player’s entries, but all were read as clues.") },
  { RT_SCAN_NEIGHBOUR, N_ ("Another grid in the picture was not read. It may be cut off, unclear "
                           "or of another kind.") },
  { RT_SCAN_GAVE_UP, N_ ("The solver gave up on checking this reading, which was too much work. "
                         "Compare it with the picture.") },
  { RT_SCAN_ANIMATED, N_ ("This picture is animated. Only its first frame was read.") },
  { RT_SCAN_LOST_PAGES, N_ ("A page of this file is damaged or too large, and was not read.") },
};

static void
add_notes (GStrvBuilder *sentences, const RtScan *self, gboolean is_edited)
{
  for (guint i = 0; i < G_N_ELEMENTS (notes); i++)
    if (self->notes & notes[i].note)
      g_strv_builder_add (sentences, _ (notes[i].sentence));
  if (self->notes & RT_SCAN_KILLER &&
      rt_grid_count (&self->grid, 0) == rt_grid_count_cells (&self->grid))
    g_strv_builder_add (sentences, _ ("It has no digits, so the board is empty. In the window, "
                                      "turn on Killer and draw the cages."));
  /* More clues or cages could only take solutions away. */
  if (!is_edited && self->n_solutions != 1 && self->n_solutions != RT_SCAN_UNCOUNTED &&
      !(self->notes & (self->n_solutions == 0 ? RT_SCAN_JIGSAW : RT_SCAN_INCOMPLETE)))
    g_strv_builder_add (sentences,
                        self->n_solutions == 0
                            ? _ ("As it was read, the puzzle has no solution. A digit may be "
                                 "misread or misprinted.")
                            : _ ("As it was read, the puzzle has several solutions. A clue or "
                                 "a rule may have been missed."));
}

GStrv
rt_scan_describe_whole (const RtScan *self, gboolean is_edited)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();

  add_notes (sentences, self, is_edited);
  return g_strv_builder_end (sentences);
}

char *
rt_scan_describe_pages (const RtScan *self)
{
  return self->skipped_pages != NULL
             ? g_strdup_printf (_ ("Pages on which no Sudoku was found: %s."), self->skipped_pages)
             : NULL;
}

static const char *
name_digit (const RtGrid *grid, int digit)
{
  return digit == 0 ? C_ ("a cell", "blank") : rt_grid_name_digit (grid, digit);
}

char *
rt_scan_describe_doubt (const RtScan *self, const RtDoubt *doubt)
{
  const RtGrid *grid = &self->grid;
  g_autofree char *cell = rt_grid_name_cell (grid, doubt->cell);
  const char *digit = name_digit (grid, grid->cells[doubt->cell]);
  const char *others[RT_MAX_ALTERNATIVES + 1] = { NULL };

  for (int i = 0; i < doubt->n_alternatives; i++)
    others[i] = name_digit (grid, doubt->alternatives[i]);
  if (doubt->is_changed)
    return g_strdup_printf (
        _ ("%s looks most like %s, but the solver changed it to %s, which gives one solution."),
        cell, others[0], digit);
  if (doubt->n_alternatives == 0)
    return g_strdup_printf (_ ("%s was read as %s, which is doubtful."), cell, digit);

  g_autofree char *list = g_strjoinv (_ (" or "), (char **) others);

  return g_strdup_printf (_ ("%s was read as %s, but may be %s."), cell, digit, list);
}

GStrv
rt_scan_describe (const RtScan *self)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();

  add_notes (sentences, self, FALSE);
  for (guint i = 0; i < self->doubts->len; i++) {
    g_autofree char *sentence =
        rt_scan_describe_doubt (self, &g_array_index (self->doubts, RtDoubt, i));

    g_strv_builder_add (sentences, sentence);
  }
  return g_strv_builder_end (sentences);
}
