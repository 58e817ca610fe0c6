/* Dynamic programming over an easier problem. An exact count must remember which dots are used, and
 * there are too many such sets. This one remembers only the length, the last dot, and which
 * *landmarks* are still missing: up to eight of the required dots, chosen to be far apart. Any
 * other dot is *ordinary*, and is taken to be used with the chance that the length implies. So a
 * move to one counts as the fraction of them that are free.
 *
 * The table thus knows how far the finger is from the dots that it has yet to visit, and from the
 * end. Every real pattern adds something to it, so a 0 proves that none goes through the state. */
#include "search/outlook.h"

#include <math.h>
#include <stdlib.h>

enum {
  MAX_LANDMARKS = 8,
};

/* One bit for each landmark. */
typedef guint LandmarkSet;

struct SwOutlook {
  const SwPlan *plan;
  guint n_dots;
  SwDotSet landmarks;
  guint n_landmarks;
  /* Empty for an ordinary dot. */
  LandmarkSet landmark_at[SW_MAX_DOTS];
  /* By their number: the chance that so many sure segments are covered, their dots being used. */
  double chance_of_covering[SW_MAX_SURE + 1];
  /* See get_row(). */
  double *table;
};

/* The figures for one length and last dot, by the set of missing landmarks. */
static double *
get_row (const SwOutlook *outlook, guint length, SwDot last)
{
  return &outlook->table[((gsize) (length - 1) * outlook->plan->grid->n_dots + last)
                         << outlook->n_landmarks];
}

static int
measure_distance (const SwGrid *grid, SwDot dot, SwDotSet others)
{
  int nearest = 2 * SW_MAX_SIDE;

  SW_FOR_EACH_DOT (other, others)
    nearest = MIN (nearest, abs (sw_grid_row (grid, dot) - sw_grid_row (grid, other)) +
                                abs (sw_grid_column (grid, dot) - sw_grid_column (grid, other)));
  return nearest;
}

static void
choose_landmarks (SwOutlook *outlook)
{
  const SwPlan *plan = outlook->plan;
  SwDotSet left = plan->required;

  while (left != 0 && outlook->n_landmarks < MAX_LANDMARKS) {
    SwDot farthest = sw_dot_set_first (left);

    SW_FOR_EACH_DOT (dot, left)
      if (measure_distance (plan->grid, dot, outlook->landmarks) >
          measure_distance (plan->grid, farthest, outlook->landmarks))
        farthest = dot;
    left &= ~sw_dot_set_of (farthest);
    outlook->landmarks |= sw_dot_set_of (farthest);
    outlook->landmark_at[farthest] = 1U << outlook->n_landmarks++;
  }
}

/* The rows for one more dot are already filled. `ordinary_free` is by the missing landmarks. */
static void
fill_row (const SwOutlook *outlook, guint length, SwDot last, const double *ordinary_free)
{
  const SwPlan *plan = outlook->plan;
  const double share_used = (double) length / outlook->n_dots;
  double *row = get_row (outlook, length, last);

  row[0] = length >= plan->min_length && sw_dot_set_has (plan->ends, last);
  SW_FOR_EACH_DOT (next, plan->moves[last] & plan->at_place[length]) {
    const LandmarkSet landmark = outlook->landmark_at[next];
    const double *after = get_row (outlook, length + 1, next);
    const double legal = sw_dot_set_has (plan->jumps[last], next)
                             ? pow (share_used, sw_dot_set_size (plan->grid->between[last][next]))
                             : 1;

    for (LandmarkSet missing = 0; missing < 1U << outlook->n_landmarks; missing++)
      row[missing] += legal * (landmark == 0 ? ordinary_free[missing] : (missing & landmark) != 0) *
                      after[missing & ~landmark];
  }
}

static void
fill_table (const SwOutlook *outlook)
{
  const double n_ordinary = MAX (outlook->n_dots - outlook->n_landmarks, 1);

  for (guint length = outlook->plan->max_length; length > 0; length--) {
    const int n_free = (int) (outlook->n_dots - length);
    double ordinary_free[1 << MAX_LANDMARKS] = { 0 };

    for (LandmarkSet missing = 0; missing < 1U << outlook->n_landmarks; missing++)
      ordinary_free[missing] = MAX (n_free - __builtin_popcount (missing), 0) / n_ordinary;
    SW_FOR_EACH_DOT (last, outlook->plan->reachable)
      fill_row (outlook, length, last, ordinary_free);
  }
}

/* Two dots of a pattern follow one another about as often as either picks the other among its
 * moves. */
static void
fill_chances_of_covering (SwOutlook *outlook)
{
  const SwPlan *plan = outlook->plan;
  double n_moves = 0;

  SW_FOR_EACH_DOT (dot, plan->reachable)
    n_moves += sw_dot_set_size (plan->moves[dot]);
  for (guint n_segments = 0; n_segments <= plan->n_sure; n_segments++)
    outlook->chance_of_covering[n_segments] =
        pow (MIN (2 * outlook->n_dots / MAX (n_moves, 1), 1), n_segments);
}

SwOutlook *
sw_outlook_new (const SwPlan *plan)
{
  SwOutlook *outlook = g_new0 (SwOutlook, 1);

  outlook->plan = plan;
  outlook->n_dots = sw_dot_set_size (plan->reachable);
  choose_landmarks (outlook);
  outlook->table =
      g_new0 (double, (gsize) plan->max_length * plan->grid->n_dots << outlook->n_landmarks);
  fill_table (outlook);
  fill_chances_of_covering (outlook);
  return outlook;
}

void
sw_outlook_free (SwOutlook *outlook)
{
  g_free (outlook->table);
  g_free (outlook);
}

/* The chance that `n_moves` to different dots, out of `n_free`, visit `n_wanted` given ones. */
static double
get_chance_of_visiting (int n_wanted, int n_moves, int n_free)
{
  double chance = 1;

  for (int i = 0; i < n_wanted && n_moves < n_free; i++)
    chance *= (double) MAX (n_moves - i, 0) / (n_free - i);
  return chance;
}

double
sw_outlook_get (const SwOutlook *outlook, const SwState *state)
{
  const SwPlan *plan = outlook->plan;
  const int n_uncovered = __builtin_popcountll ((guint64) state->uncovered) +
                          __builtin_popcountll ((guint64) (state->uncovered >> 64));
  LandmarkSet missing = 0;

  SW_FOR_EACH_DOT (dot, outlook->landmarks & ~state->used)
    missing |= outlook->landmark_at[dot];

  const int n_booked = state->length + __builtin_popcount (missing);

  return get_row (outlook, state->length, state->last)[missing] *
         outlook->chance_of_covering[n_uncovered] *
         get_chance_of_visiting (
             (int) sw_dot_set_size (plan->required & ~outlook->landmarks & ~state->used),
             (int) plan->max_length - n_booked, (int) outlook->n_dots - n_booked);
}
