/* Textbook statistics, for data in which one value can stand for many people. */
#pragma once

#include <glib.h>

typedef struct {
  double low;
  double high;
} SwInterval;

/* `n_marked` of `n` people have some trait. */
typedef struct {
  guint64 n_marked;
  guint64 n;
} SwProportion;

/* The outcome of a two-sided test. `p` is NAN if a side has no people. */
typedef struct {
  double p;
  gboolean second_is_greater;
} SwTest;

/* `weights` says how many people have each of the `n` values. */
typedef struct {
  const double *values;
  const guint64 *weights;
  guint n;
} SwSample;

/* Each is NAN with no people. `deviation` is the sample's, and so is NAN with one person too. */
typedef struct {
  double mean;
  double deviation;
  double median;
} SwSummary;

/* NAN if `whole` is 0. */
double sw_divide (guint64 part, guint64 whole);
SwSummary sw_summarise (SwSample sample);
/* The 95% interval of a `share`, from 0 to 1, of `n` people. */
SwInterval sw_find_wilson_interval (double share, guint64 n);
SwTest sw_test_fisher (SwProportion first, SwProportion second);
/* Mann and Whitney's U, by the normal approximation with corrections for ties and continuity. Each
 * side has the number of its people at each of `n_values` rising values. */
SwTest sw_test_mann_whitney (const guint64 *first, const guint64 *second, guint n_values);
/* Draws `n_drawn` of the people without replacement, and returns how many of them are marked. */
guint64 sw_draw_marked (GRand *rand, SwProportion people, guint64 n_drawn);
