#include "app/widgets/tree-view.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"
#include "app/widgets/painting.h"
#include "draw/tree-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_ZOOM 12.0
#define MEASURE_US 2000
#define CLICK_SLOP 5.0
#define PREVIEW_SIDE 176.0
#define NO_NODE (-1)
#define USUAL_FONT_SIZE 14.7

struct _RtTreeView {
  GtkWidget parent_instance;
  RtPlayer *player;
  RtTree *tree;
  RtFrame *frame;
  RtTreeViewport viewport, before_gesture;
  RtPoint pointer;
  gboolean has_pointer;
  double scale; /* of the picture, which grows with the font */
  int picked;   /* by keyboard, or NO_NODE */
  guint measure_id;
};

G_DEFINE_FINAL_TYPE (RtTreeView, rt_tree_view, GTK_TYPE_WIDGET)

static guint scrolled_signal;

static RtRun *
get_run (RtTreeView *self)
{
  return rt_player_get_lane (self->player, 0)->run;
}

static gboolean
measure (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RtTreeView *self = RT_TREE_VIEW (widget);
  int top = (int) self->viewport.top;

  gtk_widget_queue_draw (widget);
  if (!rt_tree_measure (self->tree, top,
                        top + 2 + (int) rt_tree_viewport_count_levels (&self->viewport, self->tree),
                        MEASURE_US))
    return G_SOURCE_CONTINUE;
  if (clock != NULL)
    self->measure_id = 0;
  return G_SOURCE_REMOVE;
}

/* Keeps the tree in sight, and has the folded subtrees that show measured. */
static void
settle (RtTreeView *self)
{
  RtTreeViewport *viewport = &self->viewport;
  double reach = rt_tree_get_width (self->tree) / 2 * (1 - 1 / viewport->zoom);

  viewport->middle = CLAMP (viewport->middle, -reach, reach);
  viewport->top = CLAMP (viewport->top, 0, MAX (0, rt_tree_get_depth (self->tree) - 1));
  if (measure (GTK_WIDGET (self), NULL, NULL) == G_SOURCE_CONTINUE && self->measure_id == 0)
    self->measure_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), measure, NULL, NULL);
  g_signal_emit (self, scrolled_signal, 0);
}

/* In fast play the deepest levels are a blur, so the view stays where the path starts to change. */
static int
choose_depth_to_follow (RtTreeView *self, const RtFrame *frame)
{
  int shared = 0;

  if (!rt_player_is_racing (self->player) || self->frame == NULL)
    return frame->depth;
  while (shared < MIN (frame->depth, self->frame->depth) &&
         frame->path[shared] == self->frame->path[shared])
    shared++;
  return shared < self->viewport.top ||
                 shared > self->viewport.top +
                              2 * rt_tree_viewport_count_levels (&self->viewport, self->tree)
             ? shared
             : -1;
}

static void
follow (RtTreeView *self)
{
  const RtLane *lane = rt_player_get_lane (self->player, 0);

  if (lane == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)) || lane->frame == self->frame)
    return;

  int depth = choose_depth_to_follow (self, lane->frame);

  g_clear_pointer (&self->frame, rt_frame_unref);
  self->frame = rt_frame_ref (lane->frame);
  self->picked = NO_NODE;
  rt_tree_show_frame (self->tree, self->frame);
  if (depth >= 0 && self->viewport.height > 0)
    rt_tree_viewport_follow (&self->viewport, self->tree, depth);
  settle (self);
}

static void
follow_afresh (RtTreeView *self)
{
  g_clear_pointer (&self->frame, rt_frame_unref);
  follow (self);
}

static void
on_loaded (RtTreeView *self)
{
  g_clear_pointer (&self->tree, rt_tree_free);
  self->tree = get_run (self)->class->new_tree (get_run (self));
  self->viewport = (RtTreeViewport){ self->viewport.width, self->viewport.height, 1 };
  follow_afresh (self);
}

static void
zoom_about (RtTreeView *self, double zoom, RtPoint point)
{
  RtPoint before = rt_tree_viewport_to_tree (&self->viewport, self->tree, point);

  self->viewport.zoom = CLAMP (zoom, 1, MAX_ZOOM);

  RtPoint after = rt_tree_viewport_to_tree (&self->viewport, self->tree, point);

  self->viewport.middle += before.x - after.x;
  self->viewport.top += before.y - after.y;
  settle (self);
}

