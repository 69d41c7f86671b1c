#include "app/compat/adaptive.h"

#include "base/objects.h"

#define NARROWEST 350   /* 360 with the frame that a window has where it can cast no shadow */
#define NARROW_BELOW 52 /* times the size of the font */
#define SHORT_BELOW 51
#define ROOMY_FROM 84

struct _RtAdaptive {
  AdwBin parent_instance;
  gboolean is_narrow, is_roomy, should_be_narrow, should_be_roomy, should_be_short;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (RtAdaptive, rt_adaptive, ADW_TYPE_BIN)

static guint changed_signal;

double
rt_widget_get_font_size (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font)
             ? size
             : size * pango_cairo_context_get_resolution (context) / 72;
}

gboolean
rt_adaptive_is_narrow (RtAdaptive *self)
{
  return self->is_narrow;
}

gboolean
rt_adaptive_is_roomy (RtAdaptive *self)
{
  return self->is_roomy;
}

void
rt_class_install_narrow (gpointer klass, GObjectSetPropertyFunc set)
{
  G_OBJECT_CLASS (klass)->set_property = set;
  g_object_class_install_property (
      klass, 1,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

void
rt_present_dialog (gpointer dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int width = 0, height = 0;

  gtk_window_get_default_size (dialog, &width, &height);
  if (parent != NULL && gtk_widget_get_width (parent) > 0)
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (parent)),
                                 MIN (height, gtk_widget_get_height (parent)));
  gtk_window_present (dialog);
}

static void
adapt (GtkWidget *widget, gboolean is_narrow)
{
  if (gtk_widget_has_css_class (widget, "turns"))
    gtk_orientable_set_orientation (GTK_ORIENTABLE (widget),
                                    !gtk_orientable_get_orientation (GTK_ORIENTABLE (widget)));
  if (gtk_widget_has_css_class (widget, "holds-still"))
    gtk_widget_set_vexpand (widget, !is_narrow);
  if (gtk_widget_has_css_class (widget, "wide-only"))
    gtk_widget_set_visible (widget, !is_narrow);
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "narrow") != NULL)
    g_object_set (widget, "narrow", is_narrow, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    adapt (child, is_narrow);
}

void
rt_adaptive_adopt (RtAdaptive *self, GtkWidget *widget)
{
  if (self->is_narrow)
    adapt (widget, TRUE);
}

/* Between two frames, because a layout must not change while it is being allocated. */
static gboolean
catch_up (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RtAdaptive *self = RT_ADAPTIVE (widget);

  self->tick_id = 0;
  (self->should_be_short ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget,
                                                                                    "short");
  if (self->is_narrow != self->should_be_narrow) {
    self->is_narrow = self->should_be_narrow;
    (self->is_narrow ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, "narrow");
    adapt (widget, self->is_narrow);
  }
  self->is_roomy = self->should_be_roomy;
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static int
measure_least (RtAdaptive *self, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (self)), orientation, for_size, &least, NULL, NULL,
                      NULL);
  return least;
}

static void
rt_adaptive_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = NARROWEST;
}

static void
rt_adaptive_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RtAdaptive *self = RT_ADAPTIVE (widget);
  int needed = MAX (width, measure_least (self, GTK_ORIENTATION_HORIZONTAL, -1));
  int tall = MAX (height, measure_least (self, GTK_ORIENTATION_VERTICAL, needed));
  /* What still does not fit, such as large text in a small window, shrinks. */
  float scale = MIN ((float) width / (float) needed, (float) height / (float) tall);

  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (self)),
                       MAX (needed, (int) ((float) width / scale)),
                       MAX (tall, (int) ((float) height / scale)), -1,
                       scale < 1 ? gsk_transform_scale (NULL, scale, scale) : NULL);
  self->should_be_narrow =
      width < NARROW_BELOW * rt_widget_get_font_size (widget) && width < 1.3 * height;
  self->should_be_short =
      !self->should_be_narrow && height < SHORT_BELOW * rt_widget_get_font_size (widget);
  self->should_be_roomy = width >= ROOMY_FROM * rt_widget_get_font_size (widget);
  if ((self->should_be_narrow != self->is_narrow || self->should_be_roomy != self->is_roomy ||
       self->should_be_short != gtk_widget_has_css_class (widget, "short")) &&
      self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (widget, catch_up, NULL, NULL);
}

/* A bin's layout manager would take the place of the two functions above. */
static void
rt_adaptive_constructed (GObject *object)
{
  G_OBJECT_CLASS (rt_adaptive_parent_class)->constructed (object);
  gtk_widget_set_layout_manager (GTK_WIDGET (object), NULL);
}

static void
rt_adaptive_class_init (RtAdaptiveClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = rt_adaptive_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = rt_adaptive_size_allocate;
  G_OBJECT_CLASS (klass)->constructed = rt_adaptive_constructed;
  changed_signal = rt_signal_new (klass, "changed");
}

static void
rt_adaptive_init (RtAdaptive *self)
{
}
