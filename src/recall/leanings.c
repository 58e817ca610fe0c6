/* The chance starts as the likelihood L. Once the owner has described a pattern, a share goes to
 * wanderers: L charges an odd step more than a slip of memory costs, and alone would "correct" an
 * irregular pattern that is rightly remembered. Then each of these multiplies it:
 *
 *     old patterns   slipped × slips (p) + (1 − slipped) × style (p)
 *     letters        in family × member (p) + (1 − in family)
 *
 * A variation is made for its own sake, so slips (p) also takes back part of L.
 * slips, style and member are the parts. Each is divided by its mean under L, so that it gets just
 * its share of the chance, however rare its patterns are. */
#include "recall/leanings.h"

#include "rating/traits.h"
#include "recall/letters.h"
#include "recall/witness.h"

#include <stdlib.h>

enum {
  /* How many more dots a member of a letter's family may have at its ends. */
  MAX_TAIL = 2,
};

/* The plain part is 1 for every pattern. */
typedef enum {
  PART_PLAIN,
  PART_SLIPS,
  PART_STYLE,
  PART_MEMBER,
  N_PARTS,
} Part;

/* It is the same for all the images of an orbit. */
typedef struct {
  double diagonals;
  double turns;
  int length;
  gboolean has_knight_move;
} Style;

typedef struct {
  SwWitness *witness;
  Style style;
  /* For each lane, the pattern whose image there is the old one. */
  SwPattern sources[SW_N_SYMMETRIES];
  /* Of it, and of it backwards. */
  SwPattern first_images[2];
} OldPattern;

typedef struct {
  SwPattern pattern;
  /* For each lane, the letter that its image there is a form of, or 0. */
  char letters[SW_N_SYMMETRIES];
} Form;

struct SwLeanings {
  const SwSymmetries *symmetries;
  const SwQuery *query;
  gboolean allows_wandering;
  OldPattern old[SW_MAX_OLD_PATTERNS];
  /* (element-type SwPattern), and a set of Form for them in every lane. */
  GArray *forms;
  GHashTable *form_table;
  float log_means[N_PARTS];
};

static Style
find_style (const SwGrid *grid, const SwPattern *pattern)
{
  Style style = { .length = pattern->length,
                  .turns = (sw_traits_find_corners (grid, pattern).length - 2.0) /
                           (pattern->length - 2) };

  for (guint i = 1; i < pattern->length; i++) {
    const SwOffset move = sw_grid_get_offset (grid, pattern->dots[i - 1], pattern->dots[i]);

    style.diagonals += (abs (move.down) == abs (move.right)) / (pattern->length - 1.0);
    style.has_knight_move |= sw_grid_is_knight_move (grid, pattern->dots[i - 1], pattern->dots[i]);
  }
  return style;
}

static OldPattern
describe_old (const SwLeanings *leanings, const SwPattern *pattern)
{
  const SwSymmetries *symmetries = leanings->symmetries;
  const SwPattern backwards = sw_pattern_reverse (pattern);
  g_auto (SwTestimony) testimony =
      sw_testimony_of_guess (symmetries->grid, leanings->query->rules, pattern);

  /* The style speaks for the patterns that are unrelated to it. */
  testimony.chance = 0;

  OldPattern old = {
    .witness = sw_witness_new (symmetries, &testimony, SW_OWNER_CAREFUL),
    .style = find_style (symmetries->grid, pattern),
    .first_images = { sw_symmetries_find_first_image (symmetries, pattern, NULL),
                      sw_symmetries_find_first_image (symmetries, &backwards, NULL) },
  };

  SW_FOR_EACH_LANE (lane)
    old.sources[lane] = sw_symmetries_map (symmetries, sw_symmetry_invert (lane), pattern);
  return old;
}

static void
add_forms (SwLeanings *leanings, char letter)
{
  g_autoptr (GArray) forms =
      sw_list_letter_forms (leanings->query->grid, leanings->query->rules, letter);

  g_array_append_vals (leanings->forms, forms->data, forms->len);
  for (guint i = 0; i < forms->len; i++)
    SW_FOR_EACH_LANE (lane) {
      const Form source = { .pattern =
                                sw_symmetries_map (leanings->symmetries, sw_symmetry_invert (lane),
                                                   &g_array_index (forms, SwPattern, i)) };
      Form *form = g_hash_table_lookup (leanings->form_table, &source);

      if (form == NULL)
        g_hash_table_add (leanings->form_table, form = g_memdup2 (&source, sizeof source));
      form->letters[lane] = letter;
    }
}

