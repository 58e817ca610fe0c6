/* A mixture of three kinds of owner. A careful or a vague one draws each witness afresh from the
 * real pattern p, so their weights multiply. A mistaken one remembers one wrong pattern m, and
 * draws them all carefully from that, so p has to explain only m, once:
 *
 *     kind (p)    = Π weight (witness | p), with that kind's weights
 *     support (p) = careful share × careful (p) + vague share × vague (p)
 *                   + mistaken share × Σ weight (m | p) × careful (m)
 *
 * The sum runs over the few m that explain the witnesses best. Witnesses that agree closely thus
 * speak for a careful owner, and those that scatter for a vague one, whose chances are lower. */
#include "recall/evidence.h"

enum {
  N_FALSE_MEMORIES = 3,
};

typedef struct {
  const SwOrbit *orbit;
  SwSymmetry lane;
  float support;
  float merit;
} FalseMemory;

static void
add_witness (SwEvidence *evidence, SwTestimony testimony)
{
  for (SwOwnerKind kind = 0; kind < SW_N_OWNER_KINDS; kind++)
    evidence->witnesses[kind][evidence->n_witnesses] =
        sw_witness_new (&evidence->symmetries, &testimony, kind);
  evidence->n_witnesses++;
  sw_testimony_clear (&testimony);
}

SwEvidence *
sw_evidence_new (const SwQuery *query, const SwMonitor *monitor)
{
  const SwShape drawn = sw_marks_get_drawn (&query->marks);
  SwEvidence *evidence = g_new0 (SwEvidence, 1);

  evidence->query = query;
  sw_symmetries_init (&evidence->symmetries, query->grid);
  for (guint i = 0; i < query->memory.n_guesses && sw_monitor_check (monitor, NULL); i++)
    add_witness (evidence,
                 sw_testimony_of_guess (query->grid, query->rules, &query->memory.guesses[i]));
  if (!sw_shape_is_empty (&drawn))
    add_witness (evidence, sw_testimony_of_shape (query, monitor));
  evidence->leanings = sw_leanings_new (&evidence->symmetries, query, monitor);
  return evidence;
}

void
sw_evidence_free (SwEvidence *evidence)
{
  for (SwOwnerKind kind = 0; kind < SW_N_OWNER_KINDS; kind++)
    for (guint i = 0; i < evidence->n_witnesses; i++)
      sw_witness_free (evidence->witnesses[kind][i]);
  sw_leanings_free (evidence->leanings);
  g_free (evidence);
}

/* One witness weighs the whole batch before the next, so that its tables stay in the cache. */
SW_WIDE_LANES void
sw_evidence_add_support (SwEvidence *evidence, SwOwnerKind kind, const SwOrbit *orbits,
                         guint n_orbits, const SwMonitor *monitor, SwLanes *log_weights)
{
  for (guint w = 0; w < evidence->n_witnesses && sw_monitor_check (monitor, NULL); w++) {
    SwLanes weights[SW_BATCH_SIZE];

    sw_witness_weigh (evidence->witnesses[kind][w], orbits, n_orbits, weights);
    for (guint i = 0; i < n_orbits; i++)
      log_weights[i] += weights[i];
  }
}

/* Keeps `memories` the best so far, best first. A false memory lies near a likely pattern without
 * having to be one, so its likelihood counts half; and it need not keep to the clues. */
static void
offer_false_memories (const SwOrbit *orbit, const SwLanes *support, FalseMemory *memories)
{
  const SwLanes merits = *support + orbit->log_likelihood / 2;
  const SwLaneIntegers margins = (SwLaneIntegers) (memories[N_FALSE_MEMORIES - 1].merit - merits);

  if (sw_lanes_find_at_most (&margins, -1) == 0)
    return;
  SW_FOR_EACH_LANE (lane) {
    guint place = N_FALSE_MEMORIES - 1;

    if (merits[lane] <= memories[place].merit || !sw_lane_set_has (orbit->distinct, lane))
      continue;
    for (; place > 0 && merits[lane] > memories[place - 1].merit; place--)
      memories[place] = memories[place - 1];
    memories[place] = (FalseMemory){ orbit, lane, (*support)[lane], merits[lane] };
  }
}

SW_WIDE_LANES static void
find_fresh_support (SwEvidence *evidence, const GArray *orbits, const SwMonitor *monitor,
                    SwLanes *supports, FalseMemory *memories)
{
  /* To a lone witness, a mistake and then a slip are what a vague owner does. */
  const float vague_share = log2 (sw_model.owners[SW_OWNER_VAGUE].share +
                                  (evidence->n_witnesses == 1 ? sw_model.mistaken_share : 0));
  const float careful_share = log2 (sw_model.owners[SW_OWNER_CAREFUL].share);

  SW_FOR_EACH_BATCH (batch, orbits->len, monitor)
  {
    const SwOrbit *first = &g_array_index (orbits, SwOrbit, batch.first);
    SwLanes *sums = &supports[batch.first];
    SwLanes vague[SW_BATCH_SIZE] = { 0 };

    sw_evidence_add_support (evidence, SW_OWNER_CAREFUL, first, batch.size, monitor, sums);
    sw_evidence_add_support (evidence, SW_OWNER_VAGUE, first, batch.size, monitor, vague);
    for (guint i = 0; i < batch.size; i++) {
      offer_false_memories (&first[i], &sums[i], memories);
      sums[i] += careful_share;
      vague[i] += vague_share;
      sw_lanes_add_logs (&sums[i], &vague[i]);
    }
  }
}

