#include "study/study.h"

#include "rating/traits.h"

enum {
  CHOICES_BETWEEN_CHECKS = 4096,
  /* Samples are taken until about this many people have been drawn. Large ones vary little. */
  SAMPLING_BUDGET = 1000000,
  MIN_SAMPLES = 3,
};

struct SwAnalysis {
  const SwDataSet *set;
  SwGuessOrder *order;
  /* (nullable) */
  SwGuessOrder *trained_order;
  /* (nullable): one for each group. */
  SwRecollection *recollections;
  guint64 equal_size;
  guint n_samples;
  /* The first group that has any people, or else the number of groups. */
  guint first_group;
  SwStudy first;
};

/* `place` counts from 0. Curves are left as sums. */
static void
add_choice (SwStudy *study, const SwChoice *choice, guint place, const SwAnalysis *analysis)
{
  const SwPattern *pattern = &choice->pattern;
  const guint guess = sw_guess_order_look_up (analysis->order, pattern);

  study->lengths[pattern->length] += choice->count;
  study->starts[pattern->dots[0]] += choice->count;
  study->ends[sw_pattern_get_last (pattern)] += choice->count;
  if (place < SW_N_COMMONEST)
    study->commonest[study->n_commonest++] = *choice;

  sw_curve_add (&study->informed, place + 1, (double) choice->count);
  sw_curve_add (&study->stranger, guess, (double) choice->count);
  if (guess <= SW_TESTED_TRIES)
    study->n_guessed += choice->count;
  if (analysis->trained_order != NULL)
    sw_curve_add (&study->trained, sw_guess_order_look_up (analysis->trained_order, pattern),
                  (double) choice->count);
}

static gboolean
measure (const SwAnalysis *analysis, guint group, const SwMonitor *monitor, SwStudy *study,
         GError **error)
{
  const SwDataSet *set = analysis->set;
  const guint reach = analysis->order->reach;
  g_autoptr (GPtrArray) choices = sw_data_set_list_choices (set, group);
  const gsize n = choices->len;
  g_autofree guint64 *counts = g_new (guint64, n + 1);
  /* All the values of one feature, and then those of the next. */
  g_autofree double *values = g_new (double, SW_N_FEATURES *(n + 1));

  *study = (SwStudy){
    .grid = sw_data_set_get_grid (set),
    .group_name = sw_data_set_get_group (set, group)->name,
    .n_people = sw_data_set_get_group (set, group)->n_people,
    .n_distinct = n,
    .n_skipped = sw_data_set_get_group (set, group)->n_skipped,
    .informed = sw_curve_new (SW_MAX_CURVE_TRIES),
    .stranger = sw_curve_new (reach),
    .stranger_is_approximate = !analysis->order->is_proved,
    .trained = sw_curve_new (analysis->trained_order != NULL ? reach : 0),
    .equal_size = analysis->equal_size,
    .n_samples = analysis->n_samples,
    .recollection = analysis->recollections != NULL ? &analysis->recollections[group] : NULL,
  };

  for (guint place = 0; place < n; place++) {
    const SwChoice *choice = choices->pdata[place];
    const SwTraits traits = sw_traits_find (study->grid, &choice->pattern);
    const double features[SW_N_FEATURES] = {
      [SW_FEATURE_DOTS] = choice->pattern.length,
      [SW_FEATURE_STROKE_LENGTH] = traits.euclidean_length,
      [SW_FEATURE_CROSSINGS] = traits.n_crossings,
      [SW_FEATURE_KNIGHT_MOVES] = traits.n_knight_moves,
      [SW_FEATURE_JUMPS] = traits.n_jumps,
    };

    if (place % CHOICES_BETWEEN_CHECKS == 0 && !sw_monitor_check (monitor, error))
      return FALSE;
    add_choice (study, choice, place, analysis);
    counts[place] = choice->count;
    for (SwFeature feature = 0; feature < SW_N_FEATURES; feature++)
      values[feature * n + place] = features[feature];
  }

  for (SwFeature feature = 0; feature < SW_N_FEATURES; feature++)
    study->features[feature] = sw_summarise ((SwSample){ &values[feature * n], counts, n });
  sw_curve_divide (&study->informed, (double) study->n_people);
  sw_curve_divide (&study->stranger, (double) study->n_people);
  sw_curve_divide (&study->trained, (double) study->n_people);
  study->variety = sw_variety_find (counts, n);
  study->equal_variety = sw_variety_find_at_size (counts, n, study->equal_size, study->n_samples);
  return TRUE;
}

