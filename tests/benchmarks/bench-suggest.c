#include "rating/suggestions.h"
#include "search/solve.h"
#include "search/suggest.h"
#include "search/swarm.h"
#include "support/bench.h"
#include "support/literals.h"
#include "support/oracle.h"
#include "support/queries.h"

#include <math.h>

enum {
  N_RANDOM_REQUESTS = 60,
  N_COMPARED_DRAWS = 10000,
  N_SWARMS = 6,
  N_DRAWS_OF_A_SWARM = 25,
};

static guint64
draw_seeded (gpointer rand)
{
  const guint64 high = g_rand_int (rand);

  return high << 32 | g_rand_int (rand);
}

static SwQuery
make_request (guint rows, guint columns, gboolean no_jumps)
{
  SwQuery query = sw_test_query (rows, columns, "");

  query.partial = TRUE;
  query.clues = (SwClues){ .no_knight_moves = TRUE, .no_jumps = no_jumps };
  return query;
}

/* With the secure source, and from nothing, as both programs do it. */
static double
time_first_draw (const SwQuery *query)
{
  const double start = sw_bench_cpu_time ();
  g_autoptr (SwSuggester) suggester = sw_suggester_new (query, NULL, NULL);
  SwPattern pattern;

  g_assert_true (sw_suggester_draw (suggester, NULL, &pattern, NULL));
  const double seconds = sw_bench_cpu_time () - start;
  const SwShape shape = sw_pattern_get_shape (&pattern, query->grid);

  g_assert_true (sw_oracle_fits (query, &pattern, &shape));
  return seconds;
}

static void
measure_every_grid (void)
{
  double slowest = 0;

  for (guint rows = SW_MIN_SIDE; rows <= SW_MAX_SIDE; rows++)
    for (guint columns = rows; columns <= SW_MAX_SIDE; columns++)
      for (guint limits = 0; limits < 8; limits++) {
        SwQuery query = make_request (rows, columns, (limits & 1) != 0);

        query.clues.no_knight_moves = (limits & 2) != 0;
        query.clues.min_length = (limits & 4) != 0 ? rows * columns : 0;
        const double seconds = time_first_draw (&query);

        slowest = MAX (slowest, seconds);
      }
  sw_bench_print_time ("Suggest: every grid and kind of move, slowest of 120", slowest, 1);
}

/* What the window does for one press: three patterns, each with its verdict, and how many they were
 * drawn from. */
static void
measure_sets (void)
{
  double slowest = 0;

  for (guint side = 3; side <= SW_MAX_SIDE; side++)
    for (guint no_jumps = FALSE; no_jumps <= TRUE; no_jumps++) {
      const SwQuery query = make_request (side, side, no_jumps);
      const double start = sw_bench_now ();
      SwSuggestions set;

      g_assert_true (sw_suggest_patterns (&query, NULL, &set, NULL));

      const double seconds = sw_bench_now () - start;

      g_assert_cmpuint (set.n_patterns, ==, 3);
      g_assert_cmpint (set.verdict, ==, SW_VERDICT_HARD_TO_GUESS);
      slowest = MAX (slowest, seconds);
    }
  sw_bench_print_time ("Suggest and rate three of any length, 3×3 to 6×6, slowest of 8", slowest,
                       1);
}

/* Clues that one random pattern of twelve dots or more meets, so that there is a solution. */
static SwQuery
make_random_request (GRand *rand)
{
  SwQuery query = make_request (g_rand_int_range (rand, 5, 7), 6, g_rand_boolean (rand));
  SwClues *clues = &query.clues;
  SwPattern witness;

  clues->no_knight_moves = g_rand_int_range (rand, 0, 4) > 0;
  clues->min_length = clues->max_length = g_rand_int_range (rand, 12, (int) query.grid->n_dots + 1);

  g_autoptr (SwSuggester) suggester = sw_suggester_new (&query, draw_seeded, rand);

  g_assert_true (sw_suggester_draw (suggester, NULL, &witness, NULL));
  const SwDotSet dots = sw_pattern_get_dots (&witness);

  clues->start = g_rand_boolean (rand) ? sw_dot_set_of (witness.dots[0]) : 0;
  clues->end = g_rand_boolean (rand) ? sw_dot_set_of (witness.dots[witness.length - 1]) : 0;
  clues->uses = dots & draw_seeded (rand) & (g_rand_boolean (rand) ? draw_seeded (rand) : dots);
  clues->avoids = sw_grid_all_dots (query.grid) & ~dots & draw_seeded (rand) & draw_seeded (rand);
  return query;
}

static void
measure_random_requests (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double slowest = 0;

  for (guint i = 0; i < N_RANDOM_REQUESTS; i++) {
    const SwQuery query = make_random_request (rand);
    const double seconds = time_first_draw (&query);

    slowest = MAX (slowest, seconds);
  }
  sw_bench_print_time ("Suggest: random clues on 5×6 and 6×6, slowest of 60", slowest, 1);
}

