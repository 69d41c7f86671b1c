#include "app/dialogs/export-preview.h"

#include "app/compat/quirks.h"
#include "app/dialogs/rendering.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"

#include <glib/gi18n.h>

#define BOX 1100

struct _RtPreview {
  GtkBox parent_instance;
  GtkStack *stack;
  GtkPicture *picture;
  GtkLabel *text, *size;
  AdwStatusPage *problem;
  GtkWidget *page_scale;
  GtkAdjustment *page;
  RtJobBar *job_bar;
  RtExportOptions *options;
  RtJob *job;
  gboolean has_problem;
};

G_DEFINE_FINAL_TYPE (RtPreview, rt_preview, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_problem (RtPreview *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  adw_status_page_set_description (self->problem, markup);
  rt_stack_show (self->stack, "problem");
  gtk_widget_set_visible (self->page_scale, FALSE);
  gtk_label_set_text (self->size, "");
  self->has_problem = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
rt_preview_show_problem (RtPreview *self, const char *message)
{
  g_clear_object (&self->job);
  show_problem (self, message);
}

static char *
describe_size (const RtRendering *rendering)
{
  if (rendering->texture == NULL)
    return g_strdup ("");
  if (rendering->options->view == RT_VIEW_ANIMATION)
    return g_strdup_printf (_ ("%d × %d pixels · frame %d of %d"), rendering->width,
                            rendering->height, MIN (rendering->page + 1, rendering->n_pages),
                            rendering->n_pages);
  if (rendering->n_pages > 1 || rt_export_options_use_paper (rendering->options))
    return g_strdup_printf (_ ("Page %d of %d"), MIN (rendering->page + 1, rendering->n_pages),
                            rendering->n_pages);
  return g_strdup_printf (_ ("%d × %d pixels"), rendering->width, rendering->height);
}

static void
on_rendered (RtPreview *self, RtJob *job)
{
  const RtRendering *rendering = rt_job_get_data (job);

  if (rt_job_get_error (job) != NULL) {
    show_problem (self, rt_job_get_error (job)->message);
    return;
  }
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (rendering->texture));
  gtk_label_set_text (self->text, rendering->text->str);
  rt_stack_show (self->stack, rendering->texture != NULL ? "picture" : "text");
  gtk_adjustment_set_upper (self->page, MAX (0, rendering->n_pages - 1));
  gtk_widget_set_visible (self->page_scale, rendering->n_pages > 1);
  rt_label_take_text (self->size, describe_size (rendering));
}

static void
refresh (RtPreview *self)
{
  g_clear_object (&self->job);
  self->job = rt_rendering_start (self->options, rt_preview_get_page (self), BOX,
                                  G_CALLBACK (on_rendered), self);
  rt_job_bar_watch (self->job_bar, self->job, _ ("Preparing the preview"));
}

void
rt_preview_show (RtPreview *self, const RtExportOptions *options)
{
  gboolean is_another_view = self->options == NULL || self->options->view != options->view;
  int middle_frame = options->seconds * RT_FRAMES_PER_SECOND / 2;

  g_clear_pointer (&self->options, rt_export_options_free);
  self->options = rt_export_options_copy (options);
  if (is_another_view) {
    gtk_adjustment_set_upper (self->page, middle_frame);
    gtk_adjustment_set_value (self->page, options->view == RT_VIEW_ANIMATION ? middle_frame : 0);
  }
  refresh (self);
  self->has_problem = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
rt_preview_has_problem (RtPreview *self)
{
  return self->has_problem;
}

int
rt_preview_get_page (RtPreview *self)
{
  return (int) gtk_adjustment_get_value (self->page);
}

static void
rt_preview_dispose (GObject *object)
{
  g_clear_object (&RT_PREVIEW (object)->job);
  g_clear_pointer (&RT_PREVIEW (object)->options, rt_export_options_free);
  G_OBJECT_CLASS (rt_preview_parent_class)->dispose (object);
}

static void
rt_preview_class_init (RtPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_preview_dispose;
  changed_signal = rt_signal_new (klass, "changed");
  g_type_ensure (RT_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("export-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, RtPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, RtPreview, text);
  gtk_widget_class_bind_template_child (widget_class, RtPreview, size);
  gtk_widget_class_bind_template_child (widget_class, RtPreview, problem);
  gtk_widget_class_bind_template_child (widget_class, RtPreview, page_scale);
  gtk_widget_class_bind_template_child (widget_class, RtPreview, page);
  gtk_widget_class_bind_template_child (widget_class, RtPreview, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
rt_preview_init (RtPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
