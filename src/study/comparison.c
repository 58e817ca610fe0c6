#include "study/comparison.h"

#include "core/counted-habits.h"
#include "core/likelihood.h"

/* Fills `chosen` with the largest groups in rising order, and returns how many. Of two groups of
 * one size, the earlier stays. */
static guint
choose_groups (const SwDataSet *set, guint chosen[SW_MAX_COMPARED_GROUPS])
{
  guint n_chosen = 0;

  for (guint group = 0; group < sw_data_set_get_n_groups (set); group++) {
    if (n_chosen == SW_MAX_COMPARED_GROUPS) {
      guint smallest = 0;

      for (guint i = 1; i < n_chosen; i++)
        if (sw_data_set_get_group (set, chosen[i])->n_people <=
            sw_data_set_get_group (set, chosen[smallest])->n_people)
          smallest = i;
      if (sw_data_set_get_group (set, group)->n_people <=
          sw_data_set_get_group (set, chosen[smallest])->n_people)
        continue;
      for (n_chosen--; smallest < n_chosen; smallest++)
        chosen[smallest] = chosen[smallest + 1];
    }
    if (sw_data_set_get_group (set, group)->n_people > 0)
      chosen[n_chosen++] = group;
  }
  return n_chosen;
}

SwComparison *
sw_comparison_new (const SwAnalysis *analysis, const SwMonitor *monitor, GError **error)
{
  const SwDataSet *set = sw_analysis_get_data_set (analysis);
  /* Each step would report its own progress, which would run backwards from one to the next. */
  const SwMonitor quiet = sw_monitor_get_quiet (monitor);
  g_autofree SwComparison *comparison = g_new0 (SwComparison, 1);
  guint chosen[SW_MAX_COMPARED_GROUPS] = { 0 };

  for (guint group = 0; group < sw_data_set_get_n_groups (set); group++)
    comparison->n_groups += sw_data_set_get_group (set, group)->n_people > 0;
  comparison->n_people = sw_data_set_count_people (set);
  comparison->n_studies = choose_groups (set, chosen);
  for (guint i = 0; i < comparison->n_studies; i++) {
    if (!sw_analysis_measure (analysis, chosen[i], &quiet, &comparison->studies[i], error))
      return NULL;
    sw_monitor_report (monitor, (i + 1.0) / (comparison->n_studies + 1));
  }

  if (!sw_orderings_count (sw_data_set_get_grid (set), sw_data_set_get_rules (set), &quiet,
                           &comparison->orderings, error))
    return NULL;
  return g_steal_pointer (&comparison);
}

static void
copy_counts (SwStudy *study)
{
  const SwCountedHabits *counted = &sw_counted_habits;

  study->n_people = counted->n_patterns;
  for (guint dot = 0; dot < SW_COUNTED_DOTS; dot++) {
    study->starts[dot] = counted->first_dot[dot];
    study->ends[dot] = counted->last_dot[dot];
    study->lengths[dot + 1] = counted->length[dot + 1];
  }

  study->informed = sw_curve_new (SW_N_COUNTED_COMMON);
  for (guint i = 0; i < SW_N_COUNTED_COMMON; i++) {
    sw_curve_add (&study->informed, i + 1, sw_counted_habits_get_share (counted->common[i].count));
    if (i < SW_N_COMMONEST)
      study->commonest[study->n_commonest++] =
          (SwChoice){ counted->common[i].count, sw_counted_habits_get_common (i) };
  }
}

static SwCurve
predict_curve (const SwGrid *grid, const SwGuessOrder *order)
{
  const SwLikelihood *model = sw_likelihood_get (grid);
  const GArray *patterns = order->patterns;
  SwCurve curve = sw_curve_new (order->reach);

  for (guint i = 0; i < patterns->len; i++) {
    const SwCost cost = sw_likelihood_get_cost (model, &g_array_index (patterns, SwPattern, i));

    sw_curve_add (&curve, i + 1, sw_cost_to_probability (cost));
  }
  return curve;
}

SwComparison *
sw_comparison_new_built_in (const SwMonitor *monitor, GError **error)
{
  const SwGrid *grid = sw_grid_get (SW_COUNTED_SIDE, SW_COUNTED_SIDE);
  g_autoptr (SwGuessOrder) order = sw_guess_order_new (grid, SW_RULES_STRICT, monitor, error);
  g_autofree SwComparison *comparison = g_new0 (SwComparison, 1);
  SwStudy *study = &comparison->studies[0];

  if (order == NULL ||
      !sw_orderings_count (grid, SW_RULES_STRICT, monitor, &comparison->orderings, error))
    return NULL;

  study->grid = grid;
  copy_counts (study);
  study->stranger = predict_curve (grid, order);
  comparison->n_groups = comparison->n_studies = 1;
  comparison->n_people = study->n_people;
  return g_steal_pointer (&comparison);
}
