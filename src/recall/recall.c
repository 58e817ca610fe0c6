/* A noisy channel, as in a spelling checker:
 *
 *     chance of a pattern ∝ how likely it is chosen × how well it explains each thing remembered.
 *
 * First comes a field of scored patterns: all those of a small grid, or those that explore.c finds.
 * The list, the chances and the next question are then all sums over that field. */
#include "recall/explore.h"
#include "recall/field.h"
#include "recall/grounds.h"
#include "search/shortlist.h"

enum {
  /* A pattern that costs this much more than the best adds nothing to a sum. */
  NEGLIGIBLE_BITS = 32,
  /* The varied patterns are chosen from this many, whatever the limit. */
  N_CONSIDERED = 100,
  /* A large grid is explored again only when this many more patterns have been struck off. */
  SPARE_PATTERNS = 500,
};

struct SwRecaller {
  /* What the field was scored for, and how many of the likeliest patterns it was to hold. */
  SwQuery basis;
  guint n_likeliest;
  /* (nullable) */
  SwEvidence *evidence;
  SwField *field;
};

/* An untried guess. */
typedef struct {
  const SwOrbit *orbit;
  SwSymmetry lane;
  SwScored scored;
} Guess;

/* One ranking of a field. */
typedef struct {
  const SwQuery *query;
  SwField *field;
  Guess guesses[SW_MAX_GUESSES];
  guint n_guesses;
  SwCost skipped[SW_MAX_SKIPS];
  guint n_skipped;
  SwShortlist best;
} Ranking;

SwRecaller *
sw_recaller_new (void)
{
  return g_new0 (SwRecaller, 1);
}

static void
forget (SwRecaller *recaller)
{
  g_clear_pointer (&recaller->field, sw_field_free);
  g_clear_pointer (&recaller->evidence, sw_evidence_free);
}

void
sw_recaller_free (SwRecaller *recaller)
{
  forget (recaller);
  g_free (recaller);
}

/* `query` without all that only reweighs. On a large grid, clues and answers steer the search. */
static SwQuery
find_basis (const SwQuery *query)
{
  SwQuery basis = sw_query_on_grid (query->grid, query->rules);

  basis.marks = query->marks;
  basis.partial = query->partial;
  basis.memory = query->memory;
  basis.memory.n_skips = basis.memory.n_liked = 0;
  if (query->grid->n_dots > SW_MAX_CATALOGUED_DOTS) {
    basis.clues = query->clues;
  } else {
    basis.marks.absent = (SwShape){ 0 };
    sw_memory_copy_answers (&basis.memory, &(SwMemory){ 0 });
  }
  return basis;
}

static void
score (SwRecaller *recaller, const SwQuery *query, const SwMonitor *monitor)
{
  const SwQuery basis = find_basis (query);
  const gboolean is_large = query->grid->n_dots > SW_MAX_CATALOGUED_DOTS;
  const guint n_struck =
      sw_query_get_n_tried (query) + query->memory.n_skips + query->memory.n_old_patterns;
  const guint n_likeliest =
      is_large * (SW_RECALL_MAX_LIMIT + (n_struck / SPARE_PATTERNS + 1) * SPARE_PATTERNS);

  if (recaller->field != NULL && n_likeliest == recaller->n_likeliest &&
      sw_query_equal (&basis, &recaller->basis))
    return;

  forget (recaller);
  recaller->basis = basis;
  recaller->n_likeliest = n_likeliest;
  recaller->evidence = sw_evidence_new (&recaller->basis, monitor);

  guint n_samples = 0;
  GArray *orbits = !sw_monitor_check (monitor, NULL) ? NULL
                   : is_large ? sw_explore (recaller->evidence, n_likeliest, monitor, &n_samples)
                              : sw_orbit_list_all (&recaller->evidence->symmetries, monitor);

  if (orbits != NULL)
    recaller->field = sw_field_new (recaller->evidence, orbits, orbits->len - n_samples, monitor);
  if (!sw_monitor_check (monitor, NULL))
    forget (recaller);
}

/* Takes out of the field all that is not to be listed, and then the untried guesses. Returns
 * whether any of the former fitted the clues. */
