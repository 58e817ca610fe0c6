/* A pattern p explains a witness by the sum, over the symmetries T, of
 *
 *     weight of T × direct (T p),
 *
 * plus the floor. direct() adds three things: the edit table of each heavy variant, an exact match
 * with any other variant, and the look, which compares segments in no order.
 *
 * The images T p are the lanes of p's orbit. So one value of direct() for each lane serves all the
 * patterns of the orbit, each of which takes its own mixture of the lanes. That makes mirroring and
 * turning free, where they would otherwise cost eight times the work. */
#include "recall/witness.h"

#include "recall/edit-table.h"
#include "recall/likeliest.h"
#include "recall/slips.h"
#include "recall/wander.h"

#include <math.h>

enum {
  /* Of a shape's ways, how many count, and how many of those get an edit table. */
  MAX_WAYS = 200,
  MAX_EDITED_WAYS = 4,
  MAX_EDITED_VARIANTS = 8,
  /* All but the edit tables, in cells. */
  WORK_OF_ONE_ORBIT = 10,
  /* A shape is read four segments at a time: a loop over its own would keep the processor guessing.
   */
  N_FOURS = (SW_MAX_SEGMENTS + 3) / 4,
};

/* A lighter variant gets no edit table: with a further slip it would weigh next to nothing. */
static const double least_edited_weight = 0.03;

/* A variant, as the first image of its orbit. */
typedef struct {
  SwPattern first_image;
  SwSortKey key;
  SwLanes weights;
} Match;

struct SwWitness {
  const SwSymmetries *symmetries;
  SwTestimony testimony;
  SwEditTable *tables[MAX_EDITED_VARIANTS];
  /* (element-type Match): in dot order. */
  GArray *matches;
  /* Where the last orbit was, or would have been, among them. */
  guint place;
  /* log₂ of the look's weight: for a pattern with no segment, and what each subset of each four
   * segments adds to it. */
  float empty_look;
  _Alignas(sizeof (SwLanes)) SwLanes looks[N_FOURS][16];
  /* [a][b]: the weight of the symmetry that takes image b to image a. */
  SwLanes mixtures[SW_N_SYMMETRIES];
  SwOrbit previous;
  guint n_columns;
  guint64 work;
};

/* On a large grid, an odd drawing owes nearly all its chance to owners with no shape in mind. */
static double
find_likelihood (const SwGrid *grid, const SwPattern *pattern)
{
  const double likelihood =
      sw_cost_to_probability (sw_likelihood_get_cost (sw_likelihood_get (grid), pattern));

  if (grid->n_dots <= SW_MAX_CATALOGUED_DOTS)
    return likelihood;
  return likelihood + sw_find_random_chance (grid, pattern->length) +
         sw_find_wandering_chance (grid, pattern);
}

static guint
count_edited (const GArray *variants, guint at_most)
{
  guint n = 0;

  while (n < MIN (variants->len, at_most) &&
         g_array_index (variants, SwVariant, n).weight >= least_edited_weight)
    n++;
  return n;
}

SwTestimony
sw_testimony_of_guess (const SwGrid *grid, SwRules rules, const SwPattern *guess)
{
  GArray *variants = sw_list_variants (grid, rules, guess);
  const SwShape shape = sw_pattern_get_shape (guess, grid);
  const double chance = find_likelihood (grid, guess);

  return (SwTestimony){
    .variants = variants,
    .n_edited = count_edited (variants, MAX_EDITED_VARIANTS),
    .sure = shape,
    .drawn = shape,
    .look_weight = sw_look_slips.of_guess,
    .chance = chance,
    .floor = sw_doubts.unrelated * chance + sw_doubts.least,
  };
}

SwTestimony
sw_testimony_of_false_memory (const SwGrid *grid, SwRules rules, const SwPattern *memory)
{
  SwTestimony testimony = sw_testimony_of_guess (grid, rules, memory);

  testimony.n_edited = 1;
  return testimony;
}

/* Returns: (transfer full) (element-type SwPattern): likeliest first, or none when cancelled. */
static GArray *
list_ways (const SwQuery *query, const SwMonitor *monitor)
{
  SwQuery shape = sw_query_on_grid (query->grid, query->rules);

  shape.marks = query->marks;
  shape.partial = query->partial;
  return sw_list_likeliest (&shape, MAX_WAYS, monitor);
}

