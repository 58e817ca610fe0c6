/* The variants, against a second listing that works on coordinates and shares no code with them.
 * The plain scoring takes the variants as given, so this is what checks them. */
#include "recall/model.h"
#include "recall/variants.h"
#include "support/literals.h"

#include <math.h>
#include <stdlib.h>

enum {
  ROW,
  COLUMN,
};

typedef struct {
  int length;
  int at[SW_MAX_DOTS][2];
} Path;

typedef struct {
  int sides[2];
  Path guess;
  /* From each SwPattern to its heaviest weight, a double. */
  GHashTable *expected;
} Listing;

static void
expect_pattern (Listing *listing, const SwPattern *pattern, double weight)
{
  const double *before = g_hash_table_lookup (listing->expected, pattern);

  if (pattern->length >= SW_MIN_PATTERN_LENGTH && (before == NULL || *before < weight))
    g_hash_table_insert (listing->expected, g_memdup2 (pattern, sizeof *pattern),
                         g_memdup2 (&weight, sizeof weight));
}

/* The finger goes to each unused point in turn, and picks up the unused dots that it passes. */
static void
expect_path (Listing *listing, const Path *path, double weight)
{
  const int columns = listing->sides[COLUMN];
  SwPattern pattern = { 1, { path->at[0][ROW] * columns + path->at[0][COLUMN] } };
  const int *from = path->at[0];
  int n_ignored = 0;

  for (int i = 1; i < path->length; i++) {
    const int *to = path->at[i];
    /* Every dot on a line of up to five steps lies at a whole number of sixtieths. */
    const int n_steps = 60;

    if (memchr (pattern.dots, to[ROW] * columns + to[COLUMN], pattern.length) != NULL) {
      n_ignored++;
      continue;
    }
    for (int step = 1; step <= n_steps; step++) {
      const int row = from[ROW] * (n_steps - step) + to[ROW] * step;
      const int column = from[COLUMN] * (n_steps - step) + to[COLUMN] * step;
      const int dot = row / n_steps * columns + column / n_steps;

      if (row % n_steps == 0 && column % n_steps == 0 &&
          memchr (pattern.dots, dot, pattern.length) == NULL)
        pattern.dots[pattern.length++] = dot;
    }
    from = to;
  }
  if (n_ignored <= 2)
    expect_pattern (listing, &pattern, weight);
}

static void
expect_reorderings (Listing *listing)
{
  const Path *guess = &listing->guess;
  const int n = guess->length;
  const gboolean is_loop = abs (guess->at[0][ROW] - guess->at[n - 1][ROW]) <= 1 &&
                           abs (guess->at[0][COLUMN] - guess->at[n - 1][COLUMN]) <= 1;
  const double restarted =
      is_loop ? sw_model.redrawn.loop_restarted : sw_model.redrawn.path_restarted;
  Path path = *guess;

  for (int first = 0; first < n; first++)
    for (int last = first + 2; last < n; last++) {
      for (int i = 0; i < n; i++)
        memcpy (path.at[i], guess->at[i >= first && i <= last ? first + last - i : i],
                sizeof path.at[i]);
      if (first == 0 && last == n - 1)
        expect_path (listing, &path, sw_model.redrawn.backwards);
      else if (first == 0 || last == n - 1)
        expect_path (listing, &path, sw_model.redrawn.end_backwards);
      else if (last - first < 6)
        expect_path (listing, &path, sw_model.redrawn.middle_backwards);
    }
  for (int start = 0; start < n; start++)
    for (int way = -1; way <= 1; way += 2) {
      for (int i = 0; i < n; i++)
        memcpy (path.at[i], guess->at[(n + start + way * i) % n], sizeof path.at[i]);
      expect_path (listing, &path, way > 0 ? restarted : restarted / 2);
    }
}

/* Along `axis`, each point from `first` up to `end` goes to `sign` times its place plus `offset`.
 */
static void
expect_moved_part (Listing *listing, int first, int end, int axis, int sign, int offset)
{
  Path path = listing->guess;

  for (int i = 0; i < path.length; i++) {
    if (i >= first && i < end)
      path.at[i][axis] = sign * path.at[i][axis] + offset;
    if (path.at[i][axis] < 0 || path.at[i][axis] >= listing->sides[axis])
      return;
  }
  expect_path (listing, &path,
               sign > 0 ? sw_model.redrawn.part_shifted : sw_model.redrawn.part_mirrored);
}

static void
expect_moved_parts (Listing *listing)
{
  for (int split = 1; split < listing->guess.length; split++)
    for (int choice = 0; choice < 4; choice++) {
      const int axis = choice % 2;
      const int first = choice < 2 ? 0 : split;
      const int end = choice < 2 ? split : listing->guess.length;

      expect_moved_part (listing, first, end, axis, 1, 1);
      expect_moved_part (listing, first, end, axis, 1, -1);
      expect_moved_part (listing, first, end, axis, -1, listing->sides[axis] - 1);
      expect_moved_part (listing, first, end, axis, -1, 2 * listing->guess.at[split][axis]);
    }
}

/* How the corners moved along one axis. */
typedef struct {
  gboolean is_rigid;
  gboolean is_even;
  gboolean is_full;
  int distance;
} Spacing;

/* The lines that `corners` lie on go, in order, to those in `lines`. FALSE unless they are as many.
 */
