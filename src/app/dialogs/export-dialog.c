#include "app/dialogs/export-dialog.h"

#include "app/compat/adaptive.h"
#include "app/compat/file-chooser.h"
#include "app/dialogs/export-form.h"
#include "app/dialogs/export-preview.h"
#include "app/dialogs/messages.h"
#include "app/dialogs/rendering.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"
#include "export/export.h"

#include <glib/gi18n.h>

struct _RtExportDialog {
  AdwWindow parent_instance;
  RtExportForm *form;
  RtPreview *preview;
  RtJobBar *job_bar;
  GtkWidget *save_button, *copy_button;
  RtExportOptions *options; /* NULL while the form has a fault */
  char *stem;
  RtJob *job;
};

G_DEFINE_FINAL_TYPE (RtExportDialog, rt_export_dialog, ADW_TYPE_WINDOW)

static void
update_buttons (RtExportDialog *self)
{
  gboolean is_ready = !rt_preview_has_problem (self->preview) && !rt_job_is_running (self->job);

  gtk_widget_set_sensitive (self->save_button, is_ready);
  gtk_widget_set_sensitive (self->copy_button, is_ready);
}

static void
on_form_changed (RtExportDialog *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->options, rt_export_options_free);
  self->options = rt_export_form_read (self->form, &error);
  if (self->options != NULL)
    rt_preview_show (self->preview, self->options);
  else
    rt_preview_show_problem (self->preview, error->message);
}

static void
take_job (RtExportDialog *self, RtJob *job)
{
  g_clear_object (&self->job);
  self->job = job;
  rt_job_bar_watch (self->job_bar, job, _ ("Exporting"));
  update_buttons (self);
}

typedef struct {
  RtExportOptions *options;
  GFile *file;
} Writing;

static void
free_writing (gpointer data)
{
  Writing *writing = data;

  rt_export_options_free (writing->options);
  g_object_unref (writing->file);
  g_free (writing);
}

static gboolean
write_export (gpointer data, const RtWork *work, GError **error)
{
  const Writing *writing = data;
  g_autoptr (RtOutput) output = rt_output_open_file (writing->file, work->cancellable, error);

  return output != NULL && rt_export (writing->options, output, work, error);
}

static void
finish (RtExportDialog *self, const char *news)
{
  g_signal_emit_by_name (self, "exported", news);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_written (RtExportDialog *self, RtJob *job)
{
  g_autofree char *name = rt_file_dup_display_name (((Writing *) rt_job_get_data (job))->file);
  g_autofree char *message = g_strdup_printf (_ ("Exported “%s”"), name);

  update_buttons (self);
  if (rt_check_saved (self, rt_job_get_error (job)))
    finish (self, message);
}

static void
save_to (gpointer data, GFile *file)
{
  RtExportDialog *self = data;

  if (self->options == NULL)
    return;

  Writing writing = { .options = rt_export_options_copy (self->options),
                      .file = g_object_ref (file) };
  g_autofree char *name = g_file_get_basename (file);
  int named = rt_format_for_path (name, NULL);

  /* An extension that was typed has the last word. */
  if (named >= 0)
    writing.options->format = named;
  take_job (self, rt_job_start (write_export, g_memdup2 (&writing, sizeof writing), free_writing,
                                G_CALLBACK (on_written), self));
}

static void
save (RtExportDialog *self)
{
  g_autofree char *name =
      g_strdup_printf ("%s-%s.%s", self->stem, rt_view_names[self->options->view],
                       rt_format_names[self->options->format]);

  rt_choose_file_to_save (self, _ ("Export To"), name, NULL, save_to, self);
}

static void
on_rendered (RtExportDialog *self, RtJob *job)
{
  const RtRendering *rendering = rt_job_get_data (job);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));

  update_buttons (self);
  if (!rt_check_saved (self, rt_job_get_error (job)))
    return;
  if (rendering->texture != NULL)
    gdk_clipboard_set_texture (clipboard, rendering->texture);
  else
    gdk_clipboard_set_text (clipboard, rendering->text->str);
  finish (self, _ ("Copied to the clipboard"));
}

static void
copy (RtExportDialog *self)
{
  take_job (self, rt_rendering_start (self->options, rt_preview_get_page (self->preview), 0,
                                      G_CALLBACK (on_rendered), self));
}

RtExportDialog *
rt_export_dialog_present (GtkWindow *parent, const RtExportOptions *start, gboolean keeps_view,
                          RtState *state, const char *stem)
{
  RtExportDialog *self = g_object_new (RT_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  self->stem = g_strdup (stem);
  rt_export_form_load (self->form, start, keeps_view, state);
  rt_present_dialog (self);
  gtk_widget_child_focus (GTK_WIDGET (self->form), GTK_DIR_TAB_FORWARD);
  return self;
}

static void
rt_export_dialog_dispose (GObject *object)
{
  RtExportDialog *self = RT_EXPORT_DIALOG (object);

  g_clear_object (&self->job);
  g_clear_pointer (&self->options, rt_export_options_free);
  g_clear_pointer (&self->stem, g_free);
  G_OBJECT_CLASS (rt_export_dialog_parent_class)->dispose (object);
}

static void
rt_export_dialog_class_init (RtExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_export_dialog_dispose;
  rt_signal_new_with (klass, "exported", 1, G_TYPE_STRING);
  g_type_ensure (RT_TYPE_EXPORT_FORM);
  g_type_ensure (RT_TYPE_JOB_BAR);
  g_type_ensure (RT_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, RtExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, RtExportDialog, job_bar);
  gtk_widget_class_bind_template_child (widget_class, RtExportDialog, save_button);
  gtk_widget_class_bind_template_child (widget_class, RtExportDialog, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, update_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, copy);
}

static void
rt_export_dialog_init (RtExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
