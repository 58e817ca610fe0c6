/* Eight numbers that are worked on at once: one lane for each symmetry of a square grid.
 *
 * Vectors go by address, since passing them by value differs with the processor's extensions. */
#pragma once

#include "core/grid.h"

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

#define SW_LANES_OF(number) ((SwLanes){ 0 } + (float) (number))
#define SW_FOR_EACH_LANE(lane) for (SwSymmetry (lane) = 0; (lane) < SW_N_SYMMETRIES; (lane)++)

static inline gboolean
sw_lane_set_has (SwLaneSet set, SwSymmetry lane)
{
  return (set >> lane & 1) != 0;
}

/* The lanes in which `a` is less than `b`. Neither is infinite. */
static inline SwLaneSet
sw_lanes_find_less (const SwLanes *a, const SwLanes *b)
{
  typedef gint32 Half __attribute__ ((vector_size (sizeof (SwLanes) / 2)));
  const SwLaneIntegers bits =
      (SwLaneIntegers) (*a - *b) >> 31 & (SwLaneIntegers){ 1, 2, 4, 8, 16, 32, 64, 128 };
  const Half folded =
      (Half){ bits[0], bits[1], bits[2], bits[3] } | (Half){ bits[4], bits[5], bits[6], bits[7] };

  return folded[0] | folded[1] | folded[2] | folded[3];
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
  /* All ones where the sum is negative. Compilers make slow work of comparing wide vectors. */
  const SwLaneIntegers vanishes = (SwLaneIntegers) (*lanes + 100) >> 31;
  const SwLanes power = (SwLanes) ((SwLaneIntegers) *lanes & ~vanishes);
  const SwLaneIntegers biased = __builtin_convertvector(power + 127.5F, SwLaneIntegers);
  const SwLanes x = (power - __builtin_convertvector(biased - 127, SwLanes)) * (float) G_LN2;
  const SwLanes high_terms = 1.F / 24 + x * (1.F / 120 + x * (1.F / 720));
  const SwLanes series = 1 + x * (1 + x * (1.F / 2 + x * (1.F / 6 + x * high_terms)));

  *lanes = series * (SwLanes) ((biased << 23) & ~vanishes);
}
