#include "app/model/way-list.h"

#include "app/model/signals.h"

enum {
  LOW_WATER_MARK = 40,
};

struct _SwWayItem {
  GObject parent_instance;
  SwWay way;
  /* Its list's, which it leaves when it is finalized. */
  GHashTable *live_items;
};

G_DEFINE_FINAL_TYPE (SwWayItem, sw_way_item, G_TYPE_OBJECT)

static void
sw_way_item_finalize (GObject *object)
{
  SwWayItem *self = SW_WAY_ITEM (object);

  g_hash_table_remove (self->live_items, GUINT_TO_POINTER (self->way.position));
  g_hash_table_unref (self->live_items);

  G_OBJECT_CLASS (sw_way_item_parent_class)->finalize (object);
}

static void
sw_way_item_class_init (SwWayItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_way_item_finalize;
}

static void
sw_way_item_init (SwWayItem *self)
{
}

const SwWay *
sw_way_item_get_way (SwWayItem *self)
{
  g_return_val_if_fail (SW_IS_WAY_ITEM (self), NULL);

  return &self->way;
}

struct _SwWayList {
  GObject parent_instance;

  const SwGrid *grid;
  SwMarks marks;
  GArray *entries;
  /* From position to SwWayItem, with no reference. A list model must give the same object for a
   * position for as long as anyone holds it. */
  GHashTable *live_items;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwWayList, sw_way_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint running_low_signal;

static GType
get_item_type (GListModel *model)
{
  return SW_TYPE_WAY_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return sw_way_list_get_length (SW_WAY_LIST (model));
}

static gpointer
get_item (GListModel *model, guint position)
{
  SwWayList *self = SW_WAY_LIST (model);

  if (position >= self->entries->len)
    return NULL;

  SwWayItem *item = g_hash_table_lookup (self->live_items, GUINT_TO_POINTER (position));
  if (item != NULL)
    return g_object_ref (item);

  item = g_object_new (SW_TYPE_WAY_ITEM, NULL);
  item->way = (SwWay){ .position = position, .grid = self->grid, .scene.marks = self->marks };
  item->way.scene.pattern = g_array_index (self->entries, SwPattern, position);
  item->live_items = g_hash_table_ref (self->live_items);
  g_hash_table_insert (self->live_items, GUINT_TO_POINTER (position), item);
  if (position + LOW_WATER_MARK >= self->entries->len)
    g_signal_emit (self, running_low_signal, 0);

  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
sw_way_list_finalize (GObject *object)
{
  g_clear_pointer (&SW_WAY_LIST (object)->entries, g_array_unref);
  g_clear_pointer (&SW_WAY_LIST (object)->live_items, g_hash_table_unref);

  G_OBJECT_CLASS (sw_way_list_parent_class)->finalize (object);
}

static void
sw_way_list_class_init (SwWayListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_way_list_finalize;
  running_low_signal = sw_signal_new (klass, "running-low");
}

static void
sw_way_list_init (SwWayList *self)
{
  self->entries = sw_pattern_list_new ();
  self->live_items = g_hash_table_new (NULL, NULL);
}

SwWayList *
sw_way_list_new (const SwQuery *query)
{
  g_return_val_if_fail (query != NULL, NULL);

  SwWayList *self = g_object_new (SW_TYPE_WAY_LIST, NULL);

  self->grid = query->grid;
  self->marks = query->marks;
  return self;
}

void
sw_way_list_append (SwWayList *self, const GArray *page)
{
  g_return_if_fail (SW_IS_WAY_LIST (self) && page != NULL);

  const guint position = self->entries->len;

  g_array_append_vals (self->entries, page->data, page->len);
  if (page->len > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), position, 0, page->len);
}

guint
sw_way_list_get_length (SwWayList *self)
{
  g_return_val_if_fail (SW_IS_WAY_LIST (self), 0);

  return self->entries->len;
}
