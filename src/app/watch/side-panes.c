#include "app/watch/side-panes.h"

#include "app/compat/adaptive.h"
#include "app/watch/code-pane.h"
#include "app/watch/ending-panel.h"
#include "app/watch/map-view.h"
#include "app/watch/overview.h"
#include "app/watch/stack-pane.h"
#include "app/watch/tree-view.h"
#include "app/widgets/controls.h"
#include "puzzles/puzzle-run.h"

#include <glib/gi18n.h>

#define GAP 10

/* In ems. */
#define LEAST_STACK_HEIGHT 6
#define LEAST_OVERVIEW_HEIGHT 7.5
#define LEAST_COLUMN_WIDTH 12.5
#define LEAST_CODE_WIDTH 20
#define TALLEST_SHORT_CODE 24

struct _RtSidePanes {
  GtkWidget parent_instance;
  GtkWidget *map, *tree, *code, *stack, *ending;
  RtWorkspace *workspace;
  gboolean has_whole_tree, is_recorded, had_code, is_ending_dismissed;
};

G_DEFINE_FINAL_TYPE (RtSidePanes, rt_side_panes, GTK_TYPE_WIDGET)

static int
to_pixels (RtSidePanes *self, double ems)
{
  return (int) (ems * rt_widget_get_font_size (GTK_WIDGET (self)));
}

static GtkWidget *
if_shown (GtkWidget *pane)
{
  return gtk_widget_get_visible (pane) ? pane : NULL;
}

static int
measure_least (GtkWidget *pane, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure (pane, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* A pane that does not fit gives way. */
static void
put (GtkWidget *pane, GdkRectangle place)
{
  if (pane == NULL)
    return;

  gboolean fits = place.width >= measure_least (pane, GTK_ORIENTATION_HORIZONTAL, -1) &&
                  place.height >= measure_least (pane, GTK_ORIENTATION_VERTICAL, place.width);

  gtk_widget_set_child_visible (pane, fits);
  if (fits)
    gtk_widget_size_allocate (pane, &place, -1);
}

static GdkRectangle
cut_top (GdkRectangle *room, int height)
{
  GdkRectangle top = { room->x, room->y, room->width, height };

  room->y += height + GAP;
  room->height -= height + GAP;
  return top;
}

static GdkRectangle
cut_left (GdkRectangle *room, int width)
{
  GdkRectangle left = { room->x, room->y, width, room->height };

  room->x += width + GAP;
  room->width -= width + GAP;
  return left;
}

/* Puts a pane in a column, and the stack below it if that leaves the pane its height. */
static void
put_over_stack (RtSidePanes *self, GtkWidget *pane, int height, GdkRectangle column)
{
  gboolean has_room = if_shown (self->stack) != NULL &&
                      column.height - height - GAP >=
                          MAX (to_pixels (self, LEAST_STACK_HEIGHT),
                               measure_least (self->stack, GTK_ORIENTATION_VERTICAL, -1));

  put (pane, cut_top (&column, has_room ? height : column.height));
  put (if_shown (self->stack), column);
}

/* The code, with the second overview beside it if there is one. */
static void
put_code (RtSidePanes *self, GtkRequisition whole, GtkWidget *overview, GdkRectangle room)
{
  int widest =
      room.width - GAP -
      MAX (to_pixels (self, LEAST_COLUMN_WIDTH),
           overview != NULL ? measure_least (overview, GTK_ORIENTATION_HORIZONTAL, -1) : 0);

  if (self->is_recorded && overview == self->tree)
    widest = MIN (widest, MAX (to_pixels (self, LEAST_CODE_WIDTH), room.width * 11 / 20));
  else if (self->is_recorded)
    widest = MIN (widest, MAX (to_pixels (self, LEAST_CODE_WIDTH), room.width * 3 / 5));
  if (widest < MIN (whole.width, to_pixels (self, LEAST_CODE_WIDTH))) {
    put (overview, (GdkRectangle){ 0 });
    put_over_stack (self, self->code, MIN (whole.height, room.height * 2 / 3), room);
    return;
  }

  GdkRectangle left = cut_left (&room, MIN (widest, MAX (whole.width, room.width / 2)));

  if (overview == self->tree) {
    put_over_stack (
        self, self->code,
        MIN (whole.height, MAX (left.height * 2 / 3, to_pixels (self, TALLEST_SHORT_CODE))), left);
    put (overview, room);
    return;
  }
  put (self->code, left);
  if (overview != NULL)
    put_over_stack (self, overview,
                    MAX (room.height / 2 - GAP, to_pixels (self, LEAST_OVERVIEW_HEIGHT)), room);
  else
    put (self->stack, room);
}

static void
put_ending (RtSidePanes *self, GtkWidget *first, GtkWidget *second, GdkRectangle room)
{
  int least = to_pixels (self, LEAST_OVERVIEW_HEIGHT);
  int height = measure_least (self->ending, GTK_ORIENTATION_VERTICAL, room.width);
  int rest = room.height - height - GAP;
  /* Of a large tree, only the last path is left, so the map gets its room. */
  int lower = second == self->map && rest >= 2 * least + GAP ? MAX (least, rest / 4) : -GAP;

  if (first != NULL)
    put (first, cut_top (&room, rest >= least ? rest - lower - GAP : -GAP));
  put (self->ending, cut_top (&room, height));
  put (second, (GdkRectangle){ room.x, room.y, room.width, lower });
}

static void
rt_side_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RtSidePanes *self = RT_SIDE_PANES (widget);
  GdkRectangle room = { 0, 0, width, height };
  gboolean tree_leads =
      if_shown (self->tree) != NULL && (self->has_whole_tree || if_shown (self->map) == NULL);
  GtkWidget *first = tree_leads ? self->tree : if_shown (self->map);
  GtkWidget *second = if_shown (tree_leads ? self->map : self->tree);
  int least = to_pixels (self, LEAST_OVERVIEW_HEIGHT);

  if (if_shown (self->ending) != NULL) {
    put_ending (self, first, second, room);
    return;
  }
  if (if_shown (self->code) == NULL) {
    if (if_shown (self->map) != NULL)
      put (self->map,
           cut_top (&room, if_shown (self->tree) != NULL ? MAX (least, height / 3) : height));
    put (if_shown (self->tree), room);
    return;
  }

  GtkRequisition whole = rt_code_pane_measure_whole (RT_CODE_PANE (self->code));
  int wanted = tree_leads || second == NULL
                   ? MAX (height * (self->is_recorded ? 9 : 8) / 20, height - whole.height - GAP)
                   : height * 3 / 10;

  /* A built-in search's code is whole if it can be. A person's own is often long, and scrolls. */
  int assured = self->is_recorded ? height * 9 / 20 : height / 4;

  if (first != NULL)
    put (first,
         cut_top (&room, MAX (least, MIN (wanted, MAX (height - whole.height - GAP, assured)))));
  put_code (self, whole, second, room);
}

/* The two sides of a GtkPaned share its width in the ratio of what they need. */
static void
rt_side_panes_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  RtSidePanes *self = RT_SIDE_PANES (widget);

  *minimum = to_pixels (self, orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_CODE_WIDTH : 12);
  if (orientation == GTK_ORIENTATION_VERTICAL && if_shown (self->ending) != NULL)
    *minimum =
        measure_least (self->ending, orientation,
                       MAX (to_pixels (self, LEAST_CODE_WIDTH), gtk_widget_get_width (widget)));
  *natural = *minimum;
}

