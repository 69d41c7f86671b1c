#include "app/pages/watch-page.h"

#include "app/compat/adaptive.h"
#include "app/watch/comparison.h"
#include "app/watch/counter-view.h"
#include "app/watch/lane-view.h"
#include "app/watch/search-view.h"
#include "app/watch/side-panes.h"
#include "app/watch/transport.h"
#include "app/watch/watch-actions.h"
#include "app/widgets/controls.h"

struct _RtWatchPage {
  AdwBin parent_instance;
  GtkWidget *switcher, *single, *lead, *side;
  RtCounterView *strip;
  RtNodeCard *card;
  RtTransport *transport;
  GtkWidget *pair, *boards[RT_MAX_LANES], *comparison;

  RtWorkspace *workspace;
  RtPlayer *player;
  GActionGroup *actions;

  /* A narrow page has room for one pane. */
  RtPanes chosen, sole;
  gboolean is_narrow;
  gboolean has_tabbed; /* since the last click */
};

G_DEFINE_FINAL_TYPE (RtWatchPage, rt_watch_page, ADW_TYPE_BIN)

const char *const rt_pane_keys[] = { "show-board", "show-tree", "show-code", "show-map", NULL };

static gboolean
compares (RtWatchPage *self)
{
  return rt_player_get_lane (self->player, 1) != NULL;
}

static void
move (RtWatchPage *self, GtkWidget *child, int column, int row, int width)
{
  g_object_set (
      gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (self->pair), child),
      "column", column, "row", row, "column-span", width, NULL);
}

static void
arrange_pair (RtWatchPage *self)
{
  for (int lane = 0; lane < RT_MAX_LANES; lane++) {
    gtk_widget_set_visible (self->boards[lane], !self->is_narrow || self->sole == RT_SHOWS_BOARD);
    move (self, self->boards[lane], self->is_narrow ? lane : 2 * lane, 0, 1);
  }
  move (self, self->comparison, !self->is_narrow, self->is_narrow, self->is_narrow ? 2 : 1);
  rt_comparison_confine (RT_COMPARISON (self->comparison), self->is_narrow ? self->sole : 0);
}

static void
arrange (RtWatchPage *self)
{
  const RtLane *lane = rt_player_get_lane (self->player, 0);
  RtPanes panes = self->is_narrow ? self->sole : self->chosen != 0 ? self->chosen : RT_SHOWS_BOARD;

  rt_widget_set_class (self->lead, "recorded", lane != NULL && lane->run->has_cuts);
  gtk_widget_set_visible (self->switcher, self->is_narrow);
  gtk_widget_set_visible (self->single, !compares (self));
  gtk_widget_set_visible (self->pair, compares (self));
  gtk_widget_set_visible (self->lead, (panes & RT_SHOWS_BOARD) != 0);
  gtk_widget_set_visible (self->side, rt_side_panes_choose (RT_SIDE_PANES (self->side), panes));
  if (compares (self))
    arrange_pair (self);
}

static void
choose_panes (RtWatchPage *self, RtState *state)
{
  self->chosen = 0;
  for (int pane = 0; rt_pane_keys[pane] != NULL; pane++)
    self->chosen |= (guint) rt_state_get_int (state, "Window", rt_pane_keys[pane], 0, 1, 1) << pane;
  arrange (self);
}

static void
switch_pane (GSimpleAction *action, GVariant *name, gpointer self)
{
  RT_WATCH_PAGE (self)->sole =
      1U << MAX (0, rt_find_name (rt_pane_keys, g_variant_get_string (name, NULL), NULL));
  g_simple_action_set_state (action, name);
  arrange (self);
}

static void
set_narrow (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  RT_WATCH_PAGE (object)->is_narrow = g_value_get_boolean (value);
  arrange (RT_WATCH_PAGE (object));
}

static void
on_pressed (RtWatchPage *self)
{
  self->has_tabbed = FALSE;
}

/* Once Tab has led to the board, the tree or the map, the keys that move and zoom are theirs. */
static gboolean
belongs_to_focus (RtWatchPage *self, const char *action)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean moves = g_str_equal (action, "back") || g_str_equal (action, "forward");
  gboolean zooms = g_str_equal (action, "faster") || g_str_equal (action, "slower");

  if (!self->has_tabbed || focus == NULL)
    return FALSE;
  return RT_IS_SEARCH_VIEW (focus) ? moves || zooms
                                   : moves && RT_IS_BOARD (gtk_widget_get_parent (focus));
}

