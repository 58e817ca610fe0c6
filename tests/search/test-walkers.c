/* Every clue in every walker, against brute force; and moves and joins where a walk could get lost.
 * test-queries.c and test-similar.c mix the same clues with shapes. */
#include "search/backwards.h"
#include "search/beam.h"
#include "search/counter.h"
#include "search/diagnosis.h"
#include "search/estimator.h"
#include "search/solve.h"
#include "search/suggest.h"
#include "support/literals.h"
#include "support/oracle.h"
#include "support/queries.h"

static void
check_counters (const SwQuery *query, const SwPlan *plan, guint n_expected)
{
  g_auto (SwMemo) memo = { .max_slots = SW_MEMO_SMALL };
  SwBudget budget = sw_budget_of (SW_UNLIMITED, NULL);
  SwTally tally = 0;
  SwCount count;

  g_assert_true (sw_count_from (plan, &plan->root, &memo, &budget, &tally));
  g_assert_cmpuint (tally, ==, n_expected);
  if (query->grid->n_dots <= SW_ALWAYS_COUNTED_DOTS) {
    g_assert_true (sw_count_by_layers (plan, NULL, &tally));
    g_assert_cmpuint (tally, ==, n_expected);
  }
  /* This one hands over to the census if it takes the query for one with no clues. */
  g_assert_true (sw_count_solutions_exactly (query, NULL, &count, NULL));
  g_assert_cmpuint (count.tally, ==, n_expected);
}

static void
check_list (const SwQuery *query, SwOrder order, const GArray *expected)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, order);
  g_autoptr (GArray) found = sw_cursor_next_page (cursor, expected->len + 1, NULL, NULL);

  sw_test_assert_same_patterns (found, expected);
}

static void
assert_fits (const SwQuery *query, const SwPattern *pattern)
{
  const SwShape shape = sw_pattern_get_shape (pattern, query->grid);

  g_assert_true (sw_pattern_is_legal (pattern, query->grid, query->rules));
  g_assert_true (sw_oracle_fits (query, pattern, &shape));
}

typedef struct {
  const SwQuery *query;
  guint n_offers;
} Offers;

static SwCost
check_offer (const SwScored *solution, gpointer user_data)
{
  Offers *offers = user_data;

  assert_fits (offers->query, &solution->pattern);
  offers->n_offers++;
  return SW_COST_INFINITE;
}

/* The walkers that do not promise every solution. */
static void
check_samplers (const SwQuery *query, const SwPlan *plan, guint n_expected)
{
  g_autoptr (SwSuggester) suggester = sw_suggester_new (query, NULL, NULL);
  SwBudget budget = sw_budget_of (SW_FULL_BUDGET / 100, NULL);
  const SwCount estimate = sw_estimate_solutions (plan, &budget);
  Offers offers = { query, 0 };
  SwPattern pattern;

  g_assert_cmpfloat_with_epsilon (sw_count_to_double (&estimate), n_expected,
                                  n_expected * 0.25 + 0.01);
  sw_beam_search (plan, 2000, check_offer, &offers, NULL);
  g_assert_cmpint (offers.n_offers > 0, ==, n_expected > 0);
  g_assert_cmpint (sw_suggester_draw (suggester, NULL, &pattern, NULL), ==, n_expected > 0);
  if (n_expected > 0)
    assert_fits (query, &pattern);
}

/* Without its clues, `query` has a solution. Returns how many it has with them. */
static guint
check_walkers (const SwQuery *query)
{
  g_autoptr (GArray) expected = sw_oracle_solve (query);
  g_autofree SwPlan *plan = sw_plan_new (query);
  SwBudget budget = sw_budget_of (SW_FULL_BUDGET, NULL);
  SwDiagnosis diagnosis;

  check_counters (query, plan, expected->len);
  check_samplers (query, plan, expected->len);
  check_list (query, SW_ORDER_DOTS, expected);
  sw_oracle_sort_by_likelihood (expected, query->grid);
  check_list (query, SW_ORDER_LIKELY, expected);
  if (expected->len > 0) {
    g_assert_false (sw_refute_backwards (plan, &budget));
  } else {
    g_assert_true (sw_diagnose (query, NULL, &diagnosis, NULL));
    g_assert_cmpint (diagnosis.reason, ==, SW_REASON_CLUES);
  }
  return expected->len;
}

/* Fails for a clue that the plan, or the oracle, ignores. */
static void
test_each_alone (void)
{
  const SwGrid *grid = sw_grid_get (2, 3);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    guint n_narrowed = 0;

    for (guint i = 0; i < 6; i++) {
      const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, 4 + i % 3);
      SwQuery query = { grid, .partial = TRUE };

      sw_test_add_clue (rand, grid, &pattern, clue, &query.clues);
      n_narrowed += check_walkers (&query) < sw_oracle_list_all (grid)->len;
    }
    g_assert_cmpuint (n_narrowed, >, 0);
  }
}

/* Any line between the pattern's dots may be there, and some of its own surely are. */
static SwQuery
query_around (GRand *rand, const SwGrid *grid, SwRules rules, const SwPattern *pattern,
              gboolean is_exact)
{
  const SwShape shape = sw_pattern_get_shape (pattern, grid);
  SwQuery query = sw_query_on_grid (grid, rules);
  SwShape sure = { 0 };

  for (guint i = 0; i < pattern->length && !is_exact; i++)
    for (guint j = 0; j < i; j++)
      sw_shape_add_line (&query.marks.maybe, grid, pattern->dots[i], pattern->dots[j]);
  SW_FOR_EACH_SEGMENT (segment, &shape)
    if (is_exact || g_rand_int_range (rand, 0, 4) == 0)
      sw_shape_add (&sure, segment);
  sw_marks_set (&query.marks, &sure, SW_MARK_SURE);
  return query;
}

