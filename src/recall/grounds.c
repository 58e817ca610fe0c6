#include "recall/grounds.h"

#include "core/transform.h"
#include "recall/field.h"

static SwDifference
name_symmetry (SwSymmetry symmetry)
{
  if (symmetry == SW_SYMMETRY_MIRROR_DIAGONAL || symmetry == SW_SYMMETRY_MIRROR_ANTIDIAGONAL)
    return SW_DIFFERENCE_FLIPPED;
  return sw_symmetry_is_mirror (symmetry) ? SW_DIFFERENCE_MIRRORED : SW_DIFFERENCE_TURNED;
}

/* For two different patterns: what is left when the dots that both begin and end with are cut. */
static SwDifference
compare_dots (const SwPattern *pattern, const SwPattern *guess)
{
  const guint n_opening = sw_count_shared_opening (pattern, guess);
  const SwDot *own = pattern->dots + n_opening;
  const SwDot *guessed = guess->dots + n_opening;
  guint n_own = pattern->length - n_opening;
  guint n_guessed = guess->length - n_opening;
  guint n_ending = 0;

  for (; n_own > 0 && n_guessed > 0 && own[n_own - 1] == guessed[n_guessed - 1]; n_ending++) {
    n_own--;
    n_guessed--;
  }

  if (n_own + n_guessed == 1)
    return n_own == 1 ? SW_DIFFERENCE_ONE_MORE : SW_DIFFERENCE_ONE_FEWER;
  if (n_own == 1 && n_guessed == 1)
    return SW_DIFFERENCE_ONE_MOVED;
  if (n_own == 2 && n_guessed == 2 && own[0] == guessed[1] && own[1] == guessed[0])
    return SW_DIFFERENCE_SWAPPED;
  if (n_ending == 0 && 2 * n_opening >= MIN (pattern->length, guess->length))
    return SW_DIFFERENCE_ENDING;
  if (n_opening == 0 && 2 * n_ending >= MIN (pattern->length, guess->length))
    return SW_DIFFERENCE_OPENING;
  return SW_DIFFERENCE_SEVERAL;
}

/* The slip by which `pattern` is one of the witness's variants, or SW_DIFFERENCE_SEVERAL. */
static SwDifference
compare_with_variants (const GArray *variants, const SwPattern *pattern)
{
  for (guint i = 0; i < variants->len; i++)
    if (sw_pattern_equal (&g_array_index (variants, SwVariant, i).pattern, pattern))
      return g_array_index (variants, SwVariant, i).difference;
  return SW_DIFFERENCE_SEVERAL;
}

/* For a pattern that is one dot or swap from the guess only once it is mirrored, turned or
 * reversed. Of several such accounts, the one with the smallest change is given. */
static SwDifference
compare_moved (const SwSymmetries *symmetries, const SwPattern *pattern, const SwPattern *guess)
{
  const SwPattern backwards = sw_pattern_reverse (pattern);
  SwDifference smallest = compare_dots (&backwards, guess);
  SwDifference whole = SW_DIFFERENCE_NEARLY_BACKWARDS;

  SW_FOR_EACH_LANE (lane) {
    const SwPattern image = sw_symmetries_map (symmetries, lane, pattern);
    const SwDifference change = compare_dots (&image, guess);

    if (change < smallest) {
      smallest = change;
      whole = sw_symmetry_is_mirror (lane) ? SW_DIFFERENCE_NEARLY_MIRRORED
                                           : SW_DIFFERENCE_NEARLY_TURNED;
    }
  }
  return smallest <= SW_DIFFERENCE_SWAPPED ? whole : SW_DIFFERENCE_SEVERAL;
}

static SwDifference
compare_with_drawing (const SwSymmetries *symmetries, const SwPattern *guess,
                      const GArray *variants, const SwPattern *pattern)
{
  const SwGrid *grid = symmetries->grid;
  const SwPattern backwards = sw_pattern_reverse (pattern);
  SwTransform transforms[SW_MAX_SINGLE_TRANSFORMS];
  const guint n_transforms = sw_transform_list_single (grid, transforms);

  if (sw_pattern_equal (pattern, guess))
    return SW_DIFFERENCE_NONE;
  /* It may be mirrored or turned as well, but the same lines look like neither. */
  if (sw_pattern_equal (&backwards, guess))
    return SW_DIFFERENCE_BACKWARDS;

  for (guint i = 0; i < n_transforms && pattern->length == guess->length; i++) {
    SwPattern moved;

    if (sw_transform_pattern (transforms[i], grid, guess, &moved) &&
        sw_pattern_equal (&moved, pattern))
      return transforms[i].symmetry != SW_SYMMETRY_IDENTITY ? name_symmetry (transforms[i].symmetry)
                                                            : SW_DIFFERENCE_SHIFTED;
  }

  const SwDifference of_dots = compare_dots (pattern, guess);

  if (of_dots <= SW_DIFFERENCE_SWAPPED)
    return of_dots;

  const SwDifference of_whole = compare_with_variants (variants, pattern);

  if (of_whole <= SW_DIFFERENCE_RESTARTED)
    return of_whole;
  if (of_dots != SW_DIFFERENCE_SEVERAL)
    return of_dots;
  return of_whole != SW_DIFFERENCE_SEVERAL ? of_whole : compare_moved (symmetries, pattern, guess);
}

