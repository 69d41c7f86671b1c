#include "app/watch/map-image.h"

#include <math.h>

void
rt_map_image_clear (RtMapImage *self)
{
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_pointer (&self->detail, rt_map_unref);
}

static gboolean
is_fresh (const RtMapImage *self, const RtCanvas *canvas, const RtMap *detail,
          const RtMapViewport *viewport)
{
  const RtMapViewport *own = &self->viewport;

  return self->detail == detail && own->first_step == viewport->first_step &&
         own->last_step == viewport->last_step && own->width == viewport->width &&
         own->height == viewport->height && self->pixel == canvas->pixel &&
         self->faint.red == canvas->palette->faint.red;
}

static void
paint_maps (RtCanvas *canvas, RtMapper *mapper, const RtMapViewport *viewport, const RtRun *run)
{
  const RtMap *detail = rt_mapper_get_detail (mapper), *whole = rt_mapper_get_whole (mapper);
  RtRect covered = rt_map_viewport_locate (viewport, 1, detail->first_step, detail->last_step + 1);

  if (whole != NULL && whole != detail &&
      (detail->first_step > viewport->first_step || detail->last_step < viewport->last_step)) {
    rt_paint_map (canvas, whole, viewport, run);
    cairo_set_operator (canvas->cr, CAIRO_OPERATOR_CLEAR);
    rt_canvas_fill_box (canvas, (RtRect){ covered.x, 0, covered.width, viewport->height }, 0,
                        canvas->palette->paper);
    cairo_set_operator (canvas->cr, CAIRO_OPERATOR_OVER);
  }
  rt_paint_map (canvas, detail, viewport, run);
  rt_paint_map_names (canvas, detail, viewport, run);
}

void
rt_map_image_paint (RtMapImage *self, RtCanvas *canvas, RtMapper *mapper,
                    const RtMapViewport *viewport, const RtRun *run)
{
  RtMap *detail = rt_mapper_get_detail (mapper);

  if (!is_fresh (self, canvas, detail, viewport)) {
    RtCanvas offscreen = *canvas;

    rt_map_image_clear (self);
    *self = (RtMapImage){
      .surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                             (int) ceil (viewport->width / canvas->pixel),
                                             (int) ceil (viewport->height / canvas->pixel)),
      .detail = rt_map_ref (detail),
      .viewport = *viewport,
      .faint = canvas->palette->faint,
      .pixel = canvas->pixel,
    };
    cairo_surface_set_device_scale (self->surface, 1 / canvas->pixel, 1 / canvas->pixel);
    offscreen.cr = cairo_create (self->surface);
    paint_maps (&offscreen, mapper, viewport, run);
    cairo_destroy (offscreen.cr);
  }
  cairo_set_source_surface (canvas->cr, self->surface, 0, 0);
  cairo_paint (canvas->cr);
}