SW_WIDE_LANES static void
add_mistaken_support (const SwEvidence *evidence, const GArray *orbits, const FalseMemory *memories,
                      const SwMonitor *monitor, SwLanes *supports)
{
  const SwQuery *query = evidence->query;
  SwWitness *witnesses[N_FALSE_MEMORIES];

  for (guint m = 0; m < N_FALSE_MEMORIES; m++) {
    const SwPattern pattern =
        sw_symmetries_map (&evidence->symmetries, memories[m].lane, &memories[m].orbit->pattern);
    g_auto (SwTestimony) testimony = sw_testimony_of_guess (query->grid, query->rules, &pattern);

    witnesses[m] = sw_witness_new (&evidence->symmetries, &testimony, SW_OWNER_CAREFUL);
  }
  SW_FOR_EACH_BATCH (batch, orbits->len, monitor)
  for (guint m = 0; m < N_FALSE_MEMORIES; m++) {
    const SwOrbit *first = &g_array_index (orbits, SwOrbit, batch.first);
    SwLanes weights[SW_BATCH_SIZE];

    sw_witness_weigh (witnesses[m], first, batch.size, weights);
    for (guint i = 0; i < batch.size; i++) {
      weights[i] += memories[m].support + (float) log2 (sw_model.mistaken_share);
      /* A false memory is not the real pattern. */
      if (&first[i] == memories[m].orbit)
        weights[i][memories[m].lane] = SW_LOG_OF_ZERO;
      sw_lanes_add_logs (&supports[batch.first + i], &weights[i]);
    }
  }
  for (guint m = 0; m < N_FALSE_MEMORIES; m++)
    sw_witness_free (witnesses[m]);
}

/* The likelihood must not bury the very shape that the owner drew, however odd it is. So its ways
 * gain a multiple of the best pattern's weight, less when there are guesses to check it against. */
static void
trust_shape (const SwEvidence *evidence, const GArray *orbits, guint n_listable, SwLanes *scores)
{
  const guint n = evidence->n_witnesses;
  const GArray *variants = sw_witness_get_testimony (evidence->witnesses[0][n - 1])->variants;
  float best = SW_LOG_OF_ZERO;

  for (guint i = 0; i < n_listable; i++)
    SW_FOR_EACH_LANE (lane)
      if (sw_lane_set_has (g_array_index (orbits, SwOrbit, i).distinct, lane))
        best = MAX (best, scores[i][lane]);
  for (guint i = 0; i < variants->len; i++) {
    const SwVariant *way = &g_array_index (variants, SwVariant, i);
    SwLanes gain = SW_LANES_OF (best + log2 (sw_model.shape_is_right * way->weight / (n * n)));
    SwSymmetry lane = 0;
    guint index = 0;

    if (way->difference == SW_DIFFERENCE_NONE &&
        sw_orbit_find (&evidence->symmetries, orbits, n_listable, &way->pattern, &index, &lane)) {
      sw_lanes_keep (&gain, 1 << lane, SW_LOG_OF_ZERO);
      sw_lanes_add_logs (&scores[index], &gain);
    }
  }
}

SwLanes *
sw_evidence_score (SwEvidence *evidence, const GArray *orbits, guint n_listable,
                   const SwMonitor *monitor)
{
  g_autofree SwLanes *supports = g_new0 (SwLanes, orbits->len);
  SwLanes *scores = g_new0 (SwLanes, orbits->len);
  FalseMemory memories[N_FALSE_MEMORIES];

  for (guint m = 0; m < N_FALSE_MEMORIES; m++)
    memories[m] = (FalseMemory){ .merit = -G_MAXFLOAT };
  if (evidence->n_witnesses > 0)
    find_fresh_support (evidence, orbits, monitor, supports, memories);
  if (evidence->n_witnesses > 1 && memories[N_FALSE_MEMORIES - 1].orbit != NULL)
    add_mistaken_support (evidence, orbits, memories, monitor, supports);

  sw_leanings_weigh (evidence->leanings, (gconstpointer) orbits->data, orbits->len,
                     SW_LEANINGS_MEASURE, monitor, scores);
  for (guint i = 0; i < orbits->len; i++)
    scores[i] += supports[i];
  if (evidence->n_witnesses > evidence->query->memory.n_guesses)
    trust_shape (evidence, orbits, n_listable, scores);
  return scores;
}
