/* A collection's entries, or those with one mark, as a list whose items are made on demand. */
#pragma once

#include "puzzles/sudoku/collection.h"

#define RT_TYPE_COLLECTION_LIST (rt_collection_list_get_type ())
G_DECLARE_FINAL_TYPE (RtCollectionList, rt_collection_list, RT, COLLECTION_LIST, GObject)

/* RT_MARK_UNKNOWN stands for every entry. */
RtCollectionList *rt_collection_list_new (RtCollection *collection, RtMark mark);

/* Takes in the entries that have been loaded or marked since. */
void rt_collection_list_catch_up (RtCollectionList *self);

guint rt_collection_list_get_index (RtCollectionList *self, guint position);

RtCollection *rt_collection_list_get_collection (RtCollectionList *self);
