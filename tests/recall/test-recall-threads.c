/* Cancelling, and getting the same result every time and on any thread. */
#include "recall/memories.h"
#include "support/queries.h"

enum {
  LIMIT = 50,
};

static SwQuery
make_query (guint rows, guint columns)
{
  SwQuery query = sw_test_query (rows, columns, "0-2");

  sw_test_fail_guess (&query, &SW_PATTERN (0, 1, 2, columns + 2));
  sw_test_fail_guess (&query, &SW_PATTERN (columns, 0, 1, 2, columns + 1));
  return query;
}

static gpointer
recall_on_thread (gpointer query)
{
  return sw_test_recall (query, LIMIT);
}

/* The workers also race to build the grid's catalogue and its likelihood model. */
static void
test_same_on_every_thread (void)
{
  for (guint side = 3; side <= 4; side++) {
    g_auto (SwQuery) query = make_query (side, side);
    GThread *workers[3];

    for (gsize i = 0; i < G_N_ELEMENTS (workers); i++)
      workers[i] = g_thread_new ("recall", recall_on_thread, &query);

    g_autoptr (SwRecall) own = sw_test_recall (&query, LIMIT);

    for (gsize i = 0; i < G_N_ELEMENTS (workers); i++) {
      g_autoptr (SwRecall) other = g_thread_join (workers[i]);

      sw_test_assert_same_recall (own, other);
    }
  }
}

static void
test_cancelled_before_the_start (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const SwMonitor monitor = { .cancellable = cancellable };

  g_cancellable_cancel (cancellable);
  for (guint columns = 3; columns <= 6; columns += 3) {
    g_auto (SwQuery) query = make_query (2, columns);
    g_autoptr (GError) error = NULL;

    g_assert_null (sw_recall (&query, LIMIT, &monitor, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

typedef struct {
  const SwQuery *query;
  SwMonitor monitor;
} Job;

/* Returns: (transfer full) (nullable): the last result that it finished. */
static gpointer
recall_until_cancelled (gpointer data)
{
  const Job *job = data;
  g_autoptr (GError) error = NULL;
  SwRecall *last = NULL;

  for (SwRecall *next; (next = sw_recall (job->query, LIMIT, &job->monitor, &error)) != NULL;) {
    g_clear_pointer (&last, sw_recall_free);
    last = next;
  }
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  return last;
}

/* Wherever the cancel falls, no partial result gets out, and no partial catalogue is kept. */
static void
test_cancelled_midway (void)
{
  for (guint columns = 4; columns <= 5; columns++) {
    g_auto (SwQuery) query = make_query (2, columns);
    g_autoptr (GPtrArray) results =
        g_ptr_array_new_with_free_func ((GDestroyNotify) sw_recall_free);

    for (gulong microseconds = 100; microseconds < 300000; microseconds *= 2) {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Job job = { &query, { .cancellable = cancellable } };
      GThread *worker = g_thread_new ("recall", recall_until_cancelled, &job);

      g_usleep (microseconds);
      g_cancellable_cancel (cancellable);

      SwRecall *last = g_thread_join (worker);

      if (last != NULL)
        g_ptr_array_add (results, last);
    }

    g_autoptr (SwRecall) whole = sw_test_recall (&query, LIMIT);

    g_assert_cmpuint (sw_test_find_place (whole, &SW_PATTERN (columns, 0, 1, 2, columns + 2)), <,
                      5);
    for (guint i = 0; i < results->len; i++)
      sw_test_assert_same_recall (whole, g_ptr_array_index (results, i));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recall-threads/same-on-every-thread", test_same_on_every_thread);
  g_test_add_func ("/recall-threads/cancelled-before-the-start", test_cancelled_before_the_start);
  g_test_add_func ("/recall-threads/cancelled-midway", test_cancelled_midway);
  return g_test_run ();
}
