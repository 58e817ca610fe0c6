/* The charts of Count and of `study -o`: their figures, their words, and that they fit. */
#include "export/ordering-charts.h"
#include "export/study-charts.h"
#include "render/figure-table.h"
#include "render/plot.h"
#include "support/literals.h"

#include <string.h>

enum {
  /* What a card has inside it in a window of 360 pixels. */
  NARROW = 312,
  WIDE = 700,
  SURROUND = 24,
  /* For the edge of an antialiased line. */
  TOLERANCE = 2,
};

static const SwChart *
find_chart (const SwChartSheet *sheet, const char *title)
{
  for (guint i = 0; i < sheet->charts->len; i++)
    if (g_str_equal (((SwChart *) sheet->charts->pdata[i])->title, title))
      return sheet->charts->pdata[i];
  g_error ("There is no chart named %s", title);
}

static void
assert_says (const SwChartSheet *sheet, const char *title, const char *words)
{
  const char *description = find_chart (sheet, title)->description;

  if (strstr (description, words) == NULL)
    g_error ("“%s” is not in “%s”", words, description);
}

/* Something is drawn, and nothing outside the size that the chart asked for. */
static void
assert_fits (const SwChart *chart, PangoContext *type, int width)
{
  const int height = (int) sw_chart_measure (chart, type, width);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_A8, width + 2 * SURROUND, height + 2 * SURROUND);
  const SwCanvas canvas = { cairo_create (surface), type, sw_palette_get (TRUE, FALSE), width };
  const gssize stride = cairo_image_surface_get_stride (surface);
  guint n_inked = 0;

  cairo_translate (canvas.cr, SURROUND, SURROUND);
  g_assert_cmpfloat (sw_chart_draw (chart, &canvas), ==, height);
  g_assert_cmpint (cairo_status (canvas.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);

  const guchar *origin = cairo_image_surface_get_data (surface) + SURROUND * stride + SURROUND;

  for (int y = -SURROUND; y < height + SURROUND; y++)
    for (int x = -SURROUND; x < width + SURROUND; x++) {
      if (origin[y * stride + x] == 0)
        continue;
      if (x < -TOLERANCE || y < -TOLERANCE || x >= width + TOLERANCE || y >= height + TOLERANCE)
        g_error ("“%s” has ink at %d, %d, outside %d × %d", chart->title, x, y, width, height);
      n_inked++;
    }
  g_assert_cmpuint (n_inked, >, 0);
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);
}

static void
assert_sheet_fits (const SwChartSheet *sheet)
{
  PangoContext *type = sw_picture_file_new_type (15, PANGO_WEIGHT_NORMAL);

  for (guint i = 0; i < sheet->charts->len; i++) {
    const SwChart *chart = sheet->charts->pdata[i];

    assert_fits (chart, type, WIDE);
    /* The window does not draw tables. */
    if (sw_figure_table_from_chart (chart) == NULL) {
      assert_fits (chart, type, NARROW);
      g_assert_nonnull (chart->description);
    }
  }
  g_object_unref (type);
}

static void
test_built_in (void)
{
  g_autofree SwComparison *built_in = sw_comparison_new_built_in (NULL, NULL);
  g_autoptr (SwChartSheet) people = sw_chart_sheet_of_built_in (built_in, SW_NAMING_FROM_1);
  g_autoptr (SwChartSheet) why = sw_chart_sheet_of_orderings (&built_in->orderings);
  const SwPlot *bars = (const SwPlot *) find_chart (why, "By length");

  g_assert_cmpstr (why->title, ==, "Why 389,112?");
  g_assert_nonnull (strstr (why->details, "985,824"));
  /* The axis runs to 400,000. */
  g_assert_cmpfloat_with_epsilon (bars->series[0].points[5].y, 362880 / 4e5, 1e-9);
  g_assert_cmpfloat_with_epsilon (bars->series[1].points[5].y, 140704 / 4e5, 1e-9);
  assert_sheet_fits (why);

  g_assert_nonnull (strstr (people->details, "Forman and Adam Aviv compiled"));
  assert_says (people, "Where patterns start and end", "Last dot. Commonest: Row 3, column 3.");
  assert_says (people, "How long patterns are", "Chosen by people. 4 dots: 31%;");
  assert_says (people, "How long patterns are", "Chosen at random. 4 dots: <1%;");
  assert_says (people, "The commonest patterns", "Dots 1,4,7,8: 2.2%, 51 times.");
  assert_says (people, "How many are guessed", "Counted. 1 try: 2.2%; 20 tries: 20.0%;");
  g_assert_cmpstr (((const SwPlot *) find_chart (people, "How many are guessed"))->marker.label, ==,
                   "Phone’s limit: 20 tries");
  assert_sheet_fits (people);
}

