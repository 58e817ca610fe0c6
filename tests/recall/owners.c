#include "recall/owners.h"

#include "core/counted-habits.h"
#include "core/likelihood.h"
#include "core/transform.h"
#include "rating/traits.h"
#include "recall/slips-of-owners.h"
#include "support/literals.h"
#include "support/oracle.h"

#include <stdlib.h>

struct SwOwners {
  const SwGrid *grid;
  GRand *rand;
  /* (element-type SwPattern) and (element-type double): what they choose from, and the running
   * total of its chances. */
  GArray *patterns;
  GArray *totals;
};

static double
get_total (const SwOwners *owners)
{
  return owners->totals->len > 0 ? g_array_index (owners->totals, double, owners->totals->len - 1)
                                 : 0;
}

static void
add_choice (SwOwners *owners, const SwPattern *pattern)
{
  const SwCost cost = sw_likelihood_get_cost (sw_likelihood_get (owners->grid), pattern);
  const double total = get_total (owners) + sw_cost_to_probability (cost);

  g_array_append_vals (owners->patterns, pattern, 1);
  g_array_append_val (owners->totals, total);
}

SwOwners *
sw_owners_new (const SwGrid *grid, guint32 seed)
{
  SwOwners *owners = g_new (SwOwners, 1);

  *owners = (SwOwners){ grid, g_rand_new_with_seed (seed), sw_pattern_list_new (),
                        g_array_new (FALSE, FALSE, sizeof (double)) };
  if (grid->n_dots > 9) {
    guint n_common = 0;
    const SwScored *common = sw_likelihood_list_common (sw_likelihood_get (grid), &n_common);

    for (guint i = 0; i < n_common; i++)
      add_choice (owners, &common[i].pattern);
  } else {
    const GArray *all = sw_oracle_list_all (grid);

    for (guint i = 0; i < all->len; i++)
      add_choice (owners, &g_array_index (all, SwPattern, i));
  }
  return owners;
}

void
sw_owners_free (SwOwners *owners)
{
  g_rand_free (owners->rand);
  g_array_unref (owners->patterns);
  g_array_unref (owners->totals);
  g_free (owners);
}

static gboolean
happens (SwOwners *owners, double chance)
{
  return g_rand_double (owners->rand) < chance;
}

static SwPattern
choose_by_model (SwOwners *owners)
{
  const double point = g_rand_double (owners->rand) * get_total (owners);
  guint low = 0;

  for (guint high = owners->totals->len - 1; low < high;) {
    const guint middle = (low + high) / 2;

    if (g_array_index (owners->totals, double, middle) > point)
      high = middle;
    else
      low = middle + 1;
  }
  return g_array_index (owners->patterns, SwPattern, low);
}

/* Each by its count less one, which is about how often it comes up among other people. */
static SwPattern
choose_counted (SwOwners *owners)
{
  for (;;) {
    const guint index = g_rand_int_range (owners->rand, 0, SW_N_COUNTED_REPEATED);

    if (happens (owners,
                 (sw_counted_habits.common[index].count - 1.0) / sw_counted_habits.common[0].count))
      return sw_counted_habits_get_common (index);
  }
}

SwPattern
sw_owners_choose_pattern (SwOwners *owners)
{
  const gboolean is_counted = owners->grid == sw_grid_get_default ();
  const double kind = g_rand_double (owners->rand);
  const SwPattern usual =
      is_counted && kind < 0.75 ? choose_counted (owners) : choose_by_model (owners);

  if (is_counted && kind > 0.95)
    return sw_owners_choose_at_random (owners);
  return kind < 0.25 ? sw_owners_slip (owners, SW_SLIPS_RARE, &usual) : usual;
}

SwPattern
sw_owners_choose_at_random (SwOwners *owners)
{
  const guint length = g_rand_int_range (owners->rand, SW_MIN_PATTERN_LENGTH, 10);

  return sw_test_random_pattern (owners->rand, owners->grid, SW_RULES_STRICT, length);
}

