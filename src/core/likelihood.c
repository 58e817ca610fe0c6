#include "core/likelihood.h"

#include <math.h>
#include <stdlib.h>

enum {
  /* The figures are counted on 3×3. */
  COUNTED_DOTS = 9,
  COUNTED_SETS = 1 << COUNTED_DOTS,
  N_COMMON = 30,
  /* How many sightings the general rates are worth beside a counted run of three dots. */
  RATES_WEIGHT = 10,
};

typedef struct {
  guint taken;
  guint legal;
} Rate;

static const struct {
  guint n_patterns;
  guint first_dot[COUNTED_DOTS];
  guint last_dot[COUNTED_DOTS];
  guint length[COUNTED_DOTS + 1];
  Rate moves[5][5];
  Rate turns[5];
  guint first_move[COUNTED_DOTS][COUNTED_DOTS];
  guint triples[COUNTED_DOTS][COUNTED_DOTS][COUNTED_DOTS];
  struct {
    const char *dots;
    guint count;
  } common[N_COMMON];
} habits = {
#include "data/habits.inc"
};

struct SwLikelihood {
  const SwGrid *grid;
  /* The used dots that a step depends on: all on 3×3, none elsewhere. */
  SwDotSet remembered;
  SwCost starts[SW_MAX_DOTS];
  SwCost endings[SW_MAX_DOTS + 1][SW_MAX_DOTS];
  guint n_common;
  SwScored common[N_COMMON];
  /* A row of n_dots for each context. */
  SwCost steps[];
};

/* A first move has no previous dot, so its context repeats the last one. */
static gsize
index_context (const SwLikelihood *model, SwDotSet used, SwDot previous, SwDot last)
{
  const gsize n_dots = model->grid->n_dots;

  return ((used & model->remembered) * n_dots + previous) * n_dots + last;
}

static double
share (guint count)
{
  return (double) count / habits.n_patterns;
}

static double
rate (Rate counted)
{
  return (double) counted.taken / counted.legal;
}

static int
shorten (int side, int longer)
{
  if (side == 0)
    return 0;
  return (side < 0 ? -1 : 1) * (abs (side) == longer ? MIN (longer, 2) : 1);
}

/* A move too long for 3×3 takes the rate of the one most like it, halved for each extra dot. */
static double
rate_move (int down, int right)
{
  const int longer = MAX (abs (down), abs (right));

  return ldexp (rate (habits.moves[2 + shorten (down, longer)][2 + shorten (right, longer)]),
                -MAX (longer - 2, 0));
}

/* Move rate × turn rate, for every next dot. */
static void
rate_steps (const SwGrid *grid, SwDot previous, SwDot last, double *rates)
{
  const int came_down = sw_grid_row (grid, last) - sw_grid_row (grid, previous);
  const int came_right = sw_grid_column (grid, last) - sw_grid_column (grid, previous);

  SW_FOR_EACH_DOT (next, sw_grid_all_dots (grid) & ~sw_dot_set_of (last)) {
    const int down = sw_grid_row (grid, next) - sw_grid_row (grid, last);
    const int right = sw_grid_column (grid, next) - sw_grid_column (grid, last);
    const double turn =
        atan2 (abs (came_down * right - came_right * down), came_down * down + came_right * right);

    rates[next] = rate_move (down, right);
    if (previous != last)
      rates[next] *= rate (habits.turns[lround (turn / G_PI_4)]);
  }
}

static SwDotSet
find_legal_dots (const SwGrid *grid, SwDotSet used, SwDot last)
{
  SwDotSet legal = 0;

  SW_FOR_EACH_DOT (next, sw_grid_all_dots (grid) & ~used)
    if ((sw_rules_required_dots (SW_RULES_STRICT, grid, last, next) & ~used) == 0)
      legal |= sw_dot_set_of (next);
  return legal;
}

static double
add_up (const double *values, SwDotSet dots)
{
  double sum = 0;

  SW_FOR_EACH_DOT (dot, dots)
    sum += values[dot];
  return sum;
}

/* Fills in the steps of one context of 3×3, and passes its chance on to those that follow it. */
static void
count_steps (SwLikelihood *model, SwDotSet used, SwDot previous, SwDot last, const double *rates,
             double *chances)
{
  const gsize context = index_context (model, used, previous, last);
  const guint *seen = previous == last ? habits.first_move[last] : habits.triples[previous][last];
  const SwDotSet legal = find_legal_dots (model->grid, used, last);
  const double all_rates = add_up (rates, legal);
  double total = RATES_WEIGHT;

  SW_FOR_EACH_DOT (next, legal)
    total += seen[next];
  SW_FOR_EACH_DOT (next, legal) {
    const double step = (seen[next] + RATES_WEIGHT * rates[next] / all_rates) / total;

    model->steps[context * COUNTED_DOTS + next] = sw_cost_from_probability (step);
    chances[index_context (model, used | sw_dot_set_of (next), last, next)] +=
        chances[context] * step;
  }
}

