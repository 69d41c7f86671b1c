#include "draw/canvas.h"

#include "draw/word-breaks.h"

#include <math.h>

#define FONT_FAMILY "Cantarell,Noto Sans CJK KR,Sans"
#define DIGIT_HEIGHT 0.7 /* of the font size */
#define MAX_LAYOUTS 2048

RtCanvas *
rt_canvas_new (void)
{
  RtCanvas *self = g_new0 (RtCanvas, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted text measures the same at every scale and on every surface. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_cairo_context_set_font_options (self->context, options);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  cairo_font_options_destroy (options);

  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return self;
}

void
rt_canvas_free (RtCanvas *self)
{
  g_hash_table_unref (self->layouts);
  g_object_unref (self->context);
  g_free (self);
}

void
rt_canvas_begin (RtCanvas *self, cairo_t *cr, const RtPalette *palette, double pixel)
{
  self->cr = cr;
  self->palette = palette;
  self->pixel = pixel;
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

double
rt_canvas_snap (const RtCanvas *self, double length)
{
  return self->pixel > 0 ? round (length / self->pixel) * self->pixel : length;
}

double
rt_canvas_snap_thickness (const RtCanvas *self, double thickness)
{
  return fmax (rt_canvas_snap (self, thickness), self->pixel);
}

double
rt_canvas_enter_square (RtCanvas *self, RtRect square)
{
  cairo_translate (self->cr, rt_canvas_snap (self, square.x), rt_canvas_snap (self, square.y));
  return rt_canvas_snap (self, square.width);
}

void
rt_canvas_set_color (RtCanvas *self, RtColor color)
{
  cairo_set_source_rgba (self->cr, color.red, color.green, color.blue, color.alpha);
}

void
rt_canvas_trace_box (RtCanvas *self, RtRect rect, double radius)
{
  RtRect inner = rt_rect_inset (rect, radius);

  if (radius <= 0) {
    cairo_rectangle (self->cr, rect.x, rect.y, rect.width, rect.height);
    return;
  }
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc (self->cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc (self->cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc (self->cr, inner.x, inner.y, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path (self->cr);
}

void
rt_canvas_trace_circle (RtCanvas *self, RtPoint centre, double radius)
{
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (self->cr);
}

void
rt_canvas_trace_star (RtCanvas *self, RtPoint centre, double radius)
{
  cairo_new_sub_path (self->cr);
  for (int corner = 0; corner < 16; corner++) {
    double reach = corner % 2 == 0 ? radius : radius * 0.76;

    cairo_line_to (self->cr, centre.x + reach * sin (corner * G_PI / 8),
                   centre.y - reach * cos (corner * G_PI / 8));
  }
  cairo_close_path (self->cr);
}

void
rt_canvas_fill (RtCanvas *self, RtColor color)
{
  rt_canvas_set_color (self, color);
  cairo_fill (self->cr);
}

void
rt_canvas_stroke (RtCanvas *self, RtColor color, double thickness)
{
  rt_canvas_set_color (self, color);
  cairo_set_line_width (self->cr, thickness);
  cairo_stroke (self->cr);
}

void
rt_canvas_stroke_dashed (RtCanvas *self, RtColor color, double thickness)
{
  cairo_set_dash (self->cr, (double[]){ thickness * 2, thickness * 3 }, 2, 0);
  rt_canvas_stroke (self, color, thickness);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

void
rt_canvas_fill_box (RtCanvas *self, RtRect rect, double radius, RtColor color)
{
  rt_canvas_trace_box (self, rect, radius);
  rt_canvas_fill (self, color);
}

void
rt_canvas_line (RtCanvas *self, RtPoint from, RtPoint to, RtColor color, double thickness)
{
  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
  rt_canvas_stroke (self, color, thickness);
}

void
rt_canvas_strike (RtCanvas *self, RtPoint centre, double reach, RtColor color, double thickness)
{
  rt_canvas_line (self, (RtPoint){ centre.x - reach, centre.y + reach },
                  (RtPoint){ centre.x + reach, centre.y - reach }, color, thickness);
}

static PangoLayout *
new_layout (RtCanvas *self, const char *text, const RtTextStyle *style)
{
  PangoLayout *layout = pango_layout_new (self->context);
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, style->monospace ? "Monospace" : FONT_FAMILY);
  pango_font_description_set_absolute_size (font, style->size * PANGO_SCALE);
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static PangoLayoutLine *
get_line (RtCanvas *self, const char *text, RtTextStyle *style)
{
  /* Every size costs a font, so sizes come in half-points. */
  int half_points = MAX (1, (int) (style->size * 2));
  g_autofree char *key =
      g_strdup_printf ("%d %d%d%s", half_points, style->bold, style->monospace, text);
  PangoLayout *layout = g_hash_table_lookup (self->layouts, key);

  style->size = half_points / 2.0;
  if (layout == NULL) {
    if (g_hash_table_size (self->layouts) >= MAX_LAYOUTS)
      g_hash_table_remove_all (self->layouts);
    layout = new_layout (self, text, style);
    pango_layout_set_single_paragraph_mode (layout, TRUE);
    g_hash_table_insert (self->layouts, g_steal_pointer (&key), layout);
  }
  return pango_layout_get_line_readonly (layout, 0);
}

static double
measure_line (PangoLayoutLine *line)
{
  PangoRectangle logical;

  pango_layout_line_get_extents (line, NULL, &logical);
  return pango_units_to_double (logical.width);
}

void
rt_canvas_text (RtCanvas *self, const char *text, RtPoint at, RtTextStyle style)
{
  static const double share_before[] = {
    [PANGO_ALIGN_LEFT] = 0, [PANGO_ALIGN_CENTER] = 0.5, [PANGO_ALIGN_RIGHT] = 1
  };
  PangoLayoutLine *line = get_line (self, text, &style);

  if (style.max_width > 0 && measure_line (line) > style.max_width) {
    style.size *= style.max_width / measure_line (line);
    line = get_line (self, text, &style);
  }
  rt_canvas_set_color (self, style.color);
  cairo_move_to (self->cr, at.x - measure_line (line) * share_before[style.align],
                 rt_canvas_snap (self, at.y + style.size * DIGIT_HEIGHT / 2));
  pango_cairo_show_layout_line (self->cr, line);
  cairo_new_path (self->cr);
}

void
rt_canvas_paragraph (RtCanvas *self, const char *text, RtRect box, RtTextStyle style)
{
  g_autoptr (PangoAttrList) words = rt_keep_words_whole (text, NULL);
  g_autoptr (PangoLayout) layout = NULL;
  int height = 0;

  for (int attempt = 0; attempt < 8; attempt++, style.size *= 0.88) {
    g_clear_object (&layout);
    layout = new_layout (self, text, &style);
    pango_layout_set_width (layout, pango_units_from_double (box.width));
    pango_layout_set_attributes (layout, words);
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment (layout, style.align);
    pango_layout_get_size (layout, NULL, &height);
    if (pango_units_to_double (height) <= box.height)
      break;
  }
  pango_layout_set_height (layout, pango_units_from_double (box.height));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  rt_canvas_set_color (self, style.color);
  cairo_move_to (
      self->cr, box.x,
      rt_canvas_snap (self, box.y + fmax (0, box.height - pango_units_to_double (height)) / 2));
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

char *
rt_text_shorten (const char *text, glong most)
{
  if (g_utf8_strlen (text, -1) <= most)
    return g_strdup (text);

  g_autofree char *start = g_utf8_substring (text, 0, most - 1);

  return g_strconcat (start, "…", NULL);
}