static gboolean
strike_off (Ranking *ranking)
{
  const SwMemory *memory = &ranking->query->memory;
  SwField *field = ranking->field;
  gboolean struck_any = FALSE;
  SwSymmetry lane = 0;
  SwCost cost = 0;

  for (guint i = 0; i < sw_query_get_n_tried (ranking->query); i++)
    struck_any |=
        sw_field_strike_off (field, sw_query_get_tried (ranking->query, i), &lane, &cost) != NULL;
  for (guint i = 0; i < memory->n_old_patterns; i++)
    struck_any |= sw_field_strike_off (field, &memory->old_patterns[i], &lane, &cost) != NULL;
  for (guint i = 0; i < memory->n_skips; i++)
    if (sw_field_strike_off (field, &memory->skips[i], &lane, &cost) != NULL)
      ranking->skipped[ranking->n_skipped++] = cost;
  for (guint i = 0; i < memory->n_guesses; i++) {
    const SwOrbit *orbit = sw_field_strike_off (field, &memory->guesses[i], &lane, &cost);

    if (orbit != NULL)
      ranking->guesses[ranking->n_guesses++] = (Guess){ orbit, lane, { cost, memory->guesses[i] } };
  }
  return struck_any || ranking->n_skipped > 0;
}

/* Equal costs fall into dot order, as the likelihood's do. */
SW_WIDE_LANES static void
shortlist_best (Ranking *ranking)
{
  const SwField *field = ranking->field;
  SwCost ceiling = 2 * SW_COST_INFINITE;
  SwCost least = ceiling;

  for (guint i = 0; i < field->n_listable; i++) {
    const SwScore *score = &field->scores[i];

    for (guint lanes = sw_lanes_find_at_most (&score->costs, ceiling) & score->open; lanes != 0;
         lanes &= lanes - 1) {
      const SwSymmetry lane = __builtin_ctz (lanes);
      const SwPattern pattern =
          sw_symmetries_map (field->symmetries, lane, &sw_field_get_orbit (field, i)->pattern);

      sw_shortlist_offer (&ranking->best, &(SwScored){ score->costs[lane], pattern });
      least = MIN (least, score->costs[lane]);
      if (ranking->best.items->len == ranking->best.capacity)
        ceiling = sw_shortlist_get_ceiling (&ranking->best);
    }
  }

  /* The owner may simply be right, so an untried guess gains the weight of the best other pattern.
   */
  for (guint i = 0; i < ranking->n_guesses; i++) {
    SwCost *cost = &ranking->guesses[i].scored.cost;

    *cost = MIN (*cost, least) - 1 +
            sw_cost_from_probability (1 + sw_cost_to_probability (ABS (*cost - least)));
    sw_shortlist_offer (&ranking->best, &ranking->guesses[i].scored);
  }
  sw_shortlist_sort (&ranking->best, NULL);
}

/* Weighs each pattern in proportion to the best, which costs `least`, and returns the total. */
SW_WIDE_LANES static double
take_survey (const Ranking *ranking, SwCost least, SwSurvey *survey)
{
  const SwField *field = ranking->field;
  const SwGrid *grid = ranking->query->grid;
  double skipped = 0;

  for (guint i = 0; i < field->orbits->len; i++) {
    const SwScore *score = &field->scores[i];

    if ((sw_lanes_find_at_most (&score->costs, least + NEGLIGIBLE_BITS * SW_COST_PER_BIT) &
         score->open) == 0)
      continue;

    SwLanes weights =
        __builtin_convertvector(least - score->costs, SwLanes) / (float) SW_COST_PER_BIT;

    /* A sample stands for many, and may far outweigh the best. */
    sw_lanes_clamp (&weights, SW_LOG_OF_ZERO, NEGLIGIBLE_BITS);
    sw_lanes_keep (&weights, score->open, SW_LOG_OF_ZERO);
    sw_lanes_exp2 (&weights);
    sw_survey_add (survey, grid, sw_field_get_orbit (field, i), &weights);
  }
  for (const Guess *guess = ranking->guesses; guess < ranking->guesses + ranking->n_guesses;
       guess++) {
    SwLanes weights = { 0 };

    weights[guess->lane] = (float) sw_cost_to_probability (guess->scored.cost - least);
    sw_survey_add (survey, grid, guess->orbit, &weights);
  }
  for (guint i = 0; i < ranking->n_skipped; i++)
    skipped += sw_cost_to_probability (
        MAX (ranking->skipped[i] - least, -NEGLIGIBLE_BITS * SW_COST_PER_BIT));
  return sw_survey_get_total (survey) + sw_model.skipped_wrongly * skipped;
}