void
rt_tree_view_zoom (RtTreeView *self, double factor)
{
  zoom_about (self, self->viewport.zoom * factor,
              (RtPoint){ self->viewport.width / 2, self->viewport.height / 2 });
  if (factor == 0)
    follow_afresh (self);
}

int
rt_tree_view_count_levels_above (RtTreeView *self)
{
  return (int) ceil (self->viewport.top - 0.2);
}

static void
pan (RtTreeView *self, const RtTreeViewport *from, double dx, double dy)
{
  RtPoint pitch = rt_tree_viewport_get_pitch (from, self->tree);

  self->viewport.middle = from->middle - dx / self->scale / pitch.x;
  self->viewport.top = from->top - dy / self->scale / pitch.y;
  settle (self);
}

static void
on_gesture_begin (RtTreeView *self)
{
  self->before_gesture = self->viewport;
}

static void
on_drag_update (RtTreeView *self, double dx, double dy)
{
  if (hypot (dx, dy) > CLICK_SLOP)
    pan (self, &self->before_gesture, dx, dy);
}

static void
go_to (RtTreeView *self, int node)
{
  if (node != NO_NODE && rt_player_get_lane (self->player, 0) != NULL) {
    RtGoal goal = rt_tree_aim_at (self->tree, node);

    rt_player_seek_goal (self->player, &goal);
  }
}

static void
announce_picked (RtTreeView *self)
{
  static const char *const statuses[] = { N_ ("still to come"), N_ ("on the path"),
                                          N_ ("pruned"),        N_ ("finished"),
                                          N_ ("in the queue"),  N_ ("a solution") };
  const RtRun *run = get_run (self);
  const RtTreeNode *node = rt_tree_get_node (self->tree, self->picked);
  g_autofree char *label =
      node->depth > 0 ? run->class->name_choice (run, node->choice) : g_strdup (_ ("Start"));
  g_autofree char *text =
      g_strdup_printf (_ ("Depth %d, %s, %s"), node->depth, label, _ (statuses[node->status]));

  rt_announce (self, text);
}

static gboolean
on_key_pressed (RtTreeView *self, guint key)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    go_to (self, self->picked);
    return GDK_EVENT_STOP;
  }
  if ((across == 0 && down == 0) || self->frame == NULL)
    return GDK_EVENT_PROPAGATE;
  self->picked = rt_tree_find_neighbour (self->tree, self->picked, across, down);
  self->viewport.middle = rt_tree_get_node (self->tree, self->picked)->x;
  rt_tree_viewport_follow (&self->viewport, self->tree,
                           rt_tree_get_node (self->tree, self->picked)->depth);
  announce_picked (self);
  settle (self);
  return GDK_EVENT_STOP;
}

static void
on_drag_end (RtTreeView *self, double dx, double dy, GtkGestureDrag *drag)
{
  RtPoint start = { 0 };

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);

  if (hypot (dx, dy) <= CLICK_SLOP)
    go_to (self, rt_tree_viewport_pick (&self->viewport, self->tree,
                                        (RtPoint){ start.x / self->scale, start.y / self->scale }));
}

static void
on_pinch (RtTreeView *self, double scale)
{
  zoom_about (self, self->before_gesture.zoom * scale, self->pointer);
}

static gboolean
on_scroll (RtTreeView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  double pixels = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? 40 : 1;

  if (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll)) &
      GDK_CONTROL_MASK)
    zoom_about (self, self->viewport.zoom * exp (-dy * pixels / 200), self->pointer);
  else
    pan (self, &self->viewport, -dx * pixels, -dy * pixels);
  return GDK_EVENT_STOP;
}

