#include "search/counter.h"
#include "search/estimator.h"
#include "search/foresight.h"
#include "search/solve.h"
#include "support/bench.h"
#include "support/queries.h"

static void
test_intervals_hold_the_count (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) widths = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_held = 0;

  while (widths->len < 100) {
    const SwQuery query = sw_test_random_partial (rand, sw_grid_get (4, 4), 1 + widths->len % 6);
    g_autofree SwPlan *plan = sw_plan_new (&query);
    SwBudget budget = sw_budget_of (SW_FULL_BUDGET, NULL);
    SwTally exact = 0;

    g_assert_true (sw_count_by_layers (plan, NULL, &exact));
    if (exact == 0)
      continue;

    const SwCount count = sw_estimate_solutions (plan, &budget);
    const double width = count.high / count.low;

    g_assert_cmpint (count.kind, ==, SW_COUNT_ESTIMATE);
    n_held += count.low <= (double) exact && (double) exact <= count.high;
    g_array_append_val (widths, width);
  }

  g_test_message ("%u held; median width %g", n_held, sw_bench_percentile (widths, 50));
  g_assert_cmpuint (n_held, >=, 90);
  g_assert_cmpfloat (sw_bench_percentile (widths, 50), <, 1.5);
}

static void
check_whole_grid (guint side, SwRules rules, double expected)
{
  SwQuery query = sw_query_on_grid (sw_grid_get (side, side), rules);
  SwCount count;
  SwCount again;

  query.partial = TRUE;
  g_assert_true (sw_count_solutions (&query, NULL, &count, NULL));
  g_assert_cmpint (count.kind, ==, SW_COUNT_ESTIMATE);
  g_assert_cmpfloat_with_epsilon (count.estimate / expected, 1, 0.05);
  g_assert_true (count.low < count.estimate && count.estimate < count.high);
  g_assert_true (sw_count_solutions (&query, NULL, &again, NULL));
  g_assert_cmpfloat (again.estimate, ==, count.estimate);
}

static void
test_whole_grids (void)
{
  check_whole_grid (5, SW_RULES_STRICT, 236058362078882840745848.0);
  check_whole_grid (6, SW_RULES_LINEAGE, 9.7e38);
}

static void
test_no_sample_is_no_estimate (void)
{
  const SwQuery cross = sw_test_query (3, 3, "1-7 3-5");
  g_autofree SwPlan *plan = sw_plan_new (&cross);
  SwBudget budget = sw_budget_of (100000, NULL);
  const SwCount count = sw_estimate_solutions (plan, &budget);

  g_assert_cmpint (count.kind, ==, SW_COUNT_AT_LEAST);
  g_assert_cmpuint (count.tally, ==, 0);
  g_assert_false (sw_count_is_proved_zero (&count));
}

/* Each count is given just the budget that it needs, and then a twentieth of that. */
static void
test_foresight_loses_no_count (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const guint n_queries = 24;
  guint n_foreseen = 0;

  for (guint n_counted = 0; n_counted < n_queries;) {
    const SwGrid *grid = sw_grid_get (4 + n_counted % 3, 4 + n_counted / 3 % 2);
    g_auto (SwQuery) query = sw_test_random_query (rand, grid, n_counted / 6 % 2);
    g_autofree SwPlan *plan = sw_plan_new (&query);
    g_auto (SwMemo) memo = { .max_slots = SW_MEMO_SMALL };
    SwBudget budget = sw_budget_of (100000, NULL);
    SwTally tally = 0;

    if (!sw_count_from (plan, &plan->root, &memo, &budget, &tally) || budget.spent < 10000)
      continue;
    g_assert_false (sw_count_is_hopeless (plan, budget.spent, SW_MEMO_SMALL, NULL));
    n_foreseen += sw_count_is_hopeless (plan, budget.spent / 20, SW_MEMO_SMALL, NULL);
    n_counted++;
  }
  g_test_message ("%u foreseen", n_foreseen);
  g_assert_cmpuint (n_foreseen, >, n_queries / 2);
}

/* With few moves from each dot, few openings share a state. */
static void
test_foresight_with_few_moves (void)
{
  SwQuery query = sw_test_query (5, 5, "0-1 4-9 20-15 23-24");

  query.partial = TRUE;
  query.clues = (SwClues){ .no_knight_moves = TRUE, .no_jumps = TRUE };

  g_autofree SwPlan *plan = sw_plan_new (&query);

  g_assert_true (sw_count_is_hopeless (plan, SW_FULL_BUDGET, SW_MEMO_BUDGETED, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/estimator/intervals-hold-the-count", test_intervals_hold_the_count);
  g_test_add_func ("/estimator/whole-grids", test_whole_grids);
  g_test_add_func ("/estimator/no-sample-is-no-estimate", test_no_sample_is_no_estimate);
  g_test_add_func ("/estimator/foresight-loses-no-count", test_foresight_loses_no_count);
  g_test_add_func ("/estimator/foresight-with-few-moves", test_foresight_with_few_moves);
  return g_test_run ();
}
