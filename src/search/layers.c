/* The tuned counter for up to 16 dots.
 *
 * It counts forwards: how many openings reach each state, one length at a time. States that differ
 * only in their last dot share a group. From all of them, a move to the same dot that covers
 * nothing new leads to the same state, so their counts are added up first and the plan takes that
 * step once. No count passes e × 16!, which fits 64 bits. */
#include "search/counter.h"

#include <string.h>

enum {
  N_DOTS = SW_ALWAYS_COUNTED_DOTS,
  /* No pattern of 16 dots covers more: the 15 longest lines of such a grid hold under 40. */
  MAX_SURE = 64 - N_DOTS,
  FIRST_GROUPS = 256,
};

/* For each next dot, a set of last dots. */
typedef guint16 Sources __attribute__ ((vector_size (N_DOTS * sizeof (guint16)), aligned (2)));

typedef struct {
  /* The uncovered segments, above the used dots. */
  guint64 key;
  /* Only these have a count. */
  guint16 lasts;
  guint64 counts[N_DOTS];
} Group;

typedef struct {
  Group *groups;
  guint n_groups;
  guint capacity;
  /* Twice `capacity` slots, each 0 or one more than a place in `groups`. */
  guint32 *index;
} Layer;

typedef struct {
  const SwPlan *plan;
  /* The moves that each byte of the used dots leaves legal. */
  Sources legal[2][256];
  Sources covering[MAX_SURE];
  Layer layers[2];
} Kernel;

static guint32 *
find_slot (const Layer *layer, guint64 key)
{
  const gsize n_slots = 2 * (gsize) layer->capacity;
  gsize i = (key * 0x9e3779b97f4a7c15 >> 32) * n_slots >> 32;

  while (layer->index[i] != 0 && layer->groups[layer->index[i] - 1].key != key)
    i = (i + 1) & (n_slots - 1);
  return &layer->index[i];
}

static void
grow (Layer *layer)
{
  layer->capacity = MAX (2 * layer->capacity, FIRST_GROUPS);
  layer->groups = g_renew (Group, layer->groups, layer->capacity);
  g_free (layer->index);
  layer->index = g_new0 (guint32, 2 * (gsize) layer->capacity);
  for (guint i = 0; i < layer->n_groups; i++)
    *find_slot (layer, layer->groups[i].key) = i + 1;
}

static void
add_openings (Layer *layer, const SwState *state, guint64 count)
{
  const guint64 key = (guint64) state->uncovered << N_DOTS | state->used;

  if (layer->n_groups == layer->capacity)
    grow (layer);

  guint32 *slot = find_slot (layer, key);

  if (*slot == 0) {
    layer->groups[layer->n_groups] = (Group){ .key = key };
    *slot = ++layer->n_groups;
  }
  layer->groups[*slot - 1].lasts |= sw_dot_set_of (state->last);
  layer->groups[*slot - 1].counts[state->last] += count;
}

static void
describe_move (Kernel *kernel, SwDot last, SwDot next)
{
  const SwPlan *plan = kernel->plan;
  const SwDotSet needs =
      sw_dot_set_has (plan->jumps[last], next) ? plan->grid->between[last][next] : 0;

  for (guint half = 0; half < 2; half++)
    for (guint used = 0; used < 256; used++)
      kernel->legal[half][used][next] |= ((needs >> 8 * half & 0xff & ~used) == 0) << last;
  for (SwSureSet left = plan->covers[last][next]; left != 0; left &= left - 1)
    kernel->covering[sw_sure_set_first (left)][next] |= sw_dot_set_of (last);
}

static guint64
add_up (const Group *group, SwDotSet lasts)
{
  guint64 sum = 0;

  SW_FOR_EACH_DOT (last, lasts)
    sum += group->counts[last];
  return sum;
}

static void
take_step (const SwPlan *plan, SwState *state, SwDot last, SwDot next, guint64 count, Layer *into)
{
  SwState after;

  state->last = last;
  if (sw_plan_step (plan, state, next, &after))
    add_openings (into, &after, count);
}

/* Returns the solutions that stop in this group. */
static guint64
expand (const Kernel *kernel, const Group *group, guint length, Layer *into)
{
  const SwPlan *plan = kernel->plan;
  SwState state = { .uncovered = group->key >> N_DOTS,
                    .used = (guint16) group->key,
                    .length = length };
  const Sources legal =
      kernel->legal[0][state.used & 0xff] & kernel->legal[1][state.used >> 8] & group->lasts;
  const guint64 all = add_up (group, group->lasts);
  Sources covering = { 0 };

  for (guint64 left = state.uncovered; left != 0; left &= left - 1)
    covering |= kernel->covering[__builtin_ctzll (left)];

  SW_FOR_EACH_DOT (next, plan->at_place[length] & ~state.used) {
    const SwDotSet plain = legal[next] & ~covering[next];

    if (plain != 0)
      take_step (plan, &state, sw_dot_set_first (plain), next,
                 all - add_up (group, group->lasts & ~plain), into);
    SW_FOR_EACH_DOT (last, legal[next] & covering[next])
      take_step (plan, &state, last, next, group->counts[last], into);
  }

  if (state.uncovered != 0 || (plan->required & ~state.used) != 0 || length < plan->min_length)
    return 0;
  return add_up (group, group->lasts & plan->ends);
}

gboolean
sw_count_by_layers (const SwPlan *plan, const SwMonitor *monitor, SwTally *tally)
{
  g_autofree Kernel *kernel = g_new0 (Kernel, 1);
  SwBudget budget = sw_budget_of (SW_UNLIMITED, monitor);
  SwState root = plan->root;

  *tally = 0;
  if (plan->at_place[0] == 0 || plan->n_sure > MAX_SURE)
    return TRUE;

  kernel->plan = plan;
  grow (&kernel->layers[0]);
  grow (&kernel->layers[1]);
  for (guint last = 0; last < plan->grid->n_dots; last++)
    SW_FOR_EACH_DOT (next, plan->moves[last])
      describe_move (kernel, last, next);
  SW_FOR_EACH_DOT (first, plan->at_place[0])
    take_step (plan, &root, SW_NO_DOT, first, 1, &kernel->layers[1]);

  for (guint length = 1; length <= plan->max_length && !budget.ended; length++) {
    Layer *layer = &kernel->layers[length % 2];

    sw_monitor_report (monitor, (double) (length - 1) / plan->max_length);
    for (guint i = 0; i < layer->n_groups && sw_budget_spend (&budget, N_DOTS); i++)
      *tally += expand (kernel, &layer->groups[i], length, &kernel->layers[(length + 1) % 2]);
    layer->n_groups = 0;
    memset (layer->index, 0, 2 * (gsize) layer->capacity * sizeof *layer->index);
  }

  for (guint i = 0; i < G_N_ELEMENTS (kernel->layers); i++) {
    g_free (kernel->layers[i].groups);
    g_free (kernel->layers[i].index);
  }
  return !budget.ended;
}
