#include "app/watch/code-pane.h"

#include "app/compat/quirks.h"
#include "app/watch/role-margin.h"
#include "app/widgets/buffers.h"
#include "app/widgets/controls.h"
#include "app/widgets/heat-margin.h"
#include "app/widgets/painting.h"
#include "app/widgets/whole-lines.h"
#include "languages/toolchain.h"
#include "recording/recorded-run.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#define NO_LINE (-1)
#define MOST_LINES_MEASURED 60
#define SIDE_MARGINS 28
#define BOTTOM_MARGIN 10

struct _RtCodePane {
  GtkBox parent_instance;
  GtkDropDown *languages;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  RtWholeLines *lines;
  RtRoleMargin *margin;
  RtHeatMargin *heat;
  GtkMenuButton *roles;

  RtPlayer *player;
  RtState *state;
  RtSourceCode *code;
  GtkTextTag *running;

  int pitch; /* of the lines, as last seen */
  guint resize_id;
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
                             top + height);
}

/* Shows as much of the search's loop as fits, and the lit line for certain. The view measures its
 * lines bit by bit, so this is also called whenever their height changes. */
static void
scroll (RtCodePane *self)
{
  if (self->code == NULL)
    return;
  if (self->code->is_generated) {
    bring_into_sight (self, self->code->line_of[RT_EVENT_START]);
    bring_into_sight (
        self, MAX (self->code->line_of[RT_EVENT_PLACE], self->code->line_of[RT_EVENT_REMOVE]));
  }
  if (self->lit_line != NO_LINE)
    bring_into_sight (self, self->lit_line);
}

static void
resize (gpointer self)
{
  RT_CODE_PANE (self)->resize_id = 0;
  gtk_widget_queue_resize (GTK_WIDGET (RT_CODE_PANE (self)->lines));
}

/* This happens while the view is being allocated, when no size may change. */
static void
on_laid_out (RtCodePane *self)
{
  int pitch = rt_whole_lines_get_pitch (self->lines);

  if (pitch > 1 && pitch != self->pitch && self->resize_id == 0) {
    self->pitch = pitch;
    self->resize_id = g_idle_add_once (resize, self);
  }
  scroll (self);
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

static void
update (RtCodePane *self)
{
  const RtLane *lane = rt_player_get_lane (self->player, 0);

  if (lane == NULL || self->code == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  RtStepScene scene = rt_player_get_scene (self->player, 0);
  RtEventType event = scene.frame->event.type;

  /* In fast play the light would only flicker. */
  light (self, scene.heat != NULL ? NO_LINE : lane->run->class->find_line (self->code, scene.frame),
         rt_palette_get_event_color (rt_get_palette (), event));
}

/* The roles and the heat are known once the analysis is done. */
static void
show_roles (RtCodePane *self)
{
  RtRecording *recording = rt_run_get_recording (rt_player_get_lane (self->player, 0)->run);
  RtSummary summary = recording != NULL ? rt_recording_summarize (recording) : (RtSummary){ 0 };

  rt_role_margin_show (self->margin, summary.lines);
  rt_heat_margin_show (self->heat,
                       recording != NULL ? rt_recording_get_diagnosis (recording) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->margin), summary.origin.log != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->roles), summary.origin.log != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->roles), summary.lines != NULL);
}

static void
build_roles (GtkMenuButton *button, gpointer self)
{
  gtk_menu_button_set_popover (button, rt_role_margin_new_popover (RT_CODE_PANE (self)->margin));
}

static void
rebuild (RtCodePane *self)
{

  const RtLane *lane = self->player != NULL ? rt_player_get_lane (self->player, 0) : NULL;
  RtLanguage language = gtk_drop_down_get_selected (self->languages);

  if (lane == NULL)
    return;
  rt_state_set_int (self->state, "Window", "language", (int) language);
  g_clear_pointer (&self->code, rt_source_code_free);
  self->code = lane->run->class->new_code (lane->run, language);

  const RtToolchain *toolchain = rt_toolchain_find (self->code->language, NULL);
  g_autofree char *text = rt_source_code_to_string (self->code);
  g_autofree char *shown = rt_buffer_dup_text (self->buffer);

  rt_source_buffer_set_up (self->buffer, toolchain != NULL ? toolchain->syntax : NULL);
  if (!g_str_equal (text, shown))
    gtk_text_buffer_set_text (self->buffer, text, -1);
  light (self, NO_LINE, self->lit_color);
  show_roles (self);
  gtk_source_view_set_show_line_numbers (GTK_SOURCE_VIEW (self->view), !self->code->is_generated);
  gtk_widget_set_visible (GTK_WIDGET (self->languages), self->code->is_generated);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  scroll (self);
  update (self);
}

