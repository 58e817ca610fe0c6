/* Sums over all 389,112 patterns, by the forward–backward algorithm.
 *
 * What may follow an opening, and at what odds, depends only on its used dots and its last two. So
 * the patterns are the paths through a graph of some 9,000 such states, in which every step adds a
 * dot and therefore leads to a larger set. Going down through the sets gives the odds of all the
 * completions of each state; going up gives the odds of all the openings that reach it. Opening ×
 * step × completion is then the odds of all the patterns that take that step. */
#include "core/weights.h"

enum {
  N_DOTS = SW_COUNTED_DOTS,
  N_SETS = 1 << N_DOTS,
};

const SwFeatures sw_fitted_weights = {
#include "data/weights.inc"
};

/* The features that one step adds to a pattern. */
typedef struct {
  guint down;
  guint right;
  gboolean is_first;
  /* Unless it is the first. */
  guint turn;
} Step;

static Step
describe_step (SwDot previous, SwDot last, SwDot next)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwOffset move = sw_grid_get_offset (grid, last, next);

  return (Step){
    .down = SW_LONGEST_COUNTED_MOVE + move.down,
    .right = SW_LONGEST_COUNTED_MOVE + move.right,
    .is_first = previous == last,
    .turn = sw_measure_turn (grid, previous, last, next),
  };
}

static double
weigh_step (const SwFeatures *weights, SwDot previous, SwDot last, SwDot next)
{
  const Step step = describe_step (previous, last, next);
  const double move = weights->moves[step.down][step.right];

  if (step.is_first)
    return move + weights->first_move[last][next];
  return move + weights->triples[previous][last][next] + weights->turns[step.turn];
}

static void
count_step (SwFeatures *counts, SwDot previous, SwDot last, SwDot next, double amount)
{
  const Step step = describe_step (previous, last, next);

  counts->moves[step.down][step.right] += amount;
  if (step.is_first) {
    counts->first_move[last][next] += amount;
  } else {
    counts->triples[previous][last][next] += amount;
    counts->turns[step.turn] += amount;
  }
}

/* The dots that can stand before `last` in an opening of these dots. */
static SwDotSet
find_previous_dots (SwDotSet used, SwDot last)
{
  return used == sw_dot_set_of (last) ? used : used & ~sw_dot_set_of (last);
}

static void
complete (SwOdds *odds, SwDotSet used, SwDot last)
{
  const SwDotSet moves = sw_rules_find_legal_moves (sw_grid_get_default (), used, last);
  const double ending = odds->endings[sw_dot_set_size (used)][last];

  odds->moves[used][last] = moves;
  SW_FOR_EACH_DOT (previous, find_previous_dots (used, last)) {
    double sum = ending;

    SW_FOR_EACH_DOT (next, moves)
      sum += odds->steps[previous][last][next] *
             odds->completions[used | sw_dot_set_of (next)][last][next];
    odds->completions[used][previous][last] = sum;
  }
}

SwOdds *
sw_odds_new (const SwFeatures *weights)
{
  SwOdds *odds = g_new0 (SwOdds, 1);

  for (guint last = 0; last < N_DOTS; last++) {
    odds->starts[last] = exp (weights->first_dot[last]);
    for (guint length = SW_MIN_PATTERN_LENGTH; length <= N_DOTS; length++)
      odds->endings[length][last] = exp (weights->length[length] + weights->last_dot[last]);
    for (guint previous = 0; previous < N_DOTS; previous++)
      for (guint next = 0; next < N_DOTS; next++)
        odds->steps[previous][last][next] = exp (weigh_step (weights, previous, last, next));
  }

  for (SwDotSet used = N_SETS - 1; used > 0; used--)
    SW_FOR_EACH_DOT (last, used)
      complete (odds, used, last);
  for (guint first = 0; first < N_DOTS; first++)
    odds->total += odds->starts[first] * odds->completions[sw_dot_set_of (first)][first][first];

  return odds;
}

typedef struct {
  /* [used][previous][last]: the odds of all the openings that reach it, over the total. */
  double openings[N_SETS][N_DOTS][N_DOTS];
  /* [previous][last][next]: the chance that a pattern takes this step. */
  double steps[N_DOTS][N_DOTS][N_DOTS];
  SwFeatures counts;
} Expectation;

static void
pass_on (const SwOdds *odds, Expectation *expected, SwDotSet used, SwDot last)
{
  const guint length = sw_dot_set_size (used);

  SW_FOR_EACH_DOT (previous, find_previous_dots (used, last)) {
    const double opening = expected->openings[used][previous][last];
    const double stopping = opening * odds->endings[length][last];

    expected->counts.length[length] += stopping;
    expected->counts.last_dot[last] += stopping;
    SW_FOR_EACH_DOT (next, odds->moves[used][last]) {
      const SwDotSet after = used | sw_dot_set_of (next);
      const double longer = opening * odds->steps[previous][last][next];

      expected->openings[after][last][next] += longer;
      expected->steps[previous][last][next] += longer * odds->completions[after][last][next];
    }
  }
}

SwFeatures
sw_odds_expect_features (const SwOdds *odds)
{
  g_autofree Expectation *expected = g_new0 (Expectation, 1);

  for (guint first = 0; first < N_DOTS; first++) {
    const SwDotSet used = sw_dot_set_of (first);
    const double opening = odds->starts[first] / odds->total;

    expected->openings[used][first][first] = opening;
    expected->counts.first_dot[first] = opening * odds->completions[used][first][first];
  }
  for (SwDotSet used = 1; used < N_SETS; used++)
    SW_FOR_EACH_DOT (last, used)
      pass_on (odds, expected, used, last);

  for (guint previous = 0; previous < N_DOTS; previous++)
    for (guint last = 0; last < N_DOTS; last++)
      for (guint next = 0; next < N_DOTS; next++)
        count_step (&expected->counts, previous, last, next, expected->steps[previous][last][next]);
  return expected->counts;
}
