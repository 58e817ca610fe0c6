/* How soon the window answers a stroke, and how much its main thread does in each frame. */

#include <math.h>

#include "support/bench.h"
#include "support/desktop/app.h"
#include "support/desktop/xvfb.h"
#include "support/literals.h"

enum {
  N_STROKES = 100,
  N_FRAMES = 300,
};

static const double FRAME = 1.0 / 60;
static const double FRAME_BUDGET = 0.008;

static struct {
  /* The processor time that the main thread had used when the last frame ended. */
  double thread_time;
  /* Of that thread's work since the frame before: input, results and painting alike. */
  GArray *work;
  /* When a frame first ended with ways to show, or 0. */
  double ways_painted;
} frames;

static guint
count_listed (void)
{
  return sw_way_list_get_length (sw_workspace_get_answer (sw_app_get_workspace ())->ways);
}

static double
get_thread_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

static void
on_frame_ended (GdkFrameClock *clock)
{
  const double thread_time = get_thread_time (), work = thread_time - frames.thread_time;

  g_array_append_val (frames.work, work);
  frames.thread_time = thread_time;
  if (frames.ways_painted == 0 && count_listed () > 0)
    frames.ways_painted = sw_bench_now ();
}

static void
print_percentile (const char *work, GArray *samples, double goal)
{
  g_autofree char *title = g_strconcat (work, ", 95th percentile", NULL);

  sw_bench_print_time (title, sw_bench_percentile (samples, 95), goal);
}

static void
measure_strokes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));
  SwPoint dots[9];

  for (gsize dot = 0; dot < G_N_ELEMENTS (dots); dot++)
    dots[dot] = sw_user_locate_dot ("Shape", dot);
  for (guint i = 0; i < N_STROKES; i++) {
    const SwPattern pattern =
        sw_test_random_pattern (rand, sw_grid_get_default (), SW_RULES_STRICT, 4 + i % 6);

    sw_user_press_keys ("Control_L+n");
    sw_user_put_down (dots[pattern.dots[0]]);
    for (guint place = 1; place < pattern.length; place++)
      sw_user_move (dots[pattern.dots[place]]);
    sw_widgets_settle ();
    /* A finger lifts at any moment of a frame. */
    sw_session_idle (g_rand_int_range (rand, 0, 17));

    const double lifted = sw_bench_now ();
    frames.ways_painted = 0;
    sw_user_lift ();
    while (frames.ways_painted == 0)
      g_main_context_iteration (NULL, TRUE);
    const double delay = frames.ways_painted - lifted;
    g_array_append_val (delays, delay);
    g_assert_nonnull (sw_widgets_look_for ("Way 1. *"));
  }
  print_percentile ("End of a stroke to thumbnails painted, 3×3", delays, 2 * FRAME);
}

/* Gives the window one piece of input for each frame. */
static void
measure_frames (const char *activity, void (*give_input) (guint frame))
{
  g_autofree char *work = g_strconcat ("Main-thread work in a frame, ", activity, NULL);

  g_array_set_size (frames.work, 0);
  frames.thread_time = get_thread_time ();
  for (guint frame = 0; frame < N_FRAMES; frame++) {
    const guint n_before = frames.work->len;

    give_input (frame);
    while (frames.work->len == n_before)
      g_main_context_iteration (NULL, TRUE);
  }
  print_percentile (work, frames.work, FRAME_BUDGET);
}

static SwPoint centre, corner;

static void
drag_round (guint frame)
{
  const double radius = centre.x - corner.x, angle = frame * 0.1;

  sw_xvfb_move ((SwPoint){ centre.x + radius * cos (angle), centre.y + radius * sin (angle) });
}

static void
keep_replaying (guint frame)
{
  /* The shortest replay lasts longer than this. */
  if (frame % 30 == 0)
    sw_widgets_click_at_once ("Replay");
}

static void
scroll (guint frame)
{
  sw_xvfb_turn_wheel_down ();
}

/* Another document's searches, one after another, so that a worker is always busy. */
static void
search_again (SwSolver *solver)
{
  if (sw_solver_get_answer (solver)->findings.counted)
    sw_solver_restart (solver, SW_ORDER_LIKELY);
}

static SwSolver *
start_long_search (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_PUZZLE, sw_grid_get_default ());
  SwSolver *solver = sw_solver_new (document);

  sw_app_ask_hard_question ();
  sw_document_set_query (document, sw_app_get_query ());
  sw_solver_restart (solver, SW_ORDER_LIKELY);
  g_signal_connect (solver, "changed", G_CALLBACK (search_again), NULL);
  return solver;
}

static void
measure_under_load (void)
{
  SwSolver *solver = start_long_search ();

  sw_app_ask_partial (3, "");
  SW_WAIT_UNTIL (count_listed () == 389112);
  centre = sw_user_locate_dot ("Shape", 4);
  corner = sw_user_locate_dot ("Shape", 0);

  sw_user_put_down (corner);
  measure_frames ("dragging", drag_round);
  sw_user_press_keys ("Escape");
  sw_user_lift ();

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  sw_user_press ("Way 1. *");
  measure_frames ("replaying", keep_replaying);
  sw_user_press_keys ("Escape");

  measure_frames ("scrolling 389,112 thumbnails", scroll);
  g_assert_null (sw_widgets_look_for ("Way 1. *"));
  g_object_unref (solver);
}

int
main (void)
{
  sw_session_begin ();
  sw_app_start (SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_open_window (SW_SCREEN_DESKTOP);
  frames.work = g_array_new (FALSE, FALSE, sizeof (double));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (sw_app_get_window ()));
  gulong handler = g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_frame_ended), NULL);

  measure_strokes ();
  measure_under_load ();

  g_signal_handler_disconnect (clock, handler);
  sw_app_close_window ();
  sw_session_end ();
  return 0;
}
