/* A best-first local search. It starts from seeds: the variants of each witness, the patterns near
 * an old one, the letters, and the likeliest patterns that fit the clues. Then it keeps taking the
 * best orbit that it has not yet edited, and weighs everything one edit away. Evidence fades
 * smoothly with each slip, so this climbs to the peaks of the chances and then spreads down their
 * sides, which is the order of the list. It weighs as a vague owner would, whose peaks are the
 * widest.
 *
 * The patterns that it never reaches still hold some of the chance, at times most of it. Importance
 * sampling estimates how much, so that the chances of those listed are not overstated. */
#include "recall/explore.h"

#include "recall/answers.h"
#include "recall/sieve.h"
#include "search/pattern-set.h"
#include "search/shortlist.h"
#include "search/similar.h"

enum {
  /* In cells of an edit table. */
  BUDGET = 36000000,
  /* What an orbit costs besides its tables. This also bounds their number, and so the memory. */
  WORK_OF_ONE_ORBIT = 1000,
  WORK_OF_ONE_DOT = 100,
  N_SHAPE_SEEDS = 100,
  N_ANSWERED_SEEDS = 200,
  N_LEANING_SEEDS = 600,
  MAX_DRAWS = 3000,
  /* A sample stops at one in this many of the places where it may. */
  STOPPING_ODDS = 5,
  /* The budget is checked between batches, so they are small. */
  BATCH_SIZE = 16,
};

typedef struct {
  SwEvidence *evidence;
  const SwQuery *query;
  const SwMonitor *monitor;
  SwAnswerCosts *answers;
  SwSieve *sieve;
  /* (element-type SwOrbit), and their first images. */
  GArray *orbits;
  SwPatternSet *seen;
  /* (element-type SwCost): for each orbit, the least cost among all its images, and among those
   * that fit. G_MAXINT32 if there is none, or once it has been edited. */
  GArray *promises[2];
  /* The columns of all the edit tables, and the work done. */
  guint n_columns;
  guint64 work;
} Explorer;

static gboolean
has_spent (const Explorer *explorer, guint64 work)
{
  return explorer->work >= work || !sw_monitor_check (explorer->monitor, NULL);
}

static void
weigh_new_orbits (Explorer *explorer)
{
  const guint n_orbits = explorer->orbits->len - explorer->promises[0]->len;

  if (n_orbits == 0)
    return;

  const SwOrbit *orbits = &g_array_index (explorer->orbits, SwOrbit, explorer->promises[0]->len);
  SwLanes weights[BATCH_SIZE];

  sw_leanings_weigh (explorer->evidence->leanings, orbits, n_orbits, SW_LEANINGS_REUSE, NULL,
                     weights);
  sw_evidence_add_support (explorer->evidence, SW_OWNER_VAGUE, orbits, n_orbits, explorer->monitor,
                           weights);
  for (guint i = 0; i < n_orbits; i++) {
    const SwLaneSet lanes[] = { orbits[i].distinct,
                                sw_sieve_find_fitting (explorer->sieve, &orbits[i]) };
    SwLaneIntegers costs = { 0 };

    sw_lanes_add_as_costs (&weights[i], 1, &costs);
    sw_answer_costs_apply (explorer->answers, &orbits[i], &costs);
    for (gboolean must_fit = FALSE; must_fit <= TRUE; must_fit++) {
      SwCost promise = G_MAXINT32;

      SW_FOR_EACH_LANE (lane)
        if (sw_lane_set_has (lanes[must_fit], lane))
          promise = MIN (promise, costs[lane]);
      g_array_append_val (explorer->promises[must_fit], promise);
    }
  }
}

/* Adds those of `patterns` (transfer full) (element-type SwPattern) that are legal and new, until
 * the work done reaches `budget`. */