static void
count_steps_and_endings (SwLikelihood *model)
{
  g_autofree double *chances = g_new0 (double, (gsize) COUNTED_SETS *COUNTED_DOTS *COUNTED_DOTS);
  double rates[COUNTED_DOTS][COUNTED_DOTS][COUNTED_DOTS] = { 0 };
  double unscaled[COUNTED_DOTS + 1] = { 0 };

  for (guint dot = 0; dot < COUNTED_DOTS; dot++) {
    model->starts[dot] = sw_cost_from_probability (share (habits.first_dot[dot]));
    chances[index_context (model, sw_dot_set_of (dot), dot, dot)] = share (habits.first_dot[dot]);
    for (guint previous = 0; previous < COUNTED_DOTS; previous++)
      rate_steps (model->grid, previous, dot, rates[previous][dot]);
  }

  for (SwDotSet used = 1; used < COUNTED_SETS; used++)
    SW_FOR_EACH_DOT (previous, used)
      SW_FOR_EACH_DOT (last, used) {
        const double chance = chances[index_context (model, used, previous, last)];

        unscaled[sw_dot_set_size (used)] += chance * share (habits.last_dot[last]);
        if (chance > 0)
          count_steps (model, used, previous, last, rates[previous][last], chances);
      }

  for (guint length = SW_MIN_PATTERN_LENGTH; length <= COUNTED_DOTS; length++)
    for (guint last = 0; last < COUNTED_DOTS; last++)
      model->endings[length][last] = sw_cost_from_probability (
          share (habits.last_dot[last]) * share (habits.length[length]) / unscaled[length]);
}

/* The common patterns take their counted shares, and the endings scale the rest to what is left. */
static void
merge_common (SwLikelihood *model)
{
  double left = 1;
  double modelled_rest = 1;

  for (guint i = 0; i < N_COMMON; i++) {
    SwScored *common = &model->common[i];

    for (const char *digit = habits.common[i].dots; *digit != '\0'; digit++)
      common->pattern.dots[common->pattern.length++] = *digit - '0';
    common->cost = sw_cost_from_probability (share (habits.common[i].count));
    left -= share (habits.common[i].count);
    modelled_rest -= sw_cost_to_probability (sw_likelihood_get_cost (model, &common->pattern));
  }
  model->n_common = N_COMMON;

  for (guint length = SW_MIN_PATTERN_LENGTH; length <= COUNTED_DOTS; length++)
    for (guint last = 0; last < COUNTED_DOTS; last++)
      model->endings[length][last] += sw_cost_from_probability (left / modelled_rest);
}

/* The dot of 3×3 that stands for this one: the same corner, the same edge, or the middle. */
static SwDot
find_region (const SwGrid *grid, SwDot dot)
{
  const guint row = sw_grid_row (grid, dot);
  const guint column = sw_grid_column (grid, dot);

  return 3 * ((row > 0) + (row == grid->rows - 1)) + (column > 0) + (column == grid->columns - 1);
}

/* The steady chance of one more dot that gives the counted mean length. */
static double
find_chance_of_going_on (void)
{
  double extra_dots = 0;

  for (guint length = SW_MIN_PATTERN_LENGTH; length <= COUNTED_DOTS; length++)
    extra_dots += (length - SW_MIN_PATTERN_LENGTH) * share (habits.length[length]);
  return extra_dots / (1 + extra_dots);
}

/* A step competes with those that are legal when only the last two dots are used. Ignoring the
 * other dots is what lets the search bound the cost of the rest of a pattern. */
static void
extrapolate_steps (SwLikelihood *model, SwDot previous, SwDot last)
{
  const SwGrid *grid = model->grid;
  const SwDotSet used = sw_dot_set_of (previous) | sw_dot_set_of (last);
  SwCost *steps = &model->steps[index_context (model, used, previous, last) * grid->n_dots];
  double rates[SW_MAX_DOTS] = { 0 };

  rate_steps (grid, previous, last, rates);

  const double all_rates = add_up (rates, find_legal_dots (grid, used, last));
  const double going_on = find_chance_of_going_on ();

  SW_FOR_EACH_DOT (next, sw_grid_all_dots (grid) & ~used)
    steps[next] = sw_cost_from_probability (going_on * MIN (rates[next] / all_rates, 1));
}

