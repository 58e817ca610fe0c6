/* A cursor fills a batch of solutions ahead of its pages. It takes them in proved order, from the
 * lister or the ranker, until one budget ends. From then on it takes the likeliest that a beam can
 * find, and when the beam runs dry, whatever the lister has left. */
#include "search/solve.h"

#include "search/backwards.h"
#include "search/beam.h"
#include "search/lister.h"
#include "search/pattern-set.h"
#include "search/ranker.h"

enum {
  MAX_BATCH = 1 << 18,
  /* Enough to walk straight to any solution, trying every move on the way. */
  LISTING_WORK = SW_MAX_DOTS * SW_MAX_DOTS,
  RANKING_WORK = 200,
  MIN_BEAM_WIDTH = 2000,
  MAX_BEAM_WIDTH = 20000,
};

typedef enum {
  SOURCE_NOT_CHOSEN,
  SOURCE_PROVED,
  SOURCE_BEAM,
  SOURCE_LEFTOVERS,
  SOURCE_FINISHED,
  SOURCE_GAVE_UP,
} Source;

struct SwCursor {
  SwOrder order;
  gint64 work;
  SwPlan *plan;
  SwLister *lister;
  SwRanker *ranker;
  Source source;
  /* The tried patterns, and those that came from the beam. */
  SwPatternSet *withheld;
  /* Everything up to this one, in the cursor's order, has been in a batch. */
  SwScored last_proved;
  guint64 n_proved;
  guint64 n_given;
  SwShortlist batch;
  guint n_taken;
};

SwCursor *
sw_cursor_new (const SwQuery *query, SwOrder order)
{
  SwCursor *cursor = g_new0 (SwCursor, 1);

  cursor->order = order;
  cursor->work = SW_FULL_BUDGET;
  cursor->plan = sw_plan_new (query);
  cursor->withheld = sw_pattern_set_of_tried (query, cursor->plan);
  cursor->batch = sw_shortlist_of (1);
  return cursor;
}

void
sw_cursor_free (SwCursor *cursor)
{
  sw_shortlist_clear (&cursor->batch);
  g_clear_pointer (&cursor->withheld, g_hash_table_unref);
  g_clear_pointer (&cursor->ranker, sw_ranker_free);
  g_clear_pointer (&cursor->lister, sw_lister_free);
  g_free (cursor->plan);
  g_free (cursor);
}

void
sw_cursor_set_budget (SwCursor *cursor, gint64 work)
{
  cursor->work = work;
}

static gboolean
is_new (const SwCursor *cursor, const SwScored *solution)
{
  const int order = cursor->order == SW_ORDER_LIKELY
                        ? sw_scored_compare (solution, &cursor->last_proved)
                        : sw_pattern_compare (&solution->pattern, &cursor->last_proved.pattern);

  return order > 0 && !sw_pattern_set_has (cursor->withheld, &solution->pattern);
}

static SwCost
offer (const SwScored *solution, gpointer user_data)
{
  SwCursor *cursor = user_data;

  if (is_new (cursor, solution))
    sw_shortlist_offer (&cursor->batch, solution);
  return sw_shortlist_get_ceiling (&cursor->batch);
}

static SwBudget
get_budget (const SwCursor *cursor, guint promised_dots, gint64 extra, const SwMonitor *monitor)
{
  return sw_budget_of (
      cursor->plan->grid->n_dots <= promised_dots ? SW_UNLIMITED : cursor->work + extra, monitor);
}

static void
fill_by_listing (SwCursor *cursor, Source when_out_of_budget, const SwMonitor *monitor)
{
  SwShortlist *batch = &cursor->batch;
  SwBudget budget = get_budget (cursor, SW_ALWAYS_COUNTED_DOTS, 0, monitor);

  if (cursor->lister == NULL)
    cursor->lister = sw_lister_new (cursor->plan);

  while (batch->items->len < batch->capacity) {
    const SwPattern *pattern = sw_lister_next (cursor->lister, &budget);

    if (pattern == NULL) {
      cursor->source = budget.ended ? when_out_of_budget : SOURCE_FINISHED;
      return;
    }

    SwScored solution = { .pattern = *pattern };

    if (cursor->order == SW_ORDER_LIKELY)
      solution.cost = sw_likelihood_get_cost (sw_likelihood_get (cursor->plan->grid), pattern);
    if (is_new (cursor, &solution))
      g_array_append_val (batch->items, solution);
    if (budget.limit != SW_UNLIMITED)
      budget.limit += LISTING_WORK;
  }
}

