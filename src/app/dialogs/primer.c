#include "app/dialogs/primer.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/dialogs/lesson-view.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

struct _RtPrimer {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  RtLessonView *view;
  GtkLabel *example;
  GtkWidget *example_button, *back_button, *next_button;
  int number;
  gboolean has_tabbed;
};

G_DEFINE_FINAL_TYPE (RtPrimer, rt_primer, ADW_TYPE_WINDOW)

static void
show_lesson (RtPrimer *self, int number)
{
  g_autofree char *place = g_strdup_printf (_ ("Lesson %d of %d"), number + 1, RT_N_LESSONS);

  self->number = number;
  adw_window_title_set_subtitle (self->heading, place);
  rt_lesson_view_show (self->view, &rt_lessons[number]);
  gtk_label_set_text (self->example, _ (rt_lessons[number].example_title));
  rt_set_accessible_name (self->example_button, _ (rt_lessons[number].example_title));
  gtk_widget_set_sensitive (self->back_button, number > 0);
  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        number + 1 < RT_N_LESSONS ? _ ("Next Lesson") : _ ("Done"));
}

static void
turn_page (RtPrimer *self, GtkWidget *button)
{
  int number = self->number + (button == self->next_button ? 1 : -1);

  if (number < RT_N_LESSONS)
    show_lesson (self, number);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
open_example (RtPrimer *self)
{
  g_autoptr (RtDocument) document = rt_lesson_new_example (&rt_lessons[self->number]);

  g_signal_emit_by_name (self, "chosen", document);
  gtk_window_close (GTK_WINDOW (self));
}

/* The arrows step the figure, until Tab has led to the board or the tree, which need them to
 * answer. */
static gboolean
on_key_pressed (RtPrimer *self, guint key)
{
  self->has_tabbed |= key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab;
  if ((key != GDK_KEY_Left && key != GDK_KEY_Right) ||
      (self->has_tabbed && !GTK_IS_BUTTON (gtk_window_get_focus (GTK_WINDOW (self)))))
    return GDK_EVENT_PROPAGATE;
  return gtk_widget_activate_action (GTK_WIDGET (self->view),
                                     key == GDK_KEY_Left ? "watch.back" : "watch.forward", NULL);
}

RtPrimer *
rt_primer_present (GtkWindow *parent)
{
  RtPrimer *self = g_object_new (RT_TYPE_PRIMER, "transient-for", parent, NULL);

  show_lesson (self, 0);
  rt_present_dialog (self);
  gtk_widget_grab_focus (self->next_button);
  return self;
}

static void
rt_primer_class_init (RtPrimerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  rt_signal_new_with (klass, "chosen", 1, RT_TYPE_DOCUMENT);
  g_type_ensure (RT_TYPE_ADAPTIVE);
  g_type_ensure (RT_TYPE_LESSON_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("primer.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtPrimer, heading);
  gtk_widget_class_bind_template_child (widget_class, RtPrimer, view);
  gtk_widget_class_bind_template_child (widget_class, RtPrimer, example);
  gtk_widget_class_bind_template_child (widget_class, RtPrimer, example_button);
  gtk_widget_class_bind_template_child (widget_class, RtPrimer, back_button);
  gtk_widget_class_bind_template_child (widget_class, RtPrimer, next_button);
  gtk_widget_class_bind_template_callback (widget_class, open_example);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
}

static void
rt_primer_init (RtPrimer *self)
{
  GtkEventController *keys = rt_widget_add (self, gtk_event_controller_key_new ());

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  rt_listen (keys, "key-pressed", on_key_pressed, self);
}