SwPattern
sw_wander_at_random (const SwGrid *grid, GRand *rand, guint length)
{
  SwPattern walk = { 0 };

  while (walk.length < length) {
    const SwDotSet unused = sw_grid_all_dots (grid) & ~sw_pattern_get_dots (&walk);
    SwDot choices[SW_MAX_DOTS];
    int n_choices = 0;

    SW_FOR_EACH_DOT (dot, unused) {
      const SwOffset step =
          sw_grid_get_offset (grid, walk.length > 0 ? sw_pattern_get_last (&walk) : dot, dot);

      if (abs (step.down) <= 1 && abs (step.right) <= 1)
        choices[n_choices++] = dot;
    }
    if (n_choices > 0)
      walk.dots[walk.length++] = choices[g_rand_int_range (rand, 0, n_choices)];
    else
      walk = (SwPattern){ 0 };
  }
  return walk;
}

SwPattern
sw_owners_choose_walk (SwOwners *owners)
{
  const int length = g_rand_int_range (owners->rand, 5, MIN (owners->grid->n_dots, 20) + 1);

  return sw_wander_at_random (owners->grid, owners->rand, length);
}

SwPattern
sw_owners_choose_common (SwOwners *owners)
{
  return sw_counted_habits_get_common (g_rand_int_range (owners->rand, 0, SW_N_COUNTED_COMMON));
}

SwPattern
sw_owners_slip (SwOwners *owners, SwSlips slips, const SwPattern *real)
{
  if (slips == SW_SLIPS_MIXED)
    slips = happens (owners, 0.1) ? SW_SLIPS_RARE : SW_SLIPS_COMMON;
  for (;;) {
    const SwPattern meant = sw_slip_at_random (owners->grid, owners->rand, slips, real);
    SwPattern drawn = { 0 };

    for (guint i = 0; i < meant.length; i++)
      if (meant.dots[i] != SW_NO_DOT)
        sw_pattern_extend (&drawn, owners->grid, SW_RULES_STRICT, meant.dots[i]);
    if (drawn.length >= SW_MIN_PATTERN_LENGTH && !sw_pattern_equal (&drawn, real))
      return drawn;
  }
}

SwPattern
sw_owners_guess (SwOwners *owners, SwSlips slips, const SwPattern *real)
{
  SwPattern guess = *real;

  while (sw_pattern_equal (&guess, real)) {
    const double kind = g_rand_double (owners->rand);

    guess =
        kind < 1.0 / 12 ? sw_owners_choose_pattern (owners) : sw_owners_slip (owners, slips, real);
    if (kind > 0.75)
      guess = sw_owners_slip (owners, SW_SLIPS_COMMON, &guess);
  }
  return guess;
}

SwPattern
sw_owners_slip_often (SwOwners *owners, guint fewest, double chance_of_more, const SwPattern *real)
{
  SwPattern guess = *real;

  while (sw_pattern_equal (&guess, real))
    for (guint n_left = fewest + happens (owners, chance_of_more); n_left > 0; n_left--)
      guess = sw_owners_slip (owners, SW_SLIPS_MIXED, &guess);
  return guess;
}

gboolean
sw_owners_skip (SwOwners *owners, const SwPattern *real, const SwPattern *suggestion)
{
  const SwShape own = sw_pattern_get_shape (real, owners->grid);
  const SwShape shown = sw_pattern_get_shape (suggestion, owners->grid);
  const SwShape both = sw_shape_intersection (&own, &shown);
  const SwShape either = sw_shape_union (&own, &shown);

  return happens (owners, 3 * sw_shape_size (&both) < sw_shape_size (&either) ? 0.85 : 0.05);
}

