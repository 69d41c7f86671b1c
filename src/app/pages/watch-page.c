#include "app/pages/watch-page.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/pages/watch-actions.h"
#include "app/widgets/board.h"
#include "app/widgets/chart-view.h"
#include "app/widgets/code-pane.h"
#include "app/widgets/controls.h"
#include "app/widgets/counter-view.h"
#include "app/widgets/transport.h"
#include "app/widgets/tree-view.h"

#include <glib/gi18n.h>

/* In fast play, text changes no more often than it could be glimpsed. */
#define TEXT_INTERVAL_US 125000
#define ZOOM_STEP 1.5
#define FASTEST_SPOKEN 1 /* steps a second */

struct _RtWatchPage {
  AdwBin parent_instance;
  RtBoard *board, *second_board;
  GtkLabel *title, *second_title, *sentence, *second_sentence, *levels_above;
  GtkWidget *switcher, *boards, *second, *side, *tree_card, *comparison;
  RtTreeView *tree;
  RtCodePane *code;
  RtCounterView *strip, *table;
  RtChartView *chart;
  RtTransport *transport;

  RtWorkspace *workspace;
  RtPlayer *player;
  GActionGroup *actions;
  gint64 text_time;

  /* Sets of RtPanes. A narrow page has room for one. */
  guint chosen, sole;
  gboolean is_narrow;
  gboolean has_tabbed; /* since the last click on the board */
};

G_DEFINE_FINAL_TYPE (RtWatchPage, rt_watch_page, ADW_TYPE_BIN)

const char *const rt_pane_keys[] = { "show-board", "show-tree", "show-code", NULL };

static gboolean
compares (RtWatchPage *self)
{
  return rt_player_get_lane (self->player, 1) != NULL;
}

