#include "rating/meters.h"

#include "census/census.h"
#include "core/lazy.h"
#include "rating/traits.h"

#include <math.h>

static double
read_sun (const SwPattern *pattern, const SwTraits *traits)
{
  return pattern->length *
         log2 (traits->euclidean_length + traits->n_meetings + traits->n_overlaps);
}

static double
read_song (const SwPattern *pattern, const SwTraits *traits)
{
  const double variety = __builtin_popcountll (traits->kinds_of_move) / (pattern->length - 1.0);

  return 0.81 * traits->chessboard_length / 15 + 0.04 * variety +
         0.15 * MIN (traits->n_crossings, 5) / 5;
}

static double
read_andriotis (const SwPattern *pattern, const SwTraits *traits)
{
  return (pattern->dots[0] != 0) + MAX (0, pattern->length - 5) +
         (traits->n_changes_of_vector >= 2) + traits->n_knight_moves + traits->n_jumps;
}

SwMeterValues
sw_meters_read (const SwGrid *grid, const SwPattern *pattern)
{
  const SwTraits traits = sw_traits_find (grid, pattern);
  const gboolean is_3x3 = grid == sw_grid_get_default ();

  return (SwMeterValues){ {
      [SW_METER_SUN] = read_sun (pattern, &traits),
      [SW_METER_SONG] = is_3x3 ? read_song (pattern, &traits) : NAN,
      [SW_METER_ANDRIOTIS] = is_3x3 ? read_andriotis (pattern, &traits) : NAN,
  } };
}

/* Whole millionths, so that equal scores tie in whatever order their lengths were added. */
typedef struct {
  guint32 of[SW_N_METERS];
} Scores;

static Scores
score_pattern (const SwGrid *grid, const SwPattern *pattern)
{
  const SwMeterValues values = sw_meters_read (grid, pattern);
  Scores scores;

  for (SwMeter meter = 0; meter < SW_N_METERS; meter++)
    scores.of[meter] = (guint32) lround (values.of[meter] * 1e6);
  return scores;
}

static void
append_scores (const SwGrid *grid, const SwPattern *pattern, gpointer all_scores)
{
  const Scores scores = score_pattern (grid, pattern);

  g_array_append_val (all_scores, scores);
}

/* Returns: (transfer none) (element-type Scores) */
static const GArray *
get_all_scores (void)
{
  static GArray *shared;

  if (g_atomic_pointer_get (&shared) == NULL) {
    GArray *all_scores = g_array_new (FALSE, FALSE, sizeof (Scores));

    sw_census_visit_patterns (sw_grid_get_default (), append_scores, all_scores, NULL, NULL);
    sw_publish_once (&shared, all_scores, g_array_unref);
  }
  return g_atomic_pointer_get (&shared);
}

SwMeterValues
sw_meters_get_percentiles (const SwGrid *grid, const SwPattern *pattern)
{
  SwMeterValues percentiles = { { NAN, NAN, NAN } };

  if (grid != sw_grid_get_default ())
    return percentiles;

  const GArray *all_scores = get_all_scores ();
  const Scores own = score_pattern (grid, pattern);
  const Scores *others = (gconstpointer) all_scores->data;

  for (SwMeter meter = 0; meter < SW_N_METERS; meter++) {
    guint n_lower = 0;

    for (guint i = 0; i < all_scores->len; i++)
      n_lower += others[i].of[meter] < own.of[meter];
    percentiles.of[meter] = 100.0 * n_lower / all_scores->len;
  }

  return percentiles;
}
