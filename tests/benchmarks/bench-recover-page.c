/* How soon the Recover page paints its advice after a guess or an answer, on 3×3. */

#include "support/bench.h"
#include "support/desktop/recover.h"
#include "support/literals.h"

enum {
  N_SEARCHES = 30,
  N_GUESSES = 3,
};

static const double GOAL = 0.1;

static gboolean ranked;
/* When a frame first ended after that, or 0. */
static double painted;

static void
on_ranked (SwRecovery *recovery)
{
  ranked = sw_recovery_get_recall (recovery) != NULL;
}

static void
on_frame_ended (GdkFrameClock *clock)
{
  if (ranked && painted == 0)
    painted = sw_bench_now ();
}

/* From the release of the mouse button. */
static void
time_press (const char *button, GArray *delays)
{
  sw_widgets_settle ();
  sw_user_put_down (sw_widget_get_centre (sw_widgets_find (button)));
  sw_widgets_settle ();
  ranked = FALSE;
  painted = 0;

  const double lifted = sw_bench_now ();
  sw_user_lift ();
  while (painted == 0)
    g_main_context_iteration (NULL, TRUE);

  const double delay = painted - lifted;
  g_array_append_val (delays, delay);
  g_assert_nonnull (sw_widgets_look_for ("Try this next. *"));
}

static void
search (GRand *rand, GArray *after_guesses, GArray *after_answers)
{
  sw_recovery_clear (sw_recover_get_model ());
  for (guint i = 0; i < N_GUESSES; i++) {
    const SwPattern guess = sw_test_random_pattern (rand, sw_grid_get_default (), SW_RULES_STRICT,
                                                    g_rand_int_range (rand, 5, 10));

    sw_recovery_set_draft (sw_recover_get_model (), &guess);
    time_press ("Yes, It Failed", after_guesses);
  }
  for (SwTopic topic = SW_TOPIC_DIAGONAL; topic <= SW_TOPIC_DOT; topic++) {
    sw_recover_choose_topic (topic);
    time_press (g_rand_boolean (rand) ? "Yes" : "No", after_answers);
  }
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  g_autoptr (GArray) after_guesses = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) after_answers = g_array_new (FALSE, FALSE, sizeof (double));

  sw_session_begin ();
  sw_app_start (SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_open_window (SW_SCREEN_DESKTOP);
  sw_recover_open ();
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (sw_app_get_window ()));
  gulong handler = g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_frame_ended), NULL);
  g_signal_connect (sw_recover_get_model (), "notify::recall", G_CALLBACK (on_ranked), NULL);

  for (guint i = 0; i < N_SEARCHES; i++)
    search (rand, after_guesses, after_answers);
  sw_bench_print_time ("A guess to Recover’s advice painted, 3×3, 95th percentile",
                       sw_bench_percentile (after_guesses, 95), GOAL);
  sw_bench_print_time ("An answer to Recover’s advice painted, 3×3, 95th percentile",
                       sw_bench_percentile (after_answers, 95), GOAL);

  g_signal_handler_disconnect (clock, handler);
  sw_app_close_window ();
  sw_session_end ();
  return 0;
}
