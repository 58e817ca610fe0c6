/* Costs are whole numbers, so adding them is exact in any order, and so is taking one away again.
 * A field that has been reweighed any number of times therefore equals a fresh one. */
#include "recall/field.h"

#include "recall/answers.h"
#include "recall/sieve.h"

SwField *
sw_field_new (SwEvidence *evidence, GArray *orbits, guint n_listable, const SwMonitor *monitor)
{
  g_autofree SwLanes *log_chances = sw_evidence_score (evidence, orbits, n_listable, monitor);
  SwField *field = g_new0 (SwField, 1);

  field->symmetries = &evidence->symmetries;
  field->orbits = orbits;
  field->n_listable = n_listable;
  field->scores = g_new0 (SwScore, orbits->len);
  for (guint i = 0; i < orbits->len; i++)
    sw_lanes_add_as_costs (&log_chances[i], 1, &field->scores[i].costs);
  return field;
}

void
sw_field_free (SwField *field)
{
  g_array_unref (field->orbits);
  g_free (field->scores);
  g_free (field);
}

static void
sift (SwField *field, const SwQuery *certain, const SwMonitor *monitor)
{
  g_autoptr (SwSieve) sieve = sw_sieve_new (field->symmetries, certain);

  SW_FOR_EACH_BATCH (batch, field->orbits->len, monitor)
  for (guint i = batch.first; i < batch.first + batch.size; i++)
    field->scores[i].fitting = sw_sieve_find_fitting (sieve, sw_field_get_orbit (field, i));
  field->certain = sw_monitor_check (monitor, NULL) ? *certain : (SwQuery){ 0 };
}

double
sw_find_distance (const SwGrid *grid, const SwPattern *a, const SwPattern *b)
{
  const SwShape first = sw_pattern_get_shape (a, grid);
  const SwShape second = sw_pattern_get_shape (b, grid);
  const SwShape both = sw_shape_intersection (&first, &second);
  const SwShape either = sw_shape_union (&first, &second);

  return 1 - (double) sw_shape_size (&both) / sw_shape_size (&either);
}

/* Adds the pull of `pattern` to every cost, or with a `sign` of −1 takes it away. */
SW_WIDE_LANES static void
add_pull (SwField *field, const SwPattern *pattern, const SwPull *pull, int sign)
{
  const SwGrid *grid = field->symmetries->grid;
  const SwShape shape = sw_pattern_get_shape (pattern, grid);
  const float size = (float) sw_shape_size (&shape);
  const float slope = (float) (1 / (pull->far - pull->near));
  SwLanes is_shared[SW_MAX_SEGMENTS] = { 0 };

  for (guint segment = 0; segment < grid->n_segments; segment++)
    SW_FOR_EACH_LANE (lane)
      is_shared[segment][lane] =
          (float) sw_shape_has (&shape, field->symmetries->segments[segment][lane]);

  for (guint i = 0; i < field->orbits->len; i++) {
    SwSegment segments[SW_MAX_SEGMENTS];
    const guint n_segments =
        sw_orbit_list_segments (sw_field_get_orbit (field, i), grid, 0, segments);
    SwLanes n_shared = { 0 };

    for (guint s = 0; s < n_segments; s++)
      n_shared += is_shared[segments[s]];

    const SwLanes distance = 1 - n_shared / (size + (float) n_segments - n_shared);
    SwLanes strength = ((float) pull->far - distance) * slope;

    sw_lanes_clamp (&strength, 0, 1);

    SwLanes factor = 1 + strength * (float) (pull->factor - 1);

    sw_lanes_log2 (&factor);
    sw_lanes_add_as_costs (&factor, sign, &field->scores[i].costs);
  }
}

static void
follow_drawings (SwField *field, const SwMemory *memory, SwDrawingKind kind, const SwPull *pull,
                 const SwMonitor *monitor)
{
  guint n = 0;
  const SwPattern *drawings = sw_memory_get_drawings (&field->weighed, kind, &n);

  while (n-- > 0 && sw_monitor_check (monitor, NULL))
    if (!sw_memory_has (memory, kind, &drawings[n])) {
      add_pull (field, &drawings[n], pull, -1);
      sw_memory_remove (&field->weighed, kind, &drawings[n]);
    }

  drawings = sw_memory_get_drawings (memory, kind, &n);
  for (guint i = 0; i < n && sw_monitor_check (monitor, NULL); i++)
    if (!sw_memory_has (&field->weighed, kind, &drawings[i])) {
      add_pull (field, &drawings[i], pull, 1);
      sw_memory_add (&field->weighed, kind, &drawings[i]);
    }
}

void
sw_field_reweigh (SwField *field, const SwQuery *query, const SwMonitor *monitor)
{
  const SwQuery certain = sw_keep_certainties (query);

  if (field->certain.grid == NULL || !sw_query_equal (&field->certain, &certain))
    sift (field, &certain, monitor);
  if (!sw_memory_answers_equal (&field->weighed, &query->memory)) {
    g_autofree SwAnswerCosts *change =
        sw_answer_costs_new (field->symmetries, &query->memory, &field->weighed);

    for (guint i = 0; i < field->orbits->len; i++)
      sw_answer_costs_apply (change, sw_field_get_orbit (field, i), &field->scores[i].costs);
    sw_memory_copy_answers (&field->weighed, &query->memory);
  }
  follow_drawings (field, &query->memory, SW_DRAWING_SKIP, &sw_model.skip, monitor);
  follow_drawings (field, &query->memory, SW_DRAWING_LIKED, &sw_model.liked, monitor);
  for (guint i = 0; i < field->orbits->len; i++)
    field->scores[i].open = field->scores[i].fitting;
}

const SwOrbit *
sw_field_strike_off (SwField *field, const SwPattern *pattern, SwSymmetry *lane, SwCost *cost)
{
  guint index = 0;

  if (!sw_orbit_find (field->symmetries, field->orbits, field->n_listable, pattern, &index, lane) ||
      !sw_lane_set_has (field->scores[index].open, *lane))
    return NULL;
  field->scores[index].open &= ~(1 << *lane);
  *cost = field->scores[index].costs[*lane];
  return sw_field_get_orbit (field, index);
}