static void
take_patterns (Explorer *explorer, GArray *patterns, guint64 budget)
{
  const SwSymmetries *symmetries = &explorer->evidence->symmetries;
  SwPattern *all = (gpointer) patterns->data;

  /* Dot order is the quickest to weigh. */
  for (guint i = 0; i < patterns->len; i++)
    all[i] = sw_symmetries_find_first_image (symmetries, &all[i], NULL);
  sw_pattern_list_sort (patterns);

  for (guint i = 0; i < patterns->len && !has_spent (explorer, budget); i++) {
    if (!sw_pattern_is_legal (&all[i], symmetries->grid, explorer->query->rules) ||
        sw_pattern_set_has (explorer->seen, &all[i]))
      continue;

    const SwOrbit orbit = sw_orbit_of (symmetries, &all[i]);

    sw_pattern_set_add (&explorer->seen, &all[i]);
    g_array_append_val (explorer->orbits, orbit);
    explorer->work += WORK_OF_ONE_ORBIT + (WORK_OF_ONE_DOT + explorer->n_columns) * all[i].length;
    if (explorer->orbits->len - explorer->promises[0]->len == BATCH_SIZE)
      weigh_new_orbits (explorer);
  }
  weigh_new_orbits (explorer);
  g_array_unref (patterns);
}

static void
seed_with_likeliest (Explorer *explorer, const SwQuery *query, guint n_patterns)
{
  take_patterns (explorer, sw_list_likeliest (query, n_patterns, explorer->monitor), G_MAXUINT64);
}

/* The likeliest forms of the letters, and the patterns one slip from each old one. They come first,
 * since they are what the leanings are measured on until the search is over. */
static void
seed_with_leanings (Explorer *explorer)
{
  const SwQuery *query = explorer->query;
  const SwSymmetries *symmetries = &explorer->evidence->symmetries;
  const GArray *forms = sw_leanings_get_forms (explorer->evidence->leanings);
  g_auto (SwShortlist) best = sw_shortlist_of (N_LEANING_SEEDS);
  g_autoptr (GArray) orbits = g_array_new (FALSE, FALSE, sizeof (SwOrbit));
  GArray *seeds = sw_pattern_list_new ();

  for (guint i = 0; i < forms->len; i++) {
    const SwPattern *form = &g_array_index (forms, SwPattern, i);

    sw_shortlist_offer (
        &best,
        &(SwScored){ sw_likelihood_get_cost (sw_likelihood_get (query->grid), form), *form });
  }
  for (guint i = 0; i < best.items->len; i++)
    g_array_append_val (seeds, sw_shortlist_get (&best, i)->pattern);
  for (guint i = 0; i < query->memory.n_old_patterns; i++) {
    const SwPattern *old = &query->memory.old_patterns[i];
    const guint share = N_LEANING_SEEDS / query->memory.n_old_patterns;
    g_autoptr (GArray) variants = sw_list_variants (query->grid, query->rules, old);
    g_autoptr (GArray) edits = sw_list_edits (query->grid, query->rules, old);

    for (guint v = 0; v < MIN (variants->len, share / 4); v++)
      g_array_append_val (seeds, g_array_index (variants, SwVariant, v).pattern);
    g_array_append_vals (seeds, edits->data, MIN (edits->len, share));
  }

  for (guint i = 0; i < seeds->len; i++) {
    const SwOrbit orbit = sw_orbit_of (symmetries, &g_array_index (seeds, SwPattern, i));

    g_array_append_val (orbits, orbit);
  }

  g_autofree SwLanes *unused = g_new (SwLanes, orbits->len);

  sw_leanings_weigh (explorer->evidence->leanings, (gconstpointer) orbits->data, orbits->len,
                     SW_LEANINGS_MEASURE, explorer->monitor, unused);
  take_patterns (explorer, seeds, G_MAXUINT64);
}

/* Edits would be slow to reach patterns that agree with several answers at once. A clue that is
 * given outranks the answer. */
static void
seed_from_answers (Explorer *explorer, const SwQuery *certain)
{
  const SwResponse *answers = explorer->query->memory.answers;
  SwQuery answered = *certain;
  SwClues *clues = &answered.clues;

  clues->start = clues->start != 0 ? clues->start : answers[SW_TOPIC_START].dots;
  clues->end = clues->end != 0 ? clues->end : answers[SW_TOPIC_END].dots;
  clues->heading = clues->heading != 0 ? clues->heading : answers[SW_TOPIC_HEADING].directions;
  if (clues->min_length == 0 && answers[SW_TOPIC_LENGTH].length > 0)
    clues->min_length = answers[SW_TOPIC_LENGTH].length - 1;
  if (!sw_query_equal (&answered, certain))
    seed_with_likeliest (explorer, &answered, N_ANSWERED_SEEDS);
}

