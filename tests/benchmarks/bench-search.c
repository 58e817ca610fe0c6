/* The search's rows. Name some on the command line to run only those. */
#include "search/similar.h"
#include "search/solve.h"
#include "support/bench.h"
#include "support/oracle.h"
#include "support/queries.h"

#include <math.h>

static const double frame_seconds = 0.016;

static GArray *
new_samples (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

static double
record_since (GArray *samples, double start)
{
  const double seconds = sw_bench_now () - start;

  g_array_append_val (samples, seconds);
  return seconds;
}

/* What the window asks for after an edit. */
static SwCount
answer (const SwQuery *query, guint page_size)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, SW_ORDER_LIKELY);
  g_autoptr (GArray) page = sw_cursor_next_page (cursor, page_size, NULL, NULL);
  SwCount count;

  g_assert_true (sw_count_solutions (query, NULL, &count, NULL));
  if (count.kind != SW_COUNT_AT_LEAST)
    g_assert_cmpuint (page->len, ==, MIN (sw_count_to_double (&count), page_size));
  for (guint i = 0; i < page->len; i++) {
    const SwPattern *pattern = &g_array_index (page, SwPattern, i);
    const SwShape shape = sw_pattern_get_shape (pattern, query->grid);

    g_assert_true (sw_pattern_is_legal (pattern, query->grid, query->rules));
    g_assert_true (sw_oracle_fits (query, pattern, &shape));
  }
  return count;
}

static void
bench_large_partial (void)
{
  const char *const chains[][3] = {
    { "", "0-1 23-24", "0-1 4-9 20-15 23-24" },
    { "", "0-1 34-35", "0-1 5-11 30-24 34-35" },
  };
  const SwClues clues[] = {
    { 0 },
    { .min_length = 8, .max_length = 14 },
    { .no_knight_moves = TRUE, .no_jumps = TRUE },
  };
  g_autoptr (GArray) samples = new_samples ();

  for (guint i = 0; i < G_N_ELEMENTS (clues) * 3 * 2; i++) {
    SwQuery query = sw_test_query (5 + i % 2, 5 + i % 2, chains[i % 2][i / 2 % 3]);
    const double start = sw_bench_now ();

    query.partial = TRUE;
    query.clues = clues[i / 6];
    g_assert_cmpint (answer (&query, 50).kind, !=, SW_COUNT_AT_LEAST);
    record_since (samples, start);
  }

  const double peak = sw_bench_peak_mib ();
  g_autofree char *memory = g_strdup_printf ("%.0f MiB", peak);

  sw_bench_print_time ("Partial 5×5 and 6×6: count and likeliest 50, slowest of 18",
                       sw_bench_percentile (samples, 100), 1);
  sw_bench_print_row ("Partial 5×5 and 6×6: peak memory", NULL, memory, "under 512 MiB",
                      peak < 512);
}

typedef struct {
  const SwShape *shape;
  GArray *matches;
} Comparison;

static void
compare_shape (const SwPattern *pattern, const SwShape *shape, gpointer user_data)
{
  const Comparison *comparison = user_data;

  if (sw_shape_equal (shape, comparison->shape))
    g_array_append_vals (comparison->matches, pattern, 1);
}

static void
bench_one_shape (void)
{
  const guint n_baselines = 200;
  const SwGrid *grid = sw_grid_get_default ();
  g_autoptr (GHashTable) groups = sw_oracle_group_by_shape ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_shapes = 0;
  g_autofree gpointer *shapes = g_hash_table_get_keys_as_array (groups, &n_shapes);
  guint n_found = 0;
  const double start = sw_bench_now ();

  for (guint i = 0; i < n_shapes; i++) {
    const SwQuery query = sw_query_for_shape (grid, SW_RULES_STRICT, shapes[i]);
    g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_DOTS);
    g_autoptr (GArray) solutions = sw_cursor_next_page (cursor, 100, NULL, NULL);

    n_found += solutions->len;
  }

  const double middle = sw_bench_now ();

  for (guint i = 0; i < n_baselines; i++) {
    g_autoptr (GArray) matches = sw_pattern_list_new ();
    Comparison comparison = { shapes[g_rand_int_range (rand, 0, (gint32) n_shapes)], matches };

    sw_oracle_visit_all (grid, compare_shape, &comparison);
    sw_test_assert_same_patterns (matches, g_hash_table_lookup (groups, comparison.shape));
  }

  g_assert_cmpuint (n_found, ==, 389112);
  sw_bench_print_speed_up ("Solve one 3×3 shape, mean over all 285,612",
                           (sw_bench_now () - middle) / n_baselines, (middle - start) / n_shapes,
                           1000);
}

