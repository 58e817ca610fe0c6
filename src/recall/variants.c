#include "recall/variants.h"

#include "core/transform.h"
#include "rating/traits.h"
#include "recall/orbit.h"

#include <math.h>
#include <stdlib.h>

enum {
  /* Two dots backwards are a swap, which the edit table has. */
  SHORTEST_BACKWARDS = 3,
  LONGEST_MIDDLE_BACKWARDS = 6,
  MOST_IGNORED = 2,
};

typedef struct {
  const SwGrid *grid;
  SwRules rules;
  const SwPattern *guess;
  /* (element-type SwVariant) */
  GArray *variants;
} Lister;

SwPattern
sw_trace_dots (const SwGrid *grid, SwRules rules, const SwDot *dots, guint n_dots)
{
  SwPattern traced = { 0 };

  for (guint i = 0; i < n_dots; i++)
    sw_pattern_extend (&traced, grid, rules, dots[i]);
  return traced;
}

/* A dot or two may land on one that is used already. With more, it is another pattern. */
static void
add_traced (Lister *lister, const SwPattern *dots, double weight, SwDifference difference)
{
  SwVariant variant = { .weight = weight, .difference = difference };
  guint n_ignored = 0;

  for (guint i = 0; i < dots->length; i++)
    n_ignored += !sw_pattern_extend (&variant.pattern, lister->grid, lister->rules, dots->dots[i]);
  if (variant.pattern.length >= SW_MIN_PATTERN_LENGTH && n_ignored <= MOST_IGNORED)
    g_array_append_val (lister->variants, variant);
}

/* Reverses the dots from place `first` up to, but not including, `end`. */
static SwPattern
reverse_part (const SwPattern *pattern, guint first, guint end)
{
  SwPattern result = *pattern;

  for (guint i = first; i < end; i++)
    result.dots[i] = pattern->dots[first + end - 1 - i];
  return result;
}

static void
add_reversals (Lister *lister)
{
  const guint length = lister->guess->length;
  const SwPattern backwards = sw_pattern_reverse (lister->guess);

  add_traced (lister, &backwards, sw_model.redrawn.backwards, SW_DIFFERENCE_BACKWARDS);
  for (guint first = 0; first < length; first++)
    for (guint end = first + SHORTEST_BACKWARDS; end <= length; end++) {
      const SwPattern dots = reverse_part (lister->guess, first, end);

      if (first == 0 || end == length)
        add_traced (lister, &dots, sw_model.redrawn.end_backwards, SW_DIFFERENCE_PART_BACKWARDS);
      else if (end - first <= LONGEST_MIDDLE_BACKWARDS)
        add_traced (lister, &dots, sw_model.redrawn.middle_backwards, SW_DIFFERENCE_PART_BACKWARDS);
    }
}

static void
add_restarts (Lister *lister)
{
  const SwPattern *guess = lister->guess;
  const double weight =
      sw_are_neighbours (lister->grid, guess->dots[0], sw_pattern_get_last (guess))
          ? sw_model.redrawn.loop_restarted
          : sw_model.redrawn.path_restarted;

  for (guint start = 1; start < guess->length; start++) {
    SwPattern dots = *guess;

    for (guint i = 0; i < guess->length; i++)
      dots.dots[i] = guess->dots[(start + i) % guess->length];
    add_traced (lister, &dots, weight, SW_DIFFERENCE_RESTARTED);
    dots = reverse_part (&dots, 0, dots.length);
    add_traced (lister, &dots, weight / 2, SW_DIFFERENCE_RESTARTED);
  }
}

