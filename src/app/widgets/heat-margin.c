#include "app/widgets/heat-margin.h"

#include "app/compat/accessible.h"
#include "app/compat/gutter.h"
#include "app/widgets/buffers.h"
#include "app/widgets/controls.h"
#include "app/widgets/painting.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 44
#define BEFORE_THE_NUMBERS (-40)

typedef struct {
  RtLineCost cost;
  char *tooltip;
} Line;

struct _RtHeatMargin {
  GtkSourceGutterRenderer parent_instance;
  GHashTable *lines; /* by their numbers */
  guint64 most_hits;
  RtCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (RtHeatMargin, rt_heat_margin, GTK_SOURCE_TYPE_GUTTER_RENDERER)

static void
free_line (gpointer line)
{
  g_free (((Line *) line)->tooltip);
  g_free (line);
}

/* The tint is as strong as the line is busy. The red bar under it is the share that it turns down.
 */
static void
snapshot_line (GtkSourceGutterRenderer *renderer, GtkSnapshot *snapshot,
               GtkSourceGutterLines *lines, guint number)
{
  RtHeatMargin *self = RT_HEAT_MARGIN (renderer);
  const Line *line = g_hash_table_lookup (self->lines, GUINT_TO_POINTER (number + 1));
  int top = 0, height = 0;

  if (line == NULL)
    return;
  rt_gutter_lines_measure (lines, number, &top, &height);

  const RtPalette *palette = rt_get_palette ();
  RtRect box = { 4, top + 1, WIDTH - 6, height - 5 };
  double n_hits = (double) line->cost.n_hits;
  g_autofree char *count = rt_format_short (line->cost.n_hits);
  g_autofree char *hits = g_strconcat (count, line->cost.is_floor ? "+" : "", NULL);

  rt_canvas_begin (
      self->canvas,
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, top, WIDTH, height)), palette,
      1);
  rt_canvas_fill_box (
      self->canvas, box, 3,
      rt_color_fade (palette->heat, 0.06 + 0.38 * sqrt (n_hits / (double) self->most_hits)));
  rt_canvas_fill_box (
      self->canvas,
      (RtRect){
          box.x, box.y + box.height + 1,
          ceil (box.width * fmin (1, (double) (line->cost.n_pruned + line->cost.n_cut) / n_hits)),
          2 },
      0, palette->pruned);
  rt_canvas_text (self->canvas, hits, (RtPoint){ WIDTH - 5, rt_rect_get_centre (box).y },
                  (RtTextStyle){ .size = 10,
                                 .color = palette->ink,
                                 .align = PANGO_ALIGN_RIGHT,
                                 .max_width = box.width - 5 });
  rt_widget_end_painting (self->canvas);
}

static gboolean
on_query_tooltip (RtHeatMargin *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const Line *line =
      g_hash_table_lookup (self->lines, GINT_TO_POINTER (rt_margin_find_line (self, y)));

  if (line != NULL)
    gtk_tooltip_set_text (tooltip, line->tooltip);
  return line != NULL;
}

static char *
describe (const RtLineCost *cost, const GArray *conditions)
{
  g_autofree char *hits = rt_format_count (cost->n_hits);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   cost->is_floor
                       ? ngettext ("Reached at least %s time", "Reached at least %s times",
                                   rt_plural (cost->n_hits))
                       : ngettext ("Reached %s time", "Reached %s times", rt_plural (cost->n_hits)),
                   hits);
  for (guint i = 0; i < conditions->len; i++) {
    const RtConditionCost *condition = &g_array_index (conditions, RtConditionCost, i);
    g_autofree char *effect =
        condition->line == cost->line ? rt_condition_cost_describe (condition) : NULL;

    if (effect != NULL)
      g_string_append_printf (text, "\n%s: %s", condition->text, effect);
  }
  return g_string_free (text, FALSE);
}

void
rt_heat_margin_show (RtHeatMargin *self, const RtRunDiagnosis *diagnosis)
{
  g_hash_table_remove_all (self->lines);
  self->most_hits = 0;
  for (guint i = 0; diagnosis != NULL && i < diagnosis->lines->len; i++) {
    const RtLineCost *cost = &g_array_index (diagnosis->lines, RtLineCost, i);

    self->most_hits = MAX (self->most_hits, cost->n_hits);
    if (cost->n_hits > 0)
      g_hash_table_insert (
          self->lines, GINT_TO_POINTER (cost->line),
          g_memdup2 (&(Line){ *cost, describe (cost, diagnosis->conditions) }, sizeof (Line)));
  }
  if (self->most_hits > 0 && self->canvas == NULL)
    self->canvas = rt_canvas_new ();
  gtk_widget_set_visible (GTK_WIDGET (self), self->most_hits > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

RtHeatMargin *
rt_heat_margin_attach (gpointer view)
{
  RtHeatMargin *self = g_object_new (RT_TYPE_HEAT_MARGIN, "width-request", WIDTH, "has-tooltip",
                                     TRUE, "visible", FALSE, NULL);

  gtk_source_gutter_insert (gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT),
                            GTK_SOURCE_GUTTER_RENDERER (self), BEFORE_THE_NUMBERS);
  return self;
}

static void
rt_heat_margin_finalize (GObject *object)
{
  g_hash_table_unref (RT_HEAT_MARGIN (object)->lines);
  g_clear_pointer (&RT_HEAT_MARGIN (object)->canvas, rt_canvas_free);
  G_OBJECT_CLASS (rt_heat_margin_parent_class)->finalize (object);
}

static void
rt_heat_margin_class_init (RtHeatMarginClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_heat_margin_finalize;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->snapshot_line = snapshot_line;
}

static void
rt_heat_margin_init (RtHeatMargin *self)
{
  self->lines = g_hash_table_new_full (NULL, NULL, NULL, free_line);
  rt_set_accessible_name (self, _ ("How often each line is reached"));
  rt_widget_follow_palette (GTK_WIDGET (self));
  rt_listen (self, "query-tooltip", on_query_tooltip, self);
}