static SwDifference
compare_with_guess (const SwEvidence *evidence, guint index, const SwPattern *pattern)
{
  return compare_with_drawing (
      &evidence->symmetries, &evidence->query->memory.guesses[index],
      sw_witness_get_testimony (evidence->witnesses[SW_OWNER_CAREFUL][index])->variants, pattern);
}

SwDifference
sw_find_difference (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                    const SwPattern *attempt)
{
  g_return_val_if_fail (attempt->length >= SW_MIN_PATTERN_LENGTH, SW_DIFFERENCE_SEVERAL);

  g_autoptr (GArray) variants = sw_list_variants (grid, rules, attempt);
  SwSymmetries symmetries;

  sw_symmetries_init (&symmetries, grid);
  return compare_with_drawing (&symmetries, attempt, variants, pattern);
}

const char *
sw_difference_get_id (SwDifference difference)
{
  static const char *const ids[SW_N_DIFFERENCES] = {
    [SW_DIFFERENCE_NONE] = "none",
    [SW_DIFFERENCE_MIRRORED] = "mirrored",
    [SW_DIFFERENCE_FLIPPED] = "flipped-diagonally",
    [SW_DIFFERENCE_TURNED] = "turned",
    [SW_DIFFERENCE_BACKWARDS] = "backwards",
    [SW_DIFFERENCE_SHIFTED] = "shifted",
    [SW_DIFFERENCE_RESIZED] = "resized",
    [SW_DIFFERENCE_RESTARTED] = "restarted",
    [SW_DIFFERENCE_PART_BACKWARDS] = "part-backwards",
    [SW_DIFFERENCE_PART_MIRRORED] = "part-mirrored",
    [SW_DIFFERENCE_PART_SHIFTED] = "part-shifted",
    [SW_DIFFERENCE_ONE_MORE] = "dot-forgotten",
    [SW_DIFFERENCE_ONE_FEWER] = "dot-added",
    [SW_DIFFERENCE_ONE_MOVED] = "dot-moved",
    [SW_DIFFERENCE_SWAPPED] = "dots-swapped",
    [SW_DIFFERENCE_OPENING] = "other-beginning",
    [SW_DIFFERENCE_ENDING] = "other-ending",
    [SW_DIFFERENCE_NEARLY_MIRRORED] = "nearly-mirrored",
    [SW_DIFFERENCE_NEARLY_TURNED] = "nearly-turned",
    [SW_DIFFERENCE_NEARLY_BACKWARDS] = "nearly-backwards",
    [SW_DIFFERENCE_SEVERAL] = "several",
  };

  g_return_val_if_fail (difference < SW_N_DIFFERENCES, NULL);

  return ids[difference];
}

static SwDifference
compare_lines (const SwTestimony *testimony, const SwShape *shape)
{
  const SwShape undrawn = sw_shape_difference (shape, &testimony->drawn);
  const SwShape invented = sw_shape_difference (&testimony->sure, shape);
  const guint n_more = testimony->is_partial ? 0 : sw_shape_size (&undrawn);
  const guint n_fewer = sw_shape_size (&invented);

  if (n_more > 1 || n_fewer > 1)
    return SW_DIFFERENCE_SEVERAL;
  if (n_more == 1)
    return n_fewer == 1 ? SW_DIFFERENCE_ONE_MOVED : SW_DIFFERENCE_ONE_MORE;
  return n_fewer == 1 ? SW_DIFFERENCE_ONE_FEWER : SW_DIFFERENCE_NONE;
}

static SwDifference
compare_with_shape (const SwGrid *grid, const SwWitness *witness, const SwPattern *pattern)
{
  const SwTestimony *testimony = sw_witness_get_testimony (witness);
  const SwShape shape = sw_pattern_get_shape (pattern, grid);
  const SwDifference of_lines = compare_lines (testimony, &shape);
  SwTransform transforms[SW_MAX_SINGLE_TRANSFORMS];
  const guint n_transforms = sw_transform_list_single (grid, transforms);

  if (of_lines != SW_DIFFERENCE_SEVERAL)
    return of_lines;

  for (guint i = 0; i < n_transforms; i++) {
    const SwShape moved = sw_transform_shape (transforms[i], grid, &shape);

    if (transforms[i].symmetry != SW_SYMMETRY_IDENTITY &&
        compare_lines (testimony, &moved) == SW_DIFFERENCE_NONE)
      return name_symmetry (transforms[i].symmetry);
  }
  return compare_with_variants (testimony->variants, pattern);
}