static void
copy_program (RtCodePane *self)
{
  g_autofree char *shown = rt_buffer_dup_text (self->buffer);
  g_autofree char *text = g_strconcat (shown, "\n", NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  g_signal_emit_by_name (self, "copied");
}

void
rt_code_pane_set_player (RtCodePane *self, RtPlayer *player, RtState *state)
{
  gtk_drop_down_set_selected (
      self->languages, rt_state_get_int (state, "Window", "language", 0, RT_N_LANGUAGES - 1, 0));
  self->player = player;
  self->state = state;
  rt_listen (player, "loaded", rebuild, self);
  rt_listen (player, "restyled", show_roles, self);
  rt_listen (player, "frame", update, self);
  rt_listen (self, "map", update, self);
}

GtkRequisition
rt_code_pane_measure_whole (RtCodePane *self)
{
  GtkRequisition size = { 0 };
  guint n_lines = self->code != NULL ? self->code->lines->len : 0;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_lines, MOST_LINES_MEASURED); i++)
    g_string_append_printf (text, "%s%s\n", self->code->is_generated ? "" : "000000000000",
                            (char *) self->code->lines->pdata[i]);

  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (self->view), text->str);

  pango_layout_get_pixel_size (layout, &size.width, NULL);
  gtk_widget_measure (gtk_widget_get_first_child (GTK_WIDGET (self)), GTK_ORIENTATION_VERTICAL, -1,
                      &size.height, NULL, NULL, NULL);
  size.width += SIDE_MARGINS;
  size.height += (int) MIN (n_lines, MOST_LINES_MEASURED) * self->pitch + BOTTOM_MARGIN;
  return size;
}

static void
rt_code_pane_dispose (GObject *object)
{
  g_clear_handle_id (&RT_CODE_PANE (object)->resize_id, g_source_remove);
  g_clear_pointer (&RT_CODE_PANE (object)->code, rt_source_code_free);
  G_OBJECT_CLASS (rt_code_pane_parent_class)->dispose (object);
}

static void
rt_code_pane_class_init (RtCodePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_code_pane_dispose;
  rt_signal_new (klass, "copied");
  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (RT_TYPE_WHOLE_LINES);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("code-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, languages);
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, view);
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, lines);
  gtk_widget_class_bind_template_child (widget_class, RtCodePane, roles);
  gtk_widget_class_bind_template_callback (widget_class, rebuild);
  gtk_widget_class_bind_template_callback (widget_class, copy_program);
}

static void
rt_code_pane_init (RtCodePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rt_source_view_end_with_parent (self->view);
  self->buffer = gtk_text_view_get_buffer (self->view);
  rt_whole_lines_set_text (self->lines, GTK_WIDGET (self->view));
  gtk_source_buffer_set_highlight_matching_brackets (GTK_SOURCE_BUFFER (self->buffer), FALSE);
  self->margin = g_object_new (RT_TYPE_ROLE_MARGIN, NULL);
  gtk_source_gutter_insert (
      gtk_source_view_get_gutter (GTK_SOURCE_VIEW (self->view), GTK_TEXT_WINDOW_LEFT),
      GTK_SOURCE_GUTTER_RENDERER (self->margin), 0);
  self->heat = rt_heat_margin_attach (self->view);
  gtk_menu_button_set_create_popup_func (self->roles, build_roles, self, NULL);
  self->running = gtk_text_buffer_create_tag (self->buffer, NULL, NULL);
  rt_listen (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed", on_laid_out,
             self);
}
