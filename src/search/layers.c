/* Counts exactly on up to 16 dots, by dynamic programming over subsets (as Held and Karp do for the
 * travelling salesman). plan.c defines "opening" and "state".
 *
 * A *layer* holds, for every live state of one length, how many openings reach it. Each opening of
 * the next length extends exactly one of these by one move, so passing each count along each legal
 * move gives the next layer. The answer is the sum of the counts of the states that are solutions.
 *
 * A *group* is the states of a layer that differ only in their last dot. A move is *plain* if it
 * covers no sure segment that is still uncovered. Plain moves to one dot lead from all of a group
 * to the same state, so their counts are added up first and the table is visited once. No count
 * passes e × 16!, which fits 64 bits.
 *
 * For speed this file restates sw_plan_get_moves() and sw_plan_is_solution(), for all the last dots
 * of a group at once. A change to either must be made here too; tests/search compares the two. */
#include "search/counter.h"

#include <string.h>

enum {
  N_DOTS = SW_ALWAYS_COUNTED_DOTS,
  /* No pattern of 16 dots covers more: the 15 longest lines of such a grid hold under 40. */
  MAX_SURE = 64 - N_DOTS,
  FIRST_GROUPS = 256,
  /* A clash means fetching another group from memory, so the index is kept mostly empty. */
  SLOTS_PER_GROUP = 8,
};

/* For each next dot, a set of last dots. */
typedef guint16 LastsByNext __attribute__ ((vector_size (N_DOTS * sizeof (guint16)), aligned (2)));

typedef struct {
  /* The other dots' counts are 0. */
  guint16 lasts;
  guint64 counts[N_DOTS];
} Group;

typedef struct {
  guint length;
  Group *groups;
  /* For each group: the used dots in the low 16 bits, and the uncovered segments in the rest. They
   * are kept apart so that a search need not wait for a group to come from memory. */
  guint64 *keys;
  guint n_groups;
  /* Always more than `n_groups`. */
  guint capacity;
  /* SLOTS_PER_GROUP × `capacity` slots, each 0 or one more than a place in `groups`. */
  guint32 *index;
} Layer;

typedef struct {
  const SwPlan *plan;
  /* The moves that each byte of the used dots leaves legal. */
  LastsByNext legal[2][256];
  /* The moves that cover each sure segment. */
  LastsByNext covering[MAX_SURE];
  Layer layers[2];
} Counter;

static inline guint32 *
find_slot (const Layer *layer, guint64 key)
{
  const gsize n_slots = SLOTS_PER_GROUP * (gsize) layer->capacity;
  gsize i = (key * 0x9e3779b97f4a7c15 >> 32) * n_slots >> 32;

  while (layer->index[i] != 0 && layer->keys[layer->index[i] - 1] != key)
    i = (i + 1) & (n_slots - 1);
  return &layer->index[i];
}

static void
grow (Layer *layer)
{
  layer->capacity = MAX (2 * layer->capacity, FIRST_GROUPS);
  layer->groups = g_renew (Group, layer->groups, layer->capacity);
  layer->keys = g_renew (guint64, layer->keys, layer->capacity);
  g_free (layer->index);
  layer->index = g_new0 (guint32, SLOTS_PER_GROUP * (gsize) layer->capacity);
  for (guint i = 0; i < layer->n_groups; i++)
    *find_slot (layer, layer->keys[i]) = i + 1;
}

static gboolean
is_live (const SwPlan *plan, guint64 key, SwDot last, guint length)
{
  SwState state = {
    .uncovered = key >> N_DOTS, .used = (guint16) key, .last = last, .length = length
  };

  return sw_plan_assess (plan, plan->ends, &state);
}

/* The plan is asked only before a group is made. A dead state that joins one counts for nothing. */
G_GNUC_NO_INLINE static void
start_group (const SwPlan *plan, Layer *layer, guint32 *slot, guint64 key, SwDot last,
             guint64 count)
{
  if (!is_live (plan, key, last, layer->length))
    return;

  /* Copied, since GCC would clear a group with an instruction that is slow to start. */
  static const Group empty;
  Group *group = &layer->groups[layer->n_groups];

  *group = empty;
  group->lasts = sw_dot_set_of (last);
  group->counts[last] = count;
  layer->keys[layer->n_groups] = key;
  *slot = ++layer->n_groups;
  if (layer->n_groups == layer->capacity)
    grow (layer);
}

static inline void
add_openings (const SwPlan *plan, Layer *layer, guint64 key, SwDot last, guint64 count)
{
  guint32 *slot = find_slot (layer, key);

  if (*slot == 0) {
    start_group (plan, layer, slot, key, last, count);
    return;
  }
  layer->groups[*slot - 1].lasts |= sw_dot_set_of (last);
  layer->groups[*slot - 1].counts[last] += count;
}

static void
tabulate_move (Counter *counter, SwDot last, SwDot next)
{
  const SwPlan *plan = counter->plan;
  const SwDotSet needs = plan->strands.earlier[next] | sw_plan_get_jumped_dots (plan, last, next);

  for (guint half = 0; half < 2; half++)
    for (guint used = 0; used < 256; used++)
      counter->legal[half][used][next] |= ((needs >> 8 * half & 0xff & ~used) == 0) << last;
  for (SwSureSet left = plan->covers[last][next]; left != 0; left &= left - 1)
    counter->covering[sw_sure_set_first (left)][next] |= sw_dot_set_of (last);
}

