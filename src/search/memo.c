#include "search/memo.h"

enum {
  FIRST_SLOTS = 64,
  STATES_PER_REPORT = 1 << 14,
};

/* Open addressing: GHashTable would need an allocation for each key of this size. */
struct SwMemoSlot {
  /* The used dots and the last one. Never 0 for a state. */
  guint64 position;
  SwSureSet uncovered;
  SwMemoValue value;
};

G_STATIC_ASSERT (sizeof (SwMemoSlot) * SW_MEMO_LARGEST / 2 * 3 <= 1 << 30);

static gsize
get_room (gsize n_slots)
{
  return n_slots / 4 * 3;
}

static guint64
get_position (const SwState *state)
{
  return state->used << 8 | state->last;
}

/* The state's slot, or the empty one where it belongs. */
static SwMemoSlot *
find_slot (const SwMemo *memo, guint64 position, SwSureSet uncovered)
{
  const guint64 golden = 0x9e3779b97f4a7c15;
  guint64 hash = (((guint64) (uncovered >> 64) * golden + (guint64) uncovered) * golden) ^ position;

  hash = (hash ^ hash >> 29) * golden;
  /* The top bits keep slots in order as the table doubles, so growing reads and writes in line. */
  for (gsize i = (hash >> 32) * memo->n_slots >> 32;; i = (i + 1) & (memo->n_slots - 1)) {
    SwMemoSlot *slot = &memo->slots[i];

    if (slot->position == 0 || (slot->position == position && slot->uncovered == uncovered))
      return slot;
  }
}

static gboolean
grow (SwMemo *memo, const SwMonitor *monitor)
{
  SwBudget budget = sw_budget_of (SW_UNLIMITED, monitor);
  SwMemo larger = *memo;

  larger.n_slots = MAX (2 * memo->n_slots, FIRST_SLOTS);
  if (larger.n_slots > memo->max_slots)
    return FALSE;
  larger.slots = g_try_new0 (SwMemoSlot, larger.n_slots);
  if (larger.slots == NULL)
    return FALSE;

  for (gsize i = 0; i < memo->n_slots; i++) {
    const SwMemoSlot *slot = &memo->slots[i];

    if (!sw_budget_spend (&budget, 1)) {
      g_free (larger.slots);
      return FALSE;
    }
    if (slot->position != 0)
      *find_slot (&larger, slot->position, slot->uncovered) = *slot;
  }

  g_free (memo->slots);
  *memo = larger;
  return TRUE;
}

void
sw_memo_clear (SwMemo *memo)
{
  g_free (memo->slots);
  *memo = (SwMemo){ .max_slots = memo->max_slots };
}

const SwMemoValue *
sw_memo_get (const SwMemo *memo, const SwState *state)
{
  if (memo->n_states == 0)
    return NULL;

  const SwMemoSlot *slot = find_slot (memo, get_position (state), state->uncovered);

  return slot->position != 0 ? &slot->value : NULL;
}

gboolean
sw_memo_put (SwMemo *memo, const SwState *state, SwMemoValue value, const SwMonitor *monitor)
{
  if (memo->n_states >= get_room (memo->n_slots) && !grow (memo, monitor))
    return FALSE;

  SwMemoSlot *slot = find_slot (memo, get_position (state), state->uncovered);

  memo->n_states += slot->position == 0;
  *slot = (SwMemoSlot){ get_position (state), state->uncovered, value };
  if (memo->reports_progress && memo->n_states % STATES_PER_REPORT == 0)
    sw_monitor_report (monitor, (double) memo->n_states / (double) get_room (memo->max_slots));
  return TRUE;
}
