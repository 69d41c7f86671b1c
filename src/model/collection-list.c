#include "model/collection-list.h"

struct _RtCollectionList {
  GObject parent_instance;
  RtCollection *collection;
  RtMark mark;
  GArray *indexes; /* NULL for every entry */
  guint length;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return RT_COLLECTION_LIST (model)->length;
}

/* An item is only a token: its position says all there is to know. */
static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
init_list_model (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RtCollectionList, rt_collection_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_list_model))

RtCollectionList *
rt_collection_list_new (RtCollection *collection, RtMark mark)
{
  RtCollectionList *self = g_object_new (RT_TYPE_COLLECTION_LIST, NULL);

  self->collection = rt_collection_ref (collection);
  self->mark = mark;
  rt_collection_list_catch_up (self);
  return self;
}

/* Entries are loaded and marked in order, so the list only ever grows at its end. */
void
rt_collection_list_catch_up (RtCollectionList *self)
{
  guint before = self->length;

  if (self->mark != RT_MARK_UNKNOWN &&
      (self->indexes == NULL || rt_collection_count (self->collection, self->mark) > before)) {
    g_clear_pointer (&self->indexes, g_array_unref);
    self->indexes = rt_collection_select (self->collection, self->mark);
  }
  self->length =
      self->indexes != NULL ? self->indexes->len : rt_collection_get_length (self->collection);
  if (self->length > before)
    g_list_model_items_changed (G_LIST_MODEL (self), before, 0, self->length - before);
}

RtCollection *
rt_collection_list_get_collection (RtCollectionList *self)
{
  return self->collection;
}

guint
rt_collection_list_get_index (RtCollectionList *self, guint position)
{
  return self->indexes != NULL ? g_array_index (self->indexes, guint, position) : position;
}

static void
rt_collection_list_finalize (GObject *object)
{
  RtCollectionList *self = RT_COLLECTION_LIST (object);

  rt_collection_unref (self->collection);
  g_clear_pointer (&self->indexes, g_array_unref);
  G_OBJECT_CLASS (rt_collection_list_parent_class)->finalize (object);
}

static void
rt_collection_list_class_init (RtCollectionListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_collection_list_finalize;
}

static void
rt_collection_list_init (RtCollectionList *self)
{
}
