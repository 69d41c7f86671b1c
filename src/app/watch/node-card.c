#include "app/watch/node-card.h"

#include "app/widgets/board.h"
#include "app/widgets/controls.h"

#define BOARD_SIDE 176
#define DISTANCE 8

struct _RtNodeCard {
  GtkBox parent_instance;
  GtkWidget *board, *title, *details;
  gconstpointer pane;
  graphene_rect_t bounds; /* of the pane */
  RtPoint anchor;
};

G_DEFINE_FINAL_TYPE (RtNodeCard, rt_node_card, GTK_TYPE_BOX)

void
rt_node_card_show (RtNodeCard *self, GtkWidget *pane, RtPoint point, const RtStepScene *scene,
                   const char *text)
{
  GtkWidget *overlay = gtk_widget_get_parent (GTK_WIDGET (self));
  g_auto (GStrv) parts = g_strsplit (text, "\n", 2);
  RtStepScene miniature = *scene;

  if (!gtk_widget_compute_bounds (pane, overlay, &self->bounds))
    return;
  self->anchor = (RtPoint){ self->bounds.origin.x + point.x, self->bounds.origin.y + point.y };
  self->pane = pane;
  miniature.is_miniature = TRUE;
  rt_board_show_step (RT_BOARD (self->board), &miniature);
  gtk_label_set_text (GTK_LABEL (self->title), parts[0]);
  gtk_label_set_text (GTK_LABEL (self->details), parts[1]);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_queue_allocate (overlay);
}

void
rt_node_card_hide (RtNodeCard *self, GtkWidget *pane)
{
  if (self->pane == pane)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* Beside a stretch, or -1 if neither side has room. */
static int
place_beside (float start, float extent, int length, int room)
{
  int after = (int) (start + extent) + DISTANCE;

  return after + length <= room ? after : MAX (-1, (int) start - DISTANCE - length);
}

static int
centre_on (double anchor, int length, int room)
{
  return MAX (0, MIN ((int) anchor - length / 2, room - length));
}

/* It keeps off the pane if it can, and otherwise off the node. */
gboolean
rt_node_card_place (GtkOverlay *overlay, GtkWidget *card, GdkRectangle *place)
{
  const RtNodeCard *self = RT_NODE_CARD (card);
  int width = gtk_widget_get_width (GTK_WIDGET (overlay));
  int height = gtk_widget_get_height (GTK_WIDGET (overlay));
  GtkRequisition size = { 0 };

  gtk_widget_get_preferred_size (card, NULL, &size);

  int x = place_beside (self->bounds.origin.x, self->bounds.size.width, size.width, width);
  int y = place_beside (self->bounds.origin.y, self->bounds.size.height, size.height, height);

  if (y >= 0 && (x < 0 || self->bounds.size.width > self->bounds.size.height))
    x = centre_on (self->anchor.x, size.width, width);
  else if (x >= 0)
    y = centre_on (self->anchor.y, size.height, height);
  else
    x = MAX (0, place_beside ((float) self->anchor.x - DISTANCE, 2 * DISTANCE, size.width, width));
  *place = (GdkRectangle){ x, y >= 0 ? y : centre_on (self->anchor.y, size.height, height),
                           size.width, size.height };
  return TRUE;
}

static void
rt_node_card_class_init (RtNodeCardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "nodecard");
}

static GtkWidget *
add_label (RtNodeCard *self, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 36, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (self), label);
  return label;
}

static void
rt_node_card_init (RtNodeCard *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "can-target", FALSE, "visible",
                FALSE, NULL);
  self->board = rt_board_new_thumbnail (BOARD_SIDE);
  gtk_box_append (GTK_BOX (self), self->board);
  self->title = add_label (self, "heading");
  self->details = add_label (self, "caption");
}