static void
show_lane (RtWatchPage *self, int lane, RtBoard *board, GtkLabel *sentence)
{
  RtStepScene scene = rt_player_get_scene (self->player, lane);

  if (gtk_widget_get_focus_child (GTK_WIDGET (board)) != NULL &&
      gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    scene.selected = rt_board_get_cursor (board);
  rt_board_show_step (board, &scene);
  char *text =
      scene.heat != NULL
          ? g_strdup (_ ("Too fast for single steps: the tint shows what changes most often."))
          : rt_step_scene_narrate (&scene);

  if (lane == 0 && !g_str_equal (text, gtk_label_get_text (sentence)) &&
      (!rt_player_is_moving (self->player) || rt_player_get_speed (self->player) <= FASTEST_SPOKEN))
    rt_announce (self, text);
  rt_label_take_text (sentence, text);
}

static void
on_frame (RtWatchPage *self)
{
  gint64 now = g_get_monotonic_time ();

  show_lane (self, 0, self->board, self->sentence);
  if (compares (self))
    show_lane (self, 1, self->second_board, self->second_sentence);
  if (rt_player_is_racing (self->player) && now - self->text_time < TEXT_INTERVAL_US)
    return;
  self->text_time = now;
  rt_counter_view_update (compares (self) ? self->table : self->strip, self->player);
  rt_transport_update_text (self->transport);
  if (!compares (self))
    rt_code_pane_update (self->code);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  return rt_player_tick (RT_WATCH_PAGE (widget)->player, gdk_frame_clock_get_frame_time (clock),
                         adw_get_enable_animations (widget));
}

static void
on_woken (RtWatchPage *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

static void
arrange (RtWatchPage *self)
{
  guint panes = compares (self) ? 0 : self->is_narrow ? self->sole : self->chosen;
  gboolean has_side = (panes & ~(1U << RT_PANE_BOARD)) != 0;

  gtk_widget_set_visible (self->boards, !has_side || panes & 1 << RT_PANE_BOARD);
  gtk_widget_set_visible (self->tree_card, (panes & 1 << RT_PANE_TREE) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->code), (panes & 1 << RT_PANE_CODE) != 0);
  gtk_widget_set_visible (self->side, has_side);
  gtk_widget_set_visible (self->switcher, self->is_narrow && !compares (self));
  gtk_widget_set_visible (GTK_WIDGET (self->strip), !compares (self));
  gtk_widget_set_visible (GTK_WIDGET (self->title), compares (self));
  gtk_widget_set_visible (self->second, compares (self));
  gtk_widget_set_visible (self->comparison, compares (self));
}

static void
on_loaded (RtWatchPage *self)
{
  arrange (self);
  rt_counter_view_load (compares (self) ? self->table : self->strip, self->player);
  if (compares (self)) {
    rt_label_take_text (self->title,
                        rt_method_describe (&rt_player_get_lane (self->player, 0)->run->method));
    rt_label_take_text (self->second_title,
                        rt_method_describe (&rt_player_get_lane (self->player, 1)->run->method));
  }
}

static void
on_cell_clicked (RtWatchPage *self)
{
  const RtRun *run = rt_player_get_lane (self->player, 0)->run;
  int variable = run->class->get_variable (run, rt_board_get_cursor (self->board));

  self->has_tabbed &=
      gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  rt_player_set_followed (
      self->player, variable == rt_player_get_followed (self->player) ? RT_NO_VARIABLE : variable);
}

static void
on_tree_scrolled (RtWatchPage *self)
{
  int n_levels = rt_tree_view_count_levels_above (self->tree);

  rt_label_take_text (
      self->levels_above,
      n_levels > 0
          ? g_strdup_printf (ngettext ("%d level above", "%d levels above", n_levels), n_levels)
          : g_strdup (""));
}

static void
zoom_in (RtWatchPage *self)
{
  rt_tree_view_zoom (self->tree, ZOOM_STEP);
}

static void
zoom_out (RtWatchPage *self)
{
  rt_tree_view_zoom (self->tree, 1 / ZOOM_STEP);
}

static void
zoom_to_fit (RtWatchPage *self)
{
  rt_tree_view_zoom (self->tree, 0);
}

static void
on_copied (RtWatchPage *self)
{
  rt_feedback_say (rt_workspace_get_feedback (self->workspace), _ ("Program copied"),
                   RT_UNDO_NOTHING);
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
      1U << MAX (0, rt_find_name (rt_pane_names, g_variant_get_string (name, NULL), NULL));
  g_simple_action_set_state (action, name);
  arrange (self);
}

static void
set_narrow (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  RT_WATCH_PAGE (object)->is_narrow = g_value_get_boolean (value);
  arrange (RT_WATCH_PAGE (object));
}

/* The arrows belong to the board or the tree once Tab has led there. */
static gboolean
is_exploring (RtWatchPage *self)
{
  return self->has_tabbed && (gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL ||
                              gtk_widget_is_focus (GTK_WIDGET (self->tree)));
}

gboolean
rt_watch_page_handle_key (RtWatchPage *self, guint key, GdkModifierType modifiers)
{
  const char *action = rt_watch_action_for_key (key, modifiers);

  self->has_tabbed |= key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab;
  if (is_exploring (self) && (key == GDK_KEY_Left || key == GDK_KEY_Right))
    return FALSE;
  if (action != NULL)
    g_action_group_activate_action (self->actions, action, NULL);
  return action != NULL;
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
  g_type_ensure (RT_TYPE_BOARD);
  g_type_ensure (RT_TYPE_CHART_VIEW);
  g_type_ensure (RT_TYPE_CODE_PANE);
  g_type_ensure (RT_TYPE_COUNTER_VIEW);
  g_type_ensure (RT_TYPE_TRANSPORT);
  g_type_ensure (RT_TYPE_TREE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("watch-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, board);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, second_board);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, title);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, second_title);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, second_sentence);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, levels_above);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, boards);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, second);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, side);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, tree_card);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, comparison);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, tree);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, code);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, strip);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, table);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, chart);
  gtk_widget_class_bind_template_child (widget_class, RtWatchPage, transport);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_frame);
  gtk_widget_class_bind_template_callback (widget_class, on_tree_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, zoom_to_fit);
}

static void
rt_watch_page_init (RtWatchPage *self)
{
  g_autoptr (GSimpleActionGroup) own = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  self->sole = 1 << RT_PANE_BOARD;
  g_action_map_add_action_entries (
      G_ACTION_MAP (own), &(GActionEntry){ "pane", NULL, "s", "'board'", switch_pane }, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (own));
  rt_board_make_interactive (self->board);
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
  rt_tree_view_set_player (self->tree, self->player);
  rt_code_pane_set_player (self->code, self->player, state);
  rt_chart_view_set_player (self->chart, self->player);
  rt_transport_set_player (self->transport, self->player);
  rt_listen (self->player, "woken", on_woken, self);
  rt_listen (self->player, "loaded", on_loaded, self);
  rt_listen (self->player, "frame", on_frame, self);
  rt_listen (self->code, "copied", on_copied, self);
  rt_listen (state, "changed", choose_panes, self);
  choose_panes (self, state);
  rt_player_announce (self->player);
  return GTK_WIDGET (self);
}
