/* A file of many puzzles, as thumbnails. Emits "chosen" with the index of one that is clicked. */
#pragma once

#include "puzzles/sudoku/collection.h"

#include <adwaita.h>

#define RT_TYPE_COLLECTION_PAGE (rt_collection_page_get_type ())
G_DECLARE_FINAL_TYPE (RtCollectionPage, rt_collection_page, RT, COLLECTION_PAGE, AdwBin)

/* Call it again, with the same collection, as more is loaded. */
void rt_collection_page_show (RtCollectionPage *self, RtCollection *collection,
                              gboolean is_loading);
RtCollection *rt_collection_page_get_collection (RtCollectionPage *self);

/* Adds the readable puzzles that pass the filter, until the array holds `limit`. */
void rt_collection_page_list_puzzles (RtCollectionPage *self, GPtrArray *puzzles, guint limit);

void rt_collection_page_take_focus (RtCollectionPage *self);
