/* A page of solutions as thumbnails. A click activates the action "edit.show-solution". */
#pragma once

#include "model/answers.h"

#include <adwaita.h>

#define RT_GALLERY_PAGE 12

#define RT_TYPE_GALLERY (rt_gallery_get_type ())
G_DECLARE_FINAL_TYPE (RtGallery, rt_gallery, RT, GALLERY, GtkGrid)

void rt_gallery_show (RtGallery *self, RtAnswers *answers, guint first);
