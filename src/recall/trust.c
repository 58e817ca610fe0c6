/* The likelihood of a large grid is an extrapolation, so it must not be able to bury the very thing
 * that the owner drew. Each drawing therefore weighs at least a set share of the whole field. A
 * shape divides that share among its ways, and answers that disagree reduce it as usual. With n
 * witnesses each gets 1 ÷ n² of it: they take turns at being right, and they also check each other.
 *
 * The field is measured without regard to the tried patterns, so they still move nothing. */
#include "recall/trust.h"

#include "recall/slips.h"

#include <math.h>

/* Returns log₂ of the total weight of the regular patterns that fit, or −∞. */
static double
weigh_field (const SwField *field, const SwMonitor *monitor)
{
  double top = -G_MAXFLOAT;
  /* In proportion to 2^top. */
  double sum = 0;

  for (guint i = 0; i < field->n_regular && sw_may_go_on (i, monitor); i++) {
    const SwScore *score = sw_field_get_score (field, i);

    SW_FOR_EACH_LANE (lane) {
      const double weight = score->prior[lane] + score->support[lane];

      if (!sw_lane_set_has (score->fitting, lane))
        continue;
      sum = weight > top ? sum * exp2 (top - weight) + 1 : sum + exp2 (weight - top);
      top = MAX (top, weight);
    }
  }
  return top + log2 (sum);
}

/* `least` is log₂ of what `pattern` is to weigh if it agrees with every answer. */
static void
raise_pattern (const SwEvidence *evidence, SwField *field, const SwPattern *pattern, double least)
{
  const SwPattern first_image = sw_symmetries_find_first_image (&evidence->symmetries, pattern);
  const SwSymmetry lane = sw_symmetries_find_lane (&evidence->symmetries, &first_image, pattern);
  const SwSortKey key = sw_get_sort_key (&first_image);

  for (guint i = 0; i < field->n_regular; i++) {
    const SwOrbit *orbit = sw_field_get_orbit (field, i);

    if (orbit->key == key && sw_pattern_equal (&orbit->pattern, &first_image)) {
      SwScore *score = sw_field_get_score (field, i);
      SwLanes raised = SW_LANES_OF (least);

      sw_answer_weights_apply (evidence->answers, orbit, &raised);
      score->support[lane] = MAX (score->support[lane], raised[lane] - score->prior[lane]);
      return;
    }
  }
}

void
sw_trust_drawings (const SwEvidence *evidence, SwField *field, const SwMonitor *monitor)
{
  const guint n_witnesses = evidence->n_witnesses;

  if (n_witnesses == 0)
    return;

  const double least =
      weigh_field (field, monitor) + log2 (sw_doubts.simply_right / (n_witnesses * n_witnesses));

  for (guint w = 0; w < n_witnesses && isfinite (least); w++) {
    const GArray *variants = sw_witness_get_testimony (evidence->witnesses[w])->variants;

    for (guint i = 0; i < variants->len && sw_may_go_on (i, monitor); i++) {
      const SwVariant *variant = &g_array_index (variants, SwVariant, i);

      if (variant->difference == SW_DIFFERENCE_NONE)
        raise_pattern (evidence, field, &variant->pattern, least + log2 (variant->weight));
    }
  }
}
