/* Fisher's test and the drawing of samples both rest on the hypergeometric distribution: the chance
 * of k marked people among some that are drawn without replacement. Its factorials lose all their
 * precision with billions of people, but the ratio of one chance to the next is a quotient of four
 * counts. So a walk starts at the likeliest k with a weight of 1, and multiplies its way outwards.
 * The weights only fall, so it can stop when they no longer matter. A chance is a weight divided by
 * the sum of them all. */
#include "study/statistics.h"

#include <float.h>
#include <math.h>

/* The normal distribution has 95% of its weight within this many deviations of its mean. */
static const double Z_95 = 1.959963984540054;
/* Weights this close are equal but for rounding. */
static const double ROUNDING = 1e-7;
/* Beyond this variance, a rounded normal number stands in for a hypergeometric one. */
static const double MAX_WALKED_VARIANCE = 400;

double
sw_divide (guint64 part, guint64 whole)
{
  return whole > 0 ? (double) part / (double) whole : NAN;
}

/* The value of the person at `rank`, from 1. Each pass halves the range that it can be in, and
 * shrinks that to values that occur, so a few passes do the work of a sort. */
static double
select_value (SwSample sample, guint64 rank, SwInterval range)
{
  while (range.low < range.high) {
    const double middle = fmin ((range.low + range.high) / 2, nextafter (range.high, range.low));
    SwInterval gap = range;
    guint64 n_below = 0;

    for (guint i = 0; i < sample.n; i++)
      if (sample.values[i] <= middle) {
        n_below += sample.weights[i];
        gap.low = MAX (gap.low, sample.values[i]);
      } else {
        gap.high = MIN (gap.high, sample.values[i]);
      }
    range =
        n_below >= rank ? (SwInterval){ range.low, gap.low } : (SwInterval){ gap.high, range.high };
  }
  return range.low;
}

SwSummary
sw_summarise (SwSample sample)
{
  SwInterval range = { INFINITY, -INFINITY };
  guint64 n = 0;
  double sum = 0;
  double squares = 0;

  for (guint i = 0; i < sample.n; i++) {
    n += sample.weights[i];
    sum += (double) sample.weights[i] * sample.values[i];
    range = (SwInterval){ MIN (range.low, sample.values[i]), MAX (range.high, sample.values[i]) };
  }
  if (n == 0)
    return (SwSummary){ NAN, NAN, NAN };

  const double mean = sum / (double) n;

  for (guint i = 0; i < sample.n; i++)
    squares += (double) sample.weights[i] * (sample.values[i] - mean) * (sample.values[i] - mean);
  return (SwSummary){
    mean,
    n > 1 ? sqrt (squares / (double) (n - 1)) : NAN,
    (select_value (sample, (n + 1) / 2, range) + select_value (sample, n / 2 + 1, range)) / 2,
  };
}

SwInterval
sw_find_wilson_interval (double share, guint64 n)
{
  if (n == 0 || isnan (share))
    return (SwInterval){ NAN, NAN };

  const double pull = Z_95 * Z_95 / (double) n;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = sqrt (pull * (share * (1 - share) + pull / 4)) / (1 + pull);

  return (SwInterval){ share > 0 ? centre - reach : 0, share < 1 ? centre + reach : 1 };
}

/* It gives the likeliest k, then the greater ones, and then the lesser. */
typedef struct {
  SwProportion people;
  guint64 n_drawn;
  /* A direction is given up at a weight of this or less. */
  double negligible;
  guint64 likeliest;
  gboolean is_descending;
  guint64 k;
  double weight;
} Walk;

static Walk
begin_walk (SwProportion people, guint64 n_drawn, double negligible)
{
  const guint64 likeliest =
      (guint64) ((unsigned __int128) (n_drawn + 1) * (people.n_marked + 1) / (people.n + 2));

  return (Walk){ people, n_drawn, negligible, likeliest, FALSE, likeliest, 1 };
}