/* The shares of some patterns that have each length, first dot and last dot. */
typedef struct {
  double by_length[SW_MAX_DOTS];
  double by_first[SW_MAX_DOTS];
  double by_last[SW_MAX_DOTS];
} Shares;

static double
count (const SwQuery *query)
{
  SwCount result;

  g_assert_true (sw_count_solutions_exactly (query, NULL, &result, NULL));
  return sw_count_to_double (&result);
}

static Shares
count_shares (const SwQuery *query)
{
  const double all = count (query);
  Shares shares = { 0 };

  for (guint i = 0; i < query->grid->n_dots; i++) {
    SwQuery narrowed[] = { *query, *query, *query };

    narrowed[0].clues.min_length = narrowed[0].clues.max_length = i + 1;
    narrowed[1].clues.start = narrowed[2].clues.end = sw_dot_set_of (i);
    shares.by_length[i] = count (&narrowed[0]) / all;
    shares.by_first[i] = count (&narrowed[1]) / all;
    shares.by_last[i] = count (&narrowed[2]) / all;
  }
  return shares;
}

static void
add_draw (Shares *shares, const SwPattern *pattern)
{
  shares->by_length[pattern->length - 1] += 1.0 / N_COMPARED_DRAWS;
  shares->by_first[pattern->dots[0]] += 1.0 / N_COMPARED_DRAWS;
  shares->by_last[sw_pattern_get_last (pattern)] += 1.0 / N_COMPARED_DRAWS;
}

static double
find_largest_gap (const Shares *a, const Shares *b)
{
  double gap = 0;

  for (guint i = 0; i < SW_MAX_DOTS; i++) {
    gap = fmax (gap, fabs (a->by_length[i] - b->by_length[i]));
    gap = fmax (gap, fabs (a->by_first[i] - b->by_first[i]));
    gap = fmax (gap, fabs (a->by_last[i] - b->by_last[i]));
  }
  return gap;
}

/* The swarm is forced on a grid that can be counted. The exact draw's gap is chance alone. */
static void
measure_against_counts (const char *work, const SwQuery *query)
{
  const Shares truth = count_shares (query);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  SwRandom random = { .stand_in = draw_seeded, .stand_in_data = rand };
  g_autofree SwPlan *plan = sw_plan_new (query);
  g_autoptr (SwSwarm) swarm = sw_swarm_new (plan, NULL, &random);
  g_autoptr (SwSuggester) suggester = sw_suggester_new (query, draw_seeded, rand);
  Shares by_swarm = { 0 };
  Shares exactly = { 0 };

  for (guint i = 0; i < N_COMPARED_DRAWS; i++) {
    SwPattern pattern;

    g_assert_true (sw_swarm_draw (swarm, NULL, &pattern));
    add_draw (&by_swarm, &pattern);
    g_assert_true (sw_suggester_draw (suggester, NULL, &pattern, NULL));
    add_draw (&exactly, &pattern);
  }

  const double gap = 100 * find_largest_gap (&by_swarm, &truth);
  g_autofree char *baseline =
      g_strdup_printf ("%.2f points", 100 * find_largest_gap (&exactly, &truth));
  g_autofree char *measured = g_strdup_printf ("%.2f points", gap);

  sw_bench_print_row (work, baseline, measured, "under 1.5 points", gap < 1.5);
}

static double
estimate_unevenness (const SwQuery *query, SwRandom *random)
{
  g_autofree SwPlan *plan = sw_plan_new (query);
  double sum = 0;

  for (guint i = 0; i < N_SWARMS; i++) {
    g_autoptr (SwSwarm) swarm = sw_swarm_new (plan, NULL, random);
    SwPattern pattern;

    for (guint j = 0; j < N_DRAWS_OF_A_SWARM; j++)
      g_assert_true (sw_swarm_draw (swarm, NULL, &pattern));
    sum += sw_swarm_get_unevenness (swarm);
  }
  return sum / N_SWARMS;
}

static void
measure_unevenness (void)
{
  const SwQuery requests[] = { make_request (5, 5, FALSE), make_request (6, 6, FALSE),
                               make_request (6, 6, TRUE) };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  SwRandom random = { .stand_in = draw_seeded, .stand_in_data = rand };
  double worst = 0;

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
    worst = fmax (worst, 100 * estimate_unevenness (&requests[i], &random));

  g_autofree char *measured = g_strdup_printf ("%.2f points", worst);

  sw_bench_print_row ("Swarm on 5×5 and 6×6: estimated unevenness, worst of 3", NULL, measured,
                      "under 2 points", worst < 2);
}

int
main (void)
{
  const SwQuery straight = make_request (4, 4, FALSE);
  const SwQuery neighbours = make_request (4, 4, TRUE);

  measure_every_grid ();
  measure_sets ();
  measure_random_requests ();
  measure_against_counts ("Swarm on 4×4, no knight moves: largest error in a share", &straight);
  measure_against_counts ("Swarm on 4×4, neighbours only: largest error in a share", &neighbours);
  measure_unevenness ();

  return 0;
}