static void
check_groups (guint rows, guint columns, guint n_groups)
{
  const SwGrid *grid = sw_grid_get (rows, columns);
  g_autoptr (GRand) rand = g_rand_new_with_seed (n_groups);
  g_autoptr (SwDataSet) set = sw_data_set_new (grid, SW_RULES_STRICT);

  for (guint i = 0; i < 20 * n_groups; i++) {
    g_autofree char *name = g_strdup_printf (
        "%u: people who were asked\nto choose a pattern for a shopping account", i % n_groups);
    const SwPattern pattern = sw_test_random_pattern (
        rand, grid, SW_RULES_STRICT, g_rand_int_range (rand, 4, (gint32) grid->n_dots + 1));

    sw_data_set_add (set, sw_data_set_ensure_group (set, name), &pattern, 1 + i * i * 1000);
  }

  g_autoptr (SwAnalysis) analysis = sw_analysis_new (set, NULL, NULL, NULL);
  g_autofree SwComparison *comparison = sw_comparison_new (analysis, NULL, NULL);
  g_autoptr (SwChartSheet) data = sw_chart_sheet_of_data_set (NULL, comparison, SW_NAMING_FROM_0);
  g_autoptr (SwChartSheet) why = sw_chart_sheet_of_orderings (&comparison->orderings);

  g_assert_cmpint (strstr (data->details, "the largest 6") != NULL, ==, n_groups > 6);
  assert_sheet_fits (data);
  assert_sheet_fits (why);
}

static void
test_groups_fit (void)
{
  check_groups (2, 2, 2);
  check_groups (3, 3, 9);
  check_groups (6, 2, 1);
  check_groups (3, 6, 6);
}

static void
test_intervals (void)
{
  g_autoptr (SwDataSet) set = sw_data_set_new (sw_grid_get_default (), SW_RULES_STRICT);
  const guint group = sw_data_set_ensure_group (set, NULL);

  sw_data_set_add (set, group, &SW_PATTERN (0, 3, 6, 7), 50);
  sw_data_set_add (set, group, &SW_PATTERN (7, 0, 5, 6, 1), 50);

  g_autoptr (SwAnalysis) analysis = sw_analysis_new (set, NULL, NULL, NULL);
  g_autofree SwComparison *comparison = sw_comparison_new (analysis, NULL, NULL);
  g_autoptr (SwChartSheet) sheet = sw_chart_sheet_of_data_set (NULL, comparison, SW_NAMING_FROM_0);
  const SwPlotPoint points[] = {
    ((const SwPlot *) find_chart (sheet, "How long patterns are"))->series[0].points[0],
    ((const SwPlot *) find_chart (sheet, "How many are guessed"))
        ->series[0]
        .points[sw_curve_find_point (20)],
  };

  /* Half of 100 people is from 40.4% to 59.6%. */
  for (guint i = 0; i < G_N_ELEMENTS (points); i++) {
    g_assert_cmpfloat_with_epsilon (points[i].low / points[i].y, 0.404 / 0.5, 0.001);
    g_assert_cmpfloat_with_epsilon (points[i].high / points[i].y, 0.596 / 0.5, 0.001);
  }

  for (const char *const *name = sw_chart_names; *name != NULL; name++) {
    g_autoptr (SwChartSheet) one =
        sw_chart_sheet_of_one (*name, NULL, comparison, SW_NAMING_FROM_0);

    g_assert_cmpint (
        one == NULL, ==,
        g_strv_contains ((const char *[]){ "trained", "tests", "recall", NULL }, *name));
    g_assert_true (one == NULL || one->charts->len == 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/charts/built-in", test_built_in);
  g_test_add_func ("/charts/groups-fit", test_groups_fit);
  g_test_add_func ("/charts/intervals", test_intervals);
  return g_test_run ();
}