/* The basis is habit if it is like no witness. */
static SwGrounds
find_grounds_in_witnesses (const SwEvidence *evidence, const SwPattern *pattern)
{
  const guint n_guesses = evidence->query->memory.n_guesses;
  SwWitness *const *witnesses = evidence->witnesses[SW_OWNER_CAREFUL];
  gboolean is_alike[SW_MAX_GUESSES + 1] = { 0 };
  SwGrounds grounds = { .basis = SW_BASIS_GUESS };
  guint closest = 0;
  double best = SW_LOG_OF_ZERO;

  for (guint i = 0; i < evidence->n_witnesses; i++) {
    const double unrelated = sw_model.owners[SW_OWNER_CAREFUL].unrelated *
                             sw_witness_get_testimony (witnesses[i])->chance;
    const double weight = sw_witness_weigh_one (witnesses[i], pattern);

    is_alike[i] = weight >= log2 (MAX (sw_model.wording.least_likeness,
                                       sw_model.wording.least_lead * unrelated));
    grounds.n_guesses += is_alike[i] && i < n_guesses;
    if (is_alike[i] && weight > best) {
      best = weight;
      closest = i;
    }
  }

  if (best == SW_LOG_OF_ZERO)
    return (SwGrounds){ .basis = SW_BASIS_HABIT };
  if (closest == n_guesses)
    return (SwGrounds){
      .basis = SW_BASIS_SHAPE,
      .difference = compare_with_shape (evidence->symmetries.grid, witnesses[closest], pattern),
    };

  grounds.guess = closest;
  grounds.difference = compare_with_guess (evidence, closest, pattern);
  if (grounds.n_guesses == 1)
    return grounds;

  gboolean differs_alike = TRUE;

  for (guint i = 0; i < n_guesses && differs_alike; i++)
    differs_alike = !is_alike[i] || compare_with_guess (evidence, i, pattern) == grounds.difference;
  /* Just how it differs from one guess tells the owner more than a vague likeness to several. */
  if (grounds.difference == SW_DIFFERENCE_SEVERAL ||
      (differs_alike && n_guesses == 2 && grounds.difference >= SW_DIFFERENCE_ONE_MORE &&
       grounds.difference <= SW_DIFFERENCE_ENDING))
    grounds.basis = SW_BASIS_SEVERAL_GUESSES;
  return grounds;
}

SwGrounds
sw_find_grounds (const SwEvidence *evidence, const SwMemory *memory, const SwAnswerCosts *answers,
                 const SwPattern *pattern)
{
  const SwQuery *query = evidence->query;
  const SwOrbit orbit = sw_orbit_of (&evidence->symmetries, pattern);
  SwGrounds grounds = find_grounds_in_witnesses (evidence, pattern);
  SwLaneIntegers costs = { 0 };

  if (grounds.basis == SW_BASIS_HABIT || grounds.difference == SW_DIFFERENCE_SEVERAL) {
    const SwGrounds leaning = sw_leanings_explain (evidence->leanings, &orbit);

    if (grounds.basis == SW_BASIS_HABIT || leaning.basis == SW_BASIS_LETTER)
      grounds = leaning;
  }
  if (grounds.basis == SW_BASIS_OLD_PATTERN)
    grounds.difference = sw_find_difference (query->grid, query->rules, pattern,
                                             &memory->old_patterns[grounds.guess]);
  for (guint i = 0; i < memory->n_liked && grounds.basis == SW_BASIS_HABIT; i++)
    if (sw_find_distance (query->grid, pattern, &memory->liked[i]) <= sw_model.wording.unlike)
      grounds.basis = SW_BASIS_LIKED;

  /* A length that is one out passes for agreement. */
  sw_answer_costs_apply (answers, &orbit, &costs);
  grounds.defies_an_answer = costs[0] > sw_cost_from_probability (sw_weigh_said_length (0, 1) /
                                                                  sw_weigh_said_length (0, 0));
  if (grounds.basis == SW_BASIS_HABIT && answers->says_something) {
    grounds.basis = SW_BASIS_ANSWERS;
    grounds.difference = grounds.defies_an_answer ? SW_DIFFERENCE_SEVERAL : SW_DIFFERENCE_NONE;
  }
  return grounds;
}
