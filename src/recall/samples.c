#include "recall/samples.h"

#include "core/likelihood.h"

#include <math.h>

static const double chance_of_stopping = 0.2;

gboolean
sw_draw_sample (const SwPlan *plan, GRand *rand, SwRandomPattern *sample)
{
  const SwLikelihood *model = sw_likelihood_get (plan->grid);
  SwPattern *pattern = &sample->pattern;
  SwDot previous = SW_NO_DOT;
  SwState state = plan->root;

  *sample = (SwRandomPattern){ 0 };
  for (;;) {
    const SwDotSet moves = sw_plan_get_moves (plan, &state);
    const SwDot last = sw_pattern_get_last (pattern);
    const SwCost *costs = sw_likelihood_get_steps (model, previous, last);
    double total = 0;
    SwDot next = SW_NO_DOT;

    if (pattern->length > 0 && sw_plan_is_solution (plan, &state)) {
      const double stopping = moves != 0 ? chance_of_stopping : 1;
      const gboolean stops = g_rand_double (rand) < stopping;

      sample->log_chance += log2 (stops ? stopping : 1 - stopping);
      if (stops)
        return TRUE;
    }

    /* Each move takes the place of the choice so far, by its share of the total so far. */
    SW_FOR_EACH_DOT (dot, moves) {
      const double weight = sw_cost_to_probability (costs[dot]);

      total += weight;
      if (g_rand_double (rand) * total < weight)
        next = dot;
    }

    const SwState before = state;

    if (next == SW_NO_DOT || !sw_plan_step (plan, &before, next, &state))
      return FALSE;
    sample->log_chance += log2 (sw_cost_to_probability (costs[next]) / total);
    pattern->dots[pattern->length++] = next;
    previous = last;
  }
}