/* The lanes and the look cover a shape that is mirrored, turned or reordered, but not these. */
static void
add_respaced_ways (GArray *variants, const SwQuery *query, const SwVariant *way)
{
  g_autoptr (GArray) redrawn = sw_list_variants (query->grid, query->rules, &way->pattern);

  for (guint i = 0; i < redrawn->len; i++) {
    SwVariant variant = g_array_index (redrawn, SwVariant, i);

    variant.weight *= way->weight * (1 + sw_look_slips.of_shape);
    if (variant.difference == SW_DIFFERENCE_SHIFTED || variant.difference == SW_DIFFERENCE_RESIZED)
      g_array_append_val (variants, variant);
  }
}

SwTestimony
sw_testimony_of_shape (const SwQuery *query, const SwMonitor *monitor)
{
  g_autoptr (GArray) ways = list_ways (query, monitor);
  GArray *variants = g_array_new (FALSE, FALSE, sizeof (SwVariant));
  double total = 0;

  for (guint i = 0; i < ways->len; i++) {
    SwVariant way = { .pattern = g_array_index (ways, SwPattern, i) };

    way.weight = find_likelihood (query->grid, &way.pattern);
    total += way.weight;
    g_array_append_val (variants, way);
  }
  for (guint i = 0; i < ways->len; i++)
    g_array_index (variants, SwVariant, i).weight /= total;
  /* Wandering may change their order. */
  sw_variants_sort (variants);

  const guint n_edited = count_edited (variants, MAX_EDITED_WAYS);

  for (guint i = 0; i < n_edited; i++) {
    const SwVariant way = g_array_index (variants, SwVariant, i);

    add_respaced_ways (variants, query, &way);
  }
  return (SwTestimony){
    .variants = variants,
    .n_edited = n_edited,
    .sure = query->marks.sure,
    .drawn = sw_marks_get_drawn (&query->marks),
    .look_weight = sw_look_slips.of_shape,
    .is_partial = query->partial,
    .chance = total,
    .floor = sw_doubts.unrelated * total + sw_doubts.least,
  };
}

void
sw_testimony_clear (SwTestimony *testimony)
{
  g_clear_pointer (&testimony->variants, g_array_unref);
}

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  return sw_pattern_compare (&((const Match *) a)->first_image, &((const Match *) b)->first_image);
}

static void
add_match (SwWitness *witness, const SwVariant *variant)
{
  const SwSymmetries *symmetries = witness->symmetries;
  Match match = { .first_image = sw_symmetries_find_first_image (symmetries, &variant->pattern) };

  match.key = sw_get_sort_key (&match.first_image);
  SW_FOR_EACH_LANE (lane) {
    const SwPattern image = sw_symmetries_map (symmetries, lane, &match.first_image);

    if (sw_pattern_equal (&image, &variant->pattern))
      match.weights[lane] = variant->weight;
  }
  g_array_append_val (witness->matches, match);
}

static void
prepare_look (SwWitness *witness)
{
  const SwTestimony *testimony = &witness->testimony;
  const SwSymmetries *symmetries = witness->symmetries;
  const double invented = log2 (sw_look_slips.invented);
  const double undrawn = testimony->is_partial ? 0 : log2 (sw_look_slips.undrawn);

  witness->empty_look = log2 (testimony->look_weight) + invented * sw_shape_size (&testimony->sure);
  for (guint segment = 0; segment < symmetries->grid->n_segments; segment++) {
    SwLanes *subsets = witness->looks[segment / 4];
    const guint bit = 1 << segment % 4;
    SwLanes look = { 0 };

    SW_FOR_EACH_LANE (lane) {
      const SwSegment image = symmetries->segments[segment][lane];

      if (sw_shape_has (&testimony->sure, image))
        look[lane] = -invented;
      else if (!sw_shape_has (&testimony->drawn, image))
        look[lane] = undrawn;
    }
    for (guint earlier = 0; earlier < bit; earlier++)
      subsets[earlier | bit] = subsets[earlier] + look;
  }
}

