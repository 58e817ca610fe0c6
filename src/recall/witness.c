/* A pattern p explains a witness by the sum, over the symmetries T, of
 *
 *     weight of T × direct (T p),
 *
 * plus the chance that it is unrelated. direct() adds three things: the edit table of each heavy
 * variant, an exact match with any other variant, and the look, which compares segments in no
 * order.
 *
 * The images T p are the lanes of p's orbit. So one value of direct() for each lane serves all the
 * patterns of the orbit, each of which takes its own mixture of the lanes. That makes mirroring and
 * turning free, where they would otherwise cost eight times the work. */
#include "recall/witness.h"

#include "recall/edit-table.h"
#include "search/solve.h"

enum {
  /* Of a shape's ways, how many count, and how many of those get an edit table. */
  MAX_WAYS = 200,
  MAX_EDITED_WAYS = 4,
  /* A table costs far more where every pattern is weighed. */
  MAX_EDITED_VARIANTS = 8,
  MAX_EDITED_ON_SMALL_GRID = 2,
  /* Weights are worked on times 2 to this power. A float then holds them all, down to the chance of
   * a scribble over the whole of the largest grid. */
  HEADROOM = 92,
  /* A shape is read four segments at a time: a loop over its own would keep the processor guessing.
   */
  N_FOURS = SW_SHAPE_WORDS * 16,
};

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
  float unrelated;
  SwOrbit previous;
};

/* That an owner chooses it, by habit or by wandering. */
static double
find_chance (const SwGrid *grid, const SwPattern *pattern)
{
  return sw_model.habitual_share *
             sw_cost_to_probability (sw_likelihood_get_cost (sw_likelihood_get (grid), pattern)) +
         sw_find_wandering_chance (grid, pattern);
}

static guint
count_edited (const GArray *variants, guint at_most)
{
  guint n = 0;

  while (n < MIN (variants->len, at_most) &&
         g_array_index (variants, SwVariant, n).weight >= sw_model.redrawn.least_edited)
    n++;
  return n;
}

SwTestimony
sw_testimony_of_guess (const SwGrid *grid, SwRules rules, const SwPattern *guess)
{
  GArray *variants = sw_list_variants (grid, rules, guess);
  const SwShape shape = sw_pattern_get_shape (guess, grid);

  return (SwTestimony){
    .variants = variants,
    .n_edited =
        count_edited (variants, grid->n_dots > SW_MAX_CATALOGUED_DOTS ? MAX_EDITED_VARIANTS
                                                                      : MAX_EDITED_ON_SMALL_GRID),
    .sure = shape,
    .drawn = shape,
    .chance = find_chance (grid, guess),
  };
}

GArray *
sw_list_likeliest (const SwQuery *query, guint limit, const SwMonitor *monitor)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, SW_ORDER_LIKELY);

  sw_cursor_set_budget (cursor, SW_SEEDING_BUDGET);

  GArray *patterns = sw_cursor_next_page (cursor, limit, monitor, NULL);

  return patterns != NULL ? patterns : sw_pattern_list_new ();
}

/* The lanes and the look cover a shape that is mirrored, turned or reordered, but not these. */
static void
add_respaced_ways (GArray *variants, const SwQuery *query, const SwVariant *way)
{
  g_autoptr (GArray) redrawn = sw_list_respacings (query->grid, query->rules, &way->pattern);

  for (guint i = 0; i < redrawn->len; i++) {
    SwVariant variant = g_array_index (redrawn, SwVariant, i);

    variant.weight *= way->weight * (1 + sw_model.look.of_shape);
    if (!sw_pattern_equal (&variant.pattern, &way->pattern))
      g_array_append_val (variants, variant);
  }
}

