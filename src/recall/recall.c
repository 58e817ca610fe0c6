/* A noisy channel, as in a spelling checker:
 *
 *     chance of a pattern ∝ its likelihood × how well it explains each thing remembered.
 *
 * First comes a field of scored patterns: all those of a small grid, or those that explore.c finds.
 * The list, the chances, the heat and the next question are then all sums over that field. */
#include "recall/explore.h"
#include "recall/grounds.h"
#include "recall/questions.h"
#include "recall/trust.h"
#include "search/shortlist.h"

#include <math.h>
#include <stdlib.h>

/* An orbit whose best image weighs this many bits less than the very best adds nothing to a sum. */
static const float negligible_bits = 40;

static SwField
score_catalogue (SwEvidence *evidence, const SwMonitor *monitor)
{
  GArray *orbits = sw_orbit_list_all (&evidence->symmetries, monitor);

  if (orbits == NULL)
    return (SwField){ 0 };

  SwField field = {
    .orbits = orbits,
    .scores = g_array_new (FALSE, FALSE, sizeof (SwScore)),
    .n_regular = orbits->len,
    .n_listable = orbits->len,
  };

  sw_evidence_score (evidence, &field, monitor);
  return field;
}

typedef struct {
  SwPattern first_image;
  SwSortKey key;
  SwLaneSet lanes;
} TriedOrbit;

static int
compare_tried (gconstpointer a, gconstpointer b)
{
  return sw_pattern_compare (&((const TriedOrbit *) a)->first_image,
                             &((const TriedOrbit *) b)->first_image);
}

static int
compare_with_tried (gconstpointer a, gconstpointer b)
{
  const SwOrbit *orbit = a;
  const TriedOrbit *tried = b;

  if (orbit->key != tried->key)
    return orbit->key < tried->key ? -1 : 1;
  return sw_pattern_compare (&orbit->pattern, &tried->first_image);
}

/* Returns: (transfer full) (element-type TriedOrbit): each once, in dot order. */
static GArray *
list_tried_orbits (const SwEvidence *evidence)
{
  GArray *orbits = g_array_new (FALSE, FALSE, sizeof (TriedOrbit));
  guint n_distinct = 0;

  const SwMemory *memory = &evidence->query->memory;
  const guint n_said = memory->n_skips + memory->n_old_patterns;

  for (guint i = 0; i < n_said + sw_query_get_n_tried (evidence->query); i++) {
    const SwPattern *tried = i < memory->n_skips ? &memory->skips[i]
                             : i < n_said        ? &memory->old_patterns[i - memory->n_skips]
                                                 : sw_query_get_tried (evidence->query, i - n_said);
    TriedOrbit orbit = { .first_image =
                             sw_symmetries_find_first_image (&evidence->symmetries, tried) };

    orbit.key = sw_get_sort_key (&orbit.first_image);
    orbit.lanes = 1 << sw_symmetries_find_lane (&evidence->symmetries, &orbit.first_image, tried);
    g_array_append_val (orbits, orbit);
  }

  g_array_sort (orbits, compare_tried);
  for (guint i = 0; i < orbits->len; i++) {
    TriedOrbit *all = &g_array_index (orbits, TriedOrbit, 0);

    if (n_distinct > 0 && compare_tried (&all[n_distinct - 1], &all[i]) == 0)
      all[n_distinct - 1].lanes |= all[i].lanes;
    else
      all[n_distinct++] = all[i];
  }
  return g_array_set_size (orbits, n_distinct);
}

/* Takes the tried patterns out of those that fit. Returns whether any was among them. */
static gboolean
strike_off_tried (const SwEvidence *evidence, SwField *field, const SwMonitor *monitor)
{
  g_autoptr (GArray) tried = list_tried_orbits (evidence);
  gboolean struck_any = FALSE;

  for (guint i = 0; tried->len > 0 && i < field->orbits->len && sw_may_go_on (i, monitor); i++) {
    const TriedOrbit *found = bsearch (sw_field_get_orbit (field, i), tried->data, tried->len,
                                       sizeof *found, compare_with_tried);
    SwScore *score = sw_field_get_score (field, i);

    if (found != NULL) {
      struck_any |= (score->fitting & found->lanes) != 0;
      score->fitting &= ~found->lanes;
    }
  }
  return struck_any;
}

/* Costs are −log₂ of weights, as the likelihood's are, so equal ones fall into dot order. */
static void
shortlist_best (const SwEvidence *evidence, const SwField *field, const SwMonitor *monitor,
                SwShortlist *best)
{
  SwCost ceiling = SW_COST_INFINITE;

  for (guint i = 0; i < field->n_listable && sw_may_go_on (i, monitor); i++) {
    const SwScore *score = sw_field_get_score (field, i);
    const SwLaneIntegers costs = __builtin_convertvector(
        (score->prior + score->support) * (float) -SW_COST_PER_BIT, SwLaneIntegers);

    SW_FOR_EACH_LANE (lane)
      if (costs[lane] <= ceiling && sw_lane_set_has (score->fitting, lane)) {
        const SwPattern *pattern = &sw_field_get_orbit (field, i)->pattern;

        sw_shortlist_offer (
            best,
            &(SwScored){ costs[lane], sw_symmetries_map (&evidence->symmetries, lane, pattern) });
        ceiling = sw_shortlist_get_ceiling (best);
      }
  }
  sw_shortlist_sort (best, monitor);
}

