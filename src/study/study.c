/* Everything here is a sum over the different patterns, taken commonest first.
 *
 * The entropy is the α-guesswork of Joseph Bonneau, "The science of guessing" (2012), in bits. With
 * shares p₁ ≥ p₂ ≥ …, a guesser who is content to find a share α of the people makes at most μ
 * tries on each, where μ is the fewest patterns whose shares add up to α or more. That finds a
 * share λ, at a mean cost of G = (1 − λ)μ + Σ i·pᵢ tries. Among N equally common patterns, G would
 * be λ(2 − λ)N/2 + λ/2; the result is log₂ of the N that gives the same G. */
#include "study/study.h"

#include "rating/traits.h"

#include <math.h>

enum {
  CHOICES_BETWEEN_CHECKS = 4096,
};

const guint sw_reported_tries[SW_N_REPORTED_TRIES] = { 3, 5, 10, 20, 30 };
const guint sw_alpha_percents[SW_N_ALPHAS] = { 10, 20, 50 };

static SwEntropy
find_entropy (const GPtrArray *choices, guint64 n_people, guint alpha_percent)
{
  guint64 n_found = 0;
  double tries_on_found = 0;

  for (guint mu = 1; mu <= choices->len; mu++) {
    const SwChoice *choice = choices->pdata[mu - 1];

    n_found += choice->count;
    tries_on_found += (double) mu * (double) choice->count;
    /* In whole numbers, because ten shares of 0.01 add up to just under 0.1. */
    if (n_found * 100 >= n_people * alpha_percent) {
      const double lambda = (double) n_found / (double) n_people;
      const double mean_tries = (1 - lambda) * mu + tries_on_found / (double) n_people;

      return (SwEntropy){ log2 (2 * mean_tries / lambda - 1) - log2 (2 - lambda),
                          choice->count == 1 };
    }
  }
  return (SwEntropy){ NAN, FALSE };
}

/* `place` counts from 0. Means and curves are left as sums. */
static void
add_choice (SwStudy *study, const SwChoice *choice, guint place, const SwGuessOrder *order)
{
  const SwPattern *pattern = &choice->pattern;
  const SwTraits traits = sw_traits_find (study->grid, pattern);
  const guint guess = sw_guess_order_look_up (order, pattern);
  const double count = (double) choice->count;

  study->lengths[pattern->length] += choice->count;
  study->starts[pattern->dots[0]] += choice->count;
  study->ends[sw_pattern_get_last (pattern)] += choice->count;
  if (place < SW_N_COMMONEST)
    study->commonest[study->n_commonest++] = *choice;

  study->means[SW_MEAN_DOTS] += count * pattern->length;
  study->means[SW_MEAN_STROKE_LENGTH] += count * traits.euclidean_length;
  study->means[SW_MEAN_CROSSINGS] += count * traits.n_crossings;
  study->means[SW_MEAN_KNIGHT_MOVES] += count * traits.n_knight_moves;
  study->means[SW_MEAN_JUMPS] += count * traits.n_jumps;

  sw_curve_add (&study->informed, place + 1, count);
  if (guess != 0)
    sw_curve_add (&study->stranger, guess, count);
}

gboolean
sw_study_measure (const SwDataSet *set, guint group, const SwGuessOrder *order,
                  const SwMonitor *monitor, SwStudy *study, GError **error)
{
  g_autoptr (GPtrArray) choices = sw_data_set_list_choices (set, group);
  const guint64 n_people = sw_data_set_get_n_people (set, group);

  *study = (SwStudy){
    .grid = sw_data_set_get_grid (set),
    .group_name = sw_data_set_get_group_name (set, group),
    .n_people = n_people,
    .n_distinct = choices->len,
    .n_skipped = sw_data_set_get_n_skipped (set, group),
    .informed = sw_curve_new (SW_MAX_CURVE_TRIES),
    .stranger = sw_curve_new (sw_guess_order_get_reach (order)),
    .stranger_is_approximate = !sw_guess_order_is_proved (order),
  };

  for (guint place = 0; place < choices->len; place++) {
    if (place % CHOICES_BETWEEN_CHECKS == 0) {
      if (!sw_monitor_check (monitor, error))
        return FALSE;
      sw_monitor_report (monitor, (double) place / choices->len);
    }
    add_choice (study, choices->pdata[place], place, order);
  }

  for (SwMean mean = 0; mean < SW_N_MEANS; mean++)
    study->means[mean] = n_people > 0 ? study->means[mean] / (double) n_people : NAN;
  sw_curve_divide (&study->informed, (double) n_people);
  sw_curve_divide (&study->stranger, (double) n_people);
  for (guint i = 0; i < SW_N_ALPHAS; i++)
    study->entropy[i] = find_entropy (choices, n_people, sw_alpha_percents[i]);
  return TRUE;
}
