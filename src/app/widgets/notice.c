#include "app/widgets/notice.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

#define LONGEST 240 /* characters */

struct _RtNotice {
  AdwBin parent_instance;
  GtkImage *icon;
  GtkLabel *label;
  GtkButton *button;

  RtWorkspace *workspace;
  GSignalGroup *program_signals;
};

G_DEFINE_FINAL_TYPE (RtNotice, rt_notice, ADW_TYPE_BIN)

static void
update (RtNotice *self)
{
  RtProgramDocument *program = rt_workspace_get_program (self->workspace);
  const RtReport *report = program != NULL ? rt_program_document_get_report (program) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), report != NULL && report->sentence != NULL);
  if (report == NULL || report->sentence == NULL)
    return;

  g_autofree char *start =
      g_utf8_substring (report->sentence, 0, MIN (LONGEST, g_utf8_strlen (report->sentence, -1)));

  gtk_image_set_from_icon_name (self->icon,
                                report->is_good ? "emblem-ok-symbolic" : "dialog-warning-symbolic");
  gtk_label_set_text (self->label, g_strdelimit (start, "\n", ' '));
  rt_widget_set_class (self, "good", report->is_good);
  gtk_button_set_label (self->button, report->failing_input != NULL ? _ ("Watch It Fail")
                                                                    : _ ("Go to That Step"));
  gtk_widget_set_visible (GTK_WIDGET (self->button),
                          report->failing_input != NULL || report->step > 0);
  rt_announce (self, report->sentence);
}

static void
follow_up (RtNotice *self)
{
  const RtReport *report =
      rt_program_document_get_report (rt_workspace_get_program (self->workspace));
  g_autofree char *input = g_strdup (report->failing_input);

  if (input != NULL)
    rt_workspace_run_on (self->workspace, input);
  else
    rt_workspace_show_recorded_step (self->workspace, report->step);
}

static void
dismiss (RtNotice *self)
{
  rt_program_document_clear_report (rt_workspace_get_program (self->workspace));
}

void
rt_notice_set_workspace (RtNotice *self, RtWorkspace *workspace)
{
  self->workspace = workspace;
  g_signal_group_connect_swapped (self->program_signals, "reported", G_CALLBACK (update), self);
  rt_listen (self->program_signals, "notify::target", update, self);
  g_object_bind_property (workspace, "program", self->program_signals, "target",
                          G_BINDING_SYNC_CREATE);
}

static void
rt_notice_dispose (GObject *object)
{
  g_clear_object (&RT_NOTICE (object)->program_signals);
  G_OBJECT_CLASS (rt_notice_parent_class)->dispose (object);
}

static void
rt_notice_class_init (RtNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_notice_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("notice.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtNotice, icon);
  gtk_widget_class_bind_template_child (widget_class, RtNotice, label);
  gtk_widget_class_bind_template_child (widget_class, RtNotice, button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, follow_up);
}

static void
rt_notice_init (RtNotice *self)
{
  self->program_signals = g_signal_group_new (RT_TYPE_PROGRAM_DOCUMENT);
  gtk_widget_init_template (GTK_WIDGET (self));
}
