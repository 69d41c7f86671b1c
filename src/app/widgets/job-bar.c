#include "app/widgets/job-bar.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"
#include "base/numbers.h"

#define PATIENCE_SECONDS 0.19
#define UPDATE_MS 100

struct _RtJobBar {
  AdwBin parent_instance;
  GtkLabel *title, *time_left;
  GtkProgressBar *bar;
  RtJob *job; /* weak */
  guint timer;
};

G_DEFINE_FINAL_TYPE (RtJobBar, rt_job_bar, ADW_TYPE_BIN)

static gboolean
update (gpointer data)
{
  RtJobBar *self = data;

  gtk_widget_set_visible (data, rt_job_is_running (self->job) &&
                                    rt_job_get_seconds (self->job) > PATIENCE_SECONDS);
  if (!rt_job_is_running (self->job)) {
    g_clear_handle_id (&self->timer, g_source_remove);
    return G_SOURCE_REMOVE;
  }

  double fraction = rt_job_get_fraction (self->job);

  if (fraction < 0)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, fraction);
  rt_label_take_text (self->time_left,
                      fraction > 0 ? rt_format_time_left (fraction, rt_job_get_seconds (self->job))
                                   : g_strdup (""));
  return G_SOURCE_CONTINUE;
}

void
rt_job_bar_watch (RtJobBar *self, RtJob *job, const char *title)
{
  if (g_set_weak_pointer (&self->job, job))
    rt_listen (job, "finished", update, self);
  gtk_label_set_text (self->title, title);
  rt_set_accessible_name (self->bar, title);
  if (self->timer == 0)
    self->timer = g_timeout_add (UPDATE_MS, update, self);
}

static void
stop (RtJobBar *self)
{
  if (self->job != NULL)
    rt_job_cancel (self->job);
}

static void
rt_job_bar_dispose (GObject *object)
{
  RtJobBar *self = RT_JOB_BAR (object);

  g_clear_weak_pointer (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
  G_OBJECT_CLASS (rt_job_bar_parent_class)->dispose (object);
}

static void
rt_job_bar_class_init (RtJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_job_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("job-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtJobBar, title);
  gtk_widget_class_bind_template_child (widget_class, RtJobBar, time_left);
  gtk_widget_class_bind_template_child (widget_class, RtJobBar, bar);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
rt_job_bar_init (RtJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
