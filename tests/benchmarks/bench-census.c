#include "census/census.h"
#include "support/bench.h"
#include "support/plain-census.h"

enum {
  MAX_MIB = 512,
  N_CANCELS = 20,
};

typedef struct {
  const SwGrid *grid;
  SwCensus census;
  SwTally expected[SW_MAX_DOTS + 1];
} Work;

typedef struct {
  GCancellable *cancellable;
  double at_fraction;
  double time;
} Canceller;

static void
run_kernel (gpointer user_data)
{
  Work *work = user_data;

  g_assert_true (sw_census_take (work->grid, SW_RULES_STRICT, 1, work->grid->n_dots, NULL,
                                 &work->census, NULL));
}

static void
run_baseline (gpointer user_data)
{
  Work *work = user_data;

  sw_plain_census (work->grid, SW_RULES_STRICT, work->expected);
}

static void
compare (Work *work, const char *name, double seconds, guint n_baseline_runs, double goal)
{
  const double baseline = sw_bench_median_time (run_baseline, work, n_baseline_runs);

  for (guint length = 1; length <= work->grid->n_dots; length++) {
    const SwCount *count = &work->census.by_length[length];

    g_assert_true (count->kind == SW_COUNT_EXACT && count->tally == work->expected[length]);
  }
  sw_bench_print_speed_up (name, baseline, seconds, goal);
}

static void
cancel_part_way (double fraction, gpointer user_data)
{
  Canceller *canceller = user_data;

  if (fraction >= canceller->at_fraction && canceller->time == 0) {
    canceller->time = sw_bench_now ();
    g_cancellable_cancel (canceller->cancellable);
  }
}

static void
measure_cancel (const SwGrid *grid, const char *name)
{
  double worst = 0;

  for (guint i = 0; i < N_CANCELS; i++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Canceller canceller = { cancellable, (double) i / N_CANCELS, 0 };
    const SwMonitor monitor = { cancellable, cancel_part_way, &canceller };
    SwCensus census;

    sw_census_take (grid, SW_RULES_STRICT, 1, grid->n_dots, &monitor, &census, NULL);
    const double seconds = sw_bench_now () - canceller.time;
    worst = MAX (worst, seconds);
  }
  sw_bench_print_time (name, worst, 0.020);
}

int
main (void)
{
  Work small = { .grid = sw_grid_get (4, 4) };
  Work large = { .grid = sw_grid_get (5, 5) };

  compare (&small, "Census of 4×4", sw_bench_median_time (run_kernel, &small, 51), 21, 4);

  const double seconds = sw_bench_median_time (run_kernel, &large, 5);
  const double peak = sw_bench_peak_mib ();
  g_autofree char *memory = g_strdup_printf ("%.0f MiB", peak);

  sw_bench_print_row ("Census of 5×5, peak memory", NULL, memory, "512 MiB", peak <= MAX_MIB);
  measure_cancel (large.grid, "Cancel the census of 5×5, worst of 20");
  measure_cancel (sw_grid_get (6, 6), "Cancel the census of 6×6, worst of 20");
  compare (&large, "Census of 5×5", seconds, 1, 10);

  return 0;
}
