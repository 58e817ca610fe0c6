/* On 3×3 the step costs are the fitted weights. Nothing was counted on other grids, so there they
 * come from a second-order Markov chain, the wanderer, which copies the habits of 3×3.
 *
 * Each dot has a counterpart on 3×3: the same corner, the same edge, or the middle. At each dot the
 * wanderer stops, or picks a direction, as people did at the counterpart when they had arrived the
 * same way. Where several dots share a counterpart they also share its one chance to turn or stop,
 * so a straight run goes on to the edge about as often as it does on 3×3.
 *
 * The wanderer remembers only two dots, which is what lets a search bound the cost of the rest of a
 * pattern. It therefore wastes some of its walks on illegal moves, and the legal ones are scaled up
 * to make good the loss. */
#include "core/step-costs.h"

enum {
  SEED = 1,
  N_SAMPLE_WALKS = 1000,
};

/* The part of a choice that follows the general rates of moves and turns rather than what was seen
 * at the counterpart. It covers the moves to dots that are not neighbours. */
static const double general_share = 0.3;

/* Chances, indexed as in SwStepCosts. */
typedef struct {
  const SwGrid *grid;
  double starts[SW_MAX_DOTS];
  double stops[SW_MAX_DOTS];
  double steps[SW_MAX_DOTS][SW_MAX_DOTS][SW_MAX_DOTS];
} Wanderer;

static const SwCountedHabits *const habits = &sw_counted_habits;

void
sw_step_costs_from_odds (SwStepCosts *costs, const SwOdds *odds, double share)
{
  for (guint last = 0; last < SW_COUNTED_DOTS; last++) {
    costs->starts[last] = sw_cost_from_probability (share * odds->starts[last] / odds->total);
    for (guint length = SW_MIN_PATTERN_LENGTH; length <= SW_COUNTED_DOTS; length++)
      costs->endings[length][last] = sw_cost_from_probability (odds->endings[length][last]);
    for (guint previous = 0; previous < SW_COUNTED_DOTS; previous++)
      for (guint next = 0; next < SW_COUNTED_DOTS; next++)
        costs->steps[previous][last][next] =
            sw_cost_from_probability (odds->steps[previous][last][next]);
  }
}

static int
get_longer_side (SwOffset move)
{
  return MAX (ABS (move.down), ABS (move.right));
}

/* How many inner dots of the grid stand for the one inner dot of 3×3, along a direction. */
static int
get_stretch (const SwGrid *grid, SwOffset direction)
{
  const guint side = direction.down == 0    ? grid->columns
                     : direction.right == 0 ? grid->rows
                                            : MIN (grid->rows, grid->columns);

  return MAX ((int) side - 2, 1);
}

static double
get_rate (SwChoiceCount counted)
{
  return (double) counted.taken / counted.legal;
}

static int
shorten (int side, int longer)
{
  if (side == 0)
    return 0;
  return (side < 0 ? -1 : 1) * (ABS (side) == longer ? MIN (longer, SW_LONGEST_COUNTED_MOVE) : 1);
}

/* A move too long for 3×3 takes the rate of the one most like it, halved for each extra dot. */
static double
rate_move (SwOffset move)
{
  const int longer = get_longer_side (move);
  const SwChoiceCount counted =
      habits->moves[SW_LONGEST_COUNTED_MOVE + shorten (move.down, longer)]
                   [SW_LONGEST_COUNTED_MOVE + shorten (move.right, longer)];

  return get_rate (counted) / (1 << MAX (longer - SW_LONGEST_COUNTED_MOVE, 0));
}

/* The neighbour on 3×3 of the counterpart of `dot`, on the same side as `other` is of `dot`.
 * Returns SW_NO_DOT if `other` is not a neighbour. */
static SwDot
find_counted_neighbour (const SwGrid *grid, SwDot dot, SwDot other)
{
  const SwOffset move = sw_grid_get_offset (grid, dot, other);

  if (get_longer_side (move) > 1)
    return SW_NO_DOT;
  return sw_find_counted_dot (grid, dot) + SW_COUNTED_SIDE * move.down + move.right;
}

/* How often people took the step of 3×3 that is like this one. */
static guint
count_like_steps (const SwGrid *grid, SwDot previous, SwDot last, SwDot next)
{
  const SwDot to = find_counted_neighbour (grid, last, next);
  const SwDot from = to != SW_NO_DOT ? find_counted_neighbour (grid, last, previous) : SW_NO_DOT;

  if (from == SW_NO_DOT)
    return 0;

  const SwDot via = sw_find_counted_dot (grid, last);

  return previous == last ? habits->first_move[via][to] : habits->triples[from][via][to];
}

/* `chances` is 0 for the dots that are not `nexts`. */
static void
scale_to (double total, double *chances, SwDotSet nexts)
{
  double sum = 0;

  SW_FOR_EACH_DOT (next, nexts)
    sum += chances[next];
  SW_FOR_EACH_DOT (next, sum > 0 ? nexts : 0)
    chances[next] *= total / sum;
}

