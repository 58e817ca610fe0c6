/* Compiles a query for a backtracking search, and prunes that search by looking ahead.
 *
 * An *opening* is the first dots of a pattern. Its *state* is the set of used dots, the last of
 * them, and the sure segments that no move has covered yet. Whether a move is legal depends only on
 * its two ends and the used dots, and whether a pattern fits only on its final state. So openings
 * with the same state have the same continuations, and a walker may remember results by state.
 *
 * Compiling turns the marks and clues into tables: the moves from each dot, the dots that may stand
 * at each place or come last, the dots that are *required*, and the sure segments that each move
 * *covers*. Sure segments that a single straight move could cover together form a *run*: in the
 * shape 0-2-4-7 the runs are {0-1, 1-2}, {2-4} and {4-7}.
 *
 * A state is *dead* if it is certain that no solution goes through it. sw_plan_assess() looks for
 * that with tests that every solution passes, so pruning never loses one; a state that passes them
 * may still lead nowhere. docs/search.md follows an example. */
#include "search/plan.h"

#include <string.h>

typedef struct {
  SwPlan *plan;
  const SwQuery *query;
  SwShape allowed;
  /* The sure segments, less those that a join covers anyway. */
  SwShape sure;
  SwDotSet usable;
  /* Set only for sure segments. */
  guint8 sure_index[SW_MAX_SEGMENTS];
} Compiler;

static SwDotSet
if_just_one (SwDotSet dots)
{
  return (dots & (dots - 1)) == 0 ? dots : 0;
}

SwShape
sw_find_allowed_segments (const SwQuery *query)
{
  if (!sw_query_is_partial (query))
    return sw_marks_get_drawn (&query->marks);

  const SwShape all = sw_shape_of_all_segments (query->grid);

  return sw_shape_difference (&all, &query->marks.absent);
}

SwDot
sw_find_dot_beyond (const SwGrid *grid, SwDot from, SwDot to)
{
  const guint beyond = 2 * to - from;

  return beyond < grid->n_dots && grid->towards[from][beyond] == to ? beyond : SW_NO_DOT;
}

/* Makes `link` the next segment along its line. Returns whether one move may cover both. */
static gboolean
go_straight_on (const Compiler *compiler, SwLine *link)
{
  const SwGrid *grid = compiler->plan->grid;

  *link = (SwLine){ link->to, sw_find_dot_beyond (grid, link->from, link->to) };
  return link->to != SW_NO_DOT && !compiler->query->clues.no_jumps &&
         sw_shape_has (&compiler->allowed, grid->segment[link->from][link->to]);
}

static void
number_sure_segments (Compiler *compiler)
{
  SwPlan *plan = compiler->plan;
  SwShape left = compiler->sure;

  SW_FOR_EACH_SEGMENT (lowest, &left) {
    const guint first = plan->n_sure;
    SwLine link = plan->grid->segment_ends[lowest];
    SwSureSet run = 0;

    do {
      const SwSegment segment = plan->grid->segment[link.from][link.to];

      if (sw_shape_has (&left, segment)) {
        sw_shape_remove (&left, segment);
        run |= sw_sure_set_of (plan->n_sure);
        compiler->sure_index[segment] = plan->n_sure++;
      }
    } while (go_straight_on (compiler, &link));

    for (guint i = first; i < plan->n_sure; i++)
      plan->sure[i] = (SwSure){ .run = run };
    plan->root.uncovered |= run;
  }
}

/* A dot with two partners has no other move. */
static gboolean
may_link (const SwStrands *strands, SwDot dot, SwDot other)
{
  return if_just_one (strands->partners[dot]) == strands->partners[dot] ||
         sw_dot_set_has (strands->partners[dot], other);
}