SwLeanings *
sw_leanings_new (const SwSymmetries *symmetries, const SwQuery *query, const SwMonitor *monitor)
{
  const SwMemory *memory = &query->memory;
  const SwShape drawn = sw_marks_get_drawn (&query->marks);
  SwLeanings *leanings = g_new0 (SwLeanings, 1);

  leanings->symmetries = symmetries;
  leanings->query = query;
  leanings->allows_wandering =
      memory->n_guesses + memory->n_old_patterns > 0 || !sw_shape_is_empty (&drawn);
  leanings->forms = sw_pattern_list_new ();
  leanings->form_table = sw_pattern_table_new (g_free, NULL);
  for (guint i = 0; i < memory->n_old_patterns; i++)
    leanings->old[i] = describe_old (leanings, &memory->old_patterns[i]);
  for (const char *letter = SW_LETTERS; *letter != '\0'; letter++)
    if ((memory->letters & sw_letter_set_of (*letter)) != 0 && sw_monitor_check (monitor, NULL))
      add_forms (leanings, *letter);
  return leanings;
}

void
sw_leanings_free (SwLeanings *leanings)
{
  for (guint i = 0; i < leanings->query->memory.n_old_patterns; i++)
    sw_witness_free (leanings->old[i].witness);
  g_array_unref (leanings->forms);
  g_hash_table_unref (leanings->form_table);
  g_free (leanings);
}

const GArray *
sw_leanings_get_forms (const SwLeanings *leanings)
{
  return leanings->forms;
}

/* A Form whose letters are those of the families that each image of `pattern` is in. */
static Form
find_families (const SwLeanings *leanings, const SwPattern *pattern)
{
  Form found = { 0 };

  for (int n_cut = 0; n_cut <= MIN (MAX_TAIL, pattern->length - SW_MIN_PATTERN_LENGTH); n_cut++)
    for (int first = 0; first <= n_cut; first++) {
      found.pattern.length = pattern->length - n_cut;
      memcpy (found.pattern.dots, &pattern->dots[first], found.pattern.length);

      const Form *form = g_hash_table_lookup (leanings->form_table, &found);

      for (guint lane = 0; form != NULL && lane < SW_N_SYMMETRIES; lane++)
        if (found.letters[lane] == 0)
          found.letters[lane] = form->letters[lane];
    }
  return found;
}

/* Adds one old pattern's `slips`, and its style, to `parts`. It is itself in neither. */
static void
add_old_pattern (const OldPattern *old, const SwPattern *pattern, const Style *style,
                 SwLanes *slips, SwLanes parts[N_PARTS])
{
  const gboolean is_turned = sw_pattern_equal (pattern, &old->first_images[0]) ||
                             sw_pattern_equal (pattern, &old->first_images[1]);
  SwLanes styles = SW_LANES_OF (
      sw_model.old.length * abs (style->length - old->style.length) +
      sw_model.old.diagonals * fabs (style->diagonals - old->style.diagonals) +
      sw_model.old.turns * fabs (style->turns - old->style.turns) +
      sw_model.old.both_knight * (style->has_knight_move && old->style.has_knight_move) +
      sw_model.old.same_but_turned * is_turned);

  SW_FOR_EACH_LANE (lane) {
    const int n_shared = sw_count_shared_opening (pattern, &old->sources[lane]);

    if (n_shared == old->style.length && n_shared == style->length)
      styles[lane] = (*slips)[lane] = SW_LOG_OF_ZERO;
    else if (n_shared > 0)
      styles[lane] +=
          (float) (sw_model.old.same_start + sw_model.old.same_opening * (n_shared > 1) +
                   sw_model.old.extended * (n_shared == old->style.length));
  }
  styles /= (float) G_LN2;
  sw_lanes_add_logs (&parts[PART_STYLE], &styles);
  sw_lanes_add_logs (&parts[PART_SLIPS], slips);
}

/* log₂ of what the slips of an old pattern are multiplied by. */
static void
find_discount (const SwOrbit *orbit, SwLanes *discount)
{
  sw_orbit_allow_for_wandering (orbit, discount);
  *discount *= (float) (sw_model.old.by_habit - 1);
}

/* Sets log₂ of each part, for up to SW_BATCH_SIZE orbits. */
SW_WIDE_LANES static void
find_parts (SwLeanings *leanings, const SwOrbit *orbits, guint n_orbits, SwLanes (*parts)[N_PARTS])
{
  const guint n_old = leanings->query->memory.n_old_patterns;
  Style styles[SW_BATCH_SIZE];
  SwLanes slips[SW_BATCH_SIZE];

  for (guint i = 0; i < n_orbits; i++) {
    const Form found =
        leanings->forms->len > 0 ? find_families (leanings, &orbits[i].pattern) : (Form){ 0 };

    styles[i] = n_old > 0 ? find_style (leanings->query->grid, &orbits[i].pattern) : (Style){ 0 };
    parts[i][PART_PLAIN] = SW_LANES_OF (0);
    parts[i][PART_SLIPS] = parts[i][PART_STYLE] = SW_LANES_OF (SW_LOG_OF_ZERO);
    SW_FOR_EACH_LANE (lane)
      parts[i][PART_MEMBER][lane] = found.letters[lane] != 0 ? 0 : SW_LOG_OF_ZERO;
  }
  for (OldPattern *old = leanings->old; old < leanings->old + n_old; old++) {
    sw_witness_weigh (old->witness, orbits, n_orbits, slips);
    for (guint i = 0; i < n_orbits; i++)
      add_old_pattern (old, &orbits[i].pattern, &styles[i], &slips[i], parts[i]);
  }
  for (guint i = 0; i < n_orbits && n_old > 0; i++) {
    find_discount (&orbits[i], &slips[i]);
    parts[i][PART_SLIPS] += slips[i];
  }
}

