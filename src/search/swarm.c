/* Sequential Monte Carlo (weighted walks with resampling), followed by rejection sampling.
 *
 * A *run* grows a swarm of openings, one dot at a time. It makes every move of every opening, and
 * then thins the results at random to `width` of them, favouring those with a good outlook. One
 * that is kept with chance p has its *weight* divided by p, so that it stands for those dropped.
 * Whatever the outlook says, each solution's expected weight is then exactly 1.
 *
 * The run picks one of the solutions that it met, by weight, and their *total* weight estimates how
 * many there are. That pick is not yet even: a solution of a run with a low total has too good a
 * chance. So the pick is accepted with chance total ÷ `ceiling`, and otherwise there is another
 * run. Each solution is then drawn with chance 1 ÷ ceiling in a run: the same for all.
 *
 * The one flaw is a run whose total passes the ceiling, which cannot be accepted more than
 * certainly. To make that rare, trial runs first widen the swarm until their totals agree, and the
 * ceiling is set well above them. */
#include "search/swarm.h"

#include "search/budget.h"
#include "search/outlook.h"

enum {
  FIRST_WIDTH = 64,
  MAX_WIDTH = 16384,
  WIDENING = 4,
  N_TRIAL_RUNS = 12,
  TRIALS_BUDGET = SW_FULL_BUDGET / 2,
  DRAW_BUDGET = SW_FULL_BUDGET / 2,
};

/* Trial runs agree if none has more than this many times their mean total. */
static const double agreement = 2;
/* The ceiling, over the highest total of the trial runs. */
static const double headroom = 1.5;

typedef struct {
  SwState state;
  double weight;
  SwPattern dots;
} Opening;

/* An opening and one more dot. */
typedef struct {
  SwState state;
  /* Its weight times its outlook: the solutions that it is expected to stand for. */
  double worth;
  const Opening *opening;
} Extension;

/* One of the patterns offered to it, each with a chance in proportion to its weight. */
typedef struct {
  SwPattern pattern;
  double total;
  /* The pattern stays until the total passes this. */
  double replaced_at;
} Pick;

struct SwSwarm {
  const SwPlan *plan;
  SwPatternSet *tried;
  SwRandom *random;
  SwOutlook *outlook;
  guint width;
  /* 0 until trial runs have met a solution. */
  double ceiling;
  /* Over the runs since: their totals, and the part of those that lay above the ceiling. */
  double sum_of_totals;
  double sum_of_excesses;

  /* `width` of each, and `width` for each dot of the grid. */
  Opening *openings;
  Opening *survivors;
  Extension *extensions;
};

static void
set_width (SwSwarm *swarm, guint width)
{
  swarm->width = width;
  swarm->openings = g_renew (Opening, swarm->openings, width);
  swarm->survivors = g_renew (Opening, swarm->survivors, width);
  swarm->extensions =
      g_renew (Extension, swarm->extensions, (gsize) width * swarm->plan->grid->n_dots);
}

SwSwarm *
sw_swarm_new (const SwPlan *plan, SwPatternSet *tried, SwRandom *random)
{
  SwSwarm *swarm = g_new (SwSwarm, 1);

  *swarm = (SwSwarm){ plan, tried, random, .outlook = sw_outlook_new (plan) };
  return swarm;
}

void
sw_swarm_free (SwSwarm *swarm)
{
  sw_outlook_free (swarm->outlook);
  g_free (swarm->openings);
  g_free (swarm->survivors);
  g_free (swarm->extensions);
  g_free (swarm);
}

gboolean
sw_swarm_is_hopeless (const SwSwarm *swarm)
{
  const SwPlan *plan = swarm->plan;

  SW_FOR_EACH_DOT (first, sw_plan_get_moves (plan, &plan->root)) {
    SwState state;

    sw_plan_advance (plan, &plan->root, first, &state);
    if (sw_outlook_get (swarm->outlook, &state) > 0)
      return FALSE;
  }
  return TRUE;
}

/* A pattern taken at total t should still be there at total T with chance t ÷ T. Settling that
 * when it is taken needs one random number, rather than one for each later offer. */
static void
offer (Pick *pick, const SwPattern *pattern, double weight, SwRandom *random)
{
  pick->total += weight;
  if (pick->total > pick->replaced_at) {
    pick->pattern = *pattern;
    pick->replaced_at = pick->total / (1 - sw_random_fraction (random));
  }
}

static SwPattern
get_dots (const Extension *extension)
{
  SwPattern dots = extension->opening->dots;

  dots.dots[dots.length++] = extension->state.last;
  return dots;
}

/* Makes every move, offers the solutions to `pick`, and returns the number of live extensions. */
static guint
extend (SwSwarm *swarm, guint n_openings, SwBudget *budget, Pick *pick)
{
  const SwPlan *plan = swarm->plan;
  guint n_extensions = 0;

  for (guint i = 0; i < n_openings; i++) {
    const Opening *opening = &swarm->openings[i];
    const SwDotSet moves = sw_plan_get_moves (plan, &opening->state);

    if (!sw_budget_spend (budget, 1 + sw_dot_set_size (moves)))
      return 0;

    SW_FOR_EACH_DOT (next, moves) {
      Extension *extension = &swarm->extensions[n_extensions];

      if (!sw_plan_step (plan, &opening->state, next, &extension->state))
        continue;

      extension->opening = opening;
      extension->worth = opening->weight * sw_outlook_get (swarm->outlook, &extension->state);
      n_extensions += extension->worth > 0;
      if (sw_plan_is_solution (plan, &extension->state)) {
        const SwPattern solution = get_dots (extension);

        if (!sw_pattern_set_has (swarm->tried, &solution))
          offer (pick, &solution, opening->weight, swarm->random);
      }
    }
  }
  return n_extensions;
}