static void
permit_move (Compiler *compiler, SwDot from, SwDot to, SwSureSet covered)
{
  SwPlan *plan = compiler->plan;
  const SwDotSet picked_up = sw_rules_required_dots (plan->rules, plan->grid, from, to);

  if (((picked_up | sw_dot_set_of (from) | sw_dot_set_of (to)) & ~compiler->usable) != 0)
    return;
  if (plan->strands.dots != 0 &&
      !(may_link (&plan->strands, from, to) && may_link (&plan->strands, to, from)))
    return;

  plan->moves[from] |= sw_dot_set_of (to);
  plan->moves[to] |= sw_dot_set_of (from);
  if (picked_up != 0) {
    plan->jumps[from] |= sw_dot_set_of (to);
    plan->jumps[to] |= sw_dot_set_of (from);
  }

  plan->covers[from][to] = plan->covers[to][from] = covered;
  for (; covered != 0; covered &= covered - 1) {
    SwSure *sure = &plan->sure[sw_sure_set_first (covered)];

    sure->below |= sw_dot_set_of (from);
    sure->above |= sw_dot_set_of (to);
  }
}

/* Every move is met once: from its lower dot, by way of its first segment. */
static void
permit_moves (Compiler *compiler)
{
  const SwQuery *query = compiler->query;

  SW_FOR_EACH_SEGMENT (first, &compiler->allowed) {
    SwLine link = query->grid->segment_ends[first];
    const SwDot from = link.from;
    SwSureSet covered = 0;

    if (query->clues.no_knight_moves && sw_grid_is_knight_move (query->grid, from, link.to))
      continue;
    if (query->clues.no_diagonals &&
        sw_direction_is_diagonal (sw_grid_get_direction (query->grid, from, link.to)))
      continue;

    do {
      const SwSegment segment = query->grid->segment[link.from][link.to];

      if (sw_shape_has (&compiler->sure, segment))
        covered |= sw_sure_set_of (compiler->sure_index[segment]);
      permit_move (compiler, from, link.to, covered);
    } while (go_straight_on (compiler, &link));
  }
}

/* A solution holds both dots of a sure segment, unless the rules let a move pass one unused. */
static void
require_sure_dots (Compiler *compiler)
{
  SwPlan *plan = compiler->plan;

  SW_FOR_EACH_SEGMENT (segment, &compiler->sure) {
    const SwLine ends = plan->grid->segment_ends[segment];
    const SwSure *sure = &plan->sure[compiler->sure_index[segment]];
    const gboolean passable =
        plan->rules == SW_RULES_LINEAGE && sw_grid_is_knight_move (plan->grid, ends.from, ends.to);

    if (!passable || sure->below == sw_dot_set_of (ends.from))
      plan->required |= sw_dot_set_of (ends.from);
    if (!passable || sure->above == sw_dot_set_of (ends.to))
      plan->required |= sw_dot_set_of (ends.to);
  }
}

/* Returns how many joins there are. A move counts as one too. */
static guint
drop_joined_segments (Compiler *compiler)
{
  const SwPlan *plan = compiler->plan;
  guint n_ends = 0;

  SW_FOR_EACH_DOT (from, plan->strands.dots)
    SW_FOR_EACH_DOT (to, plan->strands.partners[from]) {
      const SwShape line = sw_shape_of_line (plan->grid, from, to);

      compiler->sure = sw_shape_difference (&compiler->sure, &line);
      n_ends++;
    }
  return n_ends / 2;
}

/* A join acts as a sure segment that just one move covers, so every walker prunes by it. It is a
 * run by itself, since the true segments under it were dropped. */
static void
require_joins (SwPlan *plan)
{
  plan->required |= plan->strands.dots | plan->strands.leading;
  SW_FOR_EACH_DOT (higher, plan->strands.dots)
    SW_FOR_EACH_DOT (lower, plan->strands.partners[higher] & (sw_dot_set_of (higher) - 1)) {
      const SwSureSet join = sw_sure_set_of (plan->n_sure);

      plan->sure[plan->n_sure++] =
          (SwSure){ sw_dot_set_of (lower) & plan->moves[higher], sw_dot_set_of (higher), join };
      plan->covers[lower][higher] = plan->covers[higher][lower] = join;
      plan->root.uncovered |= join;
    }
}

