/* Witnesses that erred independently would simply multiply. But one person drew them all, so two
 * things temper the product.
 *
 * Echoes. A guess that is one slip from another may be a retouch of it rather than a fresh memory,
 * so each has its weight raised to a power below 1.
 *
 * False memory. The owner may remember one wrong pattern m, and draw every guess from that. Then
 * the real pattern p has to explain only m, once:
 *
 *     alone (p)   = Π weight (witness | p)
 *     support (p) = alone (p) + false_memory × Σ weight (m | p) × alone (m)
 *
 * The sum runs over the few m that explain the witnesses best. Without it, three guesses that are
 * all mirrored would charge the real pattern for the mirror three times.
 *
 * Witnesses also soften the likelihood. It all but rules out an odd pattern, so it would overrule
 * an owner who draws one twice. Each pattern therefore gains a little of its chance of being chosen
 * at random, and on a large grid its chance of being chosen by wandering. */
#include "recall/evidence.h"

#include "recall/slips.h"
#include "recall/wander.h"

#include <math.h>

enum {
  N_FALSE_MEMORIES = 3,
};

/* A very long drawing is less likely than the least weight that floats leave room for, so any
 * common pattern would explain it better than it explains itself. Returns the power that brings
 * that least weight down to the floor that the witness should have had, or 1. */
static double
find_emphasis (const SwWitness *witness)
{
  const double floor = sw_doubts.unrelated * sw_witness_get_testimony (witness)->chance;

  return floor > 0 ? MAX (log (floor) / log (sw_doubts.least), 1) : 1;
}

static void
share_voices (SwEvidence *evidence, const SwMonitor *monitor)
{
  const SwSymmetries *symmetries = &evidence->symmetries;
  const SwMemory *memory = &evidence->query->memory;
  double echoes[SW_MAX_GUESSES + 1] = { 0 };

  for (guint other = 0; other < memory->n_guesses && sw_monitor_check (monitor, NULL); other++) {
    const SwPattern first = sw_symmetries_find_first_image (symmetries, &memory->guesses[other]);
    const SwSymmetry lane = sw_symmetries_find_lane (symmetries, &first, &memory->guesses[other]);
    const SwOrbit orbit = sw_orbit_of (symmetries, &first);

    for (guint i = 0; i < memory->n_guesses; i++) {
      SwLanes weights;

      sw_witness_weigh (evidence->witnesses[i], &orbit, 1, &weights);
      if (i != other)
        echoes[i] += MIN (weights[lane] / sw_doubts.one_slip, 1);
    }
  }
  for (guint i = 0; i < evidence->n_witnesses; i++)
    evidence->voices[i] =
        find_emphasis (evidence->witnesses[i]) *
        (i < memory->n_guesses ? 1 / (1 + sw_doubts.echo * echoes[i]) : sw_doubts.shape_voice);
}

static void
add_witness (SwEvidence *evidence, SwTestimony testimony)
{
  evidence->witnesses[evidence->n_witnesses++] = sw_witness_new (&evidence->symmetries, testimony);
}

SwEvidence *
sw_evidence_new (const SwQuery *query, const SwMonitor *monitor)
{
  const SwShape drawn = sw_marks_get_drawn (&query->marks);
  SwEvidence *evidence = g_new0 (SwEvidence, 1);

  evidence->query = query;
  sw_symmetries_init (&evidence->symmetries, query->grid);
  evidence->answers = sw_answer_weights_new (&evidence->symmetries, &query->memory);
  evidence->sieve = sw_sieve_new (&evidence->symmetries, query);

  for (guint i = 0; i < query->memory.n_guesses && sw_monitor_check (monitor, NULL); i++)
    add_witness (evidence,
                 sw_testimony_of_guess (query->grid, query->rules, &query->memory.guesses[i]));
  if (!sw_shape_is_empty (&drawn))
    add_witness (evidence, sw_testimony_of_shape (query, monitor));
  share_voices (evidence, monitor);
  for (guint length = 1; length <= query->grid->n_dots; length++)
    evidence->random_chances[length] = sw_find_random_chance (query->grid, length);
  return evidence;
}

