/* The bounds are the exact costs of an easier task, in which a walk may use a dot twice and jump
 * over anything. Its state is then only the last two dots and what it has yet to do: either meet a
 * few targets (sure segments and required dots), or make so many more moves. */
#include "search/guide.h"

enum {
  MAX_TARGETS = 8,
  /* Additions that take as long as one step of a plan. */
  SUMS_PER_STEP = 16,
  USUAL_ROUNDS = 4,
};

/* One bit for each target. */
typedef guint8 Targets;
/* Indexed by the previous dot, which is the last one again at the start, and the last dot. */
typedef SwCost Table[SW_MAX_DOTS][SW_MAX_DOTS];

typedef struct {
  /* One of these has one member. */
  SwSureSet segment;
  SwDotSet dot;
} Target;

struct SwGuide {
  const SwPlan *plan;
  const SwLikelihood *model;
  guint n_targets;
  Target targets[MAX_TARGETS];
  /* What a move leaves to do, as a mask. */
  Targets spares[SW_MAX_DOTS][SW_MAX_DOTS];
  Table by_moves[SW_MAX_DOTS];
  Table by_targets[];
};

/* One segment of each run comes first, then the other required dots, then the other segments. */
static guint
choose_targets (const SwPlan *plan, Target *targets)
{
  SwSureSet others = plan->root.uncovered;
  SwDotSet dots = plan->required;
  guint n_targets = 0;

  for (SwSureSet left = others; left != 0 && n_targets < MAX_TARGETS;) {
    const guint first = sw_sure_set_first (left);

    targets[n_targets++] = (Target){ .segment = sw_sure_set_of (first) };
    others &= ~sw_sure_set_of (first);
    left &= ~plan->sure[first].run;
  }
  for (guint i = 0; i < plan->n_sure; i++)
    dots &= ~(plan->sure[i].below | plan->sure[i].above);
  for (; dots != 0 && n_targets < MAX_TARGETS; dots &= dots - 1)
    targets[n_targets++] = (Target){ .dot = sw_dot_set_of (sw_dot_set_first (dots)) };
  for (; others != 0 && n_targets < MAX_TARGETS; others &= ~targets[n_targets++].segment)
    targets[n_targets] = (Target){ .segment = sw_sure_set_of (sw_sure_set_last (others)) };

  return n_targets;
}

static Targets
find_targets (const SwGuide *guide, SwSureSet segments, SwDotSet dots)
{
  Targets found = 0;

  for (guint i = 0; i < guide->n_targets; i++)
    found |= ((guide->targets[i].segment & segments) != 0 || (guide->targets[i].dot & dots) != 0)
             << i;
  return found;
}

/* Lowers the column of `last` in `table` by way of each move, after which `rests` is left to pay.
 * Returns whether anything fell. */
static gboolean
relax (const SwGuide *guide, SwDot last, const SwCost *rests, Table table)
{
  const SwDotSet moves = guide->plan->moves[last];
  gboolean fell = FALSE;

  SW_FOR_EACH_DOT (previous, moves | sw_dot_set_of (last)) {
    const SwCost *steps = sw_likelihood_get_steps (guide->model, 0, previous, last);
    SwCost best = table[previous][last];

    SW_FOR_EACH_DOT (next, moves & ~sw_dot_set_of (previous))
      best = MIN (best, steps[next] + rests[next]);
    fell |= best < table[previous][last];
    table[previous][last] = best;
  }
  return fell;
}

static void
reset (const SwGuide *guide, gboolean may_end, Table table)
{
  const SwPlan *plan = guide->plan;

  for (guint last = 0; last < plan->grid->n_dots; last++) {
    const SwCost ending = may_end && sw_dot_set_has (plan->ends, last)
                              ? sw_likelihood_get_ending (guide->model, plan->min_length, last)
                              : SW_COST_INFINITE;

    for (guint previous = 0; previous < plan->grid->n_dots; previous++)
      table[previous][last] = ending;
  }
}