static void
fill_by_ranking (SwCursor *cursor, const SwMonitor *monitor)
{
  SwShortlist *batch = &cursor->batch;
  /* Each batch walks past all the earlier ones again. */
  const gint64 n_wanted = (gint64) cursor->n_given + batch->capacity;
  SwBudget budget = get_budget (cursor, SW_ALWAYS_RANKED_DOTS, n_wanted * RANKING_WORK, monitor);

  if (cursor->ranker == NULL)
    cursor->ranker = sw_ranker_new (cursor->plan);

  const SwCost proved = sw_ranker_run (cursor->ranker, cursor->last_proved.cost, SW_COST_INFINITE,
                                       offer, cursor, &budget);
  guint n_proved = 0;

  sw_shortlist_sort (batch, monitor);
  while (n_proved < batch->items->len && sw_shortlist_get (batch, n_proved)->cost <= proved)
    n_proved++;
  g_array_set_size (batch->items, n_proved);

  if (budget.ended)
    cursor->source = SOURCE_BEAM;
  else if (n_proved < batch->capacity)
    cursor->source = SOURCE_FINISHED;
}

static void
fill_by_beam (SwCursor *cursor, const SwMonitor *monitor)
{
  SwShortlist *batch = &cursor->batch;
  const guint64 n_wanted = cursor->n_given + batch->capacity;
  SwBudget budget = sw_budget_of (SW_UNLIMITED, monitor);

  g_clear_pointer (&cursor->ranker, sw_ranker_free);
  sw_beam_search (cursor->plan, CLAMP (n_wanted, MIN_BEAM_WIDTH, MAX_BEAM_WIDTH), offer, cursor,
                  monitor);

  /* With equal costs, likely order is dot order. */
  g_auto (SwShortlist) found = *batch;

  *batch = sw_shortlist_of (found.capacity);
  for (guint i = 0; i < found.items->len && sw_budget_spend (&budget, 16); i++) {
    SwScored *solution = sw_shortlist_get (&found, i);

    if (cursor->order == SW_ORDER_DOTS)
      solution->cost = 0;
    sw_shortlist_offer (batch, solution);
    sw_pattern_set_add (&cursor->withheld, &solution->pattern);
  }
  sw_shortlist_sort (batch, monitor);

  if (batch->items->len < batch->capacity)
    cursor->source = SOURCE_LEFTOVERS;
}

static void
fill_in_proved_order (SwCursor *cursor, const SwMonitor *monitor)
{
  if (cursor->order == SW_ORDER_LIKELY)
    fill_by_ranking (cursor, monitor);
  else
    fill_by_listing (cursor, SOURCE_BEAM, monitor);

  const guint size = cursor->batch.items->len;

  cursor->n_proved += size;
  if (size > 0)
    cursor->last_proved = *sw_shortlist_get (&cursor->batch, size - 1);
}

static void
fill_batch (SwCursor *cursor, guint n_wanted, const SwMonitor *monitor)
{
  /* The ranker and the beam start afresh each time, so they read further and further ahead. */
  const gboolean restarts = cursor->source == SOURCE_BEAM ||
                            (cursor->source == SOURCE_PROVED && cursor->order == SW_ORDER_LIKELY);
  SwBudget budget = sw_budget_of (SW_UNLIMITED, monitor);

  g_array_set_size (cursor->batch.items, 0);
  cursor->n_taken = 0;
  cursor->batch.capacity = MIN (MAX (n_wanted, restarts ? cursor->n_given : 0), MAX_BATCH);

  if (cursor->source == SOURCE_NOT_CHOSEN)
    cursor->source = sw_refute_backwards (cursor->plan, &budget) ? SOURCE_FINISHED : SOURCE_PROVED;
  else if (cursor->source == SOURCE_PROVED)
    fill_in_proved_order (cursor, monitor);
  else if (cursor->source == SOURCE_BEAM)
    fill_by_beam (cursor, monitor);
  else
    fill_by_listing (cursor, SOURCE_GAVE_UP, monitor);
}

GArray *
sw_cursor_next_page (SwCursor *cursor, guint page_size, const SwMonitor *monitor, GError **error)
{
  g_autoptr (GArray) page = sw_pattern_list_new ();

  /* It looks one past the page, so that the state says whether there are more. */
  while (sw_monitor_check (monitor, error)) {
    for (; page->len < page_size && cursor->n_taken < cursor->batch.items->len; cursor->n_given++)
      g_array_append_val (page, sw_shortlist_get (&cursor->batch, cursor->n_taken++)->pattern);
    if (cursor->n_taken < cursor->batch.items->len || cursor->source >= SOURCE_FINISHED)
      return g_steal_pointer (&page);
    fill_batch (cursor, MIN (page_size - page->len, MAX_BATCH) + 1, monitor);
  }

  cursor->source = SOURCE_GAVE_UP;
  cursor->n_taken = cursor->batch.items->len;
  return NULL;
}

SwCursorState
sw_cursor_get_state (const SwCursor *cursor)
{
  if (cursor->n_taken < cursor->batch.items->len || cursor->source < SOURCE_FINISHED)
    return SW_CURSOR_MORE;
  return cursor->source == SOURCE_FINISHED ? SW_CURSOR_FINISHED : SW_CURSOR_GAVE_UP;
}

gboolean
sw_cursor_order_is_proved (const SwCursor *cursor)
{
  return cursor->n_given <= cursor->n_proved;
}
