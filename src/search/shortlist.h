/* The likeliest few of the patterns offered to it. */
#pragma once

#include "core/likelihood.h"
#include "core/monitor.h"

/* Takes a solution, and returns the highest cost that is still of interest. */
typedef SwCost (*SwOfferFunc) (const SwScored *solution, gpointer user_data);

typedef struct {
  guint capacity;
  /* (element-type SwScored): a heap with the worst at its head, until it is sorted. */
  GArray *items;
} SwShortlist;

/* `capacity` is at least 1. Memory is taken only as it fills. */
SwShortlist sw_shortlist_of (guint capacity);
void sw_shortlist_clear (SwShortlist *list);
void sw_shortlist_offer (SwShortlist *list, const SwScored *item);
/* Nothing that costs more can get in. */
SwCost sw_shortlist_get_ceiling (const SwShortlist *list);
/* Puts `items` in likely order, unless cancelled. Offer nothing afterwards. */
void sw_shortlist_sort (SwShortlist *list, const SwMonitor *monitor);

static inline SwScored *
sw_shortlist_get (const SwShortlist *list, guint index)
{
  return &g_array_index (list->items, SwScored, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwShortlist, sw_shortlist_clear)