/* The worth at which an extension is sure to be kept, so that the chances add up to the width. */
static double
find_sure_worth (const SwSwarm *swarm, guint n_extensions)
{
  double sure_worth = G_MAXDOUBLE;

  for (guint n_sure_before = G_MAXUINT;;) {
    double worth_of_rest = 0;
    guint n_sure = 0;

    for (guint i = 0; i < n_extensions; i++)
      if (swarm->extensions[i].worth >= sure_worth)
        n_sure++;
      else
        worth_of_rest += swarm->extensions[i].worth;
    if (n_sure >= swarm->width || (n_sure_before != G_MAXUINT && n_sure <= n_sure_before))
      return sure_worth;

    n_sure_before = n_sure;
    sure_worth = worth_of_rest / (swarm->width - n_sure);
  }
}

/* Systematic sampling: lay the chances end to end, and keep whatever lies under a row of marks
 * that are 1 apart and start at random. Returns the number of openings. */
static guint
thin (SwSwarm *swarm, guint n_extensions)
{
  const double sure_worth = n_extensions > swarm->width ? find_sure_worth (swarm, n_extensions) : 0;
  double to_next_mark = sw_random_fraction (swarm->random);
  Opening *survivors = swarm->survivors;
  guint n_survivors = 0;

  for (guint i = 0; i < n_extensions && n_survivors < swarm->width; i++) {
    const Extension *extension = &swarm->extensions[i];
    const double chance = extension->worth >= sure_worth ? 1 : extension->worth / sure_worth;

    to_next_mark -= chance;
    if (to_next_mark < 0) {
      to_next_mark += 1;
      survivors[n_survivors++] =
          (Opening){ extension->state, extension->opening->weight / chance, get_dots (extension) };
    }
  }

  swarm->survivors = swarm->openings;
  swarm->openings = survivors;
  return n_survivors;
}

/* The total is 0 if it met no solution, or the budget ended. */
static Pick
run (SwSwarm *swarm, SwBudget *budget)
{
  Pick pick = { 0 };

  swarm->openings[0] = (Opening){ .state = swarm->plan->root, .weight = 1 };
  for (guint n_openings = 1; n_openings > 0;)
    n_openings = thin (swarm, extend (swarm, n_openings, budget, &pick));
  return budget->ended ? (Pick){ 0 } : pick;
}

/* Sets the width and the ceiling. Every run is offered to `fallback`. */
static void
make_trial_runs (SwSwarm *swarm, const SwMonitor *monitor, Pick *fallback)
{
  SwBudget budget = sw_budget_of (TRIALS_BUDGET, monitor);

  for (guint width = FIRST_WIDTH; width <= MAX_WIDTH; width *= WIDENING) {
    double highest = 0;
    double sum = 0;

    set_width (swarm, width);
    for (guint i = 0; i < N_TRIAL_RUNS; i++) {
      const Pick pick = run (swarm, &budget);

      offer (fallback, &pick.pattern, pick.total, swarm->random);
      highest = MAX (highest, pick.total);
      sum += pick.total;
    }
    swarm->ceiling = headroom * MAX (highest, budget.ended ? swarm->ceiling : 0);

    const gboolean can_afford_wider = budget.spent * WIDENING <= budget.limit;

    if (budget.ended ||
        (sum > 0 && (!can_afford_wider || highest * N_TRIAL_RUNS <= agreement * sum)))
      return;
  }
}

gboolean
sw_swarm_draw (SwSwarm *swarm, const SwMonitor *monitor, SwPattern *pattern)
{
  SwBudget budget = sw_budget_of (DRAW_BUDGET, monitor);
  /* If no run is accepted in time, the next best is a pick among them all, by their totals. */
  Pick fallback = { 0 };

  if (swarm->ceiling == 0)
    make_trial_runs (swarm, monitor, &fallback);

  while (!budget.ended && swarm->ceiling > 0) {
    const Pick pick = run (swarm, &budget);

    swarm->sum_of_totals += pick.total;
    swarm->sum_of_excesses += MAX (pick.total - swarm->ceiling, 0);
    if (sw_random_fraction (swarm->random) * swarm->ceiling < pick.total) {
      *pattern = pick.pattern;
      return TRUE;
    }
    offer (&fallback, &pick.pattern, pick.total, swarm->random);
  }

  *pattern = fallback.pattern;
  return fallback.total > 0 && sw_monitor_check (monitor, NULL);
}

double
sw_swarm_get_unevenness (const SwSwarm *swarm)
{
  return swarm->sum_of_totals > 0 ? swarm->sum_of_excesses / swarm->sum_of_totals : 0;
}
