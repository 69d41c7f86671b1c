#include "app/watch/transport.h"

#include "app/compat/accessible.h"
#include "app/watch/scrubber.h"
#include "app/widgets/controls.h"
#include "base/numbers.h"
#include "recording/recorded-run.h"

#include <glib/gi18n.h>
#include <math.h>

struct _RtTransport {
  AdwBin parent_instance;
  RtScrubber *scrubber;
  GtkLabel *step_label, *extent_label, *speed_label, *time_label, *step_complaint;
  GtkButton *play_button;
  GtkAdjustment *log_speed;
  GtkWidget *speed_scale, *step_popover, *automatic_button;
  RtPlayer *player;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (RtTransport, rt_transport, ADW_TYPE_BIN)

static char *
describe_beyond (RtRecording *recording)
{
  RtBeyond beyond = recording != NULL ? rt_recording_summarize (recording).beyond : (RtBeyond){ 0 };
  g_autofree char *n_calls = rt_format_count (beyond.n_calls);

  return !beyond.is_counted
             ? g_strdup ("")
             : g_strdup_printf (ngettext ("The detail ends here; %s more call was only counted",
                                          "The detail ends here; %s more calls were only counted",
                                          rt_plural (beyond.n_calls)),
                                n_calls);
}

static char *
describe_extent (RtPlayer *player)
{
  double estimate = rt_player_get_estimate (player);
  g_autofree char *steps = rt_format_roughly (estimate);

  if (rt_player_is_indexed (player))
    return describe_beyond (rt_run_get_recording (rt_player_get_lane (player, 0)->run));
  if (!rt_player_is_indexing (player))
    return g_strdup (_ ("Stopped; Play searches on"));
  if (estimate <= (double) rt_player_get_span (player))
    return g_strdup (_ ("Searching ahead…"));
  if (rt_player_get_lane (player, 0)->run->method.first_only)
    return g_strdup_printf (_ ("The whole tree: about %s steps"), steps);
  return g_strdup_printf (estimate > 1000 * RT_ENORMOUS_STEPS
                              ? _ ("Too large to finish: about %s steps")
                              : _ ("About %s steps in all"),
                          steps);
}

static char *
describe_speed (double speed)
{
  /* An automatic speed changes all the time, so only its first two digits show. */
  double unit = pow (10, fmax (0, floor (log10 (speed)) - 1));
  double rounded = round (speed / unit) * unit;
  g_autofree char *number =
      rounded < 1e6 ? rt_format_count ((RtCount) rounded) : rt_format_roughly (rounded);

  return g_strdup_printf (
      ngettext ("%s step a second", "%s steps a second", rt_plural ((guint64) rounded)), number);
}

static void
update_speed (RtTransport *self)
{
  double speed = rt_player_get_speed (self->player);
  g_autofree char *text = describe_speed (speed);

  if (g_str_equal (text, gtk_label_get_text (self->speed_label)))
    return;
  gtk_label_set_text (self->speed_label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed_scale),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
  if (!self->is_updating) {
    self->is_updating = TRUE;
    gtk_adjustment_set_value (self->log_speed, log10 (speed));
    self->is_updating = FALSE;
  }
}

static void
update_text (RtTransport *self)
{
  guint64 span = rt_player_get_span (self->player);
  guint64 step = MAX (rt_lane_get_step (rt_player_get_lane (self->player, 0)),
                      MIN (span, rt_player_get_step (self->player)));
  gboolean is_indexed = rt_player_is_indexed (self->player);
  g_autofree char *place = rt_format_step (step, span);
  g_autofree char *rest = rt_format_duration (rt_player_get_seconds_left (self->player));

  rt_label_take_text (self->step_label, g_strconcat (place, is_indexed ? "" : "+", NULL));
  rt_label_take_text (
      self->time_label,
      step == span && is_indexed
          ? g_strdup (_ ("Finished"))
          : g_strdup_printf (is_indexed ? _ ("%s left") : _ ("Over %s left"), rest));
  update_speed (self);
}

static char *
choose_play_icon (RtTransport *self, gboolean is_moving)
{
  return g_strdup (is_moving ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static char *
name_play_button (RtTransport *self, gboolean is_moving)
{
  return g_strdup (is_moving ? _ ("Pause") : _ ("Play"));
}

static void
on_changed (RtTransport *self)
{
  rt_label_take_text (self->extent_label, describe_extent (self->player));
  gtk_widget_set_visible (GTK_WIDGET (self->extent_label),
                          *gtk_label_get_text (self->extent_label) != '\0');
  rt_widget_set_held (self->automatic_button, rt_player_is_automatic (self->player));
  update_text (self);
}

/* Speeds are round numbers, with one significant digit. */
static void
on_speed_dragged (RtTransport *self)
{
  double exponent = gtk_adjustment_get_value (self->log_speed);
  double unit = pow (10, floor (exponent));

  if (self->is_updating)
    return;
  self->is_updating = TRUE;
  rt_player_set_speed (self->player, round (pow (10, exponent) / unit) * unit);
  self->is_updating = FALSE;
}

static void
on_step_entered (RtTransport *self, GtkEditable *entry)
{
  g_autoptr (GError) error = NULL;
  guint64 step = rt_player_get_step (self->player);
  gint64 last =
      rt_player_is_indexed (self->player) ? (gint64) rt_player_get_span (self->player) : G_MAXINT64;

  if (rt_entry_read_number (entry, _ ("The step"), 0, last, &step, &error)) {
    rt_player_seek (self->player, step);
    gtk_popover_popdown (GTK_POPOVER (self->step_popover));
  }
  gtk_label_set_text (self->step_complaint, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->step_complaint), error != NULL);
}

void
rt_transport_set_player (RtTransport *self, RtPlayer *player)
{
  self->player = player;
  g_object_notify (G_OBJECT (self), "player");
  rt_scrubber_set_player (self->scrubber, player);
  rt_listen (player, "changed", on_changed, self);
  rt_listen (player, "frame", update_text, self);
}

void
rt_transport_take_focus (RtTransport *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->play_button));
}

static void
rt_transport_class_init (RtTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  rt_class_install_model (klass, "player", RT_TYPE_PLAYER, G_STRUCT_OFFSET (RtTransport, player));
  g_type_ensure (RT_TYPE_SCRUBBER);
  gtk_widget_class_set_css_name (widget_class, "transport");
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("transport.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, step_label);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, extent_label);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, speed_label);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, time_label);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, step_complaint);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, log_speed);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, speed_scale);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, step_popover);
  gtk_widget_class_bind_template_child (widget_class, RtTransport, automatic_button);
  gtk_widget_class_bind_template_callback (widget_class, choose_play_icon);
  gtk_widget_class_bind_template_callback (widget_class, name_play_button);
  gtk_widget_class_bind_template_callback (widget_class, rt_name_by_tooltips);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_step_entered);
}

static void
rt_transport_init (RtTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
