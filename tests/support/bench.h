/* What the benchmarks share: clocks, percentiles, peak memory, and the rows of their table. */
#pragma once

#include <glib.h>

typedef void (*SwBenchFunc) (gpointer user_data);

/* Prints `row<TAB>work<TAB>baseline<TAB>measured<TAB>goal<TAB>holds|falls short`.
 * `baseline` may be NULL. */
void sw_bench_print_row (const char *work, const char *baseline, const char *measured,
                         const char *goal, gboolean holds);
/* A row that holds if the work is at least `goal_ratio` times as fast as its baseline. */
void sw_bench_print_speed_up (const char *work, double baseline_seconds, double seconds,
                              double goal_ratio);
/* A row that holds if the work takes less than `goal_seconds`. */
void sw_bench_print_time (const char *work, double seconds, double goal_seconds);

/* Seconds on a monotonic clock. */
double sw_bench_now (void);
/* The seconds of processor time that all the threads of this process have used. */
double sw_bench_cpu_time (void);
/* The median, in seconds, of `n_runs` calls. */
double sw_bench_median_time (SwBenchFunc run, gpointer user_data, guint n_runs);
/* By nearest rank, for `percent` from 0 to 100. Sorts `samples` (element-type double). */
double sw_bench_percentile (GArray *samples, double percent);
/* The most memory that this process has had resident so far, in MiB. It never falls, so measure
 * the leanest work first. */
double sw_bench_peak_mib (void);

/* "26.1 ms". Returns: (transfer full) */
char *sw_bench_format_time (double seconds);
