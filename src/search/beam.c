/* Beam search: openings grow a dot at a time, and only the cheapest few of each length go on.
 *
 * The cheapest openings are those that put off every hard move, and most of them die. So openings
 * compete only with those that still need as many moves. */
#include "search/beam.h"

#include "search/lower-bounds.h"
#include "search/ranker.h"

enum {
  N_BUCKETS = SW_MAX_DOTS + 1,
};

typedef struct {
  const SwPlan *plan;
  const SwLikelihood *model;
  const SwLowerBounds *bounds;
  SwOfferFunc offer;
  gpointer user_data;
  SwCost ceiling;
  SwBudget budget;
} Beam;

/* Openings of one length. The cost of each includes the lower bound on what is left to pay. */
typedef struct {
  SwShortlist buckets[N_BUCKETS];
} Layer;

static Layer
layer_of (guint bucket_size)
{
  Layer layer;

  for (guint i = 0; i < N_BUCKETS; i++)
    layer.buckets[i] = sw_shortlist_of (bucket_size);
  return layer;
}

static void
layer_clear (Layer *layer)
{
  for (guint i = 0; i < N_BUCKETS; i++)
    sw_shortlist_clear (&layer->buckets[i]);
}

static guint
count_filled_buckets (const Layer *layer)
{
  guint n_filled = 0;

  for (guint i = 0; i < N_BUCKETS; i++)
    n_filled += layer->buckets[i].items->len > 0;
  return n_filled;
}

/* Returns the costs of the steps after an opening. */
static const SwCost *
replay (const Beam *beam, const SwPattern *opening, SwState *state, SwCost *paid)
{
  const SwCost *steps = sw_likelihood_get_steps (beam->model, SW_NO_DOT, SW_NO_DOT);

  *state = beam->plan->root;
  for (guint i = 0; i < opening->length; i++) {
    const SwDot previous = state->last;

    *paid += steps[opening->dots[i]];
    sw_plan_advance (beam->plan, state, opening->dots[i], state);
    steps = sw_likelihood_get_steps (beam->model, previous, state->last);
  }
  sw_plan_assess (beam->plan, beam->plan->ends, state);
  return steps;
}

static void
extend (Beam *beam, const SwPattern *opening, Layer *into)
{
  SwScored longer = { .pattern = *opening };
  SwCost least_to_pay[SW_MAX_DOTS];
  SwCost paid = 0;
  SwState state;
  const SwCost *steps = replay (beam, opening, &state, &paid);
  const SwDotSet moves = sw_plan_get_moves (beam->plan, &state);

  longer.pattern.length++;
  sw_lower_bounds_look_up (beam->bounds, &state, moves, least_to_pay);
  SW_FOR_EACH_DOT (next, moves) {
    SwState after;

    longer.pattern.dots[state.length] = next;
    longer.cost = paid + steps[next] + least_to_pay[next];
    if (longer.cost > MIN (beam->ceiling, SW_COST_INFINITE - 1) ||
        !sw_plan_step (beam->plan, &state, next, &after))
      continue;

    sw_shortlist_offer (&into->buckets[after.needed], &longer);
    if (sw_plan_is_solution (beam->plan, &after) &&
        !sw_likelihood_is_common (beam->model, &longer.pattern)) {
      longer.cost = paid + steps[next] + sw_likelihood_get_ending (beam->model, after.length, next);
      beam->ceiling = beam->offer (&longer, beam->user_data);
    }
  }
}

void
sw_beam_search (const SwPlan *plan, guint width, SwOfferFunc offer, gpointer user_data,
                const SwMonitor *monitor)
{
  Beam beam = {
    .plan = plan,
    .model = sw_likelihood_get (plan->grid),
    .offer = offer,
    .user_data = user_data,
    .ceiling = SW_COST_INFINITE,
    .budget = sw_budget_of (SW_UNLIMITED, monitor),
  };

  g_return_if_fail (sw_likelihood_is_extrapolated (beam.model));

  g_autofree SwLowerBounds *bounds = sw_lower_bounds_new (plan, &beam.budget);
  Layer layer = layer_of (1);

  beam.bounds = bounds;
  beam.ceiling = sw_offer_common_solutions (plan, 0, SW_COST_INFINITE, offer, user_data);
  sw_shortlist_offer (&layer.buckets[0], &(SwScored){ 0 });
  for (guint n_filled = 1; n_filled > 0; n_filled = count_filled_buckets (&layer)) {
    Layer longer = layer_of (width / n_filled + 1);

    for (const SwShortlist *bucket = layer.buckets; bucket < layer.buckets + N_BUCKETS; bucket++)
      for (guint i = 0; i < bucket->items->len && sw_budget_spend (&beam.budget, SW_MAX_DOTS); i++)
        extend (&beam, &sw_shortlist_get (bucket, i)->pattern, &longer);
    layer_clear (&layer);
    layer = longer;
  }
  layer_clear (&layer);
}
