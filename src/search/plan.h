/* A query, compiled into a state machine: which moves a state has, the state after one, and whether
 * a state is a solution. plan.c defines the terms. A walker that keeps to the inline functions here
 * obeys the rules and every clue without knowing them; layers.c and backwards.c do not, and say
 * what they restate. Tried patterns are left to the callers. */
#pragma once

#include "search/strands.h"

enum {
  /* A move follows one straight line, and the 35 longest lines of 6×6 hold 124 segments. */
  SW_MAX_SURE = 128,
};

/* One bit for each sure segment and each join of a plan. The alignment keeps states small. */
__extension__ typedef unsigned __int128 SwSureSet __attribute__ ((aligned (8)));

/* All that the rest of a pattern depends on. */
typedef struct {
  SwSureSet uncovered;
  SwDotSet used;
  /* SW_NO_DOT before the first. */
  SwDot last;
  guint8 length;
  /* A lower bound on the moves still needed for the sure segments and the required dots. */
  guint8 needed;
} SwState;

typedef struct {
  /* The dots, on its lower and its higher side, at which a move that covers it can end. */
  SwDotSet below;
  SwDotSet above;
  /* The sure segments that one move could cover along with it. Their bits are neighbours, in the
   * order of their dots. */
  SwSureSet run;
} SwSure;

/* Immutable. */
typedef struct {
  const SwGrid *grid;
  SwRules rules;
  gboolean has_maybes;
  guint n_sure;
  guint min_length;
  guint max_length;
  /* The dots that have a move. */
  SwDotSet reachable;
  SwDotSet required;
  SwDotSet ends;
  SwState root;
  /* The dots that may stand at each place, from 0. None, if there is plainly no solution. */
  SwDotSet at_place[SW_MAX_DOTS + 1];
  /* The moves that the marks and clues permit, and those of them that need used dots between.
   * Both are symmetric, and hold every move of every solution. */
  SwDotSet moves[SW_MAX_DOTS];
  SwDotSet jumps[SW_MAX_DOTS];
  /* Whether a heading, a move or a join narrows those further, by the next two fields. */
  gboolean has_order_clues;
  /* For each first dot, the second dots that the heading permits. */
  SwDotSet first_moves[SW_MAX_DOTS];
  SwStrands strands;
  SwSure sure[SW_MAX_SURE];
  /* Set only for permitted moves. */
  SwSureSet covers[SW_MAX_DOTS][SW_MAX_DOTS];
} SwPlan;

/* Returns: (transfer full): free with g_free(). */
SwPlan *sw_plan_new (const SwQuery *query);

/* Sets `state->needed`. Returns FALSE if the state is dead: no path from it can cover what is left
 * and finish on one of `ends`. It holds for a pattern read in either direction. */
gboolean sw_plan_assess (const SwPlan *plan, SwDotSet ends, SwState *state);
gboolean sw_plan_accepts (const SwPlan *plan, const SwPattern *pattern);

/* The sure and maybe segments, with the unmarked ones of a partial query. */
SwShape sw_find_allowed_segments (const SwQuery *query);
/* The next dot along the line of a segment, past `to`, or SW_NO_DOT. */
SwDot sw_find_dot_beyond (const SwGrid *grid, SwDot from, SwDot to);

/* The dots that a permitted move jumps over, which must be used before it. */
static inline SwDotSet
sw_plan_get_jumped_dots (const SwPlan *plan, SwDot from, SwDot to)
{
  return sw_dot_set_has (plan->jumps[from], to) ? plan->grid->between[from][to] : 0;
}

/* For sw_plan_get_moves(): those of `moves` that the heading and the strands permit. */
SwDotSet sw_plan_keep_order (const SwPlan *plan, const SwState *state, SwDotSet moves) G_GNUC_PURE;

static inline SwDotSet
sw_plan_get_moves (const SwPlan *plan, const SwState *state)
{
  SwDotSet moves = plan->at_place[state->length] & ~state->used;

  if (state->last == SW_NO_DOT)
    return moves;

  moves &= plan->moves[state->last];
  SW_FOR_EACH_DOT (next, moves & plan->jumps[state->last])
    moves ^= (SwDotSet) ((plan->grid->between[state->last][next] & ~state->used) != 0) << next;
  return G_UNLIKELY (plan->has_order_clues) ? sw_plan_keep_order (plan, state, moves) : moves;
}

/* Sets `after`, which may be `state` itself, to the state after one of its moves, not yet assessed.
 * A state returned by value would be written in parts and copied whole, which stalls a processor.
 */
static inline void
sw_plan_advance (const SwPlan *plan, const SwState *state, SwDot next, SwState *after)
{
  after->uncovered = state->last == SW_NO_DOT ? state->uncovered
                                              : state->uncovered & ~plan->covers[state->last][next];
  after->used = state->used | sw_dot_set_of (next);
  after->last = next;
  after->length = state->length + 1;
  after->needed = 0;
}

/* Returns FALSE if the state after the move is dead. */
static inline gboolean
sw_plan_step (const SwPlan *plan, const SwState *state, SwDot next, SwState *after)
{
  sw_plan_advance (plan, state, next, after);
  return sw_plan_assess (plan, plan->ends, after);
}

static inline gboolean
sw_plan_is_solution (const SwPlan *plan, const SwState *state)
{
  return state->needed == 0 && state->length >= plan->min_length &&
         sw_dot_set_has (plan->ends, state->last);
}

static inline SwSureSet
sw_sure_set_of (guint index)
{
  return (SwSureSet) 1 << index;
}

/* These two take a set that is not empty. */
static inline guint
sw_sure_set_first (SwSureSet set)
{
  return (guint64) set != 0 ? __builtin_ctzll (set) : 64 + __builtin_ctzll (set >> 64);
}

static inline guint
sw_sure_set_last (SwSureSet set)
{
  return set >> 64 != 0 ? 127 - __builtin_clzll (set >> 64) : 63 - __builtin_clzll (set);
}

/* Removes the first run from `left`. Returns the `free` dots below and above that part of it. */
static inline SwSure
sw_plan_take_run (const SwPlan *plan, SwSureSet *left, SwDotSet free)
{
  const SwSure *lowest = &plan->sure[sw_sure_set_first (*left)];
  const SwSure *highest = &plan->sure[sw_sure_set_last (*left & lowest->run)];

  *left &= ~lowest->run;
  return (SwSure){ lowest->below & free, highest->above & free, lowest->run };
}

/* Whether each run of `segments` has one of `dots` on either side, for a move to end on. */
static inline gboolean
sw_plan_may_cover (const SwPlan *plan, SwSureSet segments, SwDotSet dots)
{
  while (segments != 0) {
    const SwSure run = sw_plan_take_run (plan, &segments, dots);

    if (run.below == 0 || run.above == 0)
      return FALSE;
  }
  return TRUE;
}
