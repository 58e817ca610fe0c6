#include "search/memo.h"

#include <sys/mman.h>

enum {
  FIRST_SLOTS = 64,
  HUGE_PAGE = 2 << 20,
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

/* The top bits keep slots in order as the table doubles, so growing reads and writes in line. */
static gsize
find_home (const SwMemo *memo, guint64 position, SwSureSet uncovered)
{
  const guint64 golden = 0x9e3779b97f4a7c15;
  guint64 hash = (((guint64) (uncovered >> 64) * golden + (guint64) uncovered) * golden) ^ position;

  hash = (hash ^ hash >> 29) * golden;
  return (hash >> 32) * memo->n_slots >> 32;
}

/* The state's slot, or the empty one where it belongs. */
static SwMemoSlot *
find_slot (const SwMemo *memo, guint64 position, SwSureSet uncovered)
{
  for (gsize i = find_home (memo, position, uncovered);; i = (i + 1) & (memo->n_slots - 1)) {
    SwMemoSlot *slot = &memo->slots[i];

    if (slot->position == 0 || (slot->position == position && slot->uncovered == uncovered))
      return slot;
  }
}

/* Look-ups land anywhere, so with small pages most of their time goes on finding the page. */
static void
ask_for_huge_pages (const SwMemo *memo)
{
#ifdef MADV_HUGEPAGE
  const gsize n_bytes = memo->n_slots * sizeof *memo->slots;
  const gsize unaligned = -(guintptr) memo->slots % HUGE_PAGE;

  if (n_bytes >= unaligned + HUGE_PAGE)
    madvise ((char *) memo->slots + unaligned, n_bytes - unaligned, MADV_HUGEPAGE);
#endif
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
  ask_for_huge_pages (&larger);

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

void
sw_memo_prefetch (const SwMemo *memo, const SwState *state)
{
  if (memo->n_states == 0)
    return;

  const gsize home = find_home (memo, get_position (state), state->uncovered);

  __builtin_prefetch (&memo->slots[home]);
  __builtin_prefetch (&memo->slots[home + 1]);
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
