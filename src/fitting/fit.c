/* Penalised maximum likelihood, by L-BFGS (Nocedal, 1980).
 *
 * The loss is −log of the chance of the counted patterns, plus the penalty:
 *
 *     patterns × log (total odds) − Σ counted × weight + Σ penalty × weight²
 *
 * so it needs only the counts, and not the patterns. Its slope along a weight is expected − counted
 * + 2 × penalty × weight. It is strictly convex, so it has one minimum, which any descent reaches.
 * L-BFGS descends along the slope as corrected for curvature, which it learns from how the slope
 * changed over its last few steps. */
#include "fitting/fit.h"

enum {
  N_REMEMBERED = 60,
  MAX_STEPS = 10000,
  MAX_HALVINGS = 40,
};

/* A triple or a first move is seen a few times, so its weight is held close to 0. The others are
 * seen hundreds of times, and their penalty does little but choose among equally good fits. */
static const double sparse_penalty = 1.5;
static const double dense_penalty = 0.025;
/* In counts. With the smaller penalty, it puts the weights within about 0.00002 of the minimum. */
static const double flat_enough = 1e-6;

typedef SwFeatureVector Vector;

/* How one step changed the weights and the slope. */
typedef struct {
  Vector weights;
  Vector slope;
  double product;
} Change;

typedef struct {
  Vector counts;
  Vector penalties;
  Vector weights;
  Vector slope;
  /* A ring of the latest changes. */
  Change changes[N_REMEMBERED];
  guint n_changes;
} Descent;

SwFeatures
sw_fit_get_counts (void)
{
  const SwCountedHabits *habits = &sw_counted_habits;
  SwFeatures counts = { 0 };

  for (guint dot = 0; dot < SW_COUNTED_DOTS; dot++) {
    counts.first_dot[dot] = habits->first_dot[dot];
    counts.last_dot[dot] = habits->last_dot[dot];
    counts.length[dot + 1] = habits->length[dot + 1];
    for (guint second = 0; second < SW_COUNTED_DOTS; second++) {
      counts.first_move[dot][second] = habits->first_move[dot][second];
      for (guint third = 0; third < SW_COUNTED_DOTS; third++)
        counts.triples[dot][second][third] = habits->triples[dot][second][third];
    }
  }
  for (guint down = 0; down < SW_COUNTED_MOVE_SIZES; down++)
    for (guint right = 0; right < SW_COUNTED_MOVE_SIZES; right++)
      counts.moves[down][right] = habits->moves[down][right].taken;
  for (guint turn = 0; turn < SW_N_TURNS; turn++)
    counts.turns[turn] = habits->turns[turn].taken;

  return counts;
}

SwFeatures
sw_fit_get_penalties (void)
{
  Vector penalties;

  for (guint i = 0; i < SW_N_FEATURES; i++)
    penalties.all[i] = dense_penalty;
  for (guint dot = 0; dot < SW_COUNTED_DOTS; dot++)
    for (guint second = 0; second < SW_COUNTED_DOTS; second++) {
      penalties.features.first_move[dot][second] = sparse_penalty;
      for (guint third = 0; third < SW_COUNTED_DOTS; third++)
        penalties.features.triples[dot][second][third] = sparse_penalty;
    }
  return penalties.features;
}

static double
multiply (const Vector *a, const Vector *b)
{
  double sum = 0;

  for (guint i = 0; i < SW_N_FEATURES; i++)
    sum += a->all[i] * b->all[i];
  return sum;
}

static void
add_scaled (Vector *sum, double factor, const Vector *term)
{
  for (guint i = 0; i < SW_N_FEATURES; i++)
    sum->all[i] += factor * term->all[i];
}

static Vector
find_slope (const Descent *descent, const Vector *weights)
{
  g_autofree SwOdds *odds = sw_odds_new (&weights->features);
  Vector slope = { .features = sw_odds_expect_features (odds) };

  for (guint i = 0; i < SW_N_FEATURES; i++)
    slope.all[i] = sw_counted_habits.n_patterns * slope.all[i] - descent->counts.all[i] +
                   2 * descent->penalties.all[i] * weights->all[i];
  return slope;
}

/* The two-loop recursion: the slope, divided by the curvature that the latest changes imply.
 * Where they say nothing, the curvature along a weight is taken to be about its count. */
static Vector
find_uphill (const Descent *descent)
{
  const guint oldest = descent->n_changes - MIN (descent->n_changes, N_REMEMBERED);
  double parts[N_REMEMBERED] = { 0 };
  Vector uphill = descent->slope;

  for (guint i = descent->n_changes; i-- > oldest;) {
    const Change *change = &descent->changes[i % N_REMEMBERED];

    parts[i % N_REMEMBERED] = multiply (&change->weights, &uphill) / change->product;
    add_scaled (&uphill, -parts[i % N_REMEMBERED], &change->slope);
  }
  for (guint i = 0; i < SW_N_FEATURES; i++)
    uphill.all[i] /= descent->counts.all[i] + 2 * descent->penalties.all[i];
  for (guint i = oldest; i < descent->n_changes; i++) {
    const Change *change = &descent->changes[i % N_REMEMBERED];
    const double back = multiply (&change->slope, &uphill) / change->product;

    add_scaled (&uphill, parts[i % N_REMEMBERED] - back, &change->weights);
  }
  return uphill;
}

/* Halves the step until it does not go far past the lowest point of its line. That is judged by the
 * slope, because near the minimum the loss itself changes by less than its rounding. */
static gboolean
take_step (Descent *descent)
{
  const Vector uphill = find_uphill (descent);
  const double steepness = multiply (&descent->slope, &uphill);

  for (int n_halvings = 0; n_halvings < MAX_HALVINGS; n_halvings++) {
    Change change = { 0 };
    Vector weights = descent->weights;

    add_scaled (&change.weights, -ldexp (1, -n_halvings), &uphill);
    add_scaled (&weights, 1, &change.weights);
    change.slope = find_slope (descent, &weights);
    if (multiply (&change.slope, &uphill) > -steepness / 2) {
      add_scaled (&change.slope, -1, &descent->slope);
      add_scaled (&descent->slope, 1, &change.slope);
      descent->weights = weights;
      change.product = multiply (&change.weights, &change.slope);
      descent->changes[descent->n_changes++ % N_REMEMBERED] = change;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
sw_fit_weights (SwFeatures *weights)
{
  g_autofree Descent *descent = g_new0 (Descent, 1);

  descent->counts.features = sw_fit_get_counts ();
  descent->penalties.features = sw_fit_get_penalties ();
  descent->slope = find_slope (descent, &descent->weights);
  while (sqrt (multiply (&descent->slope, &descent->slope)) > flat_enough)
    if (descent->n_changes == MAX_STEPS || !take_step (descent))
      return FALSE;

  *weights = descent->weights.features;
  return TRUE;
}
