/* A best-first local search. It starts from seeds: the variants of each witness, and the likeliest
 * patterns that fit the clues. Then it keeps taking the best orbit that it has not yet edited, and
 * weighs everything one edit away. Evidence fades smoothly with each slip, so this climbs to the
 * peaks of the chances and then spreads down their sides, which is the order of the list.
 *
 * The patterns that it never reaches still hold some of the chance, at times most of it. Importance
 * sampling estimates how much, so that the chances of those listed are not overstated.
 *
 * Tried patterns are explored like any other, so that they move nothing. */
#include "recall/explore.h"

#include "recall/edits.h"
#include "recall/likeliest.h"
#include "recall/samples.h"
#include "search/pattern-set.h"
#include "search/similar.h"

#include <math.h>

enum {
  /* In the unit of sw_witness_get_work(). */
  BUDGET = 30000000,
  /* What an orbit costs besides its witnesses. This also bounds their number, and so the memory. */
  WORK_OF_ONE_ORBIT = 1000,
  WORK_OF_ONE_DOT = 100,
  N_SIMILAR_SEEDS = 100,
  N_ANSWERED_SEEDS = 200,
  MAX_DRAWS = 3000,
  /* The budget is checked between batches, so they are small. */
  BATCH_SIZE = 16,
};

typedef struct {
  /* The highest score of any image, and of one that fits; −G_MAXFLOAT once it has been edited. */
  float best;
  float best_fitting;
} Promise;

typedef struct {
  SwEvidence *evidence;
  const SwMonitor *monitor;
  SwField field;
  /* (element-type Promise): one for each orbit. */
  GArray *promises;
  /* The first images of the orbits. */
  SwPatternSet *seen;
  guint64 own_work;
} Explorer;

static guint64
count_work (const Explorer *explorer)
{
  return explorer->own_work + sw_evidence_get_work (explorer->evidence);
}

static gboolean
has_spent (const Explorer *explorer, guint64 work)
{
  return count_work (explorer) >= work || !sw_monitor_check (explorer->monitor, NULL);
}

static void
score_new_orbits (Explorer *explorer)
{
  sw_evidence_score (explorer->evidence, &explorer->field, explorer->monitor);
  for (guint i = explorer->promises->len; i < explorer->field.scores->len; i++) {
    const SwScore *score = sw_field_get_score (&explorer->field, i);
    const SwLanes totals = score->prior + score->support;
    Promise promise = { -G_MAXFLOAT, -G_MAXFLOAT };

    SW_FOR_EACH_LANE (lane) {
      promise.best = MAX (promise.best, totals[lane]);
      if (sw_lane_set_has (score->fitting, lane))
        promise.best_fitting = MAX (promise.best_fitting, totals[lane]);
    }
    g_array_append_val (explorer->promises, promise);
  }
}

/* It is scored once a batch is full, or by score_new_orbits(). */
static void
add_orbit (Explorer *explorer, const SwPattern *first_image)
{
  const SwOrbit orbit = sw_orbit_of (&explorer->evidence->symmetries, first_image);

  g_array_append_val (explorer->field.orbits, orbit);
  explorer->own_work += WORK_OF_ONE_ORBIT + WORK_OF_ONE_DOT * first_image->length;
  if (explorer->field.orbits->len - explorer->field.scores->len == BATCH_SIZE)
    score_new_orbits (explorer);
}

/* Turns `patterns` (element-type SwPattern) into first images, in the order quickest to weigh. */
static void
sort_first_images (const Explorer *explorer, GArray *patterns)
{
  for (guint i = 0; i < patterns->len; i++) {
    SwPattern *pattern = &g_array_index (patterns, SwPattern, i);

    *pattern = sw_symmetries_find_first_image (&explorer->evidence->symmetries, pattern);
  }
  sw_pattern_list_sort (patterns);
}

/* Weighs those of `patterns` (transfer full) that are legal and new, until the work done
 * reaches `budget`. */
static void
take_patterns (Explorer *explorer, GArray *patterns, guint64 budget)
{
  const SwQuery *query = explorer->evidence->query;

  sort_first_images (explorer, patterns);
  for (guint i = 0; i < patterns->len && !has_spent (explorer, budget); i++) {
    const SwPattern *pattern = &g_array_index (patterns, SwPattern, i);

    if (sw_pattern_is_legal (pattern, query->grid, query->rules) &&
        !sw_pattern_set_has (explorer->seen, pattern)) {
      sw_pattern_set_add (&explorer->seen, pattern);
      add_orbit (explorer, pattern);
    }
  }
  score_new_orbits (explorer);
  g_array_unref (patterns);
}

