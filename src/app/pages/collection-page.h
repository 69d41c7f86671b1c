/* A collection as thumbnails. Emits "chosen" with the index of one that is clicked. */
#pragma once

#include "model/collection-document.h"

#include <adwaita.h>

#define RT_TYPE_COLLECTION_PAGE (rt_collection_page_get_type ())
G_DECLARE_FINAL_TYPE (RtCollectionPage, rt_collection_page, RT, COLLECTION_PAGE, AdwBin)

void rt_collection_page_set_document (RtCollectionPage *self, RtCollectionDocument *document);
void rt_collection_page_save_results (RtCollectionPage *self);
void rt_collection_page_take_focus (RtCollectionPage *self);
