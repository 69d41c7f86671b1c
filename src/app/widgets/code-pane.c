#include "app/widgets/code-pane.h"

#include "app/compat/accessible.h"
#include "app/dialogs/messages.h"
#include "app/widgets/buffers.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "listing/listing.h"
#include "listing/stack.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#define NO_LINE (-1)
#define MOST_LINES 100 /* of the stack or the queue */
#define MOST_LINES_IN_PLAY 14

struct _RtCodePane {
  GtkBox parent_instance;
  GtkDropDown *languages;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *held_title, *held_size, *held_lines;
  GtkProgressBar *cap_bar;

  RtPlayer *player;
  RtListing *listing;
  GtkTextTag *running;

  int lit_line;
  RtColor lit_color;
};

G_DEFINE_FINAL_TYPE (RtCodePane, rt_code_pane, GTK_TYPE_BOX)

static void
bring_into_sight (RtCodePane *self, int line)
{
  GtkTextIter start;
  int top = 0, height = 0;

  gtk_text_buffer_get_iter_at_line (self->buffer, &start, line);
  gtk_text_view_get_line_yrange (self->view, &start, &top, &height);
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), top,
                             top + 1.4 * height);
}

/* Shows as much of the search's loop as fits, and the lit line for certain. The view measures its
 * lines bit by bit, so this is also called whenever their height changes. */
static void
scroll (RtCodePane *self)
{
  if (self->listing == NULL)
    return;
  if (!self->listing->is_recorded) {
    bring_into_sight (self, self->listing->line_of[RT_EVENT_START]);
    bring_into_sight (self, MAX (self->listing->line_of[RT_EVENT_PLACE],
                                 self->listing->line_of[RT_EVENT_REMOVE]));
  }
  if (self->lit_line != NO_LINE)
    bring_into_sight (self, self->lit_line);
}

static void
light (RtCodePane *self, int line, RtColor color)
{
  GdkRGBA tint = { (float) color.red, (float) color.green, (float) color.blue, 0.18F };
  GtkTextIter start, end;

  if (line == self->lit_line && color.red == self->lit_color.red)
    return;
  self->lit_color = color;
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->running, &start, &end);
  self->lit_line = line;
  if (line == NO_LINE)
    return;
  gtk_text_buffer_get_iter_at_line (self->buffer, &start, line);
  gtk_text_buffer_get_iter_at_line (self->buffer, &end, line + 1);
  g_object_set (self->running, "paragraph-background-rgba", &tint, NULL);
  gtk_text_buffer_apply_tag (self->buffer, self->running, &start, &end);
  scroll (self);
}

void
rt_code_pane_update (RtCodePane *self)
{
  const RtLane *lane = rt_player_get_lane (self->player, 0);

  if (lane == NULL || self->listing == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  RtScene scene = rt_player_get_scene (self->player, 0);
  const RtCounters *counters = &scene.frame->position->counters;
  RtEventType event = scene.frame->event.type;
  int limit = rt_player_is_moving (self->player) ? MOST_LINES_IN_PLAY : MOST_LINES;

  /* In fast play the light would only flicker. */
  light (self, scene.heat != NULL ? NO_LINE : rt_listing_get_line (self->listing, scene.frame),
         rt_palette_get_event_color (rt_get_palette (), event));
  rt_label_take_text (self->held_size, g_format_size (rt_lane_weigh (lane, counters->frontier)));
  if (lane->method.order == RT_ORDER_DEPTH_FIRST) {
    rt_label_take_text (self->held_lines, rt_describe_stack (&scene, limit));
  } else {
    rt_label_take_text (
        self->held_lines,
        rt_describe_queue (scene.puzzle, rt_timeline_get_engine (lane->timeline), limit));
    gtk_progress_bar_set_fraction (self->cap_bar, (double) counters->placed / RT_BREADTH_FIRST_CAP);
  }
}

static void
rebuild (RtCodePane *self)
{
  static const char *const syntaxes[RT_N_LANGUAGES] = { NULL, "python3", "c" };
  const RtLane *lane = self->player != NULL ? rt_player_get_lane (self->player, 0) : NULL;
  RtLanguage language = gtk_drop_down_get_selected (self->languages);

  if (lane == NULL)
    return;
  g_clear_pointer (&self->listing, rt_listing_free);
  self->listing = rt_listing_new (rt_player_get_puzzle (self->player), &lane->method, language);

  g_autofree char *text = rt_listing_to_string (self->listing);
  g_autofree char *ended = g_strconcat (text, "\n", NULL);

  rt_source_buffer_dress (self->buffer,
                          syntaxes[self->listing->is_recorded ? RT_LANGUAGE_PYTHON : language]);
  gtk_text_buffer_set_text (self->buffer, ended, -1);
  gtk_source_view_set_show_line_numbers (GTK_SOURCE_VIEW (self->view), self->listing->is_recorded);
  gtk_widget_set_visible (GTK_WIDGET (self->languages), !self->listing->is_recorded);
  gtk_widget_set_visible (GTK_WIDGET (self->held_size), !self->listing->is_recorded);
  gtk_label_set_text (self->held_title,
                      lane->method.order == RT_ORDER_DEPTH_FIRST ? _ ("Call Stack") : _ ("Queue"));
  gtk_widget_set_visible (GTK_WIDGET (self->cap_bar), lane->method.order == RT_ORDER_BREADTH_FIRST);
  self->lit_line = NO_LINE;
  scroll (self);
  rt_code_pane_update (self);
}

static void
copy_program (RtCodePane *self)
{
  g_autofree char *text = rt_buffer_dup_text (self->buffer);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  rt_toast (self, _ ("Program copied"));
}

void
rt_code_pane_set_player (RtCodePane *self, RtPlayer *player)
{
  g_autofree char *cap = rt_format_count (RT_BREADTH_FIRST_CAP);
  g_autofree char *meaning = g_strdup_printf (_ ("Boards made, out of a cap of %s"), cap);

  self->player = player;
  gtk_progress_bar_set_text (self->cap_bar, meaning);
  rt_set_accessible_name (self->cap_bar, meaning);
  rt_listen (player, "loaded", rebuild, self);
  rt_listen (self, "map", rt_code_pane_update, self);
}

GtkDropDown *
rt_code_pane_get_languages (RtCodePane *self)
{
  return self->languages;
}

static void
rt_code_pane_dispose (GObject *object)
{
  g_clear_pointer (&RT_CODE_PANE (object)->listing, rt_listing_free);
  G_OBJECT_CLASS (rt_code_pane_parent_class)->dispose (object);
}

static void
rt_code_pane_class_init (RtCodePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_code_pane_dispose;
  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("code-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, languages);
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, view);
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, held_title);
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, held_size);
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, held_lines);
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, cap_bar);
  gtk_widget_class_bind_template_callback (widget_class, rebuild);
  gtk_widget_class_bind_template_callback (widget_class, copy_program);
}

static void
rt_code_pane_init (RtCodePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->view);
  gtk_source_buffer_set_highlight_matching_brackets (GTK_SOURCE_BUFFER (self->buffer), FALSE);
  self->running = gtk_text_buffer_create_tag (self->buffer, NULL, NULL);
  rt_listen (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed", scroll, self);
}