SwWitness *
sw_witness_new (const SwSymmetries *symmetries, SwTestimony testimony)
{
  SwWitness *witness = g_aligned_alloc0 (1, sizeof (SwWitness), _Alignof(SwWitness));

  witness->symmetries = symmetries;
  witness->testimony = testimony;
  witness->matches = g_array_new (FALSE, FALSE, sizeof (Match));
  for (guint i = 0; i < testimony.variants->len; i++) {
    const SwVariant *variant = &g_array_index (testimony.variants, SwVariant, i);

    if (i < testimony.n_edited) {
      witness->tables[i] = sw_edit_table_new (symmetries, &variant->pattern);
      witness->n_columns += variant->pattern.length;
    } else {
      add_match (witness, variant);
    }
  }
  g_array_sort (witness->matches, compare_matches);
  prepare_look (witness);

  SW_FOR_EACH_LANE (real)
    SW_FOR_EACH_LANE (slip)
      if (sw_lane_set_has (symmetries->lanes, slip))
        witness->mixtures[symmetries->products[slip][real]][real] = sw_symmetry_slips[slip];
  return witness;
}

void
sw_witness_free (SwWitness *witness)
{
  for (guint i = 0; i < witness->testimony.n_edited; i++)
    sw_edit_table_free (witness->tables[i]);
  sw_testimony_clear (&witness->testimony);
  g_array_unref (witness->matches);
  g_aligned_free (witness);
}

const SwTestimony *
sw_witness_get_testimony (const SwWitness *witness)
{
  return &witness->testimony;
}

guint64
sw_witness_get_work (const SwWitness *witness)
{
  return witness->work;
}

/* Orbits mostly come in dot order, so it walks from the last place, which is seldom a step away. */
static void
weigh_matches (SwWitness *witness, const SwOrbit *orbit, SwLanes *sums)
{
  const Match *matches = (gconstpointer) witness->matches->data;
  const guint n_matches = witness->matches->len;
  guint place = witness->place;

  while (place > 0 && matches[place - 1].key >= orbit->key)
    place--;
  for (; place < n_matches && matches[place].key <= orbit->key; place++)
    if (matches[place].key == orbit->key &&
        sw_pattern_equal (&matches[place].first_image, &orbit->pattern))
      *sums += matches[place].weights;
  witness->place = place;
}

static void
find_log_look (const SwWitness *witness, const SwOrbit *orbit, SwLanes *log_look)
{
  const guint n_segments = witness->symmetries->grid->n_segments;
  SwLanes look = SW_LANES_OF (witness->empty_look);

  for (guint first = 0; first < n_segments; first += 4)
    look += witness->looks[first / 4][orbit->shape.words[first / 64] >> first % 64 & 15];
  *log_look = look;
}

/* The keys settle it without a loop, unless the first eight dots are the same. */
static guint
count_shared_opening (const SwOrbit *a, const SwOrbit *b)
{
  return a->key != b->key ? (guint) __builtin_clzll (a->key ^ b->key) / 8
                          : sw_count_shared_opening (&a->pattern, &b->pattern);
}

/* Each step has a loop of its own, so that the processor can overlap the work on several orbits. */
SW_WIDE_LANES void
sw_witness_weigh (SwWitness *witness, const SwOrbit *orbits, guint n_orbits, SwLanes *weights)
{
  const SwTestimony *testimony = &witness->testimony;
  const SwLanes floor = SW_LANES_OF (testimony->floor);
  const SwOrbit *previous = &witness->previous;
  guint8 n_kept[SW_BATCH_SIZE] = { 0 };

  g_assert (n_orbits <= SW_BATCH_SIZE);

  for (guint index = 0; index < n_orbits; previous = &orbits[index++]) {
    const SwOrbit *orbit = &orbits[index];

    n_kept[index] = count_shared_opening (previous, orbit);
    witness->work +=
        WORK_OF_ONE_ORBIT + (orbit->pattern.length - n_kept[index]) * witness->n_columns;
    find_log_look (witness, orbit, &weights[index]);
  }
  witness->previous = *previous;

  for (guint index = 0; index < n_orbits; index++)
    sw_lanes_exp2 (&weights[index]);
  for (guint index = 0; index < n_orbits; index++)
    weigh_matches (witness, &orbits[index], &weights[index]);
  for (guint i = 0; i < testimony->n_edited; i++)
    sw_edit_table_weigh (witness->tables[i], orbits, n_kept, n_orbits,
                         g_array_index (testimony->variants, SwVariant, i).weight, weights);

  for (guint index = 0; index < n_orbits; index++) {
    SwLanes mixed = floor;

#pragma GCC unroll 8
    SW_FOR_EACH_LANE (lane)
      mixed += witness->mixtures[lane] * weights[index][lane];
    weights[index] = mixed;
  }
}
