/* Patterns as a lazy GListModel: they are kept packed, and an item is made only when asked for.
 * Emits "running-low" when an item near the end is. */
#pragma once

#include "render/scene.h"

/* Everything a thumbnail shows, as a plain value. */
typedef struct {
  guint position;
  const SwGrid *grid;
  SwScene scene;
} SwWay;

#define SW_TYPE_WAY_ITEM (sw_way_item_get_type ())
G_DECLARE_FINAL_TYPE (SwWayItem, sw_way_item, SW, WAY_ITEM, GObject)

/* Returns: (transfer none) */
const SwWay *sw_way_item_get_way (SwWayItem *self);

#define SW_TYPE_WAY_LIST (sw_way_list_get_type ())
G_DECLARE_FINAL_TYPE (SwWayList, sw_way_list, SW, WAY_LIST, GObject)

/* Returns: (transfer full): an empty list, for the solutions of `query`. */
SwWayList *sw_way_list_new (const SwQuery *query);
/* Copies `page` (element-type SwPattern). */
void sw_way_list_append (SwWayList *self, const GArray *page);
guint sw_way_list_get_length (SwWayList *self);
