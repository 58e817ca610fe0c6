#include "search/shortlist.h"

#include "search/budget.h"

SwShortlist
sw_shortlist_of (guint capacity)
{
  return (SwShortlist){ capacity, g_array_new (FALSE, FALSE, sizeof (SwScored)) };
}

void
sw_shortlist_clear (SwShortlist *list)
{
  g_clear_pointer (&list->items, g_array_unref);
}

static void
replace_head (SwScored *heap, guint size, SwScored item)
{
  guint place = 0;

  for (guint child = 1; child < size; child = 2 * place + 1) {
    if (child + 1 < size && sw_scored_compare (&heap[child + 1], &heap[child]) > 0)
      child++;
    if (sw_scored_compare (&heap[child], &item) <= 0)
      break;
    heap[place] = heap[child];
    place = child;
  }
  heap[place] = item;
}

void
sw_shortlist_offer (SwShortlist *list, const SwScored *item)
{
  guint place = list->items->len;

  if (place == list->capacity) {
    if (sw_scored_compare (item, sw_shortlist_get (list, 0)) < 0)
      replace_head (sw_shortlist_get (list, 0), place, *item);
    return;
  }

  g_array_set_size (list->items, place + 1);

  SwScored *heap = sw_shortlist_get (list, 0);

  for (; place > 0 && sw_scored_compare (&heap[(place - 1) / 2], item) < 0; place = (place - 1) / 2)
    heap[place] = heap[(place - 1) / 2];
  heap[place] = *item;
}

SwCost
sw_shortlist_get_ceiling (const SwShortlist *list)
{
  return list->items->len == list->capacity ? sw_shortlist_get (list, 0)->cost : SW_COST_INFINITE;
}

/* A heap sort, because g_array_sort() could not be cancelled. */
void
sw_shortlist_sort (SwShortlist *list, const SwMonitor *monitor)
{
  SwBudget budget = sw_budget_of (SW_UNLIMITED, monitor);

  for (guint size = list->items->len; size > 1 && sw_budget_spend (&budget, 4); size--) {
    SwScored *heap = sw_shortlist_get (list, 0);
    const SwScored worst = heap[0];

    replace_head (heap, size - 1, heap[size - 1]);
    heap[size - 1] = worst;
  }
}