static void
extrapolate (SwLikelihood *model)
{
  const SwGrid *grid = model->grid;
  guint region_sizes[COUNTED_DOTS] = { 0 };

  for (guint dot = 0; dot < grid->n_dots; dot++)
    region_sizes[find_region (grid, dot)]++;

  for (guint dot = 0; dot < grid->n_dots; dot++) {
    const SwDot region = find_region (grid, dot);

    model->starts[dot] =
        sw_cost_from_probability (share (habits.first_dot[region]) / region_sizes[region]);
    for (guint length = 0; length <= grid->n_dots; length++)
      model->endings[length][dot] = sw_cost_from_probability (share (habits.last_dot[region]));
    for (guint previous = 0; previous < grid->n_dots; previous++)
      extrapolate_steps (model, previous, dot);
  }
}

static SwLikelihood *
build_model (const SwGrid *grid)
{
  const gboolean counted = grid == sw_grid_get_default ();
  const gsize n_contexts = (gsize) (counted ? COUNTED_SETS : 1) * grid->n_dots * grid->n_dots;
  SwLikelihood *model = g_malloc0 (sizeof *model + n_contexts * grid->n_dots * sizeof (SwCost));

  model->grid = grid;
  if (counted) {
    model->remembered = sw_grid_all_dots (grid);
    count_steps_and_endings (model);
    merge_common (model);
  } else {
    extrapolate (model);
  }

  return model;
}

const SwLikelihood *
sw_likelihood_get (const SwGrid *grid)
{
  static SwLikelihood *models[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1];
  SwLikelihood **slot = &models[grid->rows][grid->columns];

  /* Published as grids are, in a way that ThreadSanitizer can follow. */
  if (g_atomic_pointer_get (slot) == NULL) {
    SwLikelihood *model = build_model (grid);

    if (!g_atomic_pointer_compare_and_exchange (slot, NULL, model))
      g_free (model);
  }

  return g_atomic_pointer_get (slot);
}

static const SwScored *
find_common (const SwLikelihood *model, const SwPattern *pattern)
{
  for (guint i = 0; i < model->n_common; i++) {
    const SwPattern *common = &model->common[i].pattern;

    /* Nearly every pattern fails on its first or third dot, which saves the call. */
    if (common->dots[0] == pattern->dots[0] && common->dots[2] == pattern->dots[2] &&
        sw_pattern_equal (common, pattern))
      return &model->common[i];
  }
  return NULL;
}

SwCost
sw_likelihood_get_cost (const SwLikelihood *model, const SwPattern *pattern)
{
  const SwScored *common = find_common (model, pattern);
  SwDot previous = SW_NO_DOT;
  SwDot last = SW_NO_DOT;
  SwDotSet used = 0;
  SwCost cost = 0;

  if (common != NULL)
    return common->cost;

  for (guint i = 0; i < pattern->length; i++) {
    cost += sw_likelihood_get_steps (model, used, previous, last)[pattern->dots[i]];
    previous = last;
    last = pattern->dots[i];
    used |= sw_dot_set_of (last);
  }
  return cost + sw_likelihood_get_ending (model, pattern->length, last);
}

const SwCost *
sw_likelihood_get_steps (const SwLikelihood *model, SwDotSet used, SwDot previous, SwDot last)
{
  if (last == SW_NO_DOT)
    return model->starts;

  return &model->steps[index_context (model, used, previous == SW_NO_DOT ? last : previous, last) *
                       model->grid->n_dots];
}

SwCost
sw_likelihood_get_ending (const SwLikelihood *model, guint length, SwDot last)
{
  return model->endings[length][last];
}

gboolean
sw_likelihood_is_extrapolated (const SwLikelihood *model)
{
  return model->remembered == 0;
}

const SwScored *
sw_likelihood_list_common (const SwLikelihood *model, guint *n_common)
{
  *n_common = model->n_common;
  return model->common;
}

gboolean
sw_likelihood_is_common (const SwLikelihood *model, const SwPattern *pattern)
{
  return find_common (model, pattern) != NULL;
}

SwCost
sw_cost_from_probability (double probability)
{
  return (SwCost) lround (-log2 (probability) * SW_COST_PER_BIT);
}

double
sw_cost_to_probability (SwCost cost)
{
  return exp2 (-(double) cost / SW_COST_PER_BIT);
}
