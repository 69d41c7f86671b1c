#include "app/widgets/game-clock.h"

#include "app/widgets/controls.h"
#include "base/numbers.h"

struct _RtGameClock {
  GtkBox parent_instance;
  GtkLabel *time;
  GtkButton *button;
  RtPuzzleDocument *document;
  gboolean is_away; /* the window has lost the focus, and no turn has been taken since */
  guint n_turns, timer;
  gint64 last_time;
};

G_DEFINE_FINAL_TYPE (RtGameClock, rt_game_clock, GTK_TYPE_BOX)

static void update (RtGameClock *self);

static void
on_timeout (gpointer data)
{
  RtGameClock *self = data;
  gint64 now = g_get_monotonic_time ();

  self->timer = 0;
  rt_puzzle_document_add_time (self->document, (now - self->last_time + 500) / 1000);
  update (self);
}

static void
update (RtGameClock *self)
{
  const RtGame *game = rt_puzzle_document_get_game (self->document);

  rt_label_take_text (self->time, rt_format_clock (rt_game_get_seconds (game)));
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->is_away || rt_game_is_finished (game)) {
    g_clear_handle_id (&self->timer, g_source_remove);
  } else if (self->timer == 0) {
    self->last_time = g_get_monotonic_time ();
    self->timer = g_timeout_add_once (1000 - game->milliseconds % 1000, on_timeout, self);
  }
}

void
rt_game_clock_show (RtGameClock *self, RtPuzzleDocument *document, gboolean is_hidden)
{
  g_set_object (&self->document, document);
  self->is_away &= self->n_turns == rt_puzzle_document_get_game (document)->n_done;
  self->n_turns = rt_puzzle_document_get_game (document)->n_done;
  gtk_widget_set_visible (GTK_WIDGET (self->time), !is_hidden);
  gtk_button_set_icon_name (self->button,
                            is_hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
  update (self);
}

static void
on_active_changed (RtGameClock *self, GParamSpec *property, GtkWindow *window)
{
  self->is_away = !gtk_window_is_active (window);
  if (self->document != NULL)
    update (self);
}

static void
on_mapping (RtGameClock *self)
{
  if (self->document != NULL)
    update (self);
}

static void
rt_game_clock_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rt_game_clock_parent_class)->root (widget);
  rt_listen (gtk_widget_get_root (widget), "notify::is-active", on_active_changed, widget);
}

static void
rt_game_clock_dispose (GObject *object)
{
  g_clear_handle_id (&RT_GAME_CLOCK (object)->timer, g_source_remove);
  g_clear_object (&RT_GAME_CLOCK (object)->document);
  G_OBJECT_CLASS (rt_game_clock_parent_class)->dispose (object);
}

static void
rt_game_clock_class_init (RtGameClockClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_game_clock_dispose;
  widget_class->root = rt_game_clock_root;
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("game-clock.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtGameClock, time);
  gtk_widget_class_bind_template_child (widget_class, RtGameClock, button);
}

static void
rt_game_clock_init (RtGameClock *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapping), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapping), NULL);
}
