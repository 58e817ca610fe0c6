#include "cli/program.h"
#include "rating/rating.h"
#include "support/bench.h"
#include "support/literals.h"
#include "support/scratch.h"

#include <string.h>

enum {
  N_PATTERNS = 389112,
  GUESS_COLUMN = 3,
  N_RUNS = 5,
  N_CANCELS = 20,
};

static void
check_guesses_are_a_permutation (char *table)
{
  g_autofree guint8 *seen = g_new0 (guint8, N_PATTERNS + 1);
  guint n_rows = 0;

  g_strdelimit (table, "\n", '\0');
  for (const char *row = table + strlen (table) + 1; *row != '\0'; row += strlen (row) + 1) {
    g_auto (GStrv) cells = g_strsplit (row, "\t", -1);
    guint64 guess = 0;

    g_assert_true (
        g_ascii_string_to_unsigned (cells[GUESS_COLUMN], 10, 1, N_PATTERNS, &guess, NULL));
    g_assert_false (seen[guess]);
    seen[guess] = TRUE;
    n_rows++;
  }
  g_assert_cmpuint (n_rows, ==, N_PATTERNS);
}

static void
rate_file (gpointer setup)
{
  g_auto (SwOutcome) outcome = sw_cli_run_with (setup, "rate --lines");

  g_assert_cmpint (outcome.status, ==, 0);
}

/* From file to file: gathering 20 MB from a pipe can take this program as long as the rating. */
static void
measure_rating_all (void)
{
  g_autoptr (SwScratch) scratch = sw_scratch_new ();
  g_autofree char *patterns = g_build_filename (scratch, "patterns", NULL);
  g_autofree char *ratings = g_build_filename (scratch, "ratings", NULL);
  g_auto (SwOutcome) listing =
      sw_cli_run_with (&(SwRunSetup){ .output_path = patterns }, "solve --partial --lines {}");
  SwRunSetup setup = { .input_path = patterns, .output_path = ratings };
  const double seconds = sw_bench_median_time (rate_file, &setup, N_RUNS);
  g_autofree char *table = NULL;

  g_assert_cmpint (listing.status, ==, 0);
  g_assert_true (g_file_get_contents (ratings, &table, NULL, NULL));
  check_guesses_are_a_permutation (table);
  sw_bench_print_time ("rate --lines on all 389,112, median of 5", seconds, 0.6);
}

static gboolean
rate (const SwGrid *grid, const SwPattern *pattern, const SwMonitor *monitor)
{
  SwRating rating;

  return sw_rate (grid, SW_RULES_STRICT, pattern, monitor, &rating, NULL);
}

typedef struct {
  GCancellable *cancellable;
  gulong delay;
  double time;
} Canceller;

static gpointer
cancel_later (gpointer data)
{
  Canceller *canceller = data;

  g_usleep (canceller->delay);
  canceller->time = sw_bench_now ();
  g_cancellable_cancel (canceller->cancellable);
  return NULL;
}

/* Returns how long it took to stop, or 0 if the rating was finished first. */
static double
time_cancel (const SwGrid *grid, const SwPattern *pattern, gulong delay)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Canceller canceller = { cancellable, delay, 0 };
  GThread *thread = g_thread_new ("cancel", cancel_later, &canceller);
  const gboolean finished = rate (grid, pattern, &(SwMonitor){ .cancellable = cancellable });
  const double end = sw_bench_now ();

  g_thread_join (thread);
  return finished ? 0 : end - canceller.time;
}

/* Each length in turn. The first call also does the work that later ones share. */
static void
measure_strokes (const SwGrid *grid)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *name =
      g_strdup_printf ("Rate a pattern on %u×%u, worst of every length", grid->rows, grid->columns);
  double worst = 0;

  for (guint length = SW_MIN_PATTERN_LENGTH; length <= grid->n_dots; length++) {
    const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, length);
    const double start = sw_bench_now ();

    g_assert_true (rate (grid, &pattern, NULL));
    const double seconds = sw_bench_now () - start;
    worst = MAX (worst, seconds);
  }
  sw_bench_print_time (name, worst, 1);
}

/* On grids that nothing has been worked out for yet, so that first calls are cancelled too. */
static void
measure_cancels (void)
{
  const SwGrid *grids[] = { sw_grid_get (2, 4), sw_grid_get (4, 6), sw_grid_get (5, 6) };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double worst = 0;

  for (guint i = 0; i < G_N_ELEMENTS (grids) * N_CANCELS; i++) {
    const SwGrid *grid = grids[i / N_CANCELS];
    const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, grid->n_dots);
    const double seconds =
        time_cancel (grid, &pattern, (gulong) (i % N_CANCELS) * grid->n_dots * grid->n_dots * 25);

    worst = MAX (worst, seconds);
  }
  sw_bench_print_time ("Cancel a rating, worst of 60", worst, 0.020);
}

int
main (void)
{
  measure_rating_all ();
  for (guint side = 3; side <= SW_MAX_SIDE; side++)
    measure_strokes (sw_grid_get (side, side));
  measure_cancels ();

  return 0;
}