static gboolean
adds_variety (const SwQuery *query, const SwRecall *recall, const SwPattern *pattern)
{
  const SwCandidate *varied = (gconstpointer) recall->varied->data;

  if (recall->varied->len == SW_RECALL_MAX_VARIED ||
      sw_memory_has (&query->memory, SW_DRAWING_LIKED, pattern))
    return FALSE;
  for (guint i = 0; i < recall->varied->len; i++)
    if (sw_find_distance (query->grid, pattern, &varied[i].pattern) < sw_model.wording.unlike)
      return FALSE;
  return sw_find_distance (query->grid, pattern, &sw_recall_get_candidate (recall, 0)->pattern) >=
         sw_model.wording.unlike;
}

static void
conclude (const Ranking *ranking, SwEvidence *evidence, guint limit, const SwMonitor *monitor,
          SwRecall *recall)
{
  const SwQuery *query = ranking->query;
  const SwCost least = sw_shortlist_get (&ranking->best, 0)->cost;
  g_autofree SwAnswerCosts *answers =
      sw_answer_costs_new (&evidence->symmetries, &query->memory, NULL);
  g_autofree SwSurvey *survey = g_new0 (SwSurvey, 1);
  const double total = take_survey (ranking, least, survey);

  sw_survey_choose_question (survey, &evidence->symmetries, query, recall);
  recall->is_complete = !recall->is_approximate && ranking->best.items->len <= limit;
  for (guint i = 0; i < ranking->best.items->len && sw_monitor_check (monitor, NULL); i++) {
    const SwScored *scored = sw_shortlist_get (&ranking->best, i);
    const gboolean is_varied =
        i > 0 && i < N_CONSIDERED && adds_variety (query, recall, &scored->pattern);

    if (i >= limit && !is_varied)
      continue;

    const SwCandidate candidate = {
      .pattern = scored->pattern,
      .chance = MIN (sw_cost_to_probability (scored->cost - least) / total, 1),
      .grounds = sw_find_grounds (evidence, &query->memory, answers, &scored->pattern),
    };

    g_array_append_vals (recall->candidates, &candidate, i < limit);
    g_array_append_vals (recall->varied, &candidate, is_varied);
  }
}

SwRecall *
sw_recaller_rank (SwRecaller *recaller, const SwQuery *query, guint limit, const SwMonitor *monitor,
                  GError **error)
{
  g_return_val_if_fail (recaller != NULL && query != NULL, NULL);

  limit = CLAMP (limit, 1, SW_RECALL_MAX_LIMIT);
  score (recaller, query, monitor);
  if (recaller->field != NULL)
    sw_field_reweigh (recaller->field, query, monitor);
  /* There is no field only if it was cancelled. */
  if (!sw_monitor_check (monitor, error) || recaller->field == NULL)
    return NULL;

  g_autoptr (SwRecall) recall = g_new0 (SwRecall, 1);
  /* The one over shows whether the list is complete. */
  Ranking ranking = { query, recaller->field,
                      .best = sw_shortlist_of (MAX (limit, N_CONSIDERED) + 1) };

  recall->candidates = g_array_new (FALSE, FALSE, sizeof (SwCandidate));
  recall->varied = g_array_new (FALSE, FALSE, sizeof (SwCandidate));
  recall->is_approximate = query->grid->n_dots > SW_MAX_CATALOGUED_DOTS;
  recall->why_empty = strike_off (&ranking) ? SW_REASON_ALL_TRIED : SW_REASON_CLUES;
  shortlist_best (&ranking);
  if (ranking.best.items->len > 0)
    conclude (&ranking, recaller->evidence, limit, monitor, recall);
  sw_shortlist_clear (&ranking.best);
  recall->is_poor = sw_find_outlook (sw_recall_sum_chances (recall, 1)) == SW_OUTLOOK_LONG_SHOT;
  recall->offers_second_look = recall->is_poor && ranking.n_skipped > 0;
  return sw_monitor_check (monitor, error) ? g_steal_pointer (&recall) : NULL;
}

SwRecall *
sw_recall (const SwQuery *query, guint limit, const SwMonitor *monitor, GError **error)
{
  g_autoptr (SwRecaller) recaller = sw_recaller_new ();

  return sw_recaller_rank (recaller, query, limit, monitor, error);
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

SwOutlook
sw_find_outlook (double chance)
{
  if (chance >= sw_model.wording.good_chance)
    return SW_OUTLOOK_GOOD;
  return chance >= sw_model.wording.worth_a_try ? SW_OUTLOOK_WORTH_A_TRY : SW_OUTLOOK_LONG_SHOT;
}
