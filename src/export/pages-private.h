/* The views, and what they share. */
#pragma once

#include "export/pages.h"

#define RT_PAGE_MARGIN 20.0
#define RT_BOARD_SIDE 560.0
#define RT_CAPTION_HEIGHT 76.0 /* under a board of that side */
#define RT_PAPER_PIXELS 1654   /* across a picture of a sheet of paper */

/* Allocates `size` bytes that start with a copy of `base`, and a copy of the options. */
gpointer rt_pages_alloc (const RtPages *base, gsize size, const RtExportOptions *options);

/* The room that the title takes at the top, which is none without one. */
double rt_pages_get_title_height (const RtExportOptions *options);
void rt_pages_paint_title (const RtPages *self, RtCanvas *canvas);

/* A sentence, which may be NULL, under a bold heading. */
void rt_paint_caption (RtCanvas *canvas, RtRect box, const char *heading, const char *sentence);

/* Upright, in points. */
RtPoint rt_paper_get_size (RtPaper paper);

/* Takes the pages. */
RtPages *rt_pages_put_on_paper (RtPages *inner);

RtPages *rt_still_new (const RtExportOptions *options, const RtWork *work, GError **error);
RtPages *rt_tree_figure_new (const RtExportOptions *options, const RtWork *work, GError **error);
RtPages *rt_map_figure_new (const RtExportOptions *options, const RtWork *work, GError **error);
RtPages *rt_animation_new (const RtExportOptions *options, const RtWork *work, GError **error);
RtPages *rt_storyboard_new (const RtExportOptions *options, const RtWork *work, GError **error);
RtPages *rt_walkthrough_new (const RtExportOptions *options, const RtWork *work, GError **error);
RtPages *rt_sheet_new (const RtExportOptions *options, const RtWork *work, GError **error);
