#include "rating/meters.h"

#include "census/census.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
  int x;
  int y;
} Vector;

typedef struct {
  Vector from;
  Vector by;
} Move;

/* What the three formulas are made of. */
typedef struct {
  double euclidean_length;
  guint chessboard_length;
  /* One bit for each (|dx|, |dy|). */
  guint64 kinds_of_move;
  guint n_changes_of_vector;
  guint n_knight_moves;
  guint n_jumps;
  /* These three count pairs of moves. */
  guint n_meetings;
  guint n_crossings;
  guint n_overlaps;
} Features;

static int
cross (Vector a, Vector b)
{
  return a.x * b.y - a.y * b.x;
}

static int
project (Vector a, Vector b)
{
  return a.x * b.x + a.y * b.y;
}

/* For parallel moves. Both end on dots, so sharing more than a point means sharing a segment. */
static gboolean
moves_overlap (const Move *a, const Move *b, Vector gap)
{
  const int start = project (gap, a->by);
  const int end = start + project (b->by, a->by);

  return cross (gap, a->by) == 0 && MAX (start, end) > 0 &&
         MIN (start, end) < project (a->by, a->by);
}

/* The two lines meet at the fractions along_a ÷ whole of `a` and along_b ÷ whole of `b`, which
 * integers compare with 0 and 1 exactly. */
static void
add_pair (Features *features, const Move *a, const Move *b, gboolean consecutive)
{
  const Vector gap = { b->from.x - a->from.x, b->from.y - a->from.y };
  const int area = cross (a->by, b->by);

  if (area == 0) {
    features->n_overlaps += moves_overlap (a, b, gap);
  } else if (!consecutive) {
    const int sign = area > 0 ? 1 : -1;
    const int whole = sign * area;
    const int along_a = sign * cross (gap, b->by);
    const int along_b = sign * cross (gap, a->by);
    const int margin = MIN (MIN (along_a, along_b), whole - MAX (along_a, along_b));

    features->n_meetings += margin >= 0;
    features->n_crossings += margin > 0;
  }
}

static Features
find_features (const SwGrid *grid, const SwPattern *pattern)
{
  Features features = { 0 };
  Move moves[SW_MAX_DOTS];

  for (guint i = 0; i + 1 < pattern->length; i++) {
    const SwDot from = pattern->dots[i];
    const SwDot to = pattern->dots[i + 1];
    const Vector start = { sw_grid_column (grid, from), sw_grid_row (grid, from) };
    const Vector by = { sw_grid_column (grid, to) - start.x, sw_grid_row (grid, to) - start.y };

    moves[i] = (Move){ start, by };
    features.euclidean_length += sqrt (project (by, by));
    features.chessboard_length += MAX (abs (by.x), abs (by.y));
    features.kinds_of_move |= (guint64) 1 << (abs (by.x) * SW_MAX_SIDE + abs (by.y));
    features.n_changes_of_vector +=
        i > 0 && (by.x != moves[i - 1].by.x || by.y != moves[i - 1].by.y);
    features.n_knight_moves += sw_grid_is_knight_move (grid, from, to);
    features.n_jumps += grid->between[from][to] != 0;
    for (guint earlier = 0; earlier < i; earlier++)
      add_pair (&features, &moves[earlier], &moves[i], earlier + 1 == i);
  }

  return features;
}

static double
read_sun (const SwPattern *pattern, const Features *features)
{
  return pattern->length *
         log2 (features->euclidean_length + features->n_meetings + features->n_overlaps);
}

static double
read_song (const SwPattern *pattern, const Features *features)
{
  const double variety = __builtin_popcountll (features->kinds_of_move) / (pattern->length - 1.0);

  return 0.81 * features->chessboard_length / 15 + 0.04 * variety +
         0.15 * MIN (features->n_crossings, 5) / 5;
}

static double
read_andriotis (const SwPattern *pattern, const Features *features)
{
  return (pattern->dots[0] != 0) + MAX (0, pattern->length - 5) +
         (features->n_changes_of_vector >= 2) + features->n_knight_moves + features->n_jumps;
}

SwMeterValues
sw_meters_read (const SwGrid *grid, const SwPattern *pattern)
{
  const Features features = find_features (grid, pattern);
  const gboolean is_3x3 = grid == sw_grid_get_default ();

  return (SwMeterValues){ {
      [SW_METER_SUN] = read_sun (pattern, &features),
      [SW_METER_SONG] = is_3x3 ? read_song (pattern, &features) : NAN,
      [SW_METER_ANDRIOTIS] = is_3x3 ? read_andriotis (pattern, &features) : NAN,
  } };
}

/* Whole millionths, so that equal scores tie in whatever order their lengths were added. */
typedef struct {
  guint32 of[SW_N_METERS];
} Scores;

static Scores
score_pattern (const SwGrid *grid, const SwPattern *pattern)
{
  const SwMeterValues values = sw_meters_read (grid, pattern);
  Scores scores;

  for (SwMeter meter = 0; meter < SW_N_METERS; meter++)
    scores.of[meter] = (guint32) lround (values.of[meter] * 1e6);
  return scores;
}

static void
append_scores (const SwGrid *grid, const SwPattern *pattern, gpointer all_scores)
{
  const Scores scores = score_pattern (grid, pattern);

  g_array_append_val (all_scores, scores);
}

/* Returns: (transfer none) (element-type Scores): NULL when cancelled. */
static const GArray *
get_all_scores (const SwMonitor *monitor, GError **error)
{
  static GArray *shared;

  if (g_atomic_pointer_get (&shared) == NULL) {
    g_autoptr (GArray) all_scores = g_array_new (FALSE, FALSE, sizeof (Scores));

    if (!sw_census_visit_patterns (sw_grid_get_default (), append_scores, all_scores, monitor,
                                   error))
      return NULL;
    if (g_atomic_pointer_compare_and_exchange (&shared, NULL, all_scores))
      all_scores = NULL;
  }

  return g_atomic_pointer_get (&shared);
}

gboolean
sw_meters_get_percentiles (const SwGrid *grid, const SwPattern *pattern, const SwMonitor *monitor,
                           SwMeterValues *percentiles, GError **error)
{
  *percentiles = (SwMeterValues){ { NAN, NAN, NAN } };
  if (grid != sw_grid_get_default ())
    return TRUE;

  const GArray *all_scores = get_all_scores (monitor, error);
  if (all_scores == NULL)
    return FALSE;

  const Scores own = score_pattern (grid, pattern);
  const Scores *others = (gconstpointer) all_scores->data;

  for (SwMeter meter = 0; meter < SW_N_METERS; meter++) {
    guint n_lower = 0;

    for (guint i = 0; i < all_scores->len; i++)
      n_lower += others[i].of[meter] < own.of[meter];
    percentiles->of[meter] = 100.0 * n_lower / all_scores->len;
  }

  return TRUE;
}
