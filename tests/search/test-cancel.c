#include "search/diagnosis.h"
#include "search/similar.h"
#include "search/solve.h"
#include "search/suggest.h"
#include "support/queries.h"

static void
assert_cancelled (gboolean finished, GError **error)
{
  g_assert_false (finished);
  g_assert_error (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (error);
}

static void
test_every_call_can_be_cancelled (void)
{
  const SwQuery query = sw_test_query (3, 3, "0-2-4-7");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const SwMonitor monitor = { .cancellable = cancellable };
  g_autoptr (SwSuggester) suggester = sw_suggester_new (&query, NULL, NULL);
  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_LIKELY);
  GError *error = NULL;
  SwDiagnosis diagnosis;
  SwPattern pattern;
  SwCount count;
  double share = 0;

  g_cancellable_cancel (cancellable);
  assert_cancelled (sw_count_solutions (&query, &monitor, &count, &error), &error);
  assert_cancelled (sw_count_solutions_exactly (&query, &monitor, &count, &error), &error);
  assert_cancelled (sw_share_of_likeliest (&query, 5, &monitor, &share, &error), &error);
  assert_cancelled (sw_diagnose (&query, &monitor, &diagnosis, &error), &error);
  assert_cancelled (sw_find_similar (&query, 20, &monitor, &error) != NULL, &error);
  assert_cancelled (sw_suggester_draw (suggester, &monitor, &pattern, &error), &error);
  assert_cancelled (sw_cursor_next_page (cursor, 1, &monitor, &error) != NULL, &error);
  g_assert_cmpint (sw_cursor_get_state (cursor), ==, SW_CURSOR_GAVE_UP);
}

typedef struct {
  GCancellable *cancellable;
  double fraction;
} Watch;

static void
cancel_on_progress (double fraction, gpointer user_data)
{
  Watch *watch = user_data;

  g_assert_false (g_cancellable_is_cancelled (watch->cancellable));
  g_assert_true (fraction >= watch->fraction && fraction <= 1);
  watch->fraction = fraction;
  if (fraction > 0.2)
    g_cancellable_cancel (watch->cancellable);
}

static void
test_counts_stop_midway (void)
{
  for (guint side = 4; side <= 6; side++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Watch watch = { cancellable, 0 };
    const SwMonitor monitor = { cancellable, cancel_on_progress, &watch };
    SwQuery query = sw_test_query (side, side, "0-1 2-7");
    GError *error = NULL;
    SwCount count;

    query.partial = TRUE;
    assert_cancelled (sw_count_solutions (&query, &monitor, &count, &error), &error);
  }
}

static int n_listing;

/* It would list for ever. */
static gpointer
list_until_cancelled (gpointer cancellable)
{
  const SwMonitor monitor = { .cancellable = cancellable };
  SwQuery query = sw_test_query (5, 6, "");
  GError *error = NULL;
  GArray *page = NULL;

  query.partial = TRUE;

  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_LIKELY);

  g_array_unref (sw_cursor_next_page (cursor, 1, &monitor, NULL));
  g_atomic_int_inc (&n_listing);
  while ((page = sw_cursor_next_page (cursor, 1000, &monitor, &error)) != NULL)
    g_array_unref (page);
  assert_cancelled (FALSE, &error);
  return NULL;
}

/* The workers also race to build the grid and its model. */
static void
test_cancel_from_another_thread (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GThread *workers[3];

  for (guint i = 0; i < G_N_ELEMENTS (workers); i++)
    workers[i] = g_thread_new ("worker", list_until_cancelled, cancellable);
  while (g_atomic_int_get (&n_listing) < (int) G_N_ELEMENTS (workers))
    g_thread_yield ();
  g_cancellable_cancel (cancellable);
  for (guint i = 0; i < G_N_ELEMENTS (workers); i++)
    g_thread_join (workers[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cancel/every-call", test_every_call_can_be_cancelled);
  g_test_add_func ("/cancel/counts-stop-midway", test_counts_stop_midway);
  g_test_add_func ("/cancel/from-another-thread", test_cancel_from_another_thread);
  return g_test_run ();
}
