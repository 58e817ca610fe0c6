#include "plain-model.h"

#include "support/oracle.h"

enum {
  /* Three for the whole, one for the first move, eight moves and seven triples with their turns. */
  MAX_FEATURES = 3 + 1 + 8 + 2 * 7,
};

/* Points to each feature of the pattern within `table`. Returns how many there are. */
static guint
find_features (const SwPattern *pattern, SwFeatures *table, double **found)
{
  const SwDot *dots = pattern->dots;
  double heading = 0;
  guint n_found = 0;

  found[n_found++] = &table->first_dot[dots[0]];
  found[n_found++] = &table->last_dot[sw_pattern_get_last (pattern)];
  found[n_found++] = &table->length[pattern->length];
  found[n_found++] = &table->first_move[dots[0]][dots[1]];
  for (guint i = 1; i < pattern->length; i++) {
    const int down = dots[i] / 3 - dots[i - 1] / 3;
    const int right = dots[i] % 3 - dots[i - 1] % 3;
    const double new_heading = atan2 (down, right);
    const double turn = fabs (new_heading - heading);

    heading = new_heading;
    found[n_found++] = &table->moves[2 + down][2 + right];
    if (i > 1) {
      found[n_found++] = &table->triples[dots[i - 2]][dots[i - 1]][dots[i]];
      found[n_found++] = &table->turns[lround (MIN (turn, 2 * G_PI - turn) / G_PI_4)];
    }
  }
  return n_found;
}

void
sw_plain_count_features (const SwPattern *pattern, double amount, SwFeatures *counts)
{
  double *features[MAX_FEATURES];

  for (guint i = find_features (pattern, counts, features); i-- > 0;)
    *features[i] += amount;
}

double *
sw_plain_fitted_chances (void)
{
  const GArray *all = sw_oracle_list_all (sw_grid_get_default ());
  SwFeatures weights = sw_fitted_weights;
  double *chances = g_new (double, all->len);
  double total = 0;

  for (guint i = 0; i < all->len; i++) {
    double *features[MAX_FEATURES];
    double score = 0;

    for (guint j = find_features (&g_array_index (all, SwPattern, i), &weights, features); j-- > 0;)
      score += *features[j];
    chances[i] = exp (score);
    total += chances[i];
  }
  for (guint i = 0; i < all->len; i++)
    chances[i] /= total;
  return chances;
}
