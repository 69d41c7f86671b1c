/* A collection's entries, or those with one mark, as a list whose items are made on demand. */
#pragma once

#include "files/collection.h"

#define RT_TYPE_COLLECTION_MODEL (rt_collection_model_get_type ())
G_DECLARE_FINAL_TYPE (RtCollectionModel, rt_collection_model, RT, COLLECTION_MODEL, GObject)

/* RT_MARK_UNKNOWN stands for every entry. */
RtCollectionModel *rt_collection_model_new (RtCollection *collection, RtMark mark);

/* Takes in the entries that have been loaded or marked since. */
void rt_collection_model_catch_up (RtCollectionModel *self);

guint rt_collection_model_get_index (RtCollectionModel *self, guint position);