static gboolean
respace (const Path *corners, int axis, int side, guint lines, Path *moved, Spacing *spacing)
{
  int from[SW_MAX_SIDE];
  int to[SW_MAX_SIDE];
  int n_from = 0;
  int n_to = 0;

  for (int line = 0; line < side; line++) {
    gboolean is_used = FALSE;

    for (int i = 0; i < corners->length; i++)
      is_used |= corners->at[i][axis] == line;
    if (is_used)
      from[n_from++] = line;
    if ((lines >> line & 1) != 0)
      to[n_to++] = line;
  }
  if (n_from != n_to || n_to == 0)
    return FALSE;

  const int old_span = from[n_to - 1] - from[0];
  const int new_span = to[n_to - 1] - to[0];
  const int small = MIN (old_span, new_span);
  const int large = MAX (old_span, new_span);

  *spacing =
      (Spacing){ TRUE, TRUE, side > 3 && large == side - 1 && small <= 2, abs (to[0] - from[0]) };
  for (int k = 0; k < n_to; k++) {
    spacing->is_rigid &= to[k] - from[k] == to[0] - from[0];
    /* On the smaller of the two, the line is within half a row of where it should be. */
    spacing->is_even &= k == 0 || fabs ((double) (to[k] - to[0]) / new_span -
                                        (double) (from[k] - from[0]) / old_span) *
                                          small <
                                      0.5001;
    for (int i = 0; i < corners->length; i++)
      if (corners->at[i][axis] == from[k])
        moved->at[i][axis] = to[k];
  }
  return TRUE;
}

static double
weigh_spacings (Spacing a, Spacing b)
{
  const double evenness = pow (sw_model.redrawn.uneven, !a.is_even + !b.is_even);

  if (a.is_rigid && b.is_rigid)
    return a.distance + b.distance == 1 ? sw_model.redrawn.shifted : sw_model.redrawn.shifted_far;
  if ((a.is_rigid && a.distance == 0) || (b.is_rigid && b.distance == 0))
    return evenness * sw_model.redrawn.stretched;
  return evenness *
         (a.is_full && b.is_full ? sw_model.redrawn.resized_fully : sw_model.redrawn.resized);
}

static void
expect_respacings (Listing *listing)
{
  const Path *guess = &listing->guess;
  Path corners = { 0 };

  for (int i = 0; i < guess->length; i++) {
    const int *here = guess->at[i];
    const int *before = guess->at[MAX (i - 1, 0)];
    const int *after = guess->at[MIN (i + 1, guess->length - 1)];
    const int in[] = { here[ROW] - before[ROW], here[COLUMN] - before[COLUMN] };
    const int out[] = { after[ROW] - here[ROW], after[COLUMN] - here[COLUMN] };

    if (in[ROW] * out[COLUMN] != in[COLUMN] * out[ROW] ||
        in[ROW] * out[ROW] + in[COLUMN] * out[COLUMN] <= 0)
      memcpy (corners.at[corners.length++], here, sizeof corners.at[0]);
  }
  for (guint rows = 0; rows < 1U << listing->sides[ROW]; rows++)
    for (guint columns = 0; columns < 1U << listing->sides[COLUMN]; columns++) {
      Path moved = corners;
      Spacing spacings[2];

      if (respace (&corners, ROW, listing->sides[ROW], rows, &moved, &spacings[ROW]) &&
          respace (&corners, COLUMN, listing->sides[COLUMN], columns, &moved, &spacings[COLUMN]))
        expect_path (listing, &moved, weigh_spacings (spacings[ROW], spacings[COLUMN]));
    }
}

static void
check_guess (const SwGrid *grid, const SwPattern *guess)
{
  g_autoptr (GHashTable) expected = sw_pattern_table_new (g_free, g_free);
  g_autoptr (GArray) variants = sw_list_variants (grid, SW_RULES_STRICT, guess);
  Listing listing = { { (int) grid->rows, (int) grid->columns },
                      { .length = guess->length },
                      expected };

  for (guint i = 0; i < guess->length; i++) {
    listing.guess.at[i][ROW] = (int) (guess->dots[i] / grid->columns);
    listing.guess.at[i][COLUMN] = (int) (guess->dots[i] % grid->columns);
  }
  expect_pattern (&listing, guess, 1);
  expect_reorderings (&listing);
  expect_moved_parts (&listing);
  expect_respacings (&listing);

  g_assert_cmpuint (variants->len, ==, g_hash_table_size (expected));
  for (guint i = 0; i < variants->len; i++) {
    const SwVariant *variant = &g_array_index (variants, SwVariant, i);
    const double *weight = g_hash_table_lookup (expected, &variant->pattern);

    g_assert_nonnull (weight);
    g_assert_cmpfloat_with_epsilon (variant->weight, *weight, 1e-12);
    g_assert_true (i == 0 || variant->weight <= variant[-1].weight);
    g_hash_table_remove (expected, &variant->pattern);
  }
}

static void
test_every_grid (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint rows = SW_MIN_SIDE; rows <= SW_MAX_SIDE; rows++)
    for (guint columns = SW_MIN_SIDE; columns <= SW_MAX_SIDE; columns++)
      for (guint trial = 0; trial < 24; trial++) {
        const SwGrid *grid = sw_grid_get (rows, columns);
        const SwPattern guess =
            sw_test_random_pattern (rand, grid, SW_RULES_STRICT, MIN (4 + trial / 3, grid->n_dots));

        check_guess (grid, &guess);
      }
}

static void
test_tidy_patterns (void)
{
  check_guess (sw_grid_get (4, 4), &SW_PATTERN (0, 1, 2, 5, 8, 9, 10));
  check_guess (sw_grid_get (5, 5), &SW_PATTERN (20, 15, 10, 5, 0, 6, 12, 8, 4, 9, 14, 19, 24));
  check_guess (sw_grid_get (6, 6), &SW_PATTERN (7, 8, 9, 10));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/variants/every-grid", test_every_grid);
  g_test_add_func ("/variants/tidy-patterns", test_tidy_patterns);
  return g_test_run ();
}