/* Transforms the dots before place `split`, and then instead the dots from there on. */
static void
add_parts (Lister *lister, guint split, SwTransform transform)
{
  const gboolean is_shift = transform.symmetry == SW_SYMMETRY_IDENTITY;

  for (guint is_tail = 0; is_tail <= 1; is_tail++) {
    SwPattern dots = *lister->guess;
    guint n_fallen = 0;

    for (guint i = is_tail ? split : 0; i < (is_tail ? dots.length : split); i++) {
      dots.dots[i] = sw_transform_dot (transform, lister->grid, dots.dots[i]);
      n_fallen += dots.dots[i] == SW_NO_DOT;
    }
    if (n_fallen == 0)
      add_traced (lister, &dots,
                  is_shift ? sw_model.redrawn.part_shifted : sw_model.redrawn.part_mirrored,
                  is_shift ? SW_DIFFERENCE_PART_SHIFTED : SW_DIFFERENCE_PART_MIRRORED);
  }
}

/* A part is shifted, or mirrored in the middle of the grid or in the dot that it hangs from. */
static void
add_partial_transforms (Lister *lister)
{
  const SwGrid *grid = lister->grid;
  SwTransform transforms[SW_MAX_SINGLE_TRANSFORMS];
  const guint n_transforms = sw_transform_list_single (grid, transforms);

  for (guint split = 1; split < lister->guess->length; split++) {
    const SwDot hinge = lister->guess->dots[split];
    const int down = 2 * sw_grid_row (grid, hinge) - ((int) grid->rows - 1);
    const int right = 2 * sw_grid_column (grid, hinge) - ((int) grid->columns - 1);

    add_parts (lister, split, (SwTransform){ SW_SYMMETRY_MIRROR_LEFT_RIGHT, 0, right });
    add_parts (lister, split, (SwTransform){ SW_SYMMETRY_MIRROR_TOP_BOTTOM, down, 0 });
    for (guint i = 0; i < n_transforms; i++)
      if (transforms[i].symmetry == SW_SYMMETRY_IDENTITY ||
          transforms[i].symmetry == SW_SYMMETRY_MIRROR_LEFT_RIGHT ||
          transforms[i].symmetry == SW_SYMMETRY_MIRROR_TOP_BOTTOM)
        add_parts (lister, split, transforms[i]);
  }
}

/* The rows that the guess's corners lie on, moved to as many others in the same order. The same
 * serves for columns. That one idea covers shifting, stretching and drawing at another size. */
typedef struct {
  /* Indexed by the old row. */
  int moved[SW_MAX_SIDE];
  /* Whether the gaps between the rows are the same; if so, how far they all moved. */
  gboolean is_rigid;
  int distance;
  /* Whether the gaps changed in proportion, as nearly as whole rows allow. */
  gboolean is_even;
  /* Whether it went from filling a side of four or more to three rows or fewer, or the other way.
   */
  gboolean is_full_resizing;
} Respacing;

/* `from` and `to` have a bit for each row, and as many of them. */
static Respacing
respace (guint from, guint to, int side)
{
  const int old_first = g_bit_nth_lsf (from, -1);
  const int new_first = g_bit_nth_lsf (to, -1);
  const int old_span = g_bit_nth_msf (from, -1) - old_first;
  const int new_span = g_bit_nth_msf (to, -1) - new_first;
  Respacing respacing = {
    .is_rigid = from >> old_first == to >> new_first,
    .distance = abs (new_first - old_first),
    .is_even = TRUE,
    .is_full_resizing =
        MAX (old_span, new_span) == side - 1 && side > 3 && MIN (old_span, new_span) <= 2,
  };

  for (; from != 0; from &= from - 1, to &= to - 1) {
    const int old_row = g_bit_nth_lsf (from, -1);
    const int new_row = g_bit_nth_lsf (to, -1);
    const int error = (new_row - new_first) * old_span - (old_row - old_first) * new_span;

    respacing.moved[old_row] = new_row;
    respacing.is_even &= 2 * abs (error) <= MAX (old_span, new_span);
  }
  return respacing;
}

