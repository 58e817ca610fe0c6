/* The lazy list of patterns behind the thumbnails. */

#include "app/model/way-list.h"
#include "support/literals.h"
#include "support/oracle.h"

static void
note_change (GListModel *list, guint position, guint n_removed, guint n_added, GString *log)
{
  g_string_append_printf (log, "%u-%u+%u ", position, n_removed, n_added);
}

static void
note_running_low (GString *log)
{
  g_string_append (log, "low ");
}

static SwWay
get_way (SwWayList *list, guint position)
{
  g_autoptr (SwWayItem) item = g_list_model_get_item (G_LIST_MODEL (list), position);

  /* The list keeps no item, however long it is. */
  g_assert_cmpuint (G_OBJECT (item)->ref_count, ==, 1);
  return *sw_way_item_get_way (item);
}

static void
test_pages (void)
{
  const SwQuery query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);
  const GArray *all = sw_oracle_list_all (query.grid);
  g_autoptr (SwWayList) list = sw_way_list_new (&query);
  g_autoptr (GArray) page = sw_pattern_list_new ();
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect (list, "items-changed", G_CALLBACK (note_change), log);
  g_signal_connect_swapped (list, "running-low", G_CALLBACK (note_running_low), log);
  sw_way_list_append (list, page);
  sw_way_list_append (list, g_array_append_val (page, SW_PATTERN (8, 7, 6, 3)));
  sw_way_list_append (list, all);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (list)), ==, 389113);
  g_assert_null (g_list_model_get_item (G_LIST_MODEL (list), 389113));

  const SwWay way = get_way (list, 1000);
  g_assert_cmpuint (way.position, ==, 1000);
  g_assert_true (sw_pattern_equal (&way.scene.pattern, &g_array_index (all, SwPattern, 999)));
  g_assert_cmpstr (log->str, ==, "0-0+1 1-0+389112 ");
  get_way (list, 389112);
  g_assert_true (g_str_has_suffix (log->str, " low "));
}

static void
test_same_item_while_held (void)
{
  const SwQuery query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);
  SwWayList *list = sw_way_list_new (&query);
  g_autoptr (GArray) page = sw_pattern_list_new ();

  sw_way_list_append (list, g_array_append_val (page, SW_PATTERN (8, 7, 6, 3)));
  get_way (list, 0);
  g_autoptr (SwWayItem) held = g_list_model_get_item (G_LIST_MODEL (list), 0);
  sw_way_list_append (list, page);
  g_autoptr (SwWayItem) again = g_list_model_get_item (G_LIST_MODEL (list), 0);
  g_autoptr (SwWayItem) next = g_list_model_get_item (G_LIST_MODEL (list), 1);

  g_assert_true (again == held);
  g_assert_true (next != held);
  /* An item may outlive its list. */
  g_object_unref (list);
  g_assert_cmpuint (sw_way_item_get_way (next)->position, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/way-list/pages", test_pages);
  g_test_add_func ("/way-list/same-item-while-held", test_same_item_while_held);
  return g_test_run ();
}