/* Sets `first_moves`, and returns the dots from which a pattern can set out. */
static SwDotSet
permit_first_moves (SwPlan *plan, SwDirections heading)
{
  SwDotSet starts = 0;

  SW_FOR_EACH_DOT (first, plan->reachable) {
    SW_FOR_EACH_DOT (second, plan->moves[first])
      if (heading == 0 ||
          sw_directions_has (heading, sw_grid_get_direction (plan->grid, first, second)))
        plan->first_moves[first] |= sw_dot_set_of (second);
    if (plan->first_moves[first] != 0 && plan->strands.earlier[first] == 0)
      starts |= sw_dot_set_of (first);
  }
  return starts;
}

/* An empty `clue` is one that was not given. */
static SwDotSet
restrict_to (SwDotSet dots, SwDotSet clue)
{
  return clue != 0 ? dots & clue : dots;
}

static void
fill_places (SwPlan *plan, const SwClues *clues)
{
  SwDotSet reachable = 0;

  for (guint dot = 0; dot < plan->grid->n_dots; dot++)
    reachable |= plan->moves[dot];

  plan->required |= clues->uses | clues->only | sw_pattern_get_dots (&clues->prefix);
  plan->ends = restrict_to (reachable, clues->end) & ~plan->strands.leading;
  plan->min_length = MAX (MAX (clues->min_length, clues->prefix.length), SW_MIN_PATTERN_LENGTH);
  plan->reachable = reachable;
  plan->max_length = sw_dot_set_size (reachable);
  if (clues->max_length != 0)
    plan->max_length = MIN (plan->max_length, clues->max_length);

  if (plan->min_length > plan->max_length || (plan->required & ~reachable) != 0 ||
      !sw_plan_assess (plan, plan->ends, &plan->root))
    return;

  for (guint place = 0; place < plan->max_length; place++)
    plan->at_place[place] =
        place < clues->prefix.length ? sw_dot_set_of (clues->prefix.dots[place]) : reachable;
  plan->at_place[0] = restrict_to (plan->at_place[0], clues->start);
  plan->has_order_clues = clues->heading != 0 || plan->strands.dots != 0;
  if (plan->has_order_clues)
    plan->at_place[0] &= permit_first_moves (plan, clues->heading);
}

SwPlan *
sw_plan_new (const SwQuery *query)
{
  const SwClues *clues = &query->clues;
  SwPlan *plan = g_new (SwPlan, 1);
  Compiler compiler = {
    .plan = plan,
    .query = query,
    .allowed = sw_find_allowed_segments (query),
    .sure = query->marks.sure,
    .usable = restrict_to (
        restrict_to (sw_grid_all_dots (query->grid) & ~clues->avoids, clues->only), clues->within),
  };

  /* Clearing the two large tables would take longer than solving a small shape. */
  memset (plan, 0, offsetof (SwPlan, sure));
  plan->grid = query->grid;
  plan->rules = query->rules;
  plan->has_maybes = !sw_shape_equal (&compiler.allowed, &query->marks.sure);
  plan->min_length = SW_MIN_PATTERN_LENGTH;
  plan->root.last = SW_NO_DOT;

  if (!sw_strands_find (&plan->strands, query))
    return plan;

  const guint n_joins = drop_joined_segments (&compiler);

  if (sw_shape_size (&compiler.sure) + n_joins <= SW_MAX_SURE) {
    number_sure_segments (&compiler);
    permit_moves (&compiler);
    require_sure_dots (&compiler);
    require_joins (plan);
    fill_places (plan, clues);
  }

  return plan;
}