static void
check_seeded (const SwGrid *grid, guint length, gboolean is_exact, guint n_queries)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (grid->n_dots + length);
  guint n_solvable = 0;

  for (guint i = 0; i < n_queries; i++) {
    const SwRules rules = i % 2 == 0 ? SW_RULES_STRICT : SW_RULES_LINEAGE;
    const SwPattern pattern = sw_test_random_pattern (rand, grid, rules, length);
    SwQuery query = query_around (rand, grid, rules, &pattern, is_exact);

    for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
      const SwValueKind kind = sw_clue_get_info (clue)->kind;
      const int odds = kind == SW_VALUE_MOVES ? 2 : kind == SW_VALUE_SWITCH ? 20 : 6;

      if (g_rand_int_range (rand, 0, odds) == 0)
        sw_test_add_clue (rand, grid, &pattern, clue, &query.clues);
    }
    n_solvable += check_walkers (&query) > 0;
  }
  g_assert_cmpuint (n_solvable, >, n_queries / 3);
  g_assert_cmpuint (n_solvable, <, n_queries);
}

static void
test_mixed (void)
{
  check_seeded (sw_grid_get (2, 4), 7, FALSE, 60);
  check_seeded (sw_grid_get (3, 5), 6, FALSE, 60);
  check_seeded (sw_grid_get (6, 6), 5, FALSE, 30);
  /* Enough sure segments for the backward walk. */
  check_seeded (sw_grid_get (4, 5), 17, TRUE, 30);
}

/* Moves and joins that no pattern suggested, on a grid that is rich in jumps. */
static void
test_arbitrary_strands (void)
{
  const SwGrid *grid = sw_grid_get (2, 4);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 150; i++) {
    SwQuery query = { grid, .partial = TRUE };

    for (guint j = 0; j < 2 + i % 4; j++) {
      const SwDot from = g_rand_int_range (rand, 0, 8);
      const SwDot to = (from + g_rand_int_range (rand, 1, 8)) % 8;

      sw_clues_toggle_move (&query.clues, j % 2 == 0 ? SW_CLUE_JOINS : SW_CLUE_MOVES,
                            (SwLine){ from, to });
    }

    g_autoptr (GArray) expected = sw_oracle_solve (&query);
    g_autofree SwPlan *plan = sw_plan_new (&query);

    check_counters (&query, plan, expected->len);
  }
}

#define MOVES(...)                                                                                 \
  {                                                                                                \
    {                                                                                              \
      __VA_ARGS__                                                                                  \
    }                                                                                              \
  }

static void
test_contradictions_on_6x6_are_proved (void)
{
  const SwClues cases[] = {
    /* Both ways; a ring; three partners; two moves into one dot, by way of a join. */
    { .moves = MOVES ([14] = SW_DOTS (15), [15] = SW_DOTS (14)) },
    { .joins = MOVES ([14] = SW_DOTS (15, 20), [15] = SW_DOTS (20)) },
    { .joins = MOVES ([14] = SW_DOTS (15, 20, 21)) },
    { .moves = MOVES ([14] = SW_DOTS (15), [17] = SW_DOTS (16)),
      .joins = MOVES ([15] = SW_DOTS (16)) },
    /* A jump over the dot that follows it; two jumps that each need the other first. */
    { .moves = MOVES ([30] = SW_DOTS (32), [32] = SW_DOTS (31)) },
    { .joins = MOVES ([30] = SW_DOTS (32), [31] = SW_DOTS (33)) },
    /* The last dot has to come earlier. */
    { .moves = MOVES ([34] = SW_DOTS (35)), .end = SW_DOTS (34) },
    { .joins = MOVES ([30] = SW_DOTS (32), [24] = SW_DOTS (31)), .end = SW_DOTS (24) },
    /* The move is forbidden. */
    { .joins = MOVES ([28] = SW_DOTS (35)), .no_diagonals = TRUE },
    { .joins = MOVES ([33] = SW_DOTS (35)), .avoids = SW_DOTS (34) },
    { .moves = MOVES ([33] = SW_DOTS (34)),
      .start = SW_DOTS (33),
      .heading = 1U << SW_DIRECTION_UP },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const SwQuery query = { sw_grid_get (6, 6), .clues = cases[i] };
    SwCount count;

    g_test_message ("case %u", (guint) i);
    g_assert_true (sw_count_solutions (&query, NULL, &count, NULL));
    g_assert_true (sw_count_is_proved_zero (&count));
  }
}

static void
test_strands_on_6x6_are_listed (void)
{
  const SwQuery query = {
    sw_grid_get (6, 6),
    .clues = { .moves = MOVES ([3] = SW_DOTS (1), [35] = SW_DOTS (30)),
               .joins = MOVES ([14] = SW_DOTS (25)) },
  };
  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_DOTS);
  g_autoptr (GArray) page = sw_cursor_next_page (cursor, 100, NULL, NULL);

  g_assert_cmpuint (page->len, ==, 100);
  g_assert_true (sw_cursor_order_is_proved (cursor));
  for (guint i = 0; i < page->len; i++)
    assert_fits (&query, &g_array_index (page, SwPattern, i));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walkers/each-alone", test_each_alone);
  g_test_add_func ("/walkers/mixed", test_mixed);
  g_test_add_func ("/walkers/arbitrary-strands", test_arbitrary_strands);
  g_test_add_func ("/walkers/contradictions-on-6x6-are-proved",
                   test_contradictions_on_6x6_are_proved);
  g_test_add_func ("/walkers/strands-on-6x6-are-listed", test_strands_on_6x6_are_listed);
  return g_test_run ();
}
