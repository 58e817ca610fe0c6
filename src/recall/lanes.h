/* Eight numbers that are worked on at once: one lane for each symmetry of a square grid.
 *
 * Vectors go by address, since passing them by value differs with the processor's extensions. */
#pragma once

#include "core/cost.h"

/* The low alignment lets them live in any allocation. */
typedef float SwLanes __attribute__ ((vector_size (SW_N_SYMMETRIES * sizeof (float)), aligned (4)));
typedef gint32 SwLaneIntegers __attribute__ ((vector_size (sizeof (SwLanes)), aligned (4)));

/* One bit for each lane. */
typedef guint8 SwLaneSet;

/* Marks a function that is worth compiling a second time, for processors whose registers hold all
 * eight lanes. The loader picks one, and both round alike. ThreadSanitizer cannot run that early.
 */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define SW_WIDE_LANES __attribute__ ((target_clones ("avx2", "default"), flatten))
#else
#define SW_WIDE_LANES
#endif

/* Far below any real logarithm, and yet safe to add and to turn into a cost. */
#define SW_LOG_OF_ZERO (-12000.F)

#define SW_LANES_OF(number) ((SwLanes){ 0 } + (float) (number))
#define SW_FOR_EACH_LANE(lane) for (SwSymmetry (lane) = 0; (lane) < SW_N_SYMMETRIES; (lane)++)

static inline gboolean
sw_lane_set_has (SwLaneSet set, SwSymmetry lane)
{
  return (set >> lane & 1) != 0;
}

/* These go by sign bits, since compilers make slow work of comparing wide vectors. */
static inline SwLaneSet
sw_lanes_find_at_most (const SwLaneIntegers *lanes, gint32 limit)
{
  typedef gint32 Half __attribute__ ((vector_size (sizeof (SwLanes) / 2)));
  const SwLaneIntegers bits =
      (*lanes - (limit + 1)) >> 31 & (SwLaneIntegers){ 1, 2, 4, 8, 16, 32, 64, 128 };
  const Half folded =
      (Half){ bits[0], bits[1], bits[2], bits[3] } | (Half){ bits[4], bits[5], bits[6], bits[7] };

  return folded[0] | folded[1] | folded[2] | folded[3];
}

/* Replaces the lanes in which `test` is negative by those of `other`. */
static inline void
sw_lanes_replace (SwLanes *lanes, const SwLanes *test, const SwLanes *other)
{
  const SwLaneIntegers mask = (SwLaneIntegers) *test >> 31;

  *lanes = (SwLanes) (((SwLaneIntegers) *other & mask) | ((SwLaneIntegers) *lanes & ~mask));
}

static inline void
sw_lanes_clamp (SwLanes *lanes, float low, float high)
{
  const SwLanes limits[] = { SW_LANES_OF (low), SW_LANES_OF (high) };
  const SwLanes margins[] = { *lanes - low, high - *lanes };

  sw_lanes_replace (lanes, &margins[0], &limits[0]);
  sw_lanes_replace (lanes, &margins[1], &limits[1]);
}

/* Sets the lanes that are not in `kept` to `other`. */
static inline void
sw_lanes_keep (SwLanes *lanes, SwLaneSet kept, float other)
{
  const SwLanes test = (SwLanes) (((SwLaneIntegers){ 1, 2, 4, 8, 16, 32, 64, 128 } & kept) - 1);
  const SwLanes others = SW_LANES_OF (other);

  sw_lanes_replace (lanes, &test, &others);
}

/* Adds `sign` times the costs of the chances whose logarithms are `logs`. */
static inline void
sw_lanes_add_as_costs (const SwLanes *logs, int sign, SwLaneIntegers *costs)
{
  *costs += sign * __builtin_convertvector(*logs * (float) -SW_COST_PER_BIT, SwLaneIntegers);
}

/* Replaces positive numbers by their logarithms to base 2. With x = m × 2^e and m near 1, that is e
 * plus a short series in z = (m − 1) ÷ (m + 1), good to a float's precision. */
static inline void
sw_lanes_log2 (SwLanes *lanes)
{
  const gint32 bits_of_root_of_half = 0x3f3504f3;
  const SwLaneIntegers exponent = ((SwLaneIntegers) *lanes - bits_of_root_of_half) >> 23;
  const SwLanes mantissa = (SwLanes) ((SwLaneIntegers) *lanes - exponent * (1 << 23));
  const SwLanes z = (mantissa - 1) / (mantissa + 1);
  const SwLanes square = z * z;
  const SwLanes series = z * (1 + square * (1.F / 3 + square * (1.F / 5 + square * (1.F / 7))));

  *lanes = __builtin_convertvector(exponent, SwLanes) + series * (float) (2 / G_LN2);
}

/* Replaces numbers below 100 by 2 to their power: a whole power from the exponent's bits, and the
 * rest from Taylor's series. Below −100 the result is 0. */
static inline void
sw_lanes_exp2 (SwLanes *lanes)
{
  const SwLaneIntegers vanishes = (SwLaneIntegers) (*lanes + 100) >> 31;
  const SwLanes power = (SwLanes) ((SwLaneIntegers) *lanes & ~vanishes);
  const SwLaneIntegers biased = __builtin_convertvector(power + 127.5F, SwLaneIntegers);
  const SwLanes x = (power - __builtin_convertvector(biased - 127, SwLanes)) * (float) G_LN2;
  const SwLanes high_terms = 1.F / 24 + x * (1.F / 120 + x * (1.F / 720));
  const SwLanes series = 1 + x * (1 + x * (1.F / 2 + x * (1.F / 6 + x * high_terms)));

  *lanes = series * (SwLanes) ((biased << 23) & ~vanishes);
}

/* Adds two numbers that are held as logarithms, and may be far outside a float's range. */
static inline void
sw_lanes_add_logs (SwLanes *sum, const SwLanes *other)
{
  const SwLanes difference = *sum - *other;
  /* The smaller over the larger: the difference with its sign bit set. */
  SwLanes ratio = (SwLanes) ((SwLaneIntegers) difference | G_MININT32);

  sw_lanes_replace (sum, &difference, other);
  sw_lanes_exp2 (&ratio);
  ratio += 1;
  sw_lanes_log2 (&ratio);
  *sum += ratio;
}