static void
bench_any_3x3 (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) samples = new_samples ();

  while (samples->len < 3000) {
    g_auto (SwQuery) query = sw_test_random_query (rand, sw_grid_get_default (), SW_RULES_STRICT);
    const double start = sw_bench_now ();

    answer (&query, 100);
    g_array_unref (sw_find_similar (&query, 20, NULL, NULL));
    record_since (samples, start);
  }
  sw_bench_print_time ("Any 3×3 query: count, likeliest 100 and similar shapes, 99th percentile",
                       sw_bench_percentile (samples, 99), frame_seconds);
}

static void
bench_partial_4x4 (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) samples = new_samples ();
  g_autoptr (GArray) baselines = new_samples ();
  double total = 0;
  double baseline_total = 0;

  while (samples->len < 60) {
    const SwQuery query = sw_test_random_partial (rand, sw_grid_get (4, 4), 1 + samples->len % 6);
    double start = sw_bench_now ();
    const SwCount count = answer (&query, 100);

    total += record_since (samples, start);
    start = sw_bench_now ();
    g_assert_cmpuint (count.tally, ==, sw_oracle_count_partial (query.grid, &query.marks.sure));
    baseline_total += record_since (baselines, start);
  }
  sw_bench_print_speed_up ("Partial 4×4: count and likeliest 100, mean of 60",
                           baseline_total / samples->len, total / samples->len, 10);
  sw_bench_print_time ("Partial 4×4: count and likeliest 100, slowest of 60",
                       sw_bench_percentile (samples, 100), 0.1);
}

/* An answer that is not exact counts as never arriving. */
static void
time_scribble (GArray *samples, const SwGrid *grid, SwRules rules, SwShape shape)
{
  const SwQuery query = sw_query_for_shape (grid, rules, &shape);
  const double start = sw_bench_now ();

  record_since (samples, answer (&query, 100).kind == SW_COUNT_EXACT ? start : -INFINITY);
}

static void
bench_scribbles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) named = new_samples ();
  g_autoptr (GArray) seeded = new_samples ();

  for (guint i = 0; i < 2000; i++) {
    const SwGrid *grid = sw_grid_get (5 + i % 2, 5 + i % 2);
    const SwRules rules = i / 2 % 2;

    time_scribble (seeded, grid, rules, sw_test_random_scribble (rand, grid, rules, i / 4 % 2));
    if (i < 4) {
      time_scribble (named, grid, rules, sw_test_lattice (grid, FALSE));
      time_scribble (named, grid, rules, sw_test_lattice (grid, TRUE));
      time_scribble (named, grid, rules, sw_shape_of_all_segments (grid));
    }
  }
  sw_bench_print_time ("Dense scribbles on 5×5 and 6×6: exact answer, slowest of the three named",
                       sw_bench_percentile (named, 100), 2);
  sw_bench_print_time ("Dense scribbles on 5×5 and 6×6: exact answer, 99th percentile of 2,000",
                       sw_bench_percentile (seeded, 99), 2);
}

typedef struct {
  SwQuery query;
  SwMonitor monitor;
} Job;

static gpointer
work_until_cancelled (gpointer user_data)
{
  const Job *job = user_data;
  SwCount count;

  while (sw_count_solutions (&job->query, &job->monitor, &count, NULL)) {
    g_autoptr (SwCursor) cursor = sw_cursor_new (&job->query, SW_ORDER_LIKELY);
    g_autoptr (GArray) page = sw_cursor_next_page (cursor, 100000, &job->monitor, NULL);
    g_autoptr (GArray) similar = sw_find_similar (&job->query, 20, &job->monitor, NULL);

    if (page == NULL || similar == NULL)
      break;
  }
  return NULL;
}

static void
bench_cancel (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) samples = new_samples ();

  for (guint i = 0; i < 45; i++) {
    const SwGrid *grid = sw_grid_get (4 + i % 3, 4 + i % 3);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Job job = { sw_test_random_query (rand, grid, SW_RULES_STRICT),
                { .cancellable = cancellable } };
    GThread *worker = g_thread_new ("worker", work_until_cancelled, &job);

    g_usleep (g_rand_int_range (rand, 1000, 600000));

    const double start = sw_bench_now ();

    g_cancellable_cancel (cancellable);
    g_thread_join (worker);
    record_since (samples, start);
    sw_query_clear (&job.query);
  }
  sw_bench_print_time ("Cancel to worker stopped, slowest of 45",
                       sw_bench_percentile (samples, 100), 0.02);
}

int
main (int argc, char **argv)
{
  /* Peak memory never falls, so the row that reports it comes first. */
  const struct {
    const char *name;
    void (*run) (void);
  } rows[] = {
    { "large-partial", bench_large_partial },
    /* Later, a worker would pay for GLib to give back the memory of the baselines. */
    { "cancel", bench_cancel },
    { "one-shape", bench_one_shape },
    { "any-3x3", bench_any_3x3 },
    { "partial-4x4", bench_partial_4x4 },
    { "scribbles", bench_scribbles },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (argc == 1 || g_strv_contains ((const char *const *) argv + 1, rows[i].name))
      rows[i].run ();
  return 0;
}
