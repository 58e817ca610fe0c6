#include "census/census.h"

#include "census/estimate.h"
#include "census/exact.h"
#include "core/search-error.h"

/* Enough for every length on 25 dots. */
static const gsize USUAL_MAX_BYTES = (gsize) 256 << 20;
static const gsize EXACT_MAX_BYTES = (gsize) 1 << 30;

/* Puts the lengths from census->min_length to `reach` into a census that may hold estimates. */
static gboolean
add_exact_lengths (const SwCensusLayout *layout, guint reach, const SwMonitor *monitor,
                   SwCensus *census, GError **error)
{
  SwTally by_length[SW_MAX_DOTS + 1] = { 0 };
  const SwCount rest = census->total;
  SwTally total = 0;

  if (reach >= census->min_length &&
      !sw_census_count_exactly (layout, reach, monitor, by_length, error))
    return FALSE;

  for (guint length = census->min_length; length <= reach; length++) {
    census->by_length[length] = sw_count_exact (by_length[length]);
    total += by_length[length];
  }

  const double known = (double) total;

  census->total =
      rest.kind == SW_COUNT_ESTIMATE
          ? sw_count_estimate (known + rest.estimate, known + rest.low, known + rest.high)
          : sw_count_exact (total);
  sw_monitor_report (monitor, 1);

  return TRUE;
}

static gboolean
take_census (const SwGrid *grid, SwRules rules, gboolean may_estimate, const SwMonitor *monitor,
             SwCensus *census, GError **error)
{
  const guint min_length = census->min_length;
  const guint max_length = census->max_length;

  g_assert (min_length >= 1 && max_length <= grid->n_dots);

  g_autoptr (SwCensusLayout) layout =
      sw_census_layout_new (grid, rules, max_length, monitor, error);
  if (layout == NULL)
    return FALSE;

  const guint reach =
      sw_census_get_reach (layout, max_length, may_estimate ? USUAL_MAX_BYTES : EXACT_MAX_BYTES);
  const guint first_estimated = MAX (min_length, reach + 1);

  if (first_estimated > max_length)
    return add_exact_lengths (layout, reach, monitor, census, error);
  if (!may_estimate) {
    g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_TOO_LARGE, "too-large");
    return FALSE;
  }

  SwStage sampling = { monitor, 0, 0.5 };
  SwStage counting = { monitor, 0.5, 1 };
  const SwMonitor sampling_monitor = sw_stage_get_monitor (&sampling);
  const SwMonitor counting_monitor = sw_stage_get_monitor (&counting);

  if (!sw_census_estimate (grid, rules, first_estimated, max_length, &sampling_monitor, census,
                           error))
    return FALSE;

  census->min_length = min_length;
  return add_exact_lengths (layout, reach, &counting_monitor, census, error);
}

gboolean
sw_census_take (const SwGrid *grid, SwRules rules, guint min_length, guint max_length,
                const SwMonitor *monitor, SwCensus *census, GError **error)
{
  g_autoptr (GError) failure = NULL;

  *census = (SwCensus){ .min_length = min_length, .max_length = max_length };
  if (take_census (grid, rules, TRUE, monitor, census, &failure))
    return TRUE;
  if (g_error_matches (failure, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_MEMORY))
    return sw_census_estimate (grid, rules, min_length, max_length, monitor, census, error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
sw_census_take_exactly (const SwGrid *grid, SwRules rules, guint min_length, guint max_length,
                        const SwMonitor *monitor, SwCensus *census, GError **error)
{
  *census = (SwCensus){ .min_length = min_length, .max_length = max_length };
  return take_census (grid, rules, FALSE, monitor, census, error);
}