static gint64
get_round_work (const SwPlan *plan)
{
  gint64 sums = 0;

  for (guint dot = 0; dot < plan->grid->n_dots; dot++) {
    const gint64 n_moves = sw_dot_set_size (plan->moves[dot]);

    sums += n_moves * n_moves + plan->grid->n_dots;
  }
  return sums / SUMS_PER_STEP;
}

/* Smaller sets of targets are already settled. Moves that meet none need rounds (Bellman–Ford). */
static void
settle_targets (SwGuide *guide, Targets targets, SwBudget *budget)
{
  const SwPlan *plan = guide->plan;
  const gint64 round_work = get_round_work (plan);
  gboolean fell = TRUE;

  reset (guide, targets == 0, guide->by_targets[targets]);
  while (fell && sw_budget_spend (budget, round_work)) {
    fell = FALSE;
    for (guint last = 0; last < plan->grid->n_dots; last++) {
      SwCost rests[SW_MAX_DOTS];

      SW_FOR_EACH_DOT (next, plan->moves[last])
        rests[next] = guide->by_targets[targets & guide->spares[last][next]][last][next];
      fell |= relax (guide, last, rests, guide->by_targets[targets]);
    }
  }
}

static void
settle_moves (SwGuide *guide)
{
  for (guint n_moves = 1; n_moves < guide->plan->max_length; n_moves++) {
    Table *fewer = n_moves == 1 ? &guide->by_targets[0] : &guide->by_moves[n_moves - 1];

    reset (guide, FALSE, guide->by_moves[n_moves]);
    for (guint last = 0; last < guide->plan->grid->n_dots; last++)
      relax (guide, last, (*fewer)[last], guide->by_moves[n_moves]);
  }
}

gint64
sw_guide_foresee_work (const SwPlan *plan)
{
  Target targets[MAX_TARGETS];

  return get_round_work (plan) *
         ((USUAL_ROUNDS << choose_targets (plan, targets)) + plan->max_length);
}

SwGuide *
sw_guide_new (const SwPlan *plan, SwBudget *budget)
{
  Target targets[MAX_TARGETS];
  const guint n_sets = 1 << choose_targets (plan, targets);
  g_autofree SwGuide *guide = g_malloc (sizeof *guide + n_sets * sizeof (Table));

  guide->plan = plan;
  guide->model = sw_likelihood_get (plan->grid);
  guide->n_targets = choose_targets (plan, guide->targets);
  for (guint last = 0; last < plan->grid->n_dots; last++)
    SW_FOR_EACH_DOT (next, plan->moves[last] | sw_dot_set_of (last))
      guide->spares[last][next] =
          ~find_targets (guide, next != last ? plan->covers[last][next] : 0, sw_dot_set_of (next));

  for (guint set = 0; set < n_sets && !budget->ended; set++)
    settle_targets (guide, set, budget);
  if (!sw_budget_spend (budget, get_round_work (plan) * plan->max_length))
    return NULL;

  settle_moves (guide);
  return g_steal_pointer (&guide);
}

void
sw_guide_bound_moves (const SwGuide *guide, const SwState *state, SwDotSet moves, SwCost *rests)
{
  if (guide == NULL) {
    SW_FOR_EACH_DOT (next, moves)
      rests[next] = 0;
    return;
  }

  const Targets targets = find_targets (guide, state->uncovered, ~state->used);
  const int n_moves = MAX (state->needed, (int) guide->plan->min_length - state->length) - 1;

  SW_FOR_EACH_DOT (next, moves) {
    const SwDot last = state->last != SW_NO_DOT ? state->last : next;

    rests[next] = guide->by_targets[targets & guide->spares[last][next]][last][next];
    if (n_moves > 0)
      rests[next] = MAX (rests[next], guide->by_moves[n_moves][last][next]);
  }
}