SwTestimony
sw_testimony_of_shape (const SwQuery *query, const SwMonitor *monitor)
{
  const SwQuery shape = { query->grid, query->rules,
                          .marks = { .sure = query->marks.sure, .maybe = query->marks.maybe },
                          .partial = query->partial };
  g_autoptr (GArray) ways = sw_list_likeliest (&shape, MAX_WAYS, monitor);
  GArray *variants = g_array_new (FALSE, FALSE, sizeof (SwVariant));
  double total = 0;

  for (guint i = 0; i < ways->len; i++) {
    SwVariant way = { .pattern = g_array_index (ways, SwPattern, i) };

    way.weight = find_chance (query->grid, &way.pattern);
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
    .is_shape = TRUE,
    .is_partial = query->partial,
    .chance = total,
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
add_match (SwWitness *witness, const SwPattern *variant, double weight)
{
  const SwSymmetries *symmetries = witness->symmetries;
  Match match = { .first_image = sw_symmetries_find_first_image (symmetries, variant, NULL) };

  match.key = sw_get_sort_key (&match.first_image);
  SW_FOR_EACH_LANE (lane) {
    const SwPattern image = sw_symmetries_map (symmetries, lane, &match.first_image);

    if (sw_pattern_equal (&image, variant))
      match.weights[lane] = weight;
  }
  g_array_append_val (witness->matches, match);
}

static void
prepare_look (SwWitness *witness, double slips)
{
  const SwTestimony *testimony = &witness->testimony;
  const SwSymmetries *symmetries = witness->symmetries;
  const double invented = log2 (slips * sw_model.look.invented / symmetries->grid->n_dots);
  const double undrawn = testimony->is_partial ? 0 : log2 (slips * sw_model.look.undrawn);

  witness->empty_look =
      HEADROOM +
      log2 (testimony->is_shape ? sw_model.look.of_shape : slips * sw_model.look.of_guess) +
      invented * sw_shape_size (&testimony->sure);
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

/* The lane of the image that `slip` makes of the image in lane `real`. Where the first corner and
 * its neighbour go settles a symmetry. */
static SwSymmetry
find_slipped_lane (const SwSymmetries *symmetries, SwSymmetry slip, SwSymmetry real)
{
  const SwDot corner = symmetries->dots[symmetries->dots[0][real]][slip];
  const SwDot neighbour = symmetries->dots[symmetries->dots[1][real]][slip];
  SwSymmetry lane = 0;

  while (symmetries->dots[0][lane] != corner || symmetries->dots[1][lane] != neighbour)
    lane++;
  return lane;
}

SwWitness *
sw_witness_new (const SwSymmetries *symmetries, const SwTestimony *testimony, SwOwnerKind kind)
{
  const SwOwner *owner = &sw_model.owners[kind];
  SwWitness *witness = g_aligned_alloc0 (1, sizeof (SwWitness), _Alignof(SwWitness));

  witness->symmetries = symmetries;
  witness->testimony = *testimony;
  g_array_ref (testimony->variants);
  if (!owner->slips_after_redrawing && !testimony->is_shape)
    witness->testimony.n_edited = 1;
  witness->unrelated =
      (float) ldexp (owner->unrelated * testimony->chance, HEADROOM) + SW_NEGLIGIBLE_WEIGHT;
  witness->matches = g_array_new (FALSE, FALSE, sizeof (Match));
  for (guint i = 0; i < testimony->variants->len; i++) {
    const SwVariant *variant = &g_array_index (testimony->variants, SwVariant, i);
    const double weight = ldexp (variant->weight, HEADROOM) *
                          (variant->difference != SW_DIFFERENCE_NONE ? owner->slips : 1);

    if (i < witness->testimony.n_edited)
      witness->tables[i] = sw_edit_table_new (symmetries, &variant->pattern, weight, owner->slips);
    else
      add_match (witness, &variant->pattern, weight);
  }
  g_array_sort (witness->matches, compare_matches);
  prepare_look (witness, owner->slips);

  SW_FOR_EACH_LANE (real)
    SW_FOR_EACH_LANE (slip)
      if (sw_lane_set_has (symmetries->lanes, slip))
        witness->mixtures[find_slipped_lane (symmetries, slip, real)][real] =
            owner->faithful * sw_model.symmetries[slip] *
            (slip != SW_SYMMETRY_IDENTITY ? owner->slips : 1);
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

  for (guint first = 0; first < n_segments; first += 32) {
    const guint32 bits = orbit->shape.words[first / 64] >> first % 64;

#pragma GCC unroll 8
    for (guint four = 0; four < 8; four++)
      look += witness->looks[first / 4 + four][bits >> 4 * four & 15];
  }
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
sw_witness_weigh (SwWitness *witness, const SwOrbit *orbits, guint n_orbits, SwLanes *log_weights)
{
  const SwOrbit *previous = &witness->previous;
  guint8 n_kept[SW_BATCH_SIZE] = { 0 };

  g_assert (n_orbits <= SW_BATCH_SIZE);

  for (guint index = 0; index < n_orbits; previous = &orbits[index++]) {
    const SwOrbit *orbit = &orbits[index];

    n_kept[index] = count_shared_opening (previous, orbit);
    find_log_look (witness, orbit, &log_weights[index]);
  }
  witness->previous = *previous;

  for (guint index = 0; index < n_orbits; index++)
    sw_lanes_exp2 (&log_weights[index]);
  for (guint index = 0; index < n_orbits; index++)
    weigh_matches (witness, &orbits[index], &log_weights[index]);
  for (guint i = 0; i < witness->testimony.n_edited; i++)
    sw_edit_table_weigh (witness->tables[i], orbits, n_kept, n_orbits, log_weights);

  for (guint index = 0; index < n_orbits; index++) {
    SwLanes mixed = SW_LANES_OF (witness->unrelated);

#pragma GCC unroll 8
    SW_FOR_EACH_LANE (lane)
      mixed += witness->mixtures[lane] * log_weights[index][lane];
    log_weights[index] = mixed;
  }
  for (guint index = 0; index < n_orbits; index++) {
    sw_lanes_log2 (&log_weights[index]);
    log_weights[index] -= (float) HEADROOM;
  }
}

double
sw_witness_weigh_one (SwWitness *witness, const SwPattern *pattern)
{
  SwSymmetry lane = 0;
  SwOrbit orbit = { .pattern =
                        sw_symmetries_find_first_image (witness->symmetries, pattern, &lane) };
  SwLanes log_weights;

  orbit.key = sw_get_sort_key (&orbit.pattern);
  orbit.shape = sw_pattern_get_shape (&orbit.pattern, witness->symmetries->grid);
  sw_witness_weigh (witness, &orbit, 1, &log_weights);
  return log_weights[lane];
}
