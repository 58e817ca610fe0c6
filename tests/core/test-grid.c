#include "core/naming.h"
#include "support/literals.h"

static void
test_segment_counts (void)
{
  g_assert_cmpuint (sw_grid_get (3, 3)->n_segments, ==, 28);
  g_assert_cmpuint (sw_grid_get (4, 4)->n_segments, ==, 86);
  g_assert_cmpuint (sw_grid_get (5, 5)->n_segments, ==, 200);
  g_assert_cmpuint (sw_grid_get (6, 6)->n_segments, ==, SW_MAX_SEGMENTS);
}

static void
test_dots_between (void)
{
  const SwGrid *grid = sw_grid_get (5, 5);

  g_assert_cmphex (grid->between[20][4], ==, SW_DOTS (8, 12, 16));
  g_assert_cmphex (grid->between[0][14], ==, SW_DOTS (7));
  g_assert_cmphex (grid->between[0][13], ==, 0);
  g_assert_cmpuint (grid->towards[20][4], ==, 16);
}

static void
test_symmetries (void)
{
  const SwDot images_of_1[SW_N_SYMMETRIES] = { 1, 7, 14, 8, 2, 13, 4, 11 };

  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
    g_assert_cmpuint (sw_grid_map_dot (sw_grid_get (4, 4), symmetry, 1), ==, images_of_1[symmetry]);
  g_assert_true (sw_grid_has_symmetry (sw_grid_get (3, 4), SW_SYMMETRY_HALF_TURN));
  g_assert_false (sw_grid_has_symmetry (sw_grid_get (3, 4), SW_SYMMETRY_QUARTER_TURN));
}

static void
test_where_rules_differ (void)
{
  for (guint rows = SW_MIN_SIDE; rows <= SW_MAX_SIDE; rows++) {
    for (guint columns = SW_MIN_SIDE; columns <= SW_MAX_SIDE; columns++) {
      const SwGrid *grid = sw_grid_get (rows, columns);
      gboolean differ = FALSE;

      SW_FOR_EACH_DOT (to, sw_grid_all_dots (grid))
        differ |= sw_rules_required_dots (SW_RULES_LINEAGE, grid, 0, to) != grid->between[0][to];
      g_assert_cmpint (sw_rules_differ_on (grid), ==, differ);
    }
  }
}

static void
test_naming (void)
{
  const SwDotName names[] = {
    sw_naming_name_dot (SW_NAMING_FROM_0, 9),
    sw_naming_name_dot (SW_NAMING_FROM_1, 9),
    sw_naming_name_dot (SW_NAMING_LETTERS, 9),
  };

  g_assert_cmpstr (names[0].text, ==, "9");
  g_assert_cmpstr (names[1].text, ==, "10");
  g_assert_cmpstr (names[2].text, ==, "j");
  g_assert_true (sw_naming_fits (SW_NAMING_LETTERS, sw_grid_get (5, 5)));
  g_assert_false (sw_naming_fits (SW_NAMING_LETTERS, sw_grid_get (5, 6)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/segment-counts", test_segment_counts);
  g_test_add_func ("/grid/dots-between", test_dots_between);
  g_test_add_func ("/grid/symmetries", test_symmetries);
  g_test_add_func ("/grid/where-rules-differ", test_where_rules_differ);
  g_test_add_func ("/grid/naming", test_naming);
  return g_test_run ();
}
