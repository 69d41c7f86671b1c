#include "app/widgets/whole-lines.h"

#include "app/widgets/controls.h"

struct _RtWholeLines {
  GtkWidget parent_instance;
  GtkWidget *text;
};

G_DEFINE_FINAL_TYPE (RtWholeLines, rt_whole_lines, GTK_TYPE_WIDGET)

void
rt_whole_lines_set_text (RtWholeLines *self, GtkWidget *text)
{
  self->text = text;
}

/* The style sheet gives such text a line height, so that all its lines are alike in any script. */
int
rt_whole_lines_get_pitch (RtWholeLines *self)
{
  int pitch = 0;

  if (GTK_IS_LABEL (self->text)) {
    PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (self->text));

    pango_layout_get_pixel_size (layout, NULL, &pitch);
    pitch /= pango_layout_get_line_count (layout);
  } else {
    GtkTextIter start;

    gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text)), &start);
    gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (self->text), &start, NULL, &pitch);
  }
  return MAX (1, pitch);
}

static void
rt_whole_lines_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
rt_whole_lines_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int least = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  height -= height % rt_whole_lines_get_pitch (RT_WHOLE_LINES (widget));
  gtk_widget_allocate (child, width, MAX (least, height), -1, NULL);
}

static void
rt_whole_lines_dispose (GObject *object)
{
  rt_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (rt_whole_lines_parent_class)->dispose (object);
}

static void
rt_whole_lines_class_init (RtWholeLinesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = rt_whole_lines_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = rt_whole_lines_size_allocate;
  G_OBJECT_CLASS (klass)->dispose = rt_whole_lines_dispose;
}

static void
rt_whole_lines_init (RtWholeLines *self)
{
}
