#include "app/widgets/guess-tree.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"
#include "app/widgets/painting.h"
#include "draw/tree-picture.h"

#include <glib/gi18n.h>

#define NODE_WIDTH 60
#define NODE_HEIGHT 50
#define RADIUS 14.0
#define ROOT_WIDTH 16

typedef struct {
  RtGuess guess;
  int parent; /* or -1 */
  int column, row;
  const char *digit;
  char *cell;
  GtkWidget *widget; /* empty; it takes the clicks, and gives screen readers something to read */
} Node;

struct _RtGuessTree {
  GtkGrid parent_instance;
  GArray *nodes;
};

G_DEFINE_FINAL_TYPE (RtGuessTree, rt_guess_tree, GTK_TYPE_GRID)

static Node *
get_node (RtGuessTree *self, int number)
{
  return &g_array_index (self->nodes, Node, number);
}

static void
on_clicked (RtGuessTree *self, GObject *button)
{
  g_signal_emit_by_name (self, "chosen", GPOINTER_TO_INT (g_object_get_data (button, "cell")));
}

static GtkWidget *
new_widget (RtGuessTree *self, const Node *node)
{
  static const char *const formats[] = { N_ ("Retreat to the guess of %s in %s, at depth %d"),
                                         N_ ("The guess of %s in %s, at depth %d, failed"),
                                         N_ ("The guess of %s in %s, at depth %d, was left") };
  g_autofree char *name =
      g_strdup_printf (_ (formats[node->guess.status]), node->digit, node->cell, node->column + 1);
  GtkWidget *widget =
      node->guess.status == RT_GUESS_OPEN
          ? g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL)
          : g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  g_object_set (widget, "width-request", NODE_WIDTH, "height-request", NODE_HEIGHT, "tooltip-text",
                name, "margin-start", node->column == 0 ? ROOT_WIDTH : 0, NULL);
  rt_set_accessible_name (widget, name);
  g_object_set_data (G_OBJECT (widget), "cell", GINT_TO_POINTER (node->guess.cell));
  if (GTK_IS_BUTTON (widget))
    rt_listen (widget, "clicked", on_clicked, self);
  return widget;
}

/* A first child stands beside its parent, and each later one starts a row. */
static void
add_node (RtGuessTree *self, const RtGame *game, int number)
{
  Node node = { .guess = g_array_index (game->guesses, RtGuess, number),
                .parent = rt_game_find_parent (game, number) };
  gboolean is_first_child = TRUE;
  int n_rows = 0;

  node.column = node.parent >= 0 ? get_node (self, node.parent)->column + 1 : 0;
  for (int other = 0; other < number; other++) {
    is_first_child &= get_node (self, other)->parent != node.parent;
    n_rows = MAX (n_rows, get_node (self, other)->row + 1);
  }
  node.row = is_first_child && node.parent >= 0 ? get_node (self, node.parent)->row : n_rows;
  node.digit = rt_grid_name_digit (&game->grid, node.guess.digit);
  node.cell = rt_grid_name_cell (&game->grid, node.guess.cell);
  node.widget = new_widget (self, &node);
  gtk_grid_attach (GTK_GRID (self), node.widget, node.column, node.row, 1, 1);
  g_array_append_val (self->nodes, node);
}

static gboolean
is_same_guess (const RtGuess *guess, const RtGuess *other)
{
  return guess->cell == other->cell && guess->digit == other->digit &&
         guess->status == other->status && guess->turn == other->turn &&
         guess->parent_turn == other->parent_turn;
}

