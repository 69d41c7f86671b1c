/* A page of solutions as thumbnails. */
#pragma once

#include "app/widgets/board.h"

#define RT_GALLERY_PAGE 12

#define RT_TYPE_GALLERY (rt_gallery_get_type ())
G_DECLARE_FINAL_TYPE (RtGallery, rt_gallery, RT, GALLERY, GtkGrid)

/* Makes room for the page that starts at solution `first`, from 0, of `n_solutions`. A click
 * activates the action with that number. The caller then fills in the boards. */
void rt_gallery_lay_out (RtGallery *self, guint first, guint64 n_solutions, const char *action);
RtBoard *rt_gallery_get_board (RtGallery *self, guint place);