/* Each witness's heaviest variants come first, so that a short budget is shared fairly. The very
 * first is the guess itself, which is always taken. */
static void
seed_with_variants (Explorer *explorer)
{
  const SwEvidence *evidence = explorer->evidence;
  const guint64 budget = explorer->work + BUDGET / 3;

  for (guint first = 0, n_added = 1; n_added > 0; first = 2 * first + 1) {
    GArray *patterns = sw_pattern_list_new ();

    for (guint w = 0; w < evidence->n_witnesses; w++) {
      const GArray *variants =
          sw_witness_get_testimony (evidence->witnesses[SW_OWNER_VAGUE][w])->variants;

      for (guint i = first; i <= 2 * first && i < variants->len; i++)
        g_array_append_val (patterns, g_array_index (variants, SwVariant, i).pattern);
    }
    n_added = has_spent (explorer, budget) ? 0 : patterns->len;
    take_patterns (explorer, patterns, first == 0 ? G_MAXUINT64 : budget);
  }
}

/* The shape's variants are its ways, but they may all break a clue, or there may be none. */
static void
seed_with_shape (Explorer *explorer, const SwQuery *certain)
{
  SwQuery shape = *certain;

  shape.marks = explorer->query->marks;
  shape.partial = explorer->query->partial;
  if (!sw_clues_is_empty (&shape.clues) || !sw_shape_is_empty (&shape.marks.absent))
    seed_with_likeliest (explorer, &shape, N_SHAPE_SEEDS);

  g_autoptr (GArray) similar =
      sw_find_similar_within (&shape, N_SHAPE_SEEDS, SW_SEEDING_BUDGET, explorer->monitor, NULL);
  GArray *patterns = sw_pattern_list_new ();

  for (guint i = 0; similar != NULL && i < similar->len; i++)
    g_array_append_val (patterns, g_array_index (similar, SwSimilar, i).pattern);
  take_patterns (explorer, patterns, G_MAXUINT64);
}

/* Returns FALSE if every such orbit has been edited. */
static gboolean
edit_best (Explorer *explorer, gboolean must_fit, guint64 budget)
{
  const SwCost *promises = (gconstpointer) explorer->promises[must_fit]->data;
  SwCost best = G_MAXINT32;
  guint chosen = 0;

  for (guint i = 0; i < explorer->orbits->len; i++)
    if (promises[i] < best) {
      best = promises[i];
      chosen = i;
    }
  if (best == G_MAXINT32)
    return FALSE;

  const SwOrbit *orbit = &g_array_index (explorer->orbits, SwOrbit, chosen);
  GArray *edits = sw_list_edits (explorer->query->grid, explorer->query->rules, &orbit->pattern);

  g_array_index (explorer->promises[FALSE], SwCost, chosen) = G_MAXINT32;
  g_array_index (explorer->promises[TRUE], SwCost, chosen) = G_MAXINT32;
  explorer->work += explorer->orbits->len / 4 + (guint64) WORK_OF_ONE_DOT * edits->len;
  take_patterns (explorer, edits, budget);
  return TRUE;
}

/* Walks through `plan` at random, with each step about as likely as people make it, so that every
 * solution can be drawn. Returns the chance of drawing `pattern`, or 0 after a dead end. */
