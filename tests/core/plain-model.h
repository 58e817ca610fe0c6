/* The 3×3 model worked out one pattern at a time, with none of the code that sums over states. */
#pragma once

#include "core/weights.h"

/* Adds `amount` to each feature of a 3×3 pattern, as often as the pattern has it. */
void sw_plain_count_features (const SwPattern *pattern, double amount, SwFeatures *counts);
/* By the fitted weights alone.
 * Returns: (transfer full): a chance for each pattern of sw_oracle_list_all(). */
double *sw_plain_fitted_chances (void);