gboolean
sw_analysis_measure (const SwAnalysis *analysis, guint group, const SwMonitor *monitor,
                     SwStudy *study, GError **error)
{
  g_return_val_if_fail (group < sw_data_set_get_n_groups (analysis->set), FALSE);

  const SwStudy *first = &analysis->first;

  if (group == analysis->first_group)
    *study = *first;
  else if (!measure (analysis, group, monitor, study, error))
    return FALSE;

  if (group > analysis->first_group) {
    study->tested_against = first->group_name;
    study->guessed_test = sw_test_fisher ((SwProportion){ first->n_guessed, first->n_people },
                                          (SwProportion){ study->n_guessed, study->n_people });
    study->dots_test = sw_test_mann_whitney (first->lengths, study->lengths, SW_MAX_DOTS + 1);
  }
  return TRUE;
}

static void
plan_comparisons (SwAnalysis *analysis)
{
  const SwDataSet *set = analysis->set;
  const guint n_groups = sw_data_set_get_n_groups (set);

  analysis->first_group = n_groups;
  for (guint group = 0; group < n_groups; group++) {
    const guint64 n_people = sw_data_set_get_group (set, group)->n_people;

    if (n_people > 0 && (analysis->equal_size == 0 || n_people < analysis->equal_size)) {
      analysis->first_group = MIN (analysis->first_group, group);
      analysis->equal_size = n_people;
    }
  }

  const guint64 affordable = SAMPLING_BUDGET / MAX (n_groups, 1) / MAX (analysis->equal_size, 1);

  analysis->n_samples = CLAMP (affordable | 1, MIN_SAMPLES, SW_MAX_SAMPLES);
}

SwAnalysis *
sw_analysis_new (const SwDataSet *set, const SwDataSet *training, const SwMonitor *monitor,
                 GError **error)
{
  const SwGrid *grid = sw_data_set_get_grid (set);

  g_return_val_if_fail (training == NULL || sw_data_set_get_grid (training) == grid, NULL);

  const SwMonitor quiet = sw_monitor_get_quiet (monitor);
  g_autoptr (SwAnalysis) analysis = g_new0 (SwAnalysis, 1);

  analysis->set = set;
  analysis->order = sw_guess_order_new (grid, sw_data_set_get_rules (set), &quiet, error);
  if (analysis->order == NULL)
    return NULL;
  if (training != NULL)
    analysis->trained_order = sw_guess_order_new_trained (analysis->order, training);
  if (sw_data_set_get_attempts (set) != NULL) {
    analysis->recollections = sw_recollections_find (set, monitor, error);
    if (analysis->recollections == NULL)
      return NULL;
  }

  plan_comparisons (analysis);
  if (analysis->equal_size > 0 &&
      !measure (analysis, analysis->first_group, monitor, &analysis->first, error))
    return NULL;
  return g_steal_pointer (&analysis);
}

void
sw_analysis_free (SwAnalysis *analysis)
{
  g_clear_pointer (&analysis->order, sw_guess_order_free);
  g_clear_pointer (&analysis->trained_order, sw_guess_order_free);
  g_free (analysis->recollections);
  g_free (analysis);
}

const SwDataSet *
sw_analysis_get_data_set (const SwAnalysis *analysis)
{
  return analysis->set;
}