/* The sums of a group's counts over every subset of each four dots. With them any set of last dots
 * is added up in four look-ups, where a loop would have the processor guess at its end. */
typedef struct {
  guint64 of[N_DOTS / 4][16];
} Sums;

static inline void
tabulate_sums (const Group *group, Sums *sums)
{
  for (guint four = 0; four < N_DOTS / 4; four++) {
    sums->of[four][0] = 0;
#pragma GCC unroll 15
    for (guint set = 1; set < 16; set++)
      sums->of[four][set] =
          sums->of[four][set & (set - 1)] + group->counts[4 * four + sw_dot_set_first (set)];
  }
}

static inline guint64
add_up (const Sums *sums, guint16 lasts)
{
  return sums->of[0][lasts & 15] + sums->of[1][lasts >> 4 & 15] + sums->of[2][lasts >> 8 & 15] +
         sums->of[3][lasts >> 12];
}

static inline SwDotSet
find_nexts (const LastsByNext *moves)
{
  SwDotSet nexts = 0;

#pragma GCC unroll 16
  for (guint next = 0; next < N_DOTS; next++)
    nexts |= (SwDotSet) ((*moves)[next] != 0) << next;
  return nexts;
}

/* Returns the solutions that stop in this group. */
static guint64
expand (const Counter *counter, guint64 key, const Group *group, Layer *into)
{
  const SwPlan *plan = counter->plan;
  const guint length = into->length - 1;
  const SwDotSet used = (guint16) key;
  const guint64 uncovered = key >> N_DOTS;
  const LastsByNext legal =
      counter->legal[0][used & 0xff] & counter->legal[1][used >> 8] & group->lasts;
  SwDotSet nexts = plan->at_place[length] & ~used;
  LastsByNext covering = { 0 };

  if (length == 1 && plan->has_order_clues)
    nexts &= plan->first_moves[sw_dot_set_first (used)];
  for (guint64 left = uncovered; left != 0; left &= left - 1)
    covering |= counter->covering[__builtin_ctzll (left)];

  covering &= legal;
  SW_FOR_EACH_DOT (next, uncovered != 0 ? nexts & find_nexts (&covering) : 0)
    SW_FOR_EACH_DOT (last, covering[next])
      add_openings (plan, into,
                    (key | sw_dot_set_of (next)) & ~((guint64) plan->covers[last][next] << N_DOTS),
                    next, group->counts[last]);

  /* If a run needs the last dot, every plain move leads to a dead state. */
  if (!sw_plan_may_cover (plan, uncovered, ~used))
    return 0;

  const LastsByNext plain = legal & ~covering;
  Sums sums;

  tabulate_sums (group, &sums);
  SW_FOR_EACH_DOT (next, nexts)
    if (plain[next] != 0)
      add_openings (plan, into, key | sw_dot_set_of (next), next, add_up (&sums, plain[next]));

  if (uncovered != 0 || (plan->required & ~used) != 0 || length < plan->min_length)
    return 0;
  return add_up (&sums, plan->ends);
}

static void
start_layer (Layer *layer, guint length)
{
  layer->length = length;
  layer->n_groups = 0;
  if (layer->index == NULL)
    grow (layer);
  else
    memset (layer->index, 0, SLOTS_PER_GROUP * (gsize) layer->capacity * sizeof *layer->index);
}

gboolean
sw_count_by_layers (const SwPlan *plan, const SwMonitor *monitor, SwTally *tally)
{
  g_autofree Counter *counter = g_new0 (Counter, 1);
  SwBudget budget = sw_budget_of (SW_UNLIMITED, monitor);

  *tally = 0;
  if (plan->at_place[0] == 0 || plan->n_sure > MAX_SURE)
    return TRUE;

  counter->plan = plan;
  start_layer (&counter->layers[1], 1);
  for (guint last = 0; last < plan->grid->n_dots; last++)
    SW_FOR_EACH_DOT (next, plan->moves[last])
      tabulate_move (counter, last, next);
  SW_FOR_EACH_DOT (first, plan->at_place[0])
    add_openings (plan, &counter->layers[1],
                  (guint64) plan->root.uncovered << N_DOTS | sw_dot_set_of (first), first, 1);

  for (guint length = 1; length <= plan->max_length && !budget.ended; length++) {
    const Layer *layer = &counter->layers[length % 2];
    Layer *longer = &counter->layers[(length + 1) % 2];

    sw_monitor_report (monitor, (double) (length - 1) / plan->max_length);
    start_layer (longer, length + 1);
    for (guint i = 0; i < layer->n_groups && sw_budget_spend (&budget, N_DOTS); i++)
      *tally += expand (counter, layer->keys[i], &layer->groups[i], longer);
  }

  for (guint i = 0; i < G_N_ELEMENTS (counter->layers); i++) {
    g_free (counter->layers[i].groups);
    g_free (counter->layers[i].keys);
    g_free (counter->layers[i].index);
  }
  return !budget.ended;
}
