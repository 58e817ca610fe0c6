/* How varied a set of patterns is: the measures that need only how often each was chosen. They all
 * depend on the number of people, so groups can be compared by them only at one size. */
#pragma once

#include <glib.h>

enum {
  SW_N_REPORTED_TRIES = 5,
  SW_N_ALPHAS = 3,
  SW_MAX_SAMPLES = 101,
};

/* The numbers of tries at which the share guessed is reported: 3, 5, 10, 20 and 30. */
extern const guint sw_reported_tries[SW_N_REPORTED_TRIES];
/* The values of α for the entropy, in percent: 10, 20 and 50. */
extern const guint sw_alpha_percents[SW_N_ALPHAS];

/* With no people, every figure is NAN. */
typedef struct {
  /* The share guessed by someone who tries the commonest patterns first. */
  double success[SW_N_REPORTED_TRIES];
  /* Partial guessing entropy in bits, for a guesser who stops after finding a share α. */
  double entropy[SW_N_ALPHAS];
  /* Whether that share takes in patterns seen only once, whose true shares no sample can tell. */
  gboolean is_too_small[SW_N_ALPHAS];
} SwVariety;

/* `counts` has the number of people for each of `n_counts` patterns, greatest first. */
SwVariety sw_variety_find (const guint64 *counts, guint n_counts);
/* The median of each figure over an odd number of seeded samples, each of `size` of those people.
 */
SwVariety sw_variety_find_at_size (const guint64 *counts, guint n_counts, guint64 size,
                                   guint n_samples);