static void
choose_steps (Wanderer *wanderer, SwDot previous, SwDot last, const double *move_rates)
{
  const SwGrid *grid = wanderer->grid;
  const SwDotSet nexts =
      sw_grid_all_dots (grid) & ~sw_dot_set_of (previous) & ~sw_dot_set_of (last);
  const gboolean is_first = previous == last;
  double *steps = wanderer->steps[previous][last];
  double seen[SW_MAX_DOTS] = { 0 };

  SW_FOR_EACH_DOT (next, nexts) {
    steps[next] = move_rates[next];
    if (!is_first)
      steps[next] *= get_rate (habits->turns[sw_measure_turn (grid, previous, last, next)]);
    seen[next] = count_like_steps (grid, previous, last, next);
  }
  scale_to (general_share, steps, nexts);
  scale_to (1 - general_share, seen, nexts);

  SW_FOR_EACH_DOT (next, nexts) {
    steps[next] += seen[next];
    if (grid->between[previous][next] == sw_dot_set_of (last))
      steps[next] *= get_stretch (grid, sw_grid_get_offset (grid, last, next));
  }
  scale_to (is_first ? 1 : 1 - wanderer->stops[last], steps, nexts);
}

/* Of the people who moved to the counterpart, the share who stopped there, spread over the dots
 * that a straight run meets in its place. */
static double
find_chance_of_stopping (const SwGrid *grid, SwDot dot)
{
  const SwDot counterpart = sw_find_counted_dot (grid, dot);
  const SwOffset along = { counterpart / SW_COUNTED_SIDE == 1, counterpart % SW_COUNTED_SIDE == 1 };
  const int stretch = get_longer_side (along) > 0 ? get_stretch (grid, along) : 1;
  const double stopped = habits->last_dot[counterpart];
  double went_on = 0;

  for (guint previous = 0; previous < SW_COUNTED_DOTS; previous++)
    for (guint next = 0; next < SW_COUNTED_DOTS; next++)
      went_on += habits->triples[previous][counterpart][next];
  return stopped / (stopped + went_on * stretch);
}

static Wanderer *
wanderer_new (const SwGrid *grid)
{
  Wanderer *wanderer = g_new0 (Wanderer, 1);
  guint n_sharing[SW_COUNTED_DOTS] = { 0 };

  wanderer->grid = grid;
  for (guint dot = 0; dot < grid->n_dots; dot++)
    n_sharing[sw_find_counted_dot (grid, dot)]++;

  for (guint dot = 0; dot < grid->n_dots; dot++) {
    const SwDot counterpart = sw_find_counted_dot (grid, dot);
    double move_rates[SW_MAX_DOTS] = { 0 };

    wanderer->starts[dot] = (double) habits->first_dot[counterpart] / n_sharing[counterpart];
    wanderer->stops[dot] = find_chance_of_stopping (grid, dot);
    SW_FOR_EACH_DOT (next, sw_grid_all_dots (grid) & ~sw_dot_set_of (dot))
      move_rates[next] = rate_move (sw_grid_get_offset (grid, dot, next));
    for (guint previous = 0; previous < grid->n_dots; previous++)
      choose_steps (wanderer, previous, dot, move_rates);
  }
  scale_to (1, wanderer->starts, sw_grid_all_dots (grid));

  return wanderer;
}

/* Knuth's estimator, for the chance that the wanderer draws a legal pattern: a walk keeps to legal
 * moves, and carries the chance that the wanderer would have done so. */
static double
sample_legal_share (const Wanderer *wanderer, GRand *rand)
{
  const double negligible = 0.001;
  const double *chances = wanderer->starts;
  SwDotSet moves = sw_grid_all_dots (wanderer->grid);
  SwDotSet used = 0;
  SwDot last = SW_NO_DOT;
  double carried = 1;
  double ended = 0;

  for (guint length = 1; moves != 0 && carried > negligible * ended; length++) {
    double legal = 0;

    SW_FOR_EACH_DOT (next, moves)
      legal += chances[next];

    const SwDot next = sw_pick_weighted_dot (moves, chances, g_rand_double (rand) * legal);

    carried *= legal;
    if (length >= SW_MIN_PATTERN_LENGTH)
      ended += carried * wanderer->stops[next];
    chances = wanderer->steps[last != SW_NO_DOT ? last : next][next];
    last = next;
    used |= sw_dot_set_of (next);
    moves = sw_rules_find_legal_moves (wanderer->grid, used, last);
  }
  return ended;
}

void
sw_step_costs_extrapolate (SwStepCosts *costs, const SwGrid *grid, double share)
{
  g_autofree Wanderer *wanderer = wanderer_new (grid);
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  double legal_share = 0;

  for (guint i = 0; i < N_SAMPLE_WALKS; i++)
    legal_share += sample_legal_share (wanderer, rand) / N_SAMPLE_WALKS;

  for (guint last = 0; last < grid->n_dots; last++) {
    const SwCost ending = sw_cost_from_probability (wanderer->stops[last]);

    costs->starts[last] = sw_cost_from_probability (share * wanderer->starts[last] / legal_share);
    for (guint length = 0; length <= grid->n_dots; length++)
      costs->endings[length][last] = ending;
    for (guint previous = 0; previous < grid->n_dots; previous++)
      for (guint next = 0; next < grid->n_dots; next++)
        if (next != last && next != previous)
          costs->steps[previous][last][next] =
              sw_cost_from_probability (wanderer->steps[previous][last][next]);
  }
}
