/* That `swipeways-cli study` takes a million rows, in time that follows their number, and a
 * thousand people's attempts. */
#include "cli/program.h"
#include "phrases/writer.h"
#include "support/bench.h"
#include "support/literals.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

enum {
  N_RUNS = 3,
  MANY_ROWS = 1000000,
  N_FORGETFUL = 1000,
  N_ATTEMPTS = 3,
};

/* Random patterns are the hard case, as so many of them differ. The file is written a row at a
 * time, because a child's peak memory starts from what its parent holds. */
static void
write_table (const char *path, guint n_rows, guint n_attempts)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  FILE *file = g_fopen (path, "w");

  fputs ("id,group,pattern", file);
  for (guint i = 1; i <= n_attempts; i++)
    fprintf (file, ",attempt%u", i);
  for (guint row = 1; row <= n_rows; row++) {
    fprintf (file, "\n%u,%s", row, row % 2 == 0 ? "left" : "right");
    for (guint i = 0; i <= n_attempts; i++) {
      const SwPattern pattern = sw_test_random_pattern (
          rand, sw_grid_get_default (), SW_RULES_STRICT, g_rand_int_range (rand, 4, 10));
      g_autofree char *dots = sw_write_pattern (&pattern, SW_NAMING_FROM_0);

      fprintf (file, ",\"%s\"", dots);
    }
  }
  g_assert_cmpint (fclose (file), ==, 0);
}

static struct rusage
get_usage_of_children (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return usage;
}

static double
get_time_of_children (void)
{
  const struct rusage usage = get_usage_of_children ();

  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

/* The mean processor time of the whole program. */
static double
time_study (const char *folder, guint n_rows, guint n_groups)
{
  g_autofree char *path = g_build_filename (folder, "rows.csv", NULL);
  g_autofree char *expected = g_strdup_printf ("\"patterns\":%u,", n_rows / n_groups);

  write_table (path, n_rows, 0);

  const double start = get_time_of_children ();

  for (guint run = 0; run < N_RUNS; run++) {
    g_auto (SwOutcome) outcome = sw_cli_run_with (
        &(SwRunSetup){ .folder = folder },
        n_groups > 1 ? "study --json --file rows.csv --by group" : "study --json --file rows.csv");

    g_assert_cmpint (outcome.status, ==, 0);
    sw_assert_contains (outcome.out, expected);
  }
  return (get_time_of_children () - start) / N_RUNS;
}

/* By the clock, since it uses every core. Every attempt is wrong, which is the hard case. */
static double
time_attempts (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "rows.csv", NULL);

  write_table (path, N_FORGETFUL, N_ATTEMPTS);

  const gint64 start = g_get_monotonic_time ();
  g_auto (SwOutcome) outcome =
      sw_cli_run_with (&(SwRunSetup){ .folder = folder },
                       "study --json --file rows.csv --attempts attempt1,attempt2,attempt3");

  g_assert_cmpint (outcome.status, ==, 0);
  sw_assert_contains (outcome.out, "\"wrong\":1000,");
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

int
main (void)
{
  g_autoptr (SwScratch) scratch = sw_scratch_new ();
  const double few = time_study (scratch, MANY_ROWS / 10, 1);
  const double many = time_study (scratch, MANY_ROWS, 1);
  const double grouped = time_study (scratch, MANY_ROWS, 2);
  const double peak_mib = (double) get_usage_of_children ().ru_maxrss / 1024;
  g_autofree char *baseline = sw_bench_format_time (few);
  g_autofree char *time = sw_bench_format_time (many);
  g_autofree char *growth = g_strdup_printf ("%s, %.1f× as long", time, many / few);
  g_autofree char *memory = g_strdup_printf ("%.0f MiB", peak_mib);

  sw_bench_print_time ("Study a million rows", many, 3);
  sw_bench_print_time ("Study a million rows in two groups", grouped, 3);
  sw_bench_print_row ("Study a million rows, peak memory", NULL, memory, "256 MiB", peak_mib < 256);
  sw_bench_print_row ("Study a million rows, against 100,000", baseline, growth,
                      "under 13× as long", many < 13 * few);
  sw_bench_print_time ("Study 1,000 people with three wrong attempts each", time_attempts (scratch),
                       60);
  return 0;
}