/* The chance of `k` + 1 divided by that of `k`. It is 0 at the greatest k. */
static double
get_ratio (const Walk *walk, guint64 k)
{
  const guint64 n_unmarked = walk->people.n - walk->people.n_marked;

  return (double) (walk->people.n_marked - k) * (double) (walk->n_drawn - k) /
         ((double) (k + 1) * (double) (n_unmarked + k + 1 - walk->n_drawn));
}

static gboolean
advance (Walk *walk)
{
  if (!walk->is_descending) {
    walk->weight *= get_ratio (walk, walk->k++);
    if (walk->weight > walk->negligible)
      return TRUE;
    walk->is_descending = TRUE;
    walk->k = walk->likeliest;
    walk->weight = 1;
  }
  if (walk->k == 0 || walk->n_drawn - walk->k == walk->people.n - walk->people.n_marked)
    return FALSE;
  walk->weight /= get_ratio (walk, --walk->k);
  return walk->weight > walk->negligible;
}

/* Of the weights that are no more than `most`. */
static double
sum_weights (Walk walk, double most)
{
  double sum = 0;

  do
    sum += walk.weight <= most ? walk.weight : 0;
  while (advance (&walk));
  return sum;
}

/* The p-value is the chance, were the marks dealt at random, of a result no likelier than this. */
SwTest
sw_test_fisher (SwProportion first, SwProportion second)
{
  if (first.n == 0 || second.n == 0)
    return (SwTest){ NAN, FALSE };

  const SwProportion both = { first.n_marked + second.n_marked, first.n + second.n };
  Walk seen = begin_walk (both, second.n, DBL_MIN);

  while (seen.k != second.n_marked && advance (&seen))
    continue;

  const double weight = seen.k == second.n_marked ? seen.weight : 0;
  const Walk walk = begin_walk (both, second.n, fmax (weight * DBL_EPSILON, DBL_MIN));

  return (SwTest){
    sum_weights (walk, weight * (1 + ROUNDING)) / sum_weights (walk, INFINITY),
    sw_divide (second.n_marked, second.n) > sw_divide (first.n_marked, first.n),
  };
}

SwTest
sw_test_mann_whitney (const guint64 *first, const guint64 *second, guint n_values)
{
  double n_first = 0;
  double n_second = 0;
  /* U less its mean: half the pairs in which the second is greater, less half the other way. */
  double excess = 0;
  /* (n³ − Σt³) ÷ 3 for ties of sizes t, summed so that nothing cancels. */
  double spread = 0;

  for (guint i = 0; i < n_values; i++) {
    const double n_lower = n_first + n_second;
    const double n_tied = (double) (first[i] + second[i]);

    excess += ((double) second[i] * n_first - (double) first[i] * n_second) / 2;
    spread += n_lower * n_tied * (n_lower + n_tied);
    n_first += (double) first[i];
    n_second += (double) second[i];
  }
  if (n_first == 0 || n_second == 0)
    return (SwTest){ NAN, FALSE };

  const double n = n_first + n_second;
  const double variance = n_first * n_second * spread / (4 * n * (n - 1));
  const double distance = fabs (excess) - 0.5;

  return (SwTest){ distance > 0 ? erfc (distance / sqrt (2 * variance)) : 1, excess > 0 };
}

guint64
sw_draw_marked (GRand *rand, SwProportion people, guint64 n_drawn)
{
  g_return_val_if_fail (n_drawn <= people.n && people.n_marked <= people.n, 0);

  const double share = sw_divide (people.n_marked, people.n);
  const double mean = share * (double) n_drawn;
  const double variance = mean * (1 - share) * sw_divide (people.n - n_drawn, people.n);

  /* Box and Muller's method. It stays within 9 deviations, and the possible k reach beyond 20. */
  if (variance > MAX_WALKED_VARIANCE) {
    const double radius = sqrt (-2 * variance * log (1 - g_rand_double (rand)));

    return (guint64) round (mean + radius * cos (2 * G_PI * g_rand_double (rand)));
  }

  Walk walk = begin_walk (people, n_drawn, DBL_EPSILON);
  double left = g_rand_double (rand) * sum_weights (walk, INFINITY);

  do {
    left -= walk.weight;
    if (left < 0)
      return walk.k;
  } while (advance (&walk));
  return walk.likeliest;
}