SwDotSet
sw_plan_keep_order (const SwPlan *plan, const SwState *state, SwDotSet moves)
{
  moves = restrict_to (moves, plan->strands.partners[state->last] & ~state->used);
  if (state->length == 1)
    moves &= plan->first_moves[state->last];
  SW_FOR_EACH_DOT (next, moves & plan->strands.dots)
    if ((plan->strands.earlier[next] & ~state->used) != 0)
      moves &= ~sw_dot_set_of (next);
  return moves;
}

/* A flood fill from the last dot over the unused ones, as if every jump were legal. It has to reach
 * all that is `missing`, one of `ends`, and enough dots for the length. To pass through a dot takes
 * two links, so a dot with just one can only be the final dot. */
static gboolean
can_reach (const SwPlan *plan, const SwState *state, SwDotSet missing, SwDotSet ends)
{
  const SwDotSet unused = plan->reachable & ~state->used;
  SwDotSet linked = plan->moves[state->last] & unused;
  SwDotSet linked_twice = 0;

  if (linked == unused)
    return TRUE;

  for (SwDotSet seen = 0; linked != seen;) {
    const SwDotSet fresh = linked & ~seen;

    seen = linked;
    SW_FOR_EACH_DOT (dot, fresh) {
      linked_twice |= linked & plan->moves[dot];
      linked |= plan->moves[dot] & unused;
    }
  }

  const SwDotSet cul_de_sacs = missing & ~linked_twice;

  return cul_de_sacs == if_just_one (cul_de_sacs) &&
         (ends & linked & (cul_de_sacs != 0 ? cul_de_sacs : linked)) != 0 &&
         state->length + sw_dot_set_size (linked_twice) + 1 >= plan->min_length;
}

/* No move covers parts of two runs, so each run with an uncovered segment needs a move of its own.
 * Some move must end on either side of its uncovered part, on a *free* dot: an unused one, or the
 * one that the finger is on. Where a side has just one free dot, the run *books* it. The finger
 * arrives at a dot once and leaves once, so a dot can be booked twice at most. The current dot has
 * only its leaving left, and a dot that is booked twice cannot be the final one. */
gboolean
sw_plan_assess (const SwPlan *plan, SwDotSet ends, SwState *state)
{
  const SwDotSet here = state->last != SW_NO_DOT ? sw_dot_set_of (state->last) : 0;
  const SwDotSet free = ~state->used | here;
  const SwDotSet missing = plan->required & ~state->used;
  SwDotSet booked_once = here;
  SwDotSet booked_twice = 0;
  guint needed = 0;

  for (SwSureSet left = state->uncovered; left != 0; needed++) {
    const SwSure run = sw_plan_take_run (plan, &left, free);
    const SwDotSet booked = if_just_one (run.below) | if_just_one (run.above);

    if (run.below == 0 || run.above == 0 || (booked & booked_twice) != 0)
      return FALSE;
    booked_twice |= booked_once & booked;
    booked_once |= booked;
  }

  const SwDotSet open_ends = ends & ~state->used & ~booked_twice;

  if (missing != 0)
    needed = MAX (needed, sw_dot_set_size (missing) + ((missing & open_ends) == 0));
  state->needed = needed;

  if (needed == 0 && (ends & here) != 0 && state->length >= plan->min_length)
    return TRUE;
  return open_ends != 0 && state->length + MAX (needed, 1) <= plan->max_length &&
         (here == 0 || can_reach (plan, state, missing, open_ends));
}

gboolean
sw_plan_accepts (const SwPlan *plan, const SwPattern *pattern)
{
  SwState state = plan->root;

  for (guint i = 0; i < pattern->length; i++) {
    if (!sw_dot_set_has (sw_plan_get_moves (plan, &state), pattern->dots[i]))
      return FALSE;
    sw_plan_advance (plan, &state, pattern->dots[i], &state);
  }
  return sw_plan_assess (plan, plan->ends, &state) && sw_plan_is_solution (plan, &state);
}