/* Weights go into the survey in proportion to the best pattern's, whose log₂ is `top`. */
SW_WIDE_LANES static void
survey_field (const SwField *field, float top, const SwMonitor *monitor, SwSurvey *survey)
{
  const SwLanes least = SW_LANES_OF (-negligible_bits);

  for (guint i = 0; i < field->orbits->len && sw_may_go_on (i, monitor); i++) {
    const SwScore *score = sw_field_get_score (field, i);
    SwLanes weights = score->prior + score->support - top;

    if ((sw_lanes_find_less (&least, &weights) & score->fitting) == 0)
      continue;
    /* Most orbits fit whole, and none but a sample can pass the best pattern. */
    if (score->fitting != G_MAXUINT8 || i >= field->n_listable)
      SW_FOR_EACH_LANE (lane)
        weights[lane] = sw_lane_set_has (score->fitting, lane)
                            ? MIN (weights[lane], negligible_bits)
                            : -G_MAXFLOAT;
    sw_lanes_exp2 (&weights);
    sw_survey_add (survey, sw_field_get_orbit (field, i), &weights);
  }
}

static void
conclude (const SwEvidence *evidence, const SwField *field, guint limit, const SwMonitor *monitor,
          SwRecall *recall)
{
  /* The one over shows whether the list is complete. */
  g_auto (SwShortlist) best = sw_shortlist_of (limit + 1);
  g_autofree SwSurvey *survey = sw_survey_new (&evidence->symmetries);

  shortlist_best (evidence, field, monitor, &best);
  if (best.items->len == 0)
    return;

  const SwCost least_cost = sw_shortlist_get (&best, 0)->cost;

  survey_field (field, (float) -least_cost / SW_COST_PER_BIT, monitor, survey);
  if (!sw_monitor_check (monitor, NULL))
    return;

  const double total = sw_survey_get_total (survey);

  sw_survey_find_heat (survey, &recall->heat);
  recall->has_question =
      sw_survey_choose_question (survey, &evidence->query->memory, &recall->question);

  recall->is_complete = !recall->is_approximate && best.items->len <= limit;
  for (guint i = 0; i < MIN (best.items->len, limit) && sw_monitor_check (monitor, NULL); i++) {
    const SwScored *scored = sw_shortlist_get (&best, i);
    const SwCandidate candidate = {
      .pattern = scored->pattern,
      .chance = MIN (sw_cost_to_probability (scored->cost - least_cost) / total, 1),
      .grounds = sw_find_grounds (evidence, &scored->pattern),
    };

    g_array_append_val (recall->candidates, candidate);
    if (i > 0 && i <= SW_RECALL_MAX_VARIED)
      g_array_append_val (recall->varied, candidate);
  }
}

SwRecall *
sw_recall (const SwQuery *query, guint limit, const SwMonitor *monitor, GError **error)
{
  g_autoptr (SwEvidence) evidence = sw_evidence_new (query, monitor);
  g_autoptr (SwRecall) recall = g_new0 (SwRecall, 1);
  g_auto (SwField) field = { 0 };

  recall->candidates = g_array_new (FALSE, FALSE, sizeof (SwCandidate));
  recall->varied = g_array_new (FALSE, FALSE, sizeof (SwCandidate));
  recall->is_approximate = query->grid->n_dots > SW_MAX_CATALOGUED_DOTS;

  if (sw_monitor_check (monitor, NULL))
    field = recall->is_approximate ? sw_explore (evidence, monitor)
                                   : score_catalogue (evidence, monitor);
  if (field.orbits != NULL && sw_monitor_check (monitor, NULL))
    sw_evidence_allow_for_false_memory (evidence, &field, monitor);
  if (field.orbits != NULL && recall->is_approximate && sw_monitor_check (monitor, NULL))
    sw_trust_drawings (evidence, &field, monitor);
  if (field.orbits != NULL && sw_monitor_check (monitor, NULL)) {
    recall->why_empty =
        strike_off_tried (evidence, &field, monitor) ? SW_REASON_ALL_TRIED : SW_REASON_CLUES;
    conclude (evidence, &field, CLAMP (limit, 1, SW_RECALL_MAX_LIMIT), monitor, recall);
  }
  recall->is_poor = sw_find_outlook (sw_recall_sum_chances (recall, 1)) == SW_OUTLOOK_LONG_SHOT;
  recall->offers_second_look = recall->is_poor && query->memory.n_skips > 0;
  return sw_monitor_check (monitor, error) ? g_steal_pointer (&recall) : NULL;
}

void
sw_recall_free (SwRecall *recall)
{
  g_array_unref (recall->candidates);
  g_array_unref (recall->varied);
  g_free (recall);
}

double
sw_recall_sum_chances (const SwRecall *recall, guint n_first)
{
  double sum = 0;

  for (guint i = 0; i < MIN (n_first, recall->candidates->len); i++)
    sum += sw_recall_get_candidate (recall, i)->chance;
  return MIN (sum, 1);
}

struct SwRecaller {
  gboolean unused;
};

SwRecaller *
sw_recaller_new (void)
{
  return g_new0 (SwRecaller, 1);
}

void
sw_recaller_free (SwRecaller *recaller)
{
  g_free (recaller);
}

SwRecall *
sw_recaller_rank (SwRecaller *recaller, const SwQuery *query, guint limit, const SwMonitor *monitor,
                  GError **error)
{
  g_return_val_if_fail (recaller != NULL, NULL);

  return sw_recall (query, limit, monitor, error);
}

SwOutlook
sw_find_outlook (double chance)
{
  return chance >= 0.25   ? SW_OUTLOOK_GOOD
         : chance >= 0.05 ? SW_OUTLOOK_WORTH_A_TRY
                          : SW_OUTLOOK_LONG_SHOT;
}