/* Where there is room for one pane, or for one kind of overview, a pane's key turns to it.
 * Elsewhere the key is the window's, which shows or hides the pane. */
static gboolean
turn_to_pane (RtWatchPage *self, int pane)
{
  gboolean is_overview = compares (self) && (1U << pane & (RT_SHOWS_TREE | RT_SHOWS_MAP)) != 0;

  if (is_overview)
    rt_comparison_show_maps (RT_COMPARISON (self->comparison), 1U << pane == RT_SHOWS_MAP);
  if (is_overview || self->is_narrow)
    gtk_widget_activate_action (GTK_WIDGET (self), "page.pane", "s", rt_pane_keys[pane]);
  return is_overview || self->is_narrow;
}

gboolean
rt_watch_page_handle_key (RtWatchPage *self, guint key, GdkModifierType modifiers)
{
  const char *action = rt_watch_action_for_key (key, modifiers);

  self->has_tabbed |= key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab;
  if (modifiers & GDK_CONTROL_MASK && key >= GDK_KEY_1 && key <= GDK_KEY_4)
    return turn_to_pane (self, (int) (key - GDK_KEY_1));
  if (action == NULL || belongs_to_focus (self, action))
    return FALSE;
  g_action_group_activate_action (self->actions, action, NULL);
  return TRUE;
}

void
rt_watch_page_take_focus (RtWatchPage *self)
{
  rt_transport_take_focus (self->transport);
}

static void
rt_watch_page_finalize (GObject *object)
{
  g_object_unref (RT_WATCH_PAGE (object)->actions);
  g_object_unref (RT_WATCH_PAGE (object)->workspace);
  G_OBJECT_CLASS (rt_watch_page_parent_class)->finalize (object);
}

static void
rt_watch_page_class_init (RtWatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_watch_page_finalize;
  rt_class_install_narrow (klass, set_narrow);
  g_type_ensure (RT_TYPE_COUNTER_VIEW);
  g_type_ensure (RT_TYPE_NODE_CARD);
  g_type_ensure (RT_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("watch-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, single);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, lead);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, strip);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, card);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, pair);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, transport);
  gtk_widget_class_bind_template_callback (widget_class, rt_node_card_place);
}

static void
rt_watch_page_init (RtWatchPage *self)
{
  g_autoptr (GSimpleActionGroup) own = g_simple_action_group_new ();
  GtkEventController *clicks = rt_widget_add (self, gtk_gesture_click_new ());

  gtk_widget_init_template (GTK_WIDGET (self));
  self->sole = RT_SHOWS_BOARD;
  g_action_map_add_action_entries (
      G_ACTION_MAP (own), &(GActionEntry){ "pane", NULL, "s", "'show-board'", switch_pane }, 1,
      self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (own));
  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  rt_listen (clicks, "pressed", on_pressed, self);
}

static void
add_panes (RtWatchPage *self)
{
  gtk_box_prepend (GTK_BOX (self->lead), rt_lane_view_new (self->player, 0));
  self->side = rt_side_panes_new (self->workspace, self->card);
  gtk_paned_set_end_child (GTK_PANED (self->single), self->side);
  self->comparison = rt_comparison_new (self->player, self->card);
  gtk_grid_attach (GTK_GRID (self->pair), self->comparison, 1, 0, 1, 1);
  for (int lane = 0; lane < RT_MAX_LANES; lane++) {
    self->boards[lane] = rt_lane_view_new (self->player, lane);
    gtk_grid_attach (GTK_GRID (self->pair), self->boards[lane], 2 * lane, 0, 1, 1);
  }
  rt_counter_view_set_player (self->strip, self->player, 1);
  rt_transport_set_player (self->transport, self->player);
}

GtkWidget *
rt_watch_page_new (RtWorkspace *workspace)
{
  RtWatchPage *self = g_object_new (RT_TYPE_WATCH_PAGE, NULL);
  RtState *state = rt_workspace_get_state (workspace);

  self->workspace = g_object_ref (workspace);
  self->player = rt_workspace_get_player (workspace);
  self->actions = rt_watch_actions_new (self->player);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", self->actions);
  add_panes (self);
  rt_widget_drive_player (GTK_WIDGET (self), self->player);
  rt_listen (self->player, "ended", arrange, self);
  rt_listen (state, "changed", choose_panes, self);
  choose_panes (self, state);
  rt_player_announce (self->player);
  return GTK_WIDGET (self);
}
