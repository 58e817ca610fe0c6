/* Fitting the weights of the 3×3 model to the counted habits. */
#pragma once

#include "core/weights.h"

/* How often each feature was counted. */
SwFeatures sw_fit_get_counts (void);
/* What each weight's square is multiplied by in the penalty. */
SwFeatures sw_fit_get_penalties (void);
/* Finds the weights that make the counts likeliest, less the penalty. There, for every feature,
 *
 *     counted − expected = 2 × penalty × weight.
 *
 * Returns FALSE if it could not get close enough to that. */
gboolean sw_fit_weights (SwFeatures *weights);

enum {
  SW_N_FEATURES = sizeof (SwFeatures) / sizeof (double),
};

/* For sums over all features, whatever their kind. */
typedef union {
  SwFeatures features;
  double all[SW_N_FEATURES];
} SwFeatureVector;