gboolean
rt_side_panes_choose (RtSidePanes *self, RtPanes panes)
{
  RtEnding *ending = rt_player_get_ending (rt_workspace_get_player (self->workspace));
  gboolean has_code = (panes & RT_SHOWS_CODE) != 0;

  /* The ending stands in the code's place, until the code is switched on or off. A person's own
   * code stays, since it may have an error to show. */
  self->is_ending_dismissed =
      ending != NULL && (self->is_ending_dismissed ||
                         (gtk_widget_get_visible (self->ending) && has_code != self->had_code));
  self->had_code = has_code;

  gboolean shows_ending =
      ending != NULL && rt_ending_has_insights (ending) && panes & RT_SHOWS_BOARD &&
      !self->is_ending_dismissed &&
      !(has_code && rt_puzzle_run_get_puzzle (rt_ending_get_run (ending)) == NULL);

  gtk_widget_set_visible (self->map, (panes & RT_SHOWS_MAP) != 0);
  gtk_widget_set_visible (self->tree, (panes & RT_SHOWS_TREE) != 0);
  gtk_widget_set_visible (self->code, has_code && !shows_ending);
  gtk_widget_set_visible (self->stack, has_code && !shows_ending);
  gtk_widget_set_visible (self->ending, shows_ending);
  return shows_ending || (panes & ~RT_SHOWS_BOARD) != 0;
}

static void
on_loaded (RtSidePanes *self, RtPlayer *player)
{
  self->has_whole_tree = rt_run_has_whole_tree (rt_player_get_lane (player, 0)->run);
  self->is_recorded = rt_puzzle_run_get_puzzle (rt_player_get_lane (player, 0)->run) == NULL;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_copied (RtSidePanes *self)
{
  rt_feedback_say (rt_workspace_get_feedback (self->workspace), _ ("Program copied"),
                   RT_UNDO_NOTHING);
}

static GtkWidget *
add (RtSidePanes *self, GtkWidget *pane)
{
  gtk_widget_set_parent (pane, GTK_WIDGET (self));
  return pane;
}

GtkWidget *
rt_side_panes_new (RtWorkspace *workspace, RtNodeCard *card)
{
  RtSidePanes *self = g_object_new (RT_TYPE_SIDE_PANES, NULL);
  RtPlayer *player = rt_workspace_get_player (workspace);

  self->workspace = workspace;
  self->map = add (self, rt_overview_new (RT_TYPE_MAP_VIEW, player, 0, card));
  self->tree = add (self, rt_overview_new (RT_TYPE_TREE_VIEW, player, 0, card));
  self->code = add (self, g_object_new (RT_TYPE_CODE_PANE, NULL));
  self->stack = add (self, rt_stack_pane_new (player));
  self->ending = add (self, rt_ending_panel_new (workspace));
  rt_code_pane_set_player (RT_CODE_PANE (self->code), player, rt_workspace_get_state (workspace));
  rt_listen (self->code, "copied", on_copied, self);
  rt_listen (player, "loaded", on_loaded, self);
  return GTK_WIDGET (self);
}

static void
rt_side_panes_dispose (GObject *object)
{
  rt_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (rt_side_panes_parent_class)->dispose (object);
}

static void
rt_side_panes_class_init (RtSidePanesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_side_panes_dispose;
  widget_class->measure = rt_side_panes_measure;
  widget_class->size_allocate = rt_side_panes_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "sidepanes");
}

static void
rt_side_panes_init (RtSidePanes *self)
{
}