static double
weigh_respacing (const Respacing *rows, const Respacing *columns)
{
  const double evenness = (rows->is_even ? 1 : sw_model.redrawn.uneven) *
                          (columns->is_even ? 1 : sw_model.redrawn.uneven);

  if (rows->is_rigid && columns->is_rigid)
    return rows->distance + columns->distance == 1 ? sw_model.redrawn.shifted
                                                   : sw_model.redrawn.shifted_far;
  if ((rows->is_rigid && rows->distance == 0) || (columns->is_rigid && columns->distance == 0))
    return evenness * sw_model.redrawn.stretched;
  if (rows->is_full_resizing && columns->is_full_resizing && !rows->is_rigid && !columns->is_rigid)
    return evenness * sw_model.redrawn.resized_fully;
  return evenness * sw_model.redrawn.resized;
}

static void
add_respaced (Lister *lister, const SwPattern *corners, const Respacing *rows,
              const Respacing *columns)
{
  const SwGrid *grid = lister->grid;
  SwPattern dots = *corners;

  for (guint i = 0; i < dots.length; i++)
    dots.dots[i] = sw_grid_dot_at (grid, rows->moved[sw_grid_row (grid, dots.dots[i])],
                                   columns->moved[sw_grid_column (grid, dots.dots[i])]);
  add_traced (lister, &dots, weigh_respacing (rows, columns),
              rows->is_rigid && columns->is_rigid ? SW_DIFFERENCE_SHIFTED : SW_DIFFERENCE_RESIZED);
}

static void
add_respacings (Lister *lister)
{
  const SwGrid *grid = lister->grid;
  const SwPattern corners = sw_traits_find_corners (grid, lister->guess);
  guint old_rows = 0;
  guint old_columns = 0;

  for (guint i = 0; i < corners.length; i++) {
    old_rows |= 1U << sw_grid_row (grid, corners.dots[i]);
    old_columns |= 1U << sw_grid_column (grid, corners.dots[i]);
  }

  for (guint new_rows = 1; new_rows < 1U << grid->rows; new_rows++)
    for (guint new_columns = 1; new_columns < 1U << grid->columns; new_columns++)
      if (__builtin_popcount (new_rows) == __builtin_popcount (old_rows) &&
          __builtin_popcount (new_columns) == __builtin_popcount (old_columns)) {
        const Respacing rows = respace (old_rows, new_rows, grid->rows);
        const Respacing columns = respace (old_columns, new_columns, grid->columns);

        add_respaced (lister, &corners, &rows, &columns);
      }
}

GArray *
sw_list_respacings (const SwGrid *grid, SwRules rules, const SwPattern *guess)
{
  Lister lister = { grid, rules, guess, g_array_new (FALSE, FALSE, sizeof (SwVariant)) };

  add_respacings (&lister);
  return lister.variants;
}

static int
compare_patterns (gconstpointer a, gconstpointer b)
{
  return sw_pattern_compare (&((const SwVariant *) a)->pattern, &((const SwVariant *) b)->pattern);
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  const double first = ((const SwVariant *) a)->weight;
  const double second = ((const SwVariant *) b)->weight;

  return (first < second) - (first > second);
}

void
sw_variants_sort (GArray *variants)
{
  g_array_sort (variants, compare_weights);
}

GArray *
sw_list_variants (const SwGrid *grid, SwRules rules, const SwPattern *guess)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (SwVariant));
  GArray *distinct = g_array_new (FALSE, FALSE, sizeof (SwVariant));
  Lister lister = { grid, rules, guess, all };

  g_array_append_vals (all, &(SwVariant){ *guess, 1, SW_DIFFERENCE_NONE }, 1);
  add_reversals (&lister);
  add_respacings (&lister);
  add_restarts (&lister);
  add_partial_transforms (&lister);

  /* GLib's sort is stable, so the heaviest of each pattern comes first. */
  sw_variants_sort (all);
  g_array_sort (all, compare_patterns);
  for (guint i = 0; i < all->len; i++) {
    const SwVariant *variant = &g_array_index (all, SwVariant, i);

    if (i == 0 || compare_patterns (variant - 1, variant) != 0)
      g_array_append_vals (distinct, variant, 1);
  }
  sw_variants_sort (distinct);
  return distinct;
}
