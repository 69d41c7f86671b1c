#include "app/checks/speed-pane.h"

#include "app/checks/growth-chart.h"
#include "app/compat/accessible.h"
#include "app/widgets/controls.h"
#include "app/widgets/painting.h"

#include <glib/gi18n.h>

struct _RtSpeedPane {
  GtkBox parent_instance;
  GtkSpinButton *seconds, *megabytes, *size;
  GtkLabel *sentence;
  GtkDrawingArea *chart;

  RtProgramDocument *document;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (RtSpeedPane, rt_speed_pane, GTK_TYPE_BOX)

static const char *
name_inputs (RtProgramDocument *document)
{
  if (rt_helper_is_written (
          &rt_program_document_get_suite (document)->helpers[RT_HELPER_GENERATOR]))
    return _ ("Estimate runs small sizes from the hunt’s generator.");
  return rt_program_document_get_judge (document) != NULL
             ? _ ("Estimate runs small sizes of the problem.")
             : _ ("Estimate runs small sizes, which it puts in place of the input’s first number. "
                  "Any other input needs a generator: see Hunt, under Tests.");
}

static void
update (RtSpeedPane *self)
{
  const RtSuite *suite = rt_program_document_get_suite (self->document);
  const RtGrowth *growth = rt_program_document_get_growth (self->document);
  gboolean is_fresh = growth != NULL && !rt_program_document_is_growth_stale (self->document);

  self->is_updating = TRUE;
  gtk_spin_button_set_value (self->seconds, suite->limits.seconds);
  gtk_spin_button_set_value (self->megabytes, suite->limits.megabytes);
  gtk_spin_button_set_value (self->size, rt_program_document_get_asked_size (self->document));
  self->is_updating = FALSE;
  if (is_fresh && !g_str_equal (growth->sentence, gtk_label_get_text (self->sentence)))
    rt_announce (self, growth->sentence);
  rt_label_take_text (self->sentence,
                      growth == NULL ? g_strdup (name_inputs (self->document))
                      : is_fresh     ? g_strdup (growth->sentence)
                                 : g_strdup_printf (_ ("Before your edit: %s"), growth->sentence));
  rt_widget_set_class (self->sentence, "dim-label", !is_fresh);
  rt_widget_set_class (self->sentence, "error", is_fresh && growth->is_slow);
  gtk_widget_set_opacity (GTK_WIDGET (self->chart), is_fresh ? 1 : 0.5);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), growth != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
}

static void
on_changed (RtSpeedPane *self, GtkSpinButton *spin)
{
  if (self->is_updating || self->document == NULL)
    return;

  RtSuite *suite = rt_suite_copy (rt_program_document_get_suite (self->document));

  if (spin == self->seconds)
    suite->limits.seconds = gtk_spin_button_get_value (spin);
  else
    *(spin == self->size ? &suite->asked_size : &suite->limits.megabytes) =
        gtk_spin_button_get_value_as_int (spin);
  rt_program_document_take_suite (self->document, suite);
}

static void
estimate (RtSpeedPane *self)
{
  gtk_spin_button_update (self->size);
  rt_program_document_measure_growth (self->document);
}

static void
paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  RtProgramDocument *document = RT_SPEED_PANE (data)->document;
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();

  rt_canvas_begin (canvas, cr, rt_get_palette (), 1);
  if (rt_program_document_get_growth (document) != NULL)
    rt_paint_growth (canvas, (RtRect){ 0, 0, width, height },
                     rt_program_document_get_growth (document),
                     rt_program_document_get_suite (document)->limits.seconds);
}

void
rt_speed_pane_set_document (RtSpeedPane *self, RtProgramDocument *document)
{
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);
  rt_listen (document, "changed", update, self);
  rt_listen (document, "reported", update, self);
  update (self);
}

static void
rt_speed_pane_finalize (GObject *object)
{
  g_clear_object (&RT_SPEED_PANE (object)->document);
  G_OBJECT_CLASS (rt_speed_pane_parent_class)->finalize (object);
}

static void
rt_speed_pane_class_init (RtSpeedPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_speed_pane_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("speed-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtSpeedPane, seconds);
  gtk_widget_class_bind_template_child (widget_class, RtSpeedPane, megabytes);
  gtk_widget_class_bind_template_child (widget_class, RtSpeedPane, size);
  gtk_widget_class_bind_template_child (widget_class, RtSpeedPane, sentence);
  gtk_widget_class_bind_template_child (widget_class, RtSpeedPane, chart);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, estimate);
}

static void
rt_speed_pane_init (RtSpeedPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, paint, self, NULL);
  rt_widget_follow_palette (GTK_WIDGET (self->chart));
}
