/* How long `recall` takes to give its list and question, in processor time. */
#include "recall/owners.h"
#include "recall/plain-recall.h"
#include "recall/recall.h"
#include "support/bench.h"
#include "support/literals.h"

#include <stdlib.h>

enum {
  N_SMALL_QUERIES = 300,
  N_PLAIN_QUERIES = 3,
  N_LARGE_QUERIES = 3,
  N_SMALL_SEARCHES = 20,
  N_STEPS = 30,
  N_CANCELS = 12,
  LIMIT = 20,
};

static SwQuery
make_query (SwOwners *owners, const SwGrid *grid, guint n_guesses)
{
  SwQuery query = sw_query_on_grid (grid, SW_RULES_STRICT);
  const SwPattern real = sw_owners_choose_pattern (owners);

  while (query.memory.n_guesses < n_guesses) {
    const SwPattern guess = sw_owners_guess (owners, SW_SLIPS_COMMON, &real);

    sw_memory_add_guess (&query.memory, &guess);
    sw_query_add_tried (&query, &guess);
  }
  return query;
}

static double
time_recall (const SwQuery *query)
{
  const double start = sw_bench_cpu_time ();
  g_autoptr (SwRecall) recall = sw_recall (query, LIMIT, NULL, NULL);

  g_assert_cmpuint (recall->candidates->len, ==, LIMIT);
  return sw_bench_cpu_time () - start;
}

static double
time_mean (SwOwners *owners, guint n_guesses)
{
  const guint n_queries = 10;
  double total = 0;

  for (guint i = 0; i < n_queries; i++) {
    g_auto (SwQuery) query = make_query (owners, sw_grid_get_default (), n_guesses);

    total += time_recall (&query);
  }
  return total / n_queries;
}

static void
bench_growth (SwOwners *owners)
{
  const double few = time_mean (owners, 5);
  const double many = time_mean (owners, SW_MAX_GUESSES);
  g_autofree char *baseline = sw_bench_format_time (few);
  g_autofree char *time = sw_bench_format_time (many);
  g_autofree char *measured = g_strdup_printf ("%s, %.1f× as long", time, many / few);

  sw_bench_print_row ("Recover on 3×3 from 50 guesses, against 5", baseline, measured,
                      "at most 10× as long", many <= 10 * few);
}

/* The owner skips, tries and answers in turn. On a large grid an answer starts a new search. */
static void
bench_reweighing (SwOwners *owners, const SwGrid *grid, guint n_searches)
{
  const gboolean is_small = grid == sw_grid_get_default ();
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (SwRecaller) recaller = sw_recaller_new ();
  double fresh = 0;

  for (guint search = 0; search < n_searches; search++) {
    const SwPattern real = sw_owners_choose_pattern (owners);
    g_auto (SwQuery) query = make_query (owners, grid, search % 4);

    for (guint step = 0; step <= N_STEPS; step++) {
      const double start = sw_bench_cpu_time ();
      g_autoptr (SwRecall) recall = sw_recaller_rank (recaller, &query, LIMIT, NULL, NULL);
      const double seconds = sw_bench_cpu_time () - start;
      const SwPattern *first = &sw_recall_get_candidate (recall, 0)->pattern;

      g_array_append_vals (times, &seconds, step > 0);
      fresh = MAX (fresh, seconds);
      if (step % 3 == 0 && is_small && recall->has_question)
        sw_memory_set_answer (&query.memory, recall->question,
                              sw_owners_answer (owners, &real, recall->question));
      else if (step % 3 == 1)
        sw_query_add_tried (&query, first);
      else
        sw_memory_add (&query.memory, SW_DRAWING_SKIP, first);
    }
  }

  const double slow = sw_bench_percentile (times, 99);
  g_autofree char *work = g_strdup_printf (
      "Reweigh on %u×%u after %s, 99th percentile, against the slowest new guess", grid->rows,
      grid->columns, is_small ? "a skip, a try or an answer" : "a skip or a try");
  g_autofree char *baseline = sw_bench_format_time (fresh);
  g_autofree char *measured = sw_bench_format_time (slow);

  sw_bench_print_row (work, baseline, measured, is_small ? "under 8 ms" : "under 100 ms",
                      slow < (is_small ? 0.008 : 0.1));
}

static void
bench_small_grid (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  g_autoptr (SwOwners) owners = sw_owners_new (grid, 1);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  double plain = 0;
  double quick = 0;

  for (guint i = 0; i < N_SMALL_QUERIES; i++) {
    g_auto (SwQuery) query = make_query (owners, grid, 3);
    const double seconds = time_recall (&query);

    g_array_append_val (times, seconds);
    if (i == 0) {
      sw_bench_print_time ("Recover on 3×3 from three guesses, first in a process", seconds, 0.1);
    } else if (i <= N_PLAIN_QUERIES) {
      const double start = sw_bench_cpu_time ();

      g_array_unref (sw_plain_recall (&query));
      plain += (sw_bench_cpu_time () - start) / N_PLAIN_QUERIES;
      quick += seconds / N_PLAIN_QUERIES;
    }
  }
  sw_bench_print_time ("Recover on 3×3 from three guesses, 99th percentile",
                       sw_bench_percentile (times, 99), 0.05);
  sw_bench_print_speed_up ("Recover on 3×3 from three guesses, against plain scoring", plain, quick,
                           50);
  bench_reweighing (owners, grid, N_SMALL_SEARCHES);
  bench_growth (owners);
}

