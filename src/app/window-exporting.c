/* Export and Print, which both start from what is on show. */
#include "app/dialogs/export-dialog.h"
#include "app/dialogs/export-form.h"
#include "app/dialogs/printing.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

static void
use_search (RtWindow *self, RtExportOptions *options)
{
  rt_player_pause (self->player);
  options->view = RT_VIEW_STEP;
  options->step = rt_lane_get_step (rt_player_get_lane (self->player, 0));
  if (!rt_player_is_indexed (self->player))
    options->last_step = rt_player_get_span (self->player);
  for (int lane = 0; lane < self->plan.n_lanes && self->recording == NULL; lane++)
    options->indexes[lane] = rt_index_ref (rt_player_get_lane (self->player, lane)->index);
}

/* Returns NULL, and says so, if a collection shows nothing that could be read. */
static RtExportOptions *
make_options (RtWindow *self)
{
  g_autoptr (RtExportOptions) options = rt_export_options_new (rt_window_get_shown (self));

  if (self->recording == NULL)
    options->plan = self->plan;
  options->language = self->language;
  options->solution =
      self->recording == NULL ? MAX (0, rt_edit_page_get_solution (self->edit_page)) : 0;
  if (rt_edit_page_is_explaining (self->edit_page))
    options->view = RT_VIEW_EXPLANATION;
  if (rt_window_is_in (self, RT_MODE_WATCH))
    use_search (self, options);
  if (rt_window_is_in (self, RT_MODE_COLLECTION)) {
    g_ptr_array_set_size (options->puzzles, 0);
    rt_collection_page_list_puzzles (self->collection_page, options->puzzles,
                                     RT_MAX_SHEET_ITEMS + 1);
    if (options->puzzles->len == 0) {
      rt_window_toast (self, _ ("There are no puzzles here to export"), FALSE);
      return NULL;
    }
    options->plan = rt_plan_default (rt_export_options_get_puzzle (options));
    options->view = RT_VIEW_SHEET;
    options->solution = 0;
  }

  /* The previews share these, so that each search is run only once. */
  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    if (options->indexes[lane] == NULL)
      options->indexes[lane] =
          rt_index_new (rt_puzzle_new_engine (rt_export_options_get_puzzle (options),
                                              &options->plan.methods[lane]),
                        RT_INDEX_CAPACITY);
  return g_steal_pointer (&options);
}

void
rt_window_export (RtWindow *self)
{
  g_autoptr (RtExportOptions) options = make_options (self);
  g_autofree char *stem = rt_window_get_stem (self);

  if (options != NULL)
    rt_export_dialog_present (GTK_WINDOW (self), options, self->state, stem);
}

void
rt_window_print (RtWindow *self)
{
  g_autoptr (RtExportOptions) options = make_options (self);

  if (options == NULL)
    return;
  options->view = options->view == RT_VIEW_SOLUTION ? RT_VIEW_SHEET : options->view;
  options->format = RT_FORMAT_PDF;
  options->paper = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER)
                       ? RT_PAPER_LETTER
                       : RT_PAPER_A4;
  options->per_page = rt_export_form_recall_per_page (self->state);
  rt_window_take_errand (self, rt_print (GTK_WINDOW (self), options), _ ("Preparing to print"));
}
