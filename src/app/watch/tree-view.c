#include "app/watch/tree-view.h"

#include "app/compat/accessible.h"
#include "base/numbers.h"
#include "base/objects.h"
#include "draw/tree-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#define MEASURE_US 2000
#define NO_NODE (-1)

struct _RtTreeView {
  RtSearchView parent_instance;
  RtTree *tree;
  RtFrame *frame;
  RtTreeViewport viewport;
  gboolean is_blurred; /* by fast play */
  int marked;          /* by the pointer or the keyboard, or NO_NODE */
  guint measure_id;
};

G_DEFINE_FINAL_TYPE (RtTreeView, rt_tree_view, RT_TYPE_SEARCH_VIEW)

static guint chosen_signal;

static RtRun *
get_run (RtTreeView *self)
{
  return rt_search_view_get_lane (RT_SEARCH_VIEW (self))->run;
}

static gboolean
measure (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RtTreeView *self = RT_TREE_VIEW (widget);

  gtk_widget_queue_draw (widget);
  if (!rt_tree_viewport_measure (&self->viewport, self->tree, MEASURE_US))
    return G_SOURCE_CONTINUE;
  if (clock != NULL)
    self->measure_id = 0;
  return G_SOURCE_REMOVE;
}

/* Has the folded subtrees that are in sight measured; in fast play, only as far as one frame
 * allows. */
static void
settle (RtTreeView *self)
{
  if (measure (GTK_WIDGET (self), NULL, NULL) == G_SOURCE_CONTINUE && self->measure_id == 0 &&
      !self->is_blurred)
    self->measure_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), measure, NULL, NULL);
  rt_search_view_emit_moved (RT_SEARCH_VIEW (self));
}

static char *
describe_node (RtTreeView *self, const RtTreeNode *node)
{
  static const char *const statuses[] = { N_ ("still to come"), N_ ("on the path"),
                                          N_ ("pruned"),        N_ ("finished"),
                                          N_ ("in the queue"),  N_ ("a solution") };
  g_autofree char *name = node->depth > 0
                              ? rt_run_name_node (get_run (self), node->variable, node->choice)
                              : g_strdup (_ ("Start"));
  g_autofree char *size = rt_format_count (node->size);
  GString *text = g_string_new (name);

  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("Depth %d, %s"), rt_run_tell_depth (get_run (self), node->depth),
                          _ (statuses[node->status]));
  if (node->is_folded && node->size > 0) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, ngettext ("%s node", "%s nodes", rt_plural (node->size)), size);
  }
  return g_string_free (text, FALSE);
}

static void
mark (RtTreeView *self, int number)
{
  if (number == self->marked)
    return;
  self->marked = number;
  if (number == NO_NODE) {
    rt_search_view_show_card (RT_SEARCH_VIEW (self), (RtPoint){ 0 }, NULL, NULL);
    return;
  }

  const RtTreeNode *node = rt_tree_get_node (self->tree, number);
  g_autoptr (RtFrame) frame = get_run (self)->class->new_node_frame (
      get_run (self), rt_tree_get_node (self->tree, 0), number, 0);
  g_autofree char *text = describe_node (self, node);

  rt_search_view_show_card (RT_SEARCH_VIEW (self),
                            rt_tree_viewport_locate (&self->viewport, self->tree, node), frame,
                            text);
}

/* In fast play the deepest levels are a blur, so none is given more room than the others. */
static void
follow (RtTreeView *self)
{
  rt_tree_viewport_follow (&self->viewport, self->tree,
                           self->is_blurred ? RT_NO_FOCUS
                                            : rt_tree_find_neighbour (self->tree, NO_NODE, 0, 0));
  settle (self);
}

/* The nodes of a tree that is not whole are numbered anew. */
static void
rebuild (RtTreeView *self)
{
  if (!rt_tree_is_whole (self->tree))
    mark (self, NO_NODE);
  rt_tree_show_frame (self->tree, self->frame);
}

static void
rt_tree_view_unload (RtSearchView *view)
{
  g_clear_pointer (&RT_TREE_VIEW (view)->tree, rt_tree_free);
  g_clear_pointer (&RT_TREE_VIEW (view)->frame, rt_frame_unref);
}

static void
rt_tree_view_load (RtSearchView *view)
{
  RtTreeView *self = RT_TREE_VIEW (view);

  self->tree = get_run (self)->class->new_tree (get_run (self));
  self->viewport = rt_tree_viewport (0, 0);
  self->marked = NO_NODE;
}

static void
rt_tree_view_update (RtSearchView *view)
{
  RtTreeView *self = RT_TREE_VIEW (view);
  RtFrame *frame = rt_search_view_get_lane (view)->frame;
  RtRect bounds = rt_search_view_get_bounds (view);
  gboolean is_blurred = rt_player_is_racing (rt_search_view_get_player (view));

  if (frame == self->frame && bounds.width == self->viewport.width &&
      bounds.height == self->viewport.height && is_blurred == self->is_blurred)
    return;
  self->viewport.width = bounds.width;
  self->viewport.height = bounds.height;
  self->is_blurred = is_blurred;
  if (frame != self->frame) {
    g_clear_pointer (&self->frame, rt_frame_unref);
    self->frame = rt_frame_ref (frame);
    rebuild (self);
  }
  follow (self);
}

static void
rt_tree_view_paint (RtSearchView *view, RtCanvas *canvas)
{
  RtTreeView *self = RT_TREE_VIEW (view);

  rt_paint_tree (canvas, self->tree, &self->viewport, get_run (self), self->marked);
}

static void
rt_tree_view_pan (RtSearchView *view, RtPoint distance)
{
  RtTreeView *self = RT_TREE_VIEW (view);

  rt_tree_viewport_pan (&self->viewport, self->tree, distance);
  settle (self);
}

