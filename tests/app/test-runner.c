/* Jobs on a worker thread: delivered once, never stale, and always freed on the main thread. */

#include "app/model/runner.h"

typedef struct {
  SwJob parent;
  int number;
  /* Whether it runs until it is cancelled. */
  gboolean endless;
  int square;
} SquareJob;

static GThread *main_thread;
static GArray *delivered;
static guint n_cleared;

static gboolean
run (SwJob *job, const SwMonitor *monitor, GError **error)
{
  SquareJob *work = (SquareJob *) job;

  g_assert_true (g_thread_self () != main_thread);
  sw_monitor_report (monitor, 0.5);
  while (work->endless && sw_monitor_check (monitor, NULL))
    g_usleep (100);
  if (work->number < 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, "Negative");
    return FALSE;
  }
  work->square = work->number * work->number;
  return TRUE;
}

static void
finish (SwJob *job, GObject *owner, const GError *error)
{
  const int result = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT)
                         ? -1
                         : ((SquareJob *) job)->square;

  g_assert_true (g_thread_self () == main_thread);
  g_array_append_val (delivered, result);
}

static void
clear (SwJob *job)
{
  g_assert_true (g_thread_self () == main_thread);
  n_cleared++;
}

static SwRunner *
make_runner (void)
{
  g_array_set_size (delivered, 0);
  n_cleared = 0;
  return sw_runner_new (NULL);
}

static void
start (SwRunner *runner, int number, gboolean endless)
{
  static const SwJobType type = { sizeof (SquareJob), run, finish, clear };
  SquareJob *job = (SquareJob *) sw_job_new (&type);

  job->number = number;
  job->endless = endless;
  sw_runner_start (runner, &job->parent);
}

static void
wait_until_cleared (guint n_jobs)
{
  while (n_cleared < n_jobs)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_result_and_error (void)
{
  g_autoptr (SwRunner) runner = make_runner ();

  start (runner, 7, FALSE);
  g_assert_true (sw_runner_is_busy (runner));
  wait_until_cleared (1);
  g_assert_false (sw_runner_is_busy (runner));
  start (runner, -7, FALSE);
  wait_until_cleared (2);
  g_assert_cmpmem (delivered->data, delivered->len * sizeof (int), ((int[]){ 49, -1 }),
                   2 * sizeof (int));
}

/* Half of these finish before they are replaced, and the others only because they are. */
static void
test_only_the_last_is_delivered (void)
{
  g_autoptr (SwRunner) runner = make_runner ();

  for (int number = 1; number <= 300; number++)
    start (runner, number, number % 2 == 1);
  wait_until_cleared (300);
  g_assert_cmpuint (delivered->len, ==, 1);
  g_assert_cmpint (g_array_index (delivered, int, 0), ==, 90000);
}

static void
test_progress_and_cancel (void)
{
  g_autoptr (SwRunner) runner = make_runner ();

  start (runner, 1, TRUE);
  g_assert_false (sw_runner_is_slow (runner));
  while (!sw_runner_is_slow (runner) || sw_runner_get_progress (runner) != 0.5)
    g_main_context_iteration (NULL, TRUE);

  sw_runner_cancel (runner);
  g_assert_false (sw_runner_is_slow (runner) || sw_runner_is_busy (runner));
  wait_until_cleared (1);
  g_assert_cmpuint (delivered->len, ==, 0);
}

static void
test_dropping_it_cancels (void)
{
  SwRunner *runner = make_runner ();

  start (runner, 1, TRUE);
  g_assert_finalize_object (runner);
  wait_until_cleared (1);
  g_assert_cmpuint (delivered->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  main_thread = g_thread_self ();
  delivered = g_array_new (FALSE, FALSE, sizeof (int));
  g_test_add_func ("/runner/result-and-error", test_result_and_error);
  g_test_add_func ("/runner/only-the-last-is-delivered", test_only_the_last_is_delivered);
  g_test_add_func ("/runner/progress-and-cancel", test_progress_and_cancel);
  g_test_add_func ("/runner/dropping-it-cancels", test_dropping_it_cancels);
  return g_test_run ();
}