static void
on_motion (RtTreeView *self, double x, double y)
{
  self->pointer = (RtPoint){ x / self->scale, y / self->scale };
  self->has_pointer = TRUE;
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self),
      rt_tree_viewport_pick (&self->viewport, self->tree, self->pointer) != NO_NODE ? "pointer"
                                                                                    : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (RtTreeView *self)
{
  self->has_pointer = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
paint_preview (RtTreeView *self, RtCanvas *canvas, int node)
{
  RtRun *run = get_run (self);
  g_autoptr (RtFrame) frame =
      run->class->new_node_frame (run, rt_tree_get_node (self->tree, 0), node, 0);
  RtStepScene scene = rt_step_scene (run, frame);
  double side = fmin (PREVIEW_SIDE, self->viewport.height - 16);
  double x = self->pointer.x + (self->pointer.x > self->viewport.width / 2 ? -side - 32 : 32);
  RtRect card = { x, CLAMP (self->pointer.y - side / 2, 4, self->viewport.height - side - 8), side,
                  side };

  scene.is_miniature = TRUE;
  for (int spread = 4; spread > 0; spread--)
    rt_canvas_fill_box (canvas, rt_rect_inset (card, -spread), 8 + spread,
                        (RtColor){ 0, 0, 0, 0.05 });
  rt_canvas_fill_box (canvas, card, 8, canvas->palette->paper);
  rt_step_scene_paint (&scene, canvas, rt_rect_inset (card, 8));
}

static void
rt_tree_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RtTreeView *self = RT_TREE_VIEW (widget);

  if (self->frame == NULL || rt_player_get_lane (self->player, 0) == NULL)
    return;

  RtCanvas *canvas = rt_widget_begin_painting (widget, snapshot);

  int node = self->has_pointer && !rt_player_is_racing (self->player)
                 ? rt_tree_viewport_pick (&self->viewport, self->tree, self->pointer)
                 : NO_NODE;

  cairo_scale (canvas->cr, self->scale, self->scale);
  canvas->pixel /= self->scale;
  rt_paint_tree (canvas, self->tree, &self->viewport, get_run (self),
                 node == NO_NODE && gtk_widget_is_focus (widget) ? self->picked : node);
  if (node != NO_NODE)
    paint_preview (self, canvas, node);
  rt_widget_end_painting (canvas);
}

static void
rt_tree_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RtTreeView *self = RT_TREE_VIEW (widget);

  self->scale = fmax (1, round (4 * rt_widget_get_font_size (widget) / USUAL_FONT_SIZE) / 4);
  if (width / self->scale == self->viewport.width && height / self->scale == self->viewport.height)
    return;
  self->viewport.width = width / self->scale;
  self->viewport.height = height / self->scale;
  if (self->frame != NULL)
    rt_tree_viewport_follow (&self->viewport, self->tree, self->frame->depth);
}

void
rt_tree_view_set_player (RtTreeView *self, RtPlayer *player)
{
  self->player = player;
  rt_listen (player, "loaded", on_loaded, self);
  rt_listen (player, "frame", follow, self);
  rt_listen (self, "map", follow_afresh, self);
}

static void
rt_tree_view_finalize (GObject *object)
{
  RtTreeView *self = RT_TREE_VIEW (object);

  g_clear_pointer (&self->tree, rt_tree_free);
  g_clear_pointer (&self->frame, rt_frame_unref);
  G_OBJECT_CLASS (rt_tree_view_parent_class)->finalize (object);
}

static void
rt_tree_view_class_init (RtTreeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_tree_view_finalize;
  widget_class->size_allocate = rt_tree_view_size_allocate;
  widget_class->snapshot = rt_tree_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (widget_class, "searchtree");
  scrolled_signal = rt_signal_new (klass, "scrolled");
}

static void
rt_tree_view_init (RtTreeView *self)
{
  GtkGesture *drag = rt_widget_add (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = rt_widget_add (self, gtk_gesture_zoom_new ());
  GtkEventController *motion = rt_widget_add (self, gtk_event_controller_motion_new ());

  rt_listen (drag, "drag-begin", on_gesture_begin, self);
  rt_listen (drag, "drag-update", on_drag_update, self);
  rt_listen (drag, "drag-end", on_drag_end, self);
  rt_listen (pinch, "begin", on_gesture_begin, self);
  rt_listen (pinch, "scale-changed", on_pinch, self);
  rt_listen (motion, "motion", on_motion, self);
  rt_listen (motion, "leave", on_leave, self);
  rt_listen (
      rt_widget_add (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
      "scroll", on_scroll, self);
  rt_listen (rt_widget_add (self, gtk_event_controller_key_new ()), "key-pressed", on_key_pressed,
             self);
  g_object_set (self, "focusable", TRUE, "focus-on-click", FALSE, NULL);
  self->scale = 1;
  rt_set_accessible_name (self, _ ("Search tree"));
  rt_widget_follow_palette (GTK_WIDGET (self));
}