static void
rt_tree_view_zoom (RtSearchView *view, double factor, RtPoint about)
{
  RtTreeView *self = RT_TREE_VIEW (view);
  const RtTreeNode *current =
      rt_tree_get_node (self->tree, rt_tree_find_neighbour (self->tree, self->marked, 0, 0));

  if (isnan (about.x))
    about = rt_tree_viewport_locate (&self->viewport, self->tree, current);
  rt_tree_viewport_zoom (&self->viewport, self->tree, self->viewport.zoom * factor, about);
  if (factor == 0) {
    self->viewport.n_levels = 0;
    follow (self);
  } else {
    settle (self);
  }
}

static gboolean
rt_tree_view_can_zoom (RtSearchView *view, double factor)
{
  double zoom = RT_TREE_VIEW (view)->viewport.zoom;

  return factor > 1 ? zoom < RT_TREE_MAX_ZOOM : zoom > 1;
}

static void
rt_tree_view_point (RtSearchView *view, const RtPoint *point)
{
  RtTreeView *self = RT_TREE_VIEW (view);
  gboolean is_on_fold = FALSE;

  mark (self, point != NULL
                  ? rt_tree_viewport_pick (&self->viewport, self->tree, *point, &is_on_fold)
                  : NO_NODE);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->marked != NO_NODE ? "pointer" : NULL);
}

/* Returns the node's new number. */
static int
toggle_fold (RtTreeView *self, int number)
{
  guint64 key = rt_tree_get_node (self->tree, number)->key;

  rt_tree_toggle_fold (self->tree, number);
  rebuild (self);
  number = rt_tree_get_n_nodes (self->tree) - 1;
  while (number > 0 && rt_tree_get_node (self->tree, number)->key != key)
    number--;
  rt_tree_viewport_follow (&self->viewport, self->tree, number);
  settle (self);
  return number;
}

static void
rt_tree_view_click (RtSearchView *view, RtPoint point)
{
  RtTreeView *self = RT_TREE_VIEW (view);
  gboolean is_on_fold = FALSE;
  int node = rt_tree_viewport_pick (&self->viewport, self->tree, point, &is_on_fold);

  if (node != NO_NODE && is_on_fold)
    toggle_fold (self, node);
  else if (node != NO_NODE)
    g_signal_emit (self, chosen_signal, 0, node);
}

static gboolean
rt_tree_view_press_key (RtSearchView *view, guint key)
{
  RtTreeView *self = RT_TREE_VIEW (view);
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int number = self->marked;

  if (key == GDK_KEY_Return && number != NO_NODE)
    g_signal_emit (self, chosen_signal, 0, number);
  if (across == 0 && down == 0 && key != GDK_KEY_f)
    return key == GDK_KEY_Return;

  const RtTreeNode *from = number != NO_NODE ? rt_tree_get_node (self->tree, number) : NULL;

  if (from != NULL &&
      (key == GDK_KEY_f ? from->is_folded || from->is_unfolded : down > 0 && from->is_folded))
    number = toggle_fold (self, number);
  number = rt_tree_find_neighbour (self->tree, number, across, down);
  rt_tree_viewport_follow (&self->viewport, self->tree, number);
  settle (self);
  mark (self, number);

  g_autofree char *text = describe_node (self, rt_tree_get_node (self->tree, number));

  rt_announce (self, text);
  return GDK_EVENT_STOP;
}

static char *
rt_tree_view_describe (RtSearchView *view)
{
  int n_levels = rt_tree_get_node (RT_TREE_VIEW (view)->tree, 0)->depth -
                 rt_search_view_get_lane (view)->run->has_own_root;

  return n_levels > 0
             ? g_strdup_printf (ngettext ("%d level above", "%d levels above", n_levels), n_levels)
             : g_strdup ("");
}

void
rt_tree_view_hide_future (RtTreeView *self, gboolean hides)
{
  self->viewport.hides_future = hides;
}

RtTree *
rt_tree_view_get_tree (RtTreeView *self)
{
  return rt_search_view_get_lane (RT_SEARCH_VIEW (self)) != NULL ? self->tree : NULL;
}

void
rt_tree_view_hide_pruned (RtTreeView *self, gboolean hides)
{
  if (rt_tree_view_get_tree (self) == NULL || hides == rt_tree_hides_pruned (self->tree))
    return;
  rt_tree_hide_pruned (self->tree, hides);
  rebuild (self);
  follow (self);
}

void
rt_tree_view_go_to (RtTreeView *self, int node)
{
  RtSearchView *view = RT_SEARCH_VIEW (self);
  RtGoal goal = rt_tree_aim_at (self->tree, node);

  rt_player_seek_goal (rt_search_view_get_player (view), rt_search_view_get_lane (view), &goal);
}

static void
rt_tree_view_class_init (RtTreeViewClass *klass)
{
  RtSearchViewClass *view_class = RT_SEARCH_VIEW_CLASS (klass);

  view_class->load = rt_tree_view_load;
  view_class->unload = rt_tree_view_unload;
  view_class->update = rt_tree_view_update;
  view_class->paint = rt_tree_view_paint;
  view_class->pan = rt_tree_view_pan;
  view_class->zoom = rt_tree_view_zoom;
  view_class->can_zoom = rt_tree_view_can_zoom;
  view_class->point = rt_tree_view_point;
  view_class->click = rt_tree_view_click;
  view_class->press_key = rt_tree_view_press_key;
  view_class->describe = rt_tree_view_describe;
  chosen_signal = rt_signal_new_with (klass, "chosen", 1, G_TYPE_INT);
}

static void
rt_tree_view_init (RtTreeView *self)
{
  rt_set_accessible_name (self, _ ("Search tree"));
}