void
sw_evidence_free (SwEvidence *evidence)
{
  for (guint i = 0; i < evidence->n_witnesses; i++)
    sw_witness_free (evidence->witnesses[i]);
  sw_sieve_free (evidence->sieve);
  g_free (evidence->answers);
  g_free (evidence);
}

static void
allow_for_odd_choice (const SwEvidence *evidence, const SwOrbit *orbit, SwLanes *prior)
{
  /* Only long patterns of large grids are so unlikely, and a float could not hold the sum. */
  const float least_chance = 1e-27F;
  const double chance = evidence->random_chances[orbit->pattern.length] +
                        sw_find_wandering_chance (evidence->query->grid, &orbit->pattern);

  if (chance >= least_chance) {
    sw_lanes_exp2 (prior);
    *prior += (float) chance;
    sw_lanes_log2 (prior);
  } else {
    SW_FOR_EACH_LANE (lane)
      (*prior)[lane] = (float) log2 (exp2 ((double) (*prior)[lane]) + chance);
  }
}

/* One witness weighs the whole batch before the next, so that its tables stay in the cache. */
SW_WIDE_LANES static void
score_batch (SwEvidence *evidence, const SwOrbit *orbits, guint n_orbits, const SwMonitor *monitor,
             SwScore *scores)
{
  for (guint i = 0; i < n_orbits; i++) {
    scores[i].support = SW_LANES_OF (0);
    scores[i].prior = orbits[i].log_likelihood;
    if (evidence->n_witnesses > 0)
      allow_for_odd_choice (evidence, &orbits[i], &scores[i].prior);
    sw_answer_weights_apply (evidence->answers, &orbits[i], &scores[i].prior);
    scores[i].fitting =
        orbits[i].distinct & sw_sieve_find_fitting (evidence->sieve, &orbits[i].pattern);
  }

  for (guint w = 0; w < evidence->n_witnesses && sw_monitor_check (monitor, NULL); w++) {
    SwLanes weights[SW_BATCH_SIZE];

    sw_witness_weigh (evidence->witnesses[w], orbits, n_orbits, weights);
    for (guint i = 0; i < n_orbits; i++) {
      sw_lanes_log2 (&weights[i]);
      scores[i].support += weights[i] * evidence->voices[w];
    }
  }
}

void
sw_evidence_score (SwEvidence *evidence, SwField *field, const SwMonitor *monitor)
{
  const guint n_orbits = field->orbits->len;
  guint first = field->scores->len;

  g_array_set_size (field->scores, n_orbits);
  for (; first < n_orbits && sw_monitor_check (monitor, NULL); first += SW_BATCH_SIZE)
    score_batch (evidence, sw_field_get_orbit (field, first), MIN (n_orbits - first, SW_BATCH_SIZE),
                 monitor, sw_field_get_score (field, first));
}

guint64
sw_evidence_get_work (const SwEvidence *evidence)
{
  guint64 work = 0;

  for (guint i = 0; i < evidence->n_witnesses; i++)
    work += sw_witness_get_work (evidence->witnesses[i]);
  return work;
}

typedef struct {
  guint orbit;
  SwSymmetry lane;
  float merit;
} Suspect;

/* Fills `suspects` with the likeliest false memories, best first, and returns the highest support.
 * A false memory lies near a likely pattern without having to be one, so its likelihood counts
 * half; and it need not keep to the clues. */
static float
find_suspects (const SwField *field, Suspect suspects[N_FALSE_MEMORIES])
{
  float highest = -G_MAXFLOAT;

  for (guint i = 0; i < N_FALSE_MEMORIES; i++)
    suspects[i] = (Suspect){ .merit = -G_MAXFLOAT };

  for (guint i = 0; i < field->n_regular; i++) {
    const SwLanes *support = &sw_field_get_score (field, i)->support;
    const SwLanes merits = *support + sw_field_get_orbit (field, i)->log_likelihood / 2;

    SW_FOR_EACH_LANE (lane) {
      guint place = N_FALSE_MEMORIES - 1;

      highest = MAX (highest, (*support)[lane]);
      if (merits[lane] <= suspects[place].merit ||
          !sw_lane_set_has (sw_field_get_orbit (field, i)->distinct, lane))
        continue;
      for (; place > 0 && merits[lane] > suspects[place - 1].merit; place--)
        suspects[place] = suspects[place - 1];
      suspects[place] = (Suspect){ i, lane, merits[lane] };
    }
  }
  return highest;
}