void
rt_guess_tree_show (RtGuessTree *self, const RtGame *game)
{
  const RtGuess *guesses = (const RtGuess *) game->guesses->data;
  int n_kept = 0;

  for (; n_kept < (int) MIN (self->nodes->len, game->guesses->len) &&
         is_same_guess (&get_node (self, n_kept)->guess, &guesses[n_kept]);
       n_kept++)
    get_node (self, n_kept)->guess = guesses[n_kept];
  for (int number = n_kept; number < (int) self->nodes->len; number++)
    gtk_grid_remove (GTK_GRID (self), get_node (self, number)->widget);
  g_array_set_size (self->nodes, n_kept);
  for (int number = n_kept; number < (int) game->guesses->len; number++)
    add_node (self, game, number);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static RtPoint
locate (RtGuessTree *self, int number)
{
  if (number < 0)
    return (RtPoint){ 5, RADIUS + 3 };
  return (RtPoint){ ROOT_WIDTH + NODE_WIDTH * (get_node (self, number)->column + 0.5),
                    NODE_HEIGHT * get_node (self, number)->row + RADIUS + 3 };
}

/* It leaves a parent to the right, and so keeps clear of the name below it. */
static void
paint_edge (RtGuessTree *self, RtCanvas *canvas, int number)
{
  const Node *node = get_node (self, number);
  RtPoint from = locate (self, node->parent), to = locate (self, number);
  gboolean is_open = node->guess.status == RT_GUESS_OPEN;
  double bend = node->parent >= 0 ? to.x - NODE_WIDTH / 2.0 : from.x;

  cairo_move_to (canvas->cr, node->parent >= 0 ? from.x + RADIUS * 0.8 : from.x, from.y);
  cairo_line_to (canvas->cr, bend, from.y);
  cairo_line_to (canvas->cr, bend, to.y);
  cairo_line_to (canvas->cr, to.x - RADIUS * 0.8, to.y);
  rt_canvas_stroke (canvas, is_open ? canvas->palette->placed : canvas->palette->faint,
                    is_open ? 2.4 : 1);
}

static void
paint_node (RtGuessTree *self, RtCanvas *canvas, int number)
{
  static const RtTreeStatus statuses[] = { [RT_GUESS_OPEN] = RT_TREE_ON_PATH,
                                           [RT_GUESS_FAILED] = RT_TREE_PRUNED,
                                           [RT_GUESS_ABANDONED] = RT_TREE_FINISHED };
  const Node *node = get_node (self, number);
  RtPoint at = locate (self, number);
  RtTextStyle style = rt_text_centred (11, canvas->palette->muted, FALSE);
  g_autofree char *count = g_strdup_printf ("+%d", node->guess.n_followers);

  rt_paint_tree_node (canvas, &(RtTreeNode){ .status = statuses[node->guess.status] }, node->digit,
                      at, RADIUS);
  style.max_width = NODE_WIDTH - 6;
  rt_canvas_text (canvas, node->cell, (RtPoint){ at.x, at.y + RADIUS + 8 }, style);
  if (node->guess.n_followers > 0)
    rt_canvas_text (canvas, count, (RtPoint){ at.x + RADIUS, at.y - RADIUS * 0.75 },
                    (RtTextStyle){ .size = 10, .color = canvas->palette->deduced, .bold = TRUE });
}

static void
rt_guess_tree_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RtGuessTree *self = RT_GUESS_TREE (widget);

  GTK_WIDGET_CLASS (rt_guess_tree_parent_class)->snapshot (widget, snapshot);

  RtCanvas *canvas = rt_widget_begin_painting (widget, snapshot);

  for (int number = 0; number < (int) self->nodes->len; number++)
    paint_edge (self, canvas, number);
  rt_paint_tree_node (canvas, &(RtTreeNode){ .status = RT_TREE_ON_PATH }, NULL, locate (self, -1),
                      4);
  for (int number = 0; number < (int) self->nodes->len; number++)
    paint_node (self, canvas, number);
  rt_widget_end_painting (canvas);
}

static void
rt_guess_tree_finalize (GObject *object)
{
  g_array_unref (RT_GUESS_TREE (object)->nodes);
  G_OBJECT_CLASS (rt_guess_tree_parent_class)->finalize (object);
}

static void
rt_guess_tree_class_init (RtGuessTreeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_guess_tree_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = rt_guess_tree_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "guesstree");
  rt_signal_new_with (klass, "chosen", 1, G_TYPE_INT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
clear_node (gpointer node)
{
  g_free (((Node *) node)->cell);
}

static void
rt_guess_tree_init (RtGuessTree *self)
{
  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_array_set_clear_func (self->nodes, clear_node);
  rt_widget_follow_palette (GTK_WIDGET (self));
}
