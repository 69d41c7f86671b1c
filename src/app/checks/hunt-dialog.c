#include "app/checks/hunt-dialog.h"

#include "app/checks/helper-editor.h"
#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"
#include "judge/hunt.h"

#include <glib/gi18n.h>

struct _RtHuntDialog {
  AdwWindow parent_instance;
  RtHelperEditor *reference, *generator;
  GtkSpinButton *largest, *tries;
  GtkWidget *sizes, *hunt_button, *result, *watch_button;
  GtkLabel *outcome;
  RtJobBar *job_bar;

  RtProgramDocument *document;
  gboolean has_hunted;
};

G_DEFINE_FINAL_TYPE (RtHuntDialog, rt_hunt_dialog, ADW_TYPE_WINDOW)

static void
show_outcome (RtHuntDialog *self, const char *sentence, gboolean is_good, gboolean can_watch)
{
  gtk_widget_set_visible (self->result, sentence != NULL);
  gtk_label_set_text (self->outcome, sentence);
  rt_widget_set_class (self->result, "good", is_good);
  rt_widget_set_class (self->result, "bad", !is_good);
  gtk_widget_set_visible (self->watch_button, can_watch);
}

static void
update (RtHuntDialog *self)
{
  const RtReport *report = rt_program_document_get_report (self->document);

  gtk_widget_set_sensitive (
      self->sizes,
      rt_program_document_get_judge (self->document) == NULL ||
          rt_helper_is_written (
              &rt_program_document_get_suite (self->document)->helpers[RT_HELPER_GENERATOR]));
  gtk_widget_set_sensitive (self->hunt_button,
                            !self->has_hunted ||
                                !rt_job_is_running (rt_program_document_get_job (self->document)));
  show_outcome (self, self->has_hunted ? report->sentence : NULL, report->is_good,
                report->failing_input != NULL);
}

static void
hunt (RtHuntDialog *self)
{
  if (rt_helper_is_written (
          &rt_program_document_get_suite (self->document)->helpers[RT_HELPER_REFERENCE]))
    rt_helper_editor_commit (self->generator);
  if (!rt_program_document_can_hunt (self->document)) {
    show_outcome (
        self,
        _ ("The hunt needs both a sure program and a generator, unless a judge problem is chosen."),
        FALSE, FALSE);
    return;
  }
  gtk_spin_button_update (self->largest);
  gtk_spin_button_update (self->tries);
  self->has_hunted = TRUE;
  rt_program_document_hunt (self->document, gtk_spin_button_get_value_as_int (self->largest),
                            gtk_spin_button_get_value_as_int (self->tries));
  rt_job_bar_watch (self->job_bar, rt_program_document_get_job (self->document),
                    _ ("Trying ever larger inputs"));
}

/* A button that Enter presses acts a moment later, when the report may have gone. */
static void
watch (RtHuntDialog *self)
{
  const char *input = rt_program_document_get_report (self->document)->failing_input;

  if (input == NULL)
    return;
  rt_program_document_run_to_fault (self->document, input, NULL);
  gtk_window_close (GTK_WINDOW (self));
}

void
rt_hunt_dialog_present (GtkWindow *parent, RtProgramDocument *document)
{
  RtHuntDialog *self = g_object_new (RT_TYPE_HUNT_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  rt_helper_editor_attach (self->reference, document, RT_HELPER_REFERENCE);
  rt_helper_editor_attach (self->generator, document, RT_HELPER_GENERATOR);
  gtk_spin_button_set_value (self->largest, RT_DEFAULT_HUNT_SIZE);
  gtk_spin_button_set_value (self->tries, RT_DEFAULT_HUNT_TRIES);
  rt_listen (document, "reported", update, self);
  rt_listen (document, "edited", update, self);
  update (self);
  rt_present_dialog (self);
  rt_helper_editor_take_focus (self->reference);
}

static void
rt_hunt_dialog_dispose (GObject *object)
{
  RtHuntDialog *self = RT_HUNT_DIALOG (object);

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (rt_hunt_dialog_parent_class)->dispose (object);
}

static void
rt_hunt_dialog_class_init (RtHuntDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_hunt_dialog_dispose;
  g_type_ensure (RT_TYPE_HELPER_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("hunt-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, reference);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, generator);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, largest);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, tries);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, sizes);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, hunt_button);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, result);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, watch_button);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, RtHuntDialog, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, hunt);
  gtk_widget_class_bind_template_callback (widget_class, watch);
}

static void
rt_hunt_dialog_init (RtHuntDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
