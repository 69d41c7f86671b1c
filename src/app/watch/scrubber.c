#include "app/watch/scrubber.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"
#include "app/widgets/painting.h"
#include "draw/depth-chart.h"
#include "draw/profile-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#define INSET 6.0 /* room for the handle at either end */

struct _RtScrubber {
  GtkWidget parent_instance;
  RtPlayer *player;
  gboolean was_playing;
};

G_DEFINE_FINAL_TYPE (RtScrubber, rt_scrubber, GTK_TYPE_WIDGET)

static double
get_track_width (RtScrubber *self)
{
  return fmax (1, gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET);
}

static void
on_drag_update (RtScrubber *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0;

  gtk_gesture_drag_get_start_point (drag, &x, NULL);
  rt_player_seek (self->player,
                  (guint64) round (CLAMP ((x + dx - INSET) / get_track_width (self), 0, 1) *
                                   (double) rt_player_get_span (self->player)));
}

static void
on_drag_begin (RtScrubber *self, double x, double y, GtkGestureDrag *drag)
{
  self->was_playing = rt_player_is_moving (self->player);
  on_drag_update (self, 0, 0, drag);
}

static void
on_drag_end (RtScrubber *self)
{
  if (self->was_playing && rt_player_get_lane (self->player, 0) != NULL &&
      rt_player_get_step (self->player) < rt_player_get_span (self->player))
    rt_player_play (self->player);
}

static gboolean
on_key_pressed (RtScrubber *self, guint key)
{
  guint64 span = rt_player_get_span (self->player);
  guint64 step = rt_player_get_step (self->player);
  guint64 page = MAX (1, span / 20);

  if (key != GDK_KEY_Page_Up && key != GDK_KEY_Page_Down)
    return GDK_EVENT_PROPAGATE;
  rt_player_seek (self->player,
                  key == GDK_KEY_Page_Up ? step - MIN (step, page) : MIN (span, step + page));
  return GDK_EVENT_STOP;
}

static void
on_changed (RtScrubber *self)
{
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
      GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) rt_player_get_span (self->player),
      GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) rt_player_get_step (self->player), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rt_scrubber_set_player (RtScrubber *self, RtPlayer *player)
{
  self->player = player;
  rt_listen (player, "frame", gtk_widget_queue_draw, self);
  rt_listen (player, "changed", on_changed, self);
}

static void
rt_scrubber_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RtScrubber *self = RT_SCRUBBER (widget);

  if (rt_player_get_lane (self->player, 0) == NULL)
    return;

  RtCanvas *canvas = rt_widget_begin_painting (widget, snapshot);
  int n_lanes = rt_player_get_lane (self->player, 1) != NULL ? 2 : 1;
  guint64 span = MAX (1, rt_player_get_span (self->player));
  guint64 step = MIN (span, rt_player_get_step (self->player));
  double height = gtk_widget_get_height (widget);
  double x = INSET + get_track_width (self) * (double) step / (double) span;

  for (int i = 0; i < n_lanes; i++)
    rt_paint_profile (
        canvas, rt_player_get_lane (self->player, i)->run->index,
        (RtRect){ INSET, height * i / n_lanes, get_track_width (self), height / n_lanes - 2 }, span,
        step, rt_palette_get_series (canvas->palette, i));
  rt_canvas_fill_box (canvas, (RtRect){ rt_canvas_snap (canvas, x - 1.5), 0, 3, height }, 1.5,
                      canvas->palette->placed);
  rt_widget_end_painting (canvas);
}

static void
rt_scrubber_class_init (RtScrubberClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rt_scrubber_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_SLIDER);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scrubber");
}

static void
rt_scrubber_init (RtScrubber *self)
{
  GtkGesture *drag = rt_widget_add (self, gtk_gesture_drag_new ());

  rt_listen (drag, "drag-begin", on_drag_begin, self);
  rt_listen (drag, "drag-update", on_drag_update, self);
  rt_listen (drag, "drag-end", on_drag_end, self);
  rt_listen (rt_widget_add (self, gtk_event_controller_key_new ()), "key-pressed", on_key_pressed,
             self);
  rt_set_accessible_name (self, _ ("Timeline"));
  rt_widget_follow_palette (GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "col-resize");
}
