/* What papers report about a set of patterns. docs/study.md defines each measure. */
#pragma once

#include "study/curve.h"
#include "study/data-set.h"
#include "study/guess-order.h"

enum {
  SW_N_COMMONEST = 10,
  SW_N_REPORTED_TRIES = 5,
  SW_N_ALPHAS = 3,
};

/* The numbers of tries at which the share guessed is reported: 3, 5, 10, 20 and 30. */
extern const guint sw_reported_tries[SW_N_REPORTED_TRIES];
/* The values of α for the entropy, in percent: 10, 20 and 50. */
extern const guint sw_alpha_percents[SW_N_ALPHAS];

typedef enum {
  SW_MEAN_DOTS,
  SW_MEAN_STROKE_LENGTH,
  SW_MEAN_CROSSINGS,
  SW_MEAN_KNIGHT_MOVES,
  SW_MEAN_JUMPS,
  SW_N_MEANS,
} SwMean;

/* Partial guessing entropy, for a guesser who stops after finding a share α of the people. */
typedef struct {
  double bits;
  /* Whether that share takes in patterns seen only once, whose true shares the sample cannot tell.
   */
  gboolean sample_is_too_small;
} SwEntropy;

/* A plain value. With no people, every mean, share and entropy is NAN. */
typedef struct {
  const SwGrid *grid;
  /* (nullable): borrowed from the data set. */
  const char *group_name;
  guint64 n_people;
  guint n_distinct;
  guint n_skipped;
  /* Numbers of people, by length and by dot. */
  guint64 lengths[SW_MAX_DOTS + 1];
  guint64 starts[SW_MAX_DOTS];
  guint64 ends[SW_MAX_DOTS];
  guint n_commonest;
  SwChoice commonest[SW_N_COMMONEST];
  double means[SW_N_MEANS];
  /* For a guesser who knows this very data, and tries its commonest patterns first. */
  SwCurve informed;
  /* For one who follows an SwGuessOrder. */
  SwCurve stranger;
  gboolean stranger_is_approximate;
  SwEntropy entropy[SW_N_ALPHAS];
} SwStudy;

/* Measures one group of `set`. `order` is for the same grid and rules. Fails only when cancelled.
 */
gboolean sw_study_measure (const SwDataSet *set, guint group, const SwGuessOrder *order,
                           const SwMonitor *monitor, SwStudy *study, GError **error);
