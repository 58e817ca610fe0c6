/* The model is a mixture. The families give chances to some patterns outright, and the step costs
 * spread what is left over all patterns. A common pattern has both, and its cost is kept in a
 * table.
 */
#include "core/likelihood.h"

#include "core/lazy.h"
#include "core/step-costs.h"

#include <stdlib.h>

/* A common pattern. */
typedef struct {
  SwScored scored;
  SwFamily family;
  /* All that the families give it, and the most that any one gave at once. */
  double chance;
  double largest_part;
} Member;

struct SwLikelihood {
  const SwGrid *grid;
  /* From the SwPattern inside each Member to that Member, which it owns. */
  GHashTable *members;
  /* The members again, in likely order. */
  guint n_common;
  SwScored *common;
  SwDotSet *common_dots;
  /* The chance that the families have left. */
  double summed_share;
  SwStepCosts costs;
};

static void
add_member (const SwPattern *pattern, SwFamily family, double chance, gpointer user_data)
{
  SwLikelihood *model = user_data;
  Member *member = g_hash_table_lookup (model->members, pattern);

  if (member == NULL) {
    member = g_new0 (Member, 1);
    member->scored.pattern = *pattern;
    g_hash_table_insert (model->members, &member->scored.pattern, member);
  }
  if (family != SW_FAMILY_NONE && chance > member->largest_part) {
    member->family = family;
    member->largest_part = chance;
  }
  member->chance += chance;
  model->summed_share -= chance;
}

static int
compare_scored (gconstpointer a, gconstpointer b)
{
  return sw_scored_compare (a, b);
}

static void
score_members (SwLikelihood *model)
{
  GHashTableIter iter;
  gpointer value = NULL;

  model->common = g_new (SwScored, g_hash_table_size (model->members));
  g_hash_table_iter_init (&iter, model->members);
  while (g_hash_table_iter_next (&iter, NULL, &value)) {
    Member *member = value;
    const SwCost summed = sw_step_costs_add_up (&model->costs, &member->scored.pattern);

    member->scored.cost =
        sw_cost_from_probability (member->chance + sw_cost_to_probability (summed));
    model->common[model->n_common++] = member->scored;
  }

  qsort (model->common, model->n_common, sizeof *model->common, compare_scored);
  model->common_dots = g_new (SwDotSet, model->n_common);
  for (guint i = 0; i < model->n_common; i++)
    model->common_dots[i] = sw_pattern_get_dots (&model->common[i].pattern);
}

static SwLikelihood *
build_model (const SwGrid *grid)
{
  SwLikelihood *model = g_new0 (SwLikelihood, 1);

  model->grid = grid;
  model->members = sw_pattern_table_new (NULL, g_free);
  model->summed_share = 1;
  if (sw_likelihood_is_extrapolated (model)) {
    const SwLikelihood *small = sw_likelihood_get (sw_grid_get_default ());

    sw_families_visit (grid, small->common, small->n_common, add_member, model);
    sw_step_costs_extrapolate (&model->costs, grid, model->summed_share);
  } else {
    g_autofree SwOdds *odds = sw_odds_new (&sw_fitted_weights);

    sw_families_visit_3x3 (add_member, model);
    sw_step_costs_from_odds (&model->costs, odds, model->summed_share);
  }
  score_members (model);

  return model;
}

static void
free_model (SwLikelihood *model)
{
  g_hash_table_unref (model->members);
  g_free (model->common);
  g_free (model->common_dots);
  g_free (model);
}

const SwLikelihood *
sw_likelihood_get (const SwGrid *grid)
{
  static SwLikelihood *models[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1];
  SwLikelihood **slot = &models[grid->rows][grid->columns];

  if (g_atomic_pointer_get (slot) == NULL)
    sw_publish_once (slot, build_model (grid), free_model);

  return g_atomic_pointer_get (slot);
}

SwCost
sw_likelihood_get_cost (const SwLikelihood *model, const SwPattern *pattern)
{
  const Member *member = g_hash_table_lookup (model->members, pattern);

  return member != NULL ? member->scored.cost : sw_step_costs_add_up (&model->costs, pattern);
}

const SwCost *
sw_likelihood_get_steps (const SwLikelihood *model, SwDot previous, SwDot last)
{
  if (last == SW_NO_DOT)
    return model->costs.starts;

  return model->costs.steps[previous == SW_NO_DOT ? last : previous][last];
}

SwCost
sw_likelihood_get_ending (const SwLikelihood *model, guint length, SwDot last)
{
  return model->costs.endings[length][last];
}

gboolean
sw_likelihood_is_extrapolated (const SwLikelihood *model)
{
  return model->grid != sw_grid_get_default ();
}

const SwScored *
sw_likelihood_list_common (const SwLikelihood *model, guint *n_common)
{
  *n_common = model->n_common;
  return model->common;
}

const SwDotSet *
sw_likelihood_list_common_dots (const SwLikelihood *model)
{
  return model->common_dots;
}

gboolean
sw_likelihood_is_common (const SwLikelihood *model, const SwPattern *pattern)
{
  return g_hash_table_contains (model->members, pattern);
}

SwFamily
sw_likelihood_get_family (const SwLikelihood *model, const SwPattern *pattern)
{
  const Member *member = g_hash_table_lookup (model->members, pattern);

  return member != NULL ? member->family : SW_FAMILY_NONE;
}
