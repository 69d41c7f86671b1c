#include "app/watch/stack-pane.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"
#include "app/widgets/whole-lines.h"
#include "base/numbers.h"

#include <glib/gi18n.h>

#define MOST_LINES 100
#define MOST_LINES_IN_PLAY 24

struct _RtStackPane {
  GtkBox parent_instance;
  GtkLabel *title, *size, *lines;
  GtkProgressBar *cap_bar;
  RtWholeLines *room;
  RtPlayer *player;
};

G_DEFINE_FINAL_TYPE (RtStackPane, rt_stack_pane, GTK_TYPE_BOX)

static void
update (RtStackPane *self)
{
  const RtLane *lane = rt_player_get_lane (self->player, 0);

  if (lane == NULL || rt_player_get_lane (self->player, 1) != NULL)
    return;

  const RtCounters *counters = &lane->frame->position->counters;
  int limit = rt_player_is_moving (self->player) ? MOST_LINES_IN_PLAY : MOST_LINES;

  rt_label_take_text (self->size, g_format_size (counters->frontier * lane->run->node_size));
  rt_label_take_text (self->lines,
                      lane->run->class->describe_frontier (lane->run, lane->timeline, limit));
  gtk_progress_bar_set_fraction (self->cap_bar,
                                 MIN (1, (double) counters->placed / RT_BREADTH_FIRST_CAP));
}

static void
on_loaded (RtStackPane *self)
{
  const RtRun *run = rt_player_get_lane (self->player, 0)->run;
  gboolean has_queue = run->method.order == RT_ORDER_BREADTH_FIRST;

  gtk_label_set_text (self->title, has_queue ? _ ("Queue") : _ ("Call Stack"));
  gtk_widget_set_visible (GTK_WIDGET (self->size), run->node_size > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->cap_bar), has_queue);
}

GtkWidget *
rt_stack_pane_new (RtPlayer *player)
{
  RtStackPane *self = g_object_new (RT_TYPE_STACK_PANE, NULL);

  self->player = player;
  rt_listen (player, "loaded", on_loaded, self);
  rt_listen (player, "frame", update, self);
  return GTK_WIDGET (self);
}

static void
rt_stack_pane_class_init (RtStackPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RT_TYPE_WHOLE_LINES);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("stack-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtStackPane, title);
  gtk_widget_class_bind_template_child (widget_class, RtStackPane, size);
  gtk_widget_class_bind_template_child (widget_class, RtStackPane, lines);
  gtk_widget_class_bind_template_child (widget_class, RtStackPane, cap_bar);
  gtk_widget_class_bind_template_child (widget_class, RtStackPane, room);
}

static void
rt_stack_pane_init (RtStackPane *self)
{
  g_autofree char *cap = rt_format_count (RT_BREADTH_FIRST_CAP);
  g_autofree char *meaning = g_strdup_printf (_ ("Boards made, out of a cap of %s"), cap);

  gtk_widget_init_template (GTK_WIDGET (self));
  rt_whole_lines_set_text (self->room, GTK_WIDGET (self->lines));
  gtk_progress_bar_set_text (self->cap_bar, meaning);
  rt_set_accessible_name (self->cap_bar, meaning);
}