SW_WIDE_LANES static void
add_false_support (SwWitness *const memories[N_FALSE_MEMORIES],
                   const float shares[N_FALSE_MEMORIES], float scale, const SwOrbit *orbits,
                   guint n_orbits, SwScore *scores)
{
  SwLanes weights[N_FALSE_MEMORIES][SW_BATCH_SIZE];

  for (guint m = 0; m < N_FALSE_MEMORIES; m++)
    sw_witness_weigh (memories[m], orbits, n_orbits, weights[m]);

  for (guint i = 0; i < n_orbits; i++) {
    SwLanes support = scores[i].support - scale;

    sw_lanes_exp2 (&support);
    for (guint m = 0; m < N_FALSE_MEMORIES; m++)
      support += weights[m][i] * shares[m];
    sw_lanes_log2 (&support);
    scores[i].support = support + scale;
  }
}

/* The same sum for a large grid, whose supports differ by more than a float can hold. `supports`
 * are those of the memories. */
static void
add_false_support_in_logarithms (SwWitness *const memories[N_FALSE_MEMORIES],
                                 const float supports[N_FALSE_MEMORIES], const SwOrbit *orbit,
                                 SwScore *score)
{
  for (guint m = 0; m < N_FALSE_MEMORIES; m++) {
    SwLanes terms;

    sw_witness_weigh (memories[m], orbit, 1, &terms);
    sw_lanes_log2 (&terms);
    terms = terms * (float) find_emphasis (memories[m]) +
            (supports[m] + (float) log2 (sw_doubts.false_memory));
    SW_FOR_EACH_LANE (lane)
      score->support[lane] = MAX (score->support[lane], terms[lane]) +
                             log2f (1 + exp2f (-fabsf (score->support[lane] - terms[lane])));
  }
}

void
sw_evidence_allow_for_false_memory (const SwEvidence *evidence, SwField *field,
                                    const SwMonitor *monitor)
{
  if (evidence->n_witnesses < 2 || field->n_regular == 0)
    return;

  const SwQuery *query = evidence->query;
  Suspect suspects[N_FALSE_MEMORIES];
  /* Supports leave the logarithm in proportion to this, so that they fit in a float. */
  const float scale = find_suspects (field, suspects);
  SwWitness *memories[N_FALSE_MEMORIES];
  float supports[N_FALSE_MEMORIES];
  float shares[N_FALSE_MEMORIES];

  for (guint m = 0; m < N_FALSE_MEMORIES; m++) {
    const Suspect *suspect = &suspects[m];
    const SwPattern memory = sw_symmetries_map (
        &evidence->symmetries, suspect->lane, &sw_field_get_orbit (field, suspect->orbit)->pattern);

    supports[m] = sw_field_get_score (field, suspect->orbit)->support[suspect->lane];
    memories[m] = sw_witness_new (
        &evidence->symmetries, sw_testimony_of_false_memory (query->grid, query->rules, &memory));
    shares[m] = sw_doubts.false_memory * exp2f (MAX (supports[m] - scale, -60));
  }

  if (query->grid->n_dots > SW_MAX_CATALOGUED_DOTS)
    for (guint i = 0; i < field->orbits->len && sw_may_go_on (i, monitor); i++)
      add_false_support_in_logarithms (memories, supports, sw_field_get_orbit (field, i),
                                       sw_field_get_score (field, i));
  else
    for (guint first = 0; first < field->orbits->len && sw_monitor_check (monitor, NULL);
         first += SW_BATCH_SIZE)
      add_false_support (memories, shares, scale, sw_field_get_orbit (field, first),
                         MIN (field->orbits->len - first, SW_BATCH_SIZE),
                         sw_field_get_score (field, first));

  for (guint m = 0; m < N_FALSE_MEMORIES; m++)
    sw_witness_free (memories[m]);
}

void
sw_field_clear (SwField *field)
{
  g_clear_pointer (&field->orbits, g_array_unref);
  g_clear_pointer (&field->scores, g_array_unref);
}