static void
seed_with_likeliest (Explorer *explorer, const SwQuery *query, guint n_patterns)
{
  take_patterns (explorer, sw_list_likeliest (query, n_patterns, explorer->monitor), G_MAXUINT64);
}

/* A clue that is given outranks the answer. */
static guint64
narrow (guint64 clue, guint64 answer)
{
  return clue != 0 ? clue : answer;
}

/* Edits would be slow to reach patterns that agree with several answers at once. */
static void
seed_from_answers (Explorer *explorer, const SwQuery *certain)
{
  const SwMemory *memory = &explorer->evidence->query->memory;
  const guint length = memory->answers[SW_TOPIC_LENGTH].length;
  SwQuery answered = *certain;
  SwClues *clues = &answered.clues;

  clues->start = narrow (clues->start, memory->answers[SW_TOPIC_START].dots);
  clues->end = narrow (clues->end, memory->answers[SW_TOPIC_END].dots);
  clues->heading = narrow (clues->heading, memory->answers[SW_TOPIC_HEADING].directions);
  clues->min_length = narrow (clues->min_length, length > 0 ? length - 1 : 0);
  if (!sw_query_equal (&answered, certain))
    seed_with_likeliest (explorer, &answered, N_ANSWERED_SEEDS);
}

/* Each witness's heaviest variants come first, so that a short budget is shared fairly. */
static void
seed_with_variants (Explorer *explorer)
{
  const SwEvidence *evidence = explorer->evidence;

  for (guint first = 0, n_added = 1; n_added > 0; first = 2 * first + 1) {
    GArray *patterns = sw_pattern_list_new ();

    for (guint w = 0; w < evidence->n_witnesses; w++) {
      const GArray *variants = sw_witness_get_testimony (evidence->witnesses[w])->variants;

      for (guint i = first; i <= 2 * first && i < variants->len; i++)
        g_array_append_val (patterns, g_array_index (variants, SwVariant, i).pattern);
    }
    n_added = has_spent (explorer, BUDGET / 3) ? 0 : patterns->len;
    take_patterns (explorer, patterns, BUDGET / 3);
  }
}

/* With no clues, the witness has already found them, and the search may be a long one. */
static void
seed_with_ways (Explorer *explorer, const SwQuery *shape)
{
  const SwEvidence *evidence = explorer->evidence;
  const GArray *variants =
      sw_witness_get_testimony (evidence->witnesses[evidence->n_witnesses - 1])->variants;
  SwQuery bare = sw_query_on_grid (shape->grid, shape->rules);

  bare.marks = shape->marks;
  bare.partial = shape->partial;
  if (!sw_query_equal (&bare, shape)) {
    seed_with_likeliest (explorer, shape, N_SIMILAR_SEEDS);
    return;
  }

  GArray *patterns = sw_pattern_list_new ();

  for (guint i = 0; i < MIN (variants->len, N_SIMILAR_SEEDS); i++)
    g_array_append_val (patterns, g_array_index (variants, SwVariant, i).pattern);
  take_patterns (explorer, patterns, G_MAXUINT64);
}

/* A shape with a wrong line may have no way, and so no variant to start from. */
static void
seed_with_similar (Explorer *explorer, const SwQuery *certain)
{
  const SwQuery *query = explorer->evidence->query;
  SwQuery shape = *certain;

  shape.marks = query->marks;
  shape.partial = query->partial;
  seed_with_ways (explorer, &shape);

  g_autoptr (GArray) similar =
      sw_find_similar_within (&shape, N_SIMILAR_SEEDS, SW_SEEDING_BUDGET, explorer->monitor, NULL);
  GArray *patterns = sw_pattern_list_new ();

  for (guint i = 0; similar != NULL && i < similar->len; i++)
    g_array_append_val (patterns, g_array_index (similar, SwSimilar, i).pattern);
  take_patterns (explorer, patterns, G_MAXUINT64);
}

