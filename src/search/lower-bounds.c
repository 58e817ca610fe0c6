/* Pattern databases: the exact costs of easier tasks, worked out once and then looked up.
 *
 * In an easier task a walk may use a dot twice, and jump over anything. Every real way to finish a
 * pattern is also such a walk, at the same cost, so the cheapest walk is never dearer than the
 * cheapest real way. And a walk need not remember which dots it has used: its state is only its
 * last two dots and what it has yet to do, so all the states fit in a few tables. The tasks are:
 *
 * - Meet some targets, then end. A target is a sure segment to cover or a required dot to visit.
 *   There is a table for each set of targets, so only a few are chosen.
 * - Make a number of moves, then end or go on.
 * - Meet fewer targets, and end at a length that the plan allows. This takes a table for each
 * length as well, so it is worked out only if a clue limits the length.
 *
 * A bound is the greatest of these. On 3×3 only the last will do, because a step may have a
 * negative cost there, and a walk with no limit could gain by going round a loop for ever. */
#include "search/lower-bounds.h"

enum {
  MAX_TARGETS = 8,
  MAX_TABLES_BY_LENGTH = 512,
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

/* How many tables each task has. */
typedef struct {
  guint target_sets;
  guint move_counts;
  /* The last task's, for each length. They are the sets of the first few targets. */
  guint sets_per_length;
} Sizes;

struct SwLowerBounds {
  const SwPlan *plan;
  const SwLikelihood *model;
  guint n_targets;
  Target targets[MAX_TARGETS];
  /* [last][next]: the targets that the move does not meet. */
  Targets left_after[SW_MAX_DOTS][SW_MAX_DOTS];
  Sizes sizes;
  /* These point into `tables`. The last is indexed by length × sets_per_length + targets. */
  Table *by_targets;
  Table *by_moves;
  Table *by_length;
  Table tables[];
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
find_targets (const SwLowerBounds *bounds, SwSureSet segments, SwDotSet dots)
{
  Targets found = 0;

  for (guint i = 0; i < bounds->n_targets; i++)
    found |= ((bounds->targets[i].segment & segments) != 0 || (bounds->targets[i].dot & dots) != 0)
             << i;
  return found;
}

/* Lowers the column of `last` in `table` by way of the moves to `nexts`, after which `least_to_pay`
 * is left to pay. Returns whether anything fell. */
static gboolean
relax (const SwLowerBounds *bounds, SwDot last, SwDotSet nexts, const SwCost *least_to_pay,
       Table table)
{
  const SwDotSet moves = bounds->plan->moves[last];
  gboolean fell = FALSE;

  SW_FOR_EACH_DOT (previous, moves | sw_dot_set_of (last)) {
    const SwCost *steps = sw_likelihood_get_steps (bounds->model, previous, last);
    SwCost best = table[previous][last];

    SW_FOR_EACH_DOT (next, nexts & ~sw_dot_set_of (previous))
      best = MIN (best, steps[next] + least_to_pay[next]);
    /* A negative step must not make a dead end look finite. */
    if (best > SW_COST_INFINITE / 2)
      continue;
    fell |= best < table[previous][last];
    table[previous][last] = best;
  }
  return fell;
}

/* Fills the table with the cost of ending at once with `length` dots, where the plan allows it. */
static void
reset (const SwLowerBounds *bounds, guint length, Table table)
{
  const SwPlan *plan = bounds->plan;

  for (guint last = 0; last < plan->grid->n_dots; last++) {
    const SwCost ending = length >= plan->min_length && sw_dot_set_has (plan->ends, last)
                              ? sw_likelihood_get_ending (bounds->model, length, last)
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

/* One round of relax() for every last dot. `after` has a table for each set of targets.
 * `earlier` (nullable) is what each move left to pay in the round before, and is brought up to
 * date. A move that leaves no less can lower nothing. */
static gboolean
relax_all (const SwLowerBounds *bounds, Targets targets, Table *after, Table earlier, Table table)
{
  const SwPlan *plan = bounds->plan;
  gboolean fell = FALSE;

  for (guint last = 0; last < plan->grid->n_dots; last++) {
    SwCost least_to_pay[SW_MAX_DOTS];
    SwDotSet cheaper = 0;

    SW_FOR_EACH_DOT (next, plan->moves[last]) {
      least_to_pay[next] = after[targets & bounds->left_after[last][next]][last][next];
      cheaper |= (SwDotSet) (earlier == NULL || least_to_pay[next] < earlier[last][next]) << next;
      if (earlier != NULL)
        earlier[last][next] = least_to_pay[next];
    }
    if (cheaper != 0)
      fell |= relax (bounds, last, cheaper, least_to_pay, table);
  }
  return fell;
}

/* A move leads to a smaller set of targets, which is already settled, or to the same set. That
 * takes rounds until nothing falls (Bellman–Ford). */
static void
settle_targets (SwLowerBounds *bounds, SwBudget *budget)
{
  const gint64 round_work = get_round_work (bounds->plan);

  for (guint set = 0; set < bounds->sizes.target_sets; set++) {
    Table earlier;

    reset (bounds, 0, earlier);
    reset (bounds, set == 0 ? bounds->plan->min_length : 0, bounds->by_targets[set]);
    while (sw_budget_spend (budget, round_work) &&
           relax_all (bounds, set, bounds->by_targets, earlier, bounds->by_targets[set]))
      continue;
  }
}

static void
settle_moves (SwLowerBounds *bounds, SwBudget *budget)
{
  const gint64 round_work = get_round_work (bounds->plan);

  for (guint n = 1; n < bounds->sizes.move_counts && sw_budget_spend (budget, round_work); n++) {
    reset (bounds, 0, bounds->by_moves[n]);
    relax_all (bounds, 0, n == 1 ? bounds->by_targets : &bounds->by_moves[n - 1], NULL,
               bounds->by_moves[n]);
  }
}

static void
settle_lengths (SwLowerBounds *bounds, SwBudget *budget)
{
  const SwPlan *plan = bounds->plan;
  const gint64 round_work = get_round_work (plan);
  const gsize n_sets = bounds->sizes.sets_per_length;

  for (guint length = plan->max_length; length > 0; length--)
    for (guint set = 0; set < n_sets && sw_budget_spend (budget, round_work); set++) {
      Table *tables = &bounds->by_length[length * n_sets];

      reset (bounds, set == 0 ? length : 0, tables[set]);
      if (length < plan->max_length)
        relax_all (bounds, set, tables + n_sets, NULL, tables[set]);
    }
}

static Sizes
choose_sizes (const SwPlan *plan)
{
  Target targets[MAX_TARGETS];

  /* So small a grid is walked in less time than it would take to allow for targets. */
  if (!sw_likelihood_is_extrapolated (sw_likelihood_get (plan->grid)))
    return (Sizes){ .sets_per_length = 1 };

  Sizes sizes = { 1 << choose_targets (plan, targets), plan->max_length, 0 };

  if (plan->max_length < sw_dot_set_size (plan->reachable))
    sizes.sets_per_length = sizes.target_sets;
  while (sizes.sets_per_length * plan->max_length > MAX_TABLES_BY_LENGTH)
    sizes.sets_per_length /= 2;
  return sizes;
}

gint64
sw_lower_bounds_foresee_work (const SwPlan *plan)
{
  const Sizes sizes = choose_sizes (plan);

  return get_round_work (plan) * (USUAL_ROUNDS * sizes.target_sets + sizes.move_counts +
                                  sizes.sets_per_length * plan->max_length);
}

SwLowerBounds *
sw_lower_bounds_new (const SwPlan *plan, SwBudget *budget)
{
  const Sizes sizes = choose_sizes (plan);
  const guint n_tables =
      sizes.target_sets + sizes.move_counts + sizes.sets_per_length * (plan->max_length + 1);
  g_autofree SwLowerBounds *bounds = g_malloc (sizeof *bounds + n_tables * sizeof (Table));

  bounds->plan = plan;
  bounds->model = sw_likelihood_get (plan->grid);
  bounds->sizes = sizes;
  bounds->by_targets = bounds->tables;
  bounds->by_moves = bounds->by_targets + sizes.target_sets;
  bounds->by_length = bounds->by_moves + sizes.move_counts;
  bounds->n_targets = sizes.target_sets > 0 ? choose_targets (plan, bounds->targets) : 0;
  for (guint last = 0; last < plan->grid->n_dots; last++)
    SW_FOR_EACH_DOT (next, plan->moves[last] | sw_dot_set_of (last))
      bounds->left_after[last][next] =
          ~find_targets (bounds, next != last ? plan->covers[last][next] : 0, sw_dot_set_of (next));

  settle_targets (bounds, budget);
  settle_moves (bounds, budget);
  settle_lengths (bounds, budget);
  return budget->ended ? NULL : g_steal_pointer (&bounds);
}

void
sw_lower_bounds_look_up (const SwLowerBounds *bounds, const SwState *state, SwDotSet moves,
                         SwCost *least_to_pay)
{
  if (bounds == NULL) {
    SW_FOR_EACH_DOT (next, moves)
      least_to_pay[next] = 0;
    return;
  }

  const Sizes sizes = bounds->sizes;
  const Targets targets = find_targets (bounds, state->uncovered, ~state->used);
  const int n_moves = MAX (state->needed, (int) bounds->plan->min_length - state->length) - 1;
  const gsize first_of_length = (state->length + 1) * (gsize) sizes.sets_per_length;

  SW_FOR_EACH_DOT (next, moves) {
    const SwDot last = state->last != SW_NO_DOT ? state->last : next;
    const Targets left = targets & bounds->left_after[last][next];
    SwCost least = sizes.target_sets > 0 ? bounds->by_targets[left][last][next] : -SW_COST_INFINITE;

    if (n_moves > 0 && sizes.move_counts > 0)
      least = MAX (least, bounds->by_moves[n_moves][last][next]);
    if (sizes.sets_per_length > 0) {
      const gsize index = first_of_length + (left & (sizes.sets_per_length - 1));

      least = MAX (least, bounds->by_length[index][last][next]);
    }
    least_to_pay[next] = least;
  }
}
