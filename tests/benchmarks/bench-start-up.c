/* Usage: bench-start-up SWIPEWAYS EMPTY-WINDOW
 * Starts the two programs in turn, and watches each from outside. */

#include <signal.h>

#include "support/bench.h"
#include "support/desktop/session.h"
#include "support/desktop/widgets.h"
#include "support/desktop/xvfb.h"

enum {
  N_STARTS = 15,
  SETTLING_SECONDS = 20,
  IDLE_SECONDS = 10,
};

static const double TIME_GOAL = 1.4;
static const double MEMORY_GOAL = 1.5;

/* Returns once the window's far corner has been painted. */
static GSubprocess *
start (const char *program, GArray *times)
{
  const double began = sw_bench_now ();
  GSubprocess *process =
      sw_session_start (G_SUBPROCESS_FLAGS_NONE, (const char *[]){ program, NULL });

  SW_WAIT_UNTIL (sw_xvfb_is_painted ((SwPoint){ 960, 640 }));
  const double time = sw_bench_now () - began;
  if (times != NULL)
    g_array_append_val (times, time);
  return process;
}

static void
stop (GSubprocess *process)
{
  g_subprocess_send_signal (process, SIGTERM);
  g_subprocess_wait (process, NULL, NULL);
  SW_WAIT_UNTIL (!sw_xvfb_is_painted ((SwPoint){ 960, 640 }));
}

static guint64
read_status (const char *folder, const char *field)
{
  g_autofree char *path = g_build_filename (folder, "status", NULL);
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return g_ascii_strtoull (strstr (status, field) + strlen (field), NULL, 10);
}

/* A thread that wakes has to go back to sleep, which the kernel counts. */
static guint64
count_sleeps (const char *folder)
{
  g_autofree char *tasks = g_build_filename (folder, "task", NULL);
  g_autoptr (GDir) threads = g_dir_open (tasks, 0, NULL);
  guint64 n_sleeps = 0;

  for (const char *name; (name = g_dir_read_name (threads)) != NULL;) {
    g_autofree char *thread = g_build_filename (tasks, name, NULL);

    n_sleeps += read_status (thread, "\nvoluntary_ctxt_switches:");
  }
  return n_sleeps;
}

typedef struct {
  double mib;
  guint64 n_wake_ups;
} Rest;

static Rest
watch_at_rest (const char *program)
{
  GSubprocess *process = start (program, NULL);
  g_autofree char *folder = g_build_filename ("/proc", g_subprocess_get_identifier (process), NULL);

  /* GLib keeps spare threads for fifteen seconds. */
  sw_session_idle (SETTLING_SECONDS * 1000);
  const guint64 n_before = count_sleeps (folder);
  sw_session_idle (IDLE_SECONDS * 1000);
  const Rest rest = { (double) read_status (folder, "VmRSS:") / 1024,
                      count_sleeps (folder) - n_before };

  stop (process);
  return rest;
}

static void
print_ratio (const char *work, const char *unit, double baseline, double measured, double most)
{
  g_autofree char *baseline_text = g_strdup_printf ("%.0f %s", baseline, unit);
  g_autofree char *text = g_strdup_printf ("%.0f %s, %.2f×", measured, unit, measured / baseline);
  g_autofree char *goal = g_strdup_printf ("at most %.1f×", most);

  sw_bench_print_row (work, baseline_text, text, goal, measured <= most * baseline);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) baseline_times = g_array_new (FALSE, FALSE, sizeof (double));

  g_assert_cmpint (argc, ==, 3);
  sw_session_begin ();
  sw_xvfb_start ();
  sw_widgets_set_environment ();
  for (guint i = 0; i < N_STARTS; i++) {
    stop (start (argv[1], times));
    stop (start (argv[2], baseline_times));
  }
  print_ratio ("Start to first frame, median, against an empty window", "ms",
               1000 * sw_bench_percentile (baseline_times, 50),
               1000 * sw_bench_percentile (times, 50), TIME_GOAL);

  const Rest rest = watch_at_rest (argv[1]), baseline = watch_at_rest (argv[2]);
  g_autofree char *work = g_strdup_printf ("Wake-ups in %d idle seconds", IDLE_SECONDS);
  g_autofree char *n_wake_ups = g_strdup_printf ("%" G_GUINT64_FORMAT, rest.n_wake_ups);
  g_autofree char *n_baseline = g_strdup_printf ("%" G_GUINT64_FORMAT, baseline.n_wake_ups);

  print_ratio ("Resident memory at rest, against an empty window", "MiB", baseline.mib, rest.mib,
               MEMORY_GOAL);
  sw_bench_print_row (work, n_baseline, n_wake_ups, "none", rest.n_wake_ups == 0);
  sw_session_end ();
  return 0;
}