/* Adds a batch to `sums`. It is summed in floats first, since it is too small to lose much. */
SW_WIDE_LANES static void
measure (const SwOrbit *orbits, guint n_orbits, const SwLanes *log_chances,
         SwLanes (*parts)[N_PARTS], double sums[N_PARTS])
{
  SwLanes totals[N_PARTS];

  for (Part part = 0; part < N_PARTS; part++)
    totals[part] = SW_LANES_OF (SW_LOG_OF_ZERO);
  for (guint i = 0; i < n_orbits; i++) {
    SwLanes chances = log_chances[i];

    sw_lanes_keep (&chances, orbits[i].distinct, SW_LOG_OF_ZERO);
    for (Part part = 0; part < N_PARTS; part++) {
      const SwLanes term = chances + parts[i][part];

      sw_lanes_add_logs (&totals[part], &term);
    }
  }
  for (Part part = 0; part < N_PARTS; part++)
    SW_FOR_EACH_LANE (lane)
      sums[part] += exp2 ((double) totals[part][lane]);
}

/* Multiplies by `share` of one part and the rest of another, each over its mean. */
static void
mix (const SwLeanings *leanings, const SwLanes parts[N_PARTS], Part part, double share, Part other,
     SwLanes *log_chances)
{
  SwLanes factor = parts[part] + ((float) log2 (share) - leanings->log_means[part]);
  const SwLanes rest = parts[other] + ((float) log2 (1 - share) - leanings->log_means[other]);

  sw_lanes_add_logs (&factor, &rest);
  *log_chances += factor;
}

SW_WIDE_LANES void
sw_leanings_weigh (SwLeanings *leanings, const SwOrbit *orbits, guint n_orbits,
                   SwLeaningsScale scale, const SwMonitor *monitor, SwLanes *log_chances)
{
  const gboolean has_old = leanings->query->memory.n_old_patterns > 0;

  for (guint i = 0; i < n_orbits; i++) {
    log_chances[i] = orbits[i].log_likelihood;
    if (leanings->allows_wandering)
      sw_orbit_allow_for_wandering (&orbits[i], &log_chances[i]);
    log_chances[i] += orbits[i].log_count;
  }
  if (!has_old && leanings->forms->len == 0)
    return;

  g_autofree SwLanes (*parts)[N_PARTS] = g_malloc0_n (n_orbits, sizeof *parts);
  double sums[N_PARTS] = { 0 };

  SW_FOR_EACH_BATCH (batch, n_orbits, monitor)
  {
    find_parts (leanings, &orbits[batch.first], batch.size, &parts[batch.first]);
    measure (&orbits[batch.first], batch.size, &log_chances[batch.first], &parts[batch.first],
             sums);
  }
  /* On a large grid the orbits hold most of the slips and the members, but only some of the rest.
   */
  for (Part part = PART_SLIPS; part < N_PARTS && scale == SW_LEANINGS_MEASURE; part++)
    leanings->log_means[part] =
        sums[part] > 0 ? (float) log2 (sums[part] / (part == PART_STYLE ? sums[PART_PLAIN] : 1))
                       : 0;

  for (guint i = 0; i < n_orbits; i++) {
    if (has_old)
      mix (leanings, parts[i], PART_SLIPS, sw_model.old.slipped, PART_STYLE, &log_chances[i]);
    if (leanings->forms->len > 0)
      mix (leanings, parts[i], PART_MEMBER, sw_model.in_letter_family, PART_PLAIN, &log_chances[i]);
  }
}

SwGrounds
sw_leanings_explain (SwLeanings *leanings, const SwOrbit *orbit)
{
  const char letter = find_families (leanings, &orbit->pattern).letters[0];
  SwGrounds grounds = { .basis = SW_BASIS_HABIT };
  SwLanes parts[N_PARTS];
  double best = log2 (sw_model.wording.least_likeness);

  if (letter != 0)
    return (SwGrounds){ .basis = SW_BASIS_LETTER, .letter = letter };

  find_parts (leanings, orbit, 1, &parts);
  if (parts[PART_STYLE][0] > leanings->log_means[PART_STYLE])
    grounds.basis = SW_BASIS_OLD_STYLE;
  for (guint i = 0; i < leanings->query->memory.n_old_patterns; i++) {
    const double slips = sw_witness_weigh_one (leanings->old[i].witness, &orbit->pattern);

    if (slips > best && parts[PART_SLIPS][0] > leanings->log_means[PART_SLIPS]) {
      best = slips;
      grounds = (SwGrounds){ .basis = SW_BASIS_OLD_PATTERN, .guess = i };
    }
  }
  return grounds;
}