/* One that `shape` has, or one that it lacks and that touches it. Long ones are seldom added. */
static SwSegment
pick_segment (SwOwners *owners, const SwShape *shape, gboolean is_in_shape)
{
  const SwGrid *grid = owners->grid;
  const SwDotSet dots = sw_shape_get_dots (shape, grid);

  for (;;) {
    const SwSegment segment = g_rand_int_range (owners->rand, 0, grid->n_segments);
    const SwLine ends = grid->segment_ends[segment];

    if (sw_shape_has (shape, segment) == is_in_shape &&
        (sw_dot_set_has (dots, ends.from) || sw_dot_set_has (dots, ends.to)) &&
        (is_in_shape || !sw_grid_is_knight_move (grid, ends.from, ends.to) ||
         happens (owners, 0.1)))
      return segment;
  }
}

SwShape
sw_owners_misdraw (SwOwners *owners, const SwPattern *real)
{
  const SwShape shape = sw_pattern_get_shape (real, owners->grid);
  const int kind = g_rand_int_range (owners->rand, 0, 4);
  SwShape drawn = shape;

  if (kind == 0)
    return sw_transform_shape ((SwTransform){ .symmetry = SW_SYMMETRY_MIRROR_LEFT_RIGHT },
                               owners->grid, &shape);
  if (kind != 1)
    sw_shape_add (&drawn, pick_segment (owners, &shape, FALSE));
  if (kind != 2)
    sw_shape_remove (&drawn, pick_segment (owners, &shape, TRUE));
  return drawn;
}

static SwResponse
say (gboolean is_so)
{
  return (SwResponse){ .reply = is_so ? SW_REPLY_YES : SW_REPLY_NO };
}

SwResponse
sw_owner_tell_truth (const SwGrid *grid, const SwPattern *real, SwQuestion question)
{
  const SwShape shape = sw_pattern_get_shape (real, grid);
  gboolean slants = FALSE;

  g_assert (real->length > 0);
  switch (question.topic) {
  case SW_TOPIC_START:
    return (SwResponse){ SW_REPLY_VALUE, .dots = sw_dot_set_of (real->dots[0]) };
  case SW_TOPIC_END:
    return (SwResponse){ SW_REPLY_VALUE, .dots = sw_dot_set_of (sw_pattern_get_last (real)) };
  case SW_TOPIC_HEADING:
    return (SwResponse){ SW_REPLY_VALUE, .directions = 1U << sw_grid_get_direction (
                                                           grid, real->dots[0], real->dots[1]) };
  case SW_TOPIC_LENGTH:
    return (SwResponse){ SW_REPLY_VALUE, .length = real->length };
  case SW_TOPIC_DIAGONAL:
    for (guint i = 1; i < real->length; i++)
      slants |=
          sw_direction_is_diagonal (sw_grid_get_direction (grid, real->dots[i - 1], real->dots[i]));
    return say (slants);
  case SW_TOPIC_CROSSING:
    return say (sw_traits_find (grid, real).n_crossings > 0);
  case SW_TOPIC_DOT:
    return say (sw_dot_set_has (sw_pattern_get_dots (real), question.subject));
  default:
    return say (sw_shape_has (&shape, question.subject));
  }
}

SwResponse
sw_owners_answer (SwOwners *owners, const SwPattern *real, SwQuestion question)
{
  const SwResponse truth = sw_owner_tell_truth (owners->grid, real, question);
  SwResponse wrong = truth;

  if (happens (owners, 0.25))
    return (SwResponse){ .reply = SW_REPLY_UNKNOWN };
  if (!happens (owners, 0.1))
    return truth;
  if (truth.reply != SW_REPLY_VALUE)
    return say (truth.reply == SW_REPLY_NO);

  /* What would be true of someone else's pattern. */
  while (wrong.dots == truth.dots && wrong.directions == truth.directions &&
         wrong.length == truth.length) {
    const SwPattern other = sw_owners_choose_pattern (owners);

    wrong = sw_owner_tell_truth (owners->grid, &other, question);
  }
  return wrong;
}
