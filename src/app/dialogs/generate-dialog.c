#include "app/dialogs/generate-dialog.h"

#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"
#include "export/options.h"
#include "model/puzzle-document.h"
#include "puzzles/sudoku/formats/writer.h"
#include "puzzles/sudoku/generator.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

#define GROUP "Generate"
#define CLASSIC_ROW 3

struct _RtGenerateDialog {
  AdwWindow parent_instance;
  AdwComboRow *size, *difficulty, *symmetry;
  GtkEditable *number, *seed;
  GtkLabel *note;
  RtJobBar *job_bar;
  GtkWidget *game_button;
  RtState *state;
  RtJob *job;
};

G_DEFINE_FINAL_TYPE (RtGenerateDialog, rt_generate_dialog, ADW_TYPE_WINDOW)

typedef struct {
  RtRecipe recipe;
  guint64 number;
  gboolean is_for_game;
  GString *text;
  RtGrid grid; /* for a game */
} Request;

static void
free_request (gpointer data)
{
  g_string_free (((Request *) data)->text, TRUE);
  g_free (data);
}

static gboolean
write_line (const RtGrid *grid, gpointer sink)
{
  rt_text_formats->write (grid, sink);
  return TRUE;
}

static gboolean
keep_grid (const RtGrid *grid, gpointer kept)
{
  *(RtGrid *) kept = *grid;
  return TRUE;
}

static gboolean
run_request (gpointer data, const RtWork *work, GError **error)
{
  Request *request = data;

  if (request->is_for_game)
    return rt_generate (&request->recipe, 1, keep_grid, &request->grid, work, error);

  g_autofree RtSink *sink = rt_sink_new_for_string (request->text);
  gboolean succeeded =
      rt_generate (&request->recipe, request->number, write_line, sink, work, error);

  rt_sink_flush (sink);
  return succeeded;
}

static void
complain (RtGenerateDialog *self, const GError *error)
{
  gtk_label_set_text (self->note, error->message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note), (const char *[]){ "error", NULL });
}

static void
on_generated (RtGenerateDialog *self, RtJob *job)
{
  const Request *request = rt_job_get_data (job);
  g_autofree char *name =
      g_strdup_printf (_ ("Seed %llu"), (unsigned long long) request->recipe.seed);

  if (rt_job_get_error (job) == NULL && request->is_for_game) {
    g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (&request->grid);
    g_autoptr (RtDocument) document = rt_puzzle_document_new (puzzle, name);

    rt_puzzle_document_set_solving (RT_PUZZLE_DOCUMENT (document), TRUE);
    g_signal_emit_by_name (self, "chosen", document);
    gtk_window_close (GTK_WINDOW (self));
  } else if (rt_job_get_error (job) == NULL) {
    g_autoptr (GBytes) text = g_bytes_new (request->text->str, request->text->len);

    g_signal_emit_by_name (self, "generated", text, name);
    gtk_window_close (GTK_WINDOW (self));
  } else if (!rt_error_is_cancellation (rt_job_get_error (job))) {
    complain (self, rt_job_get_error (job));
  }
}

static guint
take_choice (RtGenerateDialog *self, AdwComboRow *row)
{
  rt_state_set_int (self->state, GROUP, gtk_buildable_get_buildable_id (GTK_BUILDABLE (row)),
                    (int) adw_combo_row_get_selected (row));
  return adw_combo_row_get_selected (row);
}

static void
recall (RtGenerateDialog *self, AdwComboRow *row, int fallback)
{
  int last = (int) g_list_model_get_n_items (adw_combo_row_get_model (row)) - 1;

  adw_combo_row_set_selected (
      row,
      rt_state_get_int (self->state, GROUP, gtk_buildable_get_buildable_id (GTK_BUILDABLE (row)), 0,
                        last, fallback));
}

static void
generate (RtGenerateDialog *self, GtkWidget *button)
{
  g_autoptr (GError) error = NULL;
  Request request = { { (int) g_ascii_strtoll (rt_grid_sizes[take_choice (self, self->size)], NULL,
                                               10),
                        take_choice (self, self->difficulty), take_choice (self, self->symmetry),
                        g_random_int_range (1, 1000000) },
                      1,
                      button == self->game_button };

  if (!rt_entry_row_read_number (self->number, 1, RT_MAX_SHEET_ITEMS, &request.number, &error) ||
      !rt_entry_row_read_number (self->seed, 0, G_MAXINT64, &request.recipe.seed, &error)) {
    complain (self, error);
    return;
  }
  request.text = g_string_new (NULL);
  g_clear_object (&self->job);
  self->job = rt_job_start (run_request, g_memdup2 (&request, sizeof request), free_request,
                            G_CALLBACK (on_generated), self);
  rt_job_bar_watch (self->job_bar, self->job, _ ("Generating"));
}

RtGenerateDialog *
rt_generate_dialog_present (GtkWindow *parent, RtState *state, gboolean is_for_game)
{
  RtGenerateDialog *self = g_object_new (RT_TYPE_GENERATE_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GtkStringList) sizes = gtk_string_list_new (rt_grid_sizes);

  self->state = g_object_ref (state);
  adw_combo_row_set_model (self->size, G_LIST_MODEL (sizes));
  recall (self, self->size, CLASSIC_ROW);
  recall (self, self->difficulty, RT_MEDIUM);
  recall (self, self->symmetry, RT_SYMMETRY_HALF_TURN);
  if (is_for_game)
    gtk_window_set_default_widget (GTK_WINDOW (self), self->game_button);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  rt_present_dialog (self);
  return self;
}

static void
rt_generate_dialog_dispose (GObject *object)
{
  g_clear_object (&RT_GENERATE_DIALOG (object)->job);
  g_clear_object (&RT_GENERATE_DIALOG (object)->state);
  G_OBJECT_CLASS (rt_generate_dialog_parent_class)->dispose (object);
}

static void
rt_generate_dialog_class_init (RtGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_generate_dialog_dispose;
  rt_signal_new_with (klass, "generated", 2, G_TYPE_BYTES, G_TYPE_STRING);
  rt_signal_new_with (klass, "chosen", 1, RT_TYPE_DOCUMENT);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtGenerateDialog, size);
  gtk_widget_class_bind_template_child (widget_class, RtGenerateDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, RtGenerateDialog, symmetry);
  gtk_widget_class_bind_template_child (widget_class, RtGenerateDialog, number);
  gtk_widget_class_bind_template_child (widget_class, RtGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, RtGenerateDialog, note);
  gtk_widget_class_bind_template_child (widget_class, RtGenerateDialog, job_bar);
  gtk_widget_class_bind_template_child (widget_class, RtGenerateDialog, game_button);
  gtk_widget_class_bind_template_callback (widget_class, generate);
}

static void
rt_generate_dialog_init (RtGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