/* Nothing, answers, a wrong shape, few or many guesses, some as long as the grid allows, and all
 * the letters with as many old patterns and skips as there may be. */
static double
time_slowest (SwOwners *owners, const SwGrid *grid, GRand *rand)
{
  const SwPattern real = sw_owners_choose_pattern (owners);
  SwQuery query = sw_query_on_grid (grid, SW_RULES_STRICT);
  g_auto (SwQuery) few = make_query (owners, grid, 3);
  g_auto (SwQuery) many = make_query (owners, grid, SW_MAX_GUESSES);
  double times[7] = { time_recall (&query), time_recall (&few), time_recall (&many) };
  double slowest = 0;

  for (SwQuestion question = { SW_TOPIC_START, 0 }; question.topic < SW_TOPIC_DOT; question.topic++)
    sw_memory_set_answer (&query.memory, question, sw_owners_answer (owners, &real, question));
  times[3] = time_recall (&query);
  query.marks.sure = sw_owners_misdraw (owners, &real);
  times[4] = time_recall (&query);

  query = sw_query_on_grid (grid, SW_RULES_STRICT);
  while (query.memory.n_guesses < SW_MAX_GUESSES) {
    const SwPattern scribble = sw_test_random_pattern (rand, grid, query.rules, grid->n_dots);

    sw_memory_add_guess (&query.memory, &scribble);
  }
  times[5] = time_recall (&query);

  query = few;
  query.memory.letters = ~(SwLetterSet) 0;
  for (SwDrawingKind kind = SW_DRAWING_OLD; kind <= SW_DRAWING_SKIP; kind++)
    for (guint i = 0; i < sw_drawing_kind_get_limit (kind); i++) {
      const SwPattern walk = sw_owners_choose_walk (owners);

      sw_memory_add (&query.memory, kind, &walk);
    }
  times[6] = time_recall (&query);

  for (gsize i = 0; i < G_N_ELEMENTS (times); i++) {
    g_debug ("%ux%u, kind %zu: %.3f s", grid->rows, grid->columns, i, times[i]);
    slowest = MAX (slowest, times[i]);
  }
  return slowest;
}

static void
bench_large_grids (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint side = 4; side <= SW_MAX_SIDE; side++) {
    const SwGrid *grid = sw_grid_get (side, side);
    g_autoptr (SwOwners) owners = sw_owners_new (grid, side);
    g_autofree char *work = g_strdup_printf ("Recover on %u×%u, slowest of 21", side, side);
    double slowest = 0;

    for (guint i = 0; i < N_LARGE_QUERIES; i++) {
      const double seconds = time_slowest (owners, grid, rand);

      slowest = MAX (slowest, seconds);
    }
    sw_bench_print_time (work, slowest, 1);
    bench_reweighing (owners, grid, 4);
  }

  g_autofree char *peak = g_strdup_printf ("%.0f MiB", sw_bench_peak_mib ());

  sw_bench_print_row ("Recover on those grids, peak memory", NULL, peak, "under 256 MiB",
                      sw_bench_peak_mib () < 256);
}

typedef struct {
  const SwQuery *query;
  SwMonitor monitor;
} Job;

static gpointer
run_job (gpointer data)
{
  const Job *job = data;

  return sw_recall (job->query, SW_RECALL_MAX_LIMIT, &job->monitor, NULL);
}

static void
bench_cancelling (void)
{
  double slowest = 0;

  for (guint side = 3; side <= SW_MAX_SIDE; side++) {
    g_autoptr (SwOwners) owners = sw_owners_new (sw_grid_get (side, side), side);

    for (guint i = 0; i < N_CANCELS; i++) {
      g_auto (SwQuery) query =
          make_query (owners, sw_grid_get (side, side), i % 2 == 0 ? 3 : SW_MAX_GUESSES);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      const double whole = time_recall (&query);
      Job job = { &query, { .cancellable = cancellable } };
      GThread *thread = g_thread_new ("recall", run_job, &job);

      g_usleep (whole * G_USEC_PER_SEC * i / N_CANCELS);
      g_cancellable_cancel (cancellable);

      const double start = sw_bench_cpu_time ();
      g_autoptr (SwRecall) recall G_GNUC_UNUSED = g_thread_join (thread);
      const double seconds = sw_bench_cpu_time () - start;

      slowest = MAX (slowest, seconds);
    }
  }
  sw_bench_print_time ("Cancel a recovery, slowest of 48", slowest, 0.02);
}

/* An argument picks one part: large, small or cancel. */
int
main (int argc, char **argv)
{
  if (argc < 2 || g_str_equal (argv[1], "large"))
    bench_large_grids ();
  if (argc < 2 || g_str_equal (argv[1], "small"))
    bench_small_grid ();
  if (argc < 2 || g_str_equal (argv[1], "cancel"))
    bench_cancelling ();
  return EXIT_SUCCESS;
}
