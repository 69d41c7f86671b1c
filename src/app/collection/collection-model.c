#include "app/collection/collection-model.h"

struct _RtCollectionModel {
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
  return RT_COLLECTION_MODEL (model)->length;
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

G_DEFINE_FINAL_TYPE_WITH_CODE (RtCollectionModel, rt_collection_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_list_model))

RtCollectionModel *
rt_collection_model_new (RtCollection *collection, RtMark mark)
{
  RtCollectionModel *self = g_object_new (RT_TYPE_COLLECTION_MODEL, NULL);

  self->collection = rt_collection_ref (collection);
  self->mark = mark;
  rt_collection_model_catch_up (self);
  return self;
}

/* Entries are loaded and marked in order, so the list only ever grows at its end. */
void
rt_collection_model_catch_up (RtCollectionModel *self)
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

guint
rt_collection_model_get_index (RtCollectionModel *self, guint position)
{
  return self->indexes != NULL ? g_array_index (self->indexes, guint, position) : position;
}

static void
rt_collection_model_finalize (GObject *object)
{
  RtCollectionModel *self = RT_COLLECTION_MODEL (object);

  rt_collection_unref (self->collection);
  g_clear_pointer (&self->indexes, g_array_unref);
  G_OBJECT_CLASS (rt_collection_model_parent_class)->finalize (object);
}

static void
rt_collection_model_class_init (RtCollectionModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_collection_model_finalize;
}

static void
rt_collection_model_init (RtCollectionModel *self)
{
}