static double
draw_sample (const SwPlan *plan, GRand *rand, SwPattern *pattern)
{
  SwDot previous = SW_NO_DOT;
  SwState state = plan->root;

  for (double chance = 1;;) {
    const SwState before = state;
    const SwDotSet moves = sw_plan_get_moves (plan, &state);
    const SwDot last = sw_pattern_get_last (pattern);
    const SwCost *costs = sw_likelihood_get_steps (sw_likelihood_get (plan->grid), previous, last);
    const double stopping = pattern->length == 0 || !sw_plan_is_solution (plan, &state) ? 0
                            : moves != 0 ? 1.0 / STOPPING_ODDS
                                         : 1;
    double weights[SW_MAX_DOTS];
    double total = 0;

    if (g_rand_double (rand) < stopping || moves == 0)
      return chance * stopping;
    SW_FOR_EACH_DOT (dot, moves)
      total += weights[dot] = sw_cost_to_probability (costs[dot]);

    const SwDot next = sw_pick_weighted_dot (moves, weights, g_rand_double (rand) * total);

    if (!sw_plan_step (plan, &before, next, &state))
      return 0;
    chance *= (1 - stopping) * weights[next] / total;
    pattern->dots[pattern->length++] = next;
    previous = last;
  }
}

/* A sample that is not in the field stands for 1 ÷ (draws × its chance of being drawn) patterns. */
static void
sample_the_rest (Explorer *explorer, const SwQuery *certain)
{
  const SwSymmetries *symmetries = &explorer->evidence->symmetries;
  const guint n_draws = MIN (MAX_DRAWS, BUDGET / 8 / (STOPPING_ODDS * explorer->n_columns + 1));
  g_autofree SwPlan *plan = sw_plan_new (certain);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < n_draws && sw_monitor_check (explorer->monitor, NULL); i++) {
    SwPattern sample = { 0 };
    SwSymmetry lane = 0;
    const double chance = draw_sample (plan, rand, &sample);
    const SwPattern first_image = sw_symmetries_find_first_image (symmetries, &sample, &lane);

    if (chance > 0 && !sw_pattern_set_has (explorer->seen, &first_image)) {
      SwOrbit orbit = sw_orbit_of (symmetries, &first_image);

      orbit.distinct = 1 << lane;
      orbit.log_count = (float) -log2 (chance * n_draws);
      g_array_append_val (explorer->orbits, orbit);
    }
  }
}

GArray *
sw_explore (SwEvidence *evidence, guint n_likeliest, const SwMonitor *monitor, guint *n_samples)
{
  const SwQuery *query = evidence->query;
  const SwQuery certain = sw_keep_certainties (query);
  g_autofree SwAnswerCosts *answers =
      sw_answer_costs_new (&evidence->symmetries, &query->memory, NULL);
  g_autoptr (SwSieve) sieve = sw_sieve_new (&evidence->symmetries, &certain);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (SwCost));
  g_autoptr (GArray) fitting = g_array_new (FALSE, FALSE, sizeof (SwCost));
  Explorer explorer = { evidence,
                        query,
                        monitor,
                        answers,
                        sieve,
                        g_array_new (FALSE, FALSE, sizeof (SwOrbit)),
                        .promises = { all, fitting } };

  for (guint i = 0; i < evidence->n_witnesses; i++) {
    const SwTestimony *testimony =
        sw_witness_get_testimony (evidence->witnesses[SW_OWNER_VAGUE][i]);

    for (guint v = 0; v < testimony->n_edited; v++)
      explorer.n_columns += g_array_index (testimony->variants, SwVariant, v).pattern.length;
  }
  for (guint i = 0; i < query->memory.n_old_patterns; i++)
    explorer.n_columns += query->memory.old_patterns[i].length;

  seed_with_leanings (&explorer);
  seed_with_variants (&explorer);
  if (evidence->n_witnesses > query->memory.n_guesses)
    seed_with_shape (&explorer, &certain);
  seed_with_likeliest (&explorer, &certain, n_likeliest);
  seed_from_answers (&explorer, &certain);

  /* However much the seeds took, the best of them are edited. The way from a guess to a pattern
   * that fits the clues may lead through some that do not. */
  const guint64 budget = MAX (BUDGET, explorer.work + BUDGET / 3);

  while (!has_spent (&explorer, budget) && edit_best (&explorer, FALSE, budget))
    edit_best (&explorer, TRUE, budget);
  g_array_sort (explorer.orbits, sw_orbit_compare);
  sample_the_rest (&explorer, &certain);

  *n_samples = explorer.orbits->len - all->len;
  g_clear_pointer (&explorer.seen, g_hash_table_unref);
  return explorer.orbits;
}