/* Returns FALSE if every such orbit has been edited. */
static gboolean
edit_best (Explorer *explorer, gboolean must_fit)
{
  float best = -G_MAXFLOAT;
  guint chosen = 0;

  for (guint i = 0; i < explorer->promises->len; i++) {
    const Promise *promise = &g_array_index (explorer->promises, Promise, i);
    const float score = must_fit ? promise->best_fitting : promise->best;

    if (score > best) {
      best = score;
      chosen = i;
    }
  }
  if (best == -G_MAXFLOAT)
    return FALSE;

  const SwScore *score = sw_field_get_score (&explorer->field, chosen);
  SwSymmetry lane = 0;

  while (score->prior[lane] + score->support[lane] < best && lane + 1 < SW_N_SYMMETRIES)
    lane++;

  const SwPattern pattern =
      sw_symmetries_map (&explorer->evidence->symmetries, lane,
                         &sw_field_get_orbit (&explorer->field, chosen)->pattern);
  GArray *edits = sw_list_edits (explorer->evidence->query, &pattern);

  g_array_index (explorer->promises, Promise, chosen) = (Promise){ -G_MAXFLOAT, -G_MAXFLOAT };
  explorer->own_work += explorer->promises->len / 4 + (guint64) WORK_OF_ONE_DOT * edits->len;
  take_patterns (explorer, edits, BUDGET);
  return TRUE;
}

/* If the tried patterns may have used up the field, the likeliest untried ones refill it. */
static void
refill (Explorer *explorer, const SwQuery *certain)
{
  const SwQuery *query = explorer->evidence->query;
  SwQuery untried = *certain;
  guint n_fitting = 0;

  for (guint i = 0; i < explorer->field.scores->len; i++)
    n_fitting += __builtin_popcount (sw_field_get_score (&explorer->field, i)->fitting);

  untried.tried = query->tried;
  if (sw_query_get_n_tried (query) > 0 &&
      n_fitting < sw_query_get_n_tried (query) + SW_RECALL_MAX_LIMIT)
    seed_with_likeliest (explorer, &untried, SW_RECALL_MAX_LIMIT);
}

/* A sample that is not in the field stands for 1 ÷ (draws × its chance of being drawn) patterns. */
static void
sample_the_rest (Explorer *explorer, const SwQuery *certain)
{
  const SwSymmetries *symmetries = &explorer->evidence->symmetries;
  const guint64 budget = count_work (explorer) + BUDGET / 8;
  g_autofree SwPlan *plan = sw_plan_new (certain);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (SwRandomPattern));
  guint n_draws = 0;

  for (; n_draws < MAX_DRAWS && !has_spent (explorer, budget); n_draws++) {
    SwRandomPattern sample;

    if (!sw_draw_sample (plan, rand, &sample))
      continue;

    const SwPattern first_image = sw_symmetries_find_first_image (symmetries, &sample.pattern);

    if (!sw_pattern_set_has (explorer->seen, &first_image)) {
      add_orbit (explorer, &first_image);
      g_array_append_val (samples, sample);
    }
  }
  score_new_orbits (explorer);

  for (guint i = 0; i < samples->len; i++) {
    const SwRandomPattern *sample = &g_array_index (samples, SwRandomPattern, i);
    const guint index = explorer->field.n_listable + i;
    SwScore *score = sw_field_get_score (&explorer->field, index);

    score->fitting =
        1 << sw_symmetries_find_lane (
            symmetries, &sw_field_get_orbit (&explorer->field, index)->pattern, &sample->pattern);
    score->prior -= (float) (sample->log_chance + log2 (n_draws));
  }
}

SwField
sw_explore (SwEvidence *evidence, const SwMonitor *monitor)
{
  const SwQuery certain = sw_keep_certainties (evidence->query);
  Explorer explorer = {
    .evidence = evidence,
    .monitor = monitor,
    .field.orbits = g_array_new (FALSE, FALSE, sizeof (SwOrbit)),
    .field.scores = g_array_new (FALSE, TRUE, sizeof (SwScore)),
    .promises = g_array_new (FALSE, FALSE, sizeof (Promise)),
  };

  seed_with_variants (&explorer);
  if (evidence->n_witnesses > evidence->query->memory.n_guesses)
    seed_with_similar (&explorer, &certain);
  seed_with_likeliest (&explorer, &certain, SW_RECALL_MAX_LIMIT);
  seed_from_answers (&explorer, &certain);

  /* The way from a guess to a pattern that fits the clues may lead through some that do not. */
  while (!has_spent (&explorer, BUDGET) && edit_best (&explorer, FALSE))
    edit_best (&explorer, TRUE);
  explorer.field.n_regular = explorer.field.orbits->len;

  refill (&explorer, &certain);
  explorer.field.n_listable = explorer.field.orbits->len;
  sample_the_rest (&explorer, &certain);

  g_clear_pointer (&explorer.seen, g_hash_table_unref);
  g_array_unref (explorer.promises);
  return explorer.field;
}
