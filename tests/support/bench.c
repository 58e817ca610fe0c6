#include "support/bench.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

void
sw_bench_print_row (const char *work, const char *baseline, const char *measured, const char *goal,
                    gboolean holds)
{
  /* Not g_print(), which would lose every × in the C locale. */
  printf ("row\t%s\t%s\t%s\t%s\t%s\n", work, baseline != NULL ? baseline : "-", measured, goal,
          holds ? "holds" : "falls short");
  fflush (stdout);
}

void
sw_bench_print_speed_up (const char *work, double baseline_seconds, double seconds,
                         double goal_ratio)
{
  const double ratio = baseline_seconds / seconds;
  g_autofree char *baseline = sw_bench_format_time (baseline_seconds);
  g_autofree char *duration = sw_bench_format_time (seconds);
  g_autofree char *measured = g_strdup_printf ("%s (%.1f×)", duration, ratio);
  g_autofree char *goal = g_strdup_printf ("%g×", goal_ratio);

  sw_bench_print_row (work, baseline, measured, goal, ratio >= goal_ratio);
}

void
sw_bench_print_time (const char *work, double seconds, double goal_seconds)
{
  g_autofree char *measured = sw_bench_format_time (seconds);
  g_autofree char *limit = sw_bench_format_time (goal_seconds);
  g_autofree char *goal = g_strconcat ("under ", limit, NULL);

  sw_bench_print_row (work, NULL, measured, goal, seconds < goal_seconds);
}

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec * 1e-9;
}

double
sw_bench_now (void)
{
  return read_clock (CLOCK_MONOTONIC);
}

double
sw_bench_cpu_time (void)
{
  return read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

double
sw_bench_median_time (SwBenchFunc run, gpointer user_data, guint n_runs)
{
  g_autoptr (GArray) times = g_array_sized_new (FALSE, FALSE, sizeof (double), n_runs);

  while (times->len < n_runs) {
    const double start = sw_bench_now ();

    run (user_data);
    const double seconds = sw_bench_now () - start;
    g_array_append_val (times, seconds);
  }

  return sw_bench_percentile (times, 50);
}

static int
compare_samples (gconstpointer a, gconstpointer b)
{
  const double first = *(const double *) a;
  const double second = *(const double *) b;

  return (first > second) - (first < second);
}

double
sw_bench_percentile (GArray *samples, double percent)
{
  g_assert (samples->len > 0);

  const guint rank = (guint) ceil (percent / 100 * samples->len);
  const double *sorted = (gconstpointer) samples->data;

  g_array_sort (samples, compare_samples);
  return sorted[CLAMP (rank, 1, samples->len) - 1];
}

double
sw_bench_peak_mib (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

char *
sw_bench_format_time (double seconds)
{
  if (seconds < 0.9995e-3)
    return g_strdup_printf ("%.3g µs", seconds * 1e6);
  if (seconds < 0.9995)
    return g_strdup_printf ("%.3g ms", seconds * 1e3);
  return g_strdup_printf ("%.3g s", seconds);
}
