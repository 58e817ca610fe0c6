/* How soon the Recover page paints the next pattern after a skip, a try or an answer, on 3×3. */

#include "support/bench.h"
#include "support/desktop/recover.h"
#include "support/literals.h"

enum {
  N_SEARCHES = 15,
  N_ROUNDS = 3,
};

static const double GOAL = 0.033;

static const struct {
  const char *button;
  const char *work;
} presses[] = {
  { "Not This One", "A skip to the next pattern painted, 3×3, 95th percentile" },
  { "It Was Wrong", "A try to the next pattern painted, 3×3, 95th percentile" },
  { "I Think So", "An answer to the next pattern painted, 3×3, 95th percentile" },
};

static SwRecovery *recovery;
static guint revision_before;
/* When a frame first ended with the new ranking in it, or 0. */
static double painted;

static void
on_frame_ended (GdkFrameClock *clock)
{
  if (painted == 0 && sw_recovery_get_revision (recovery) != revision_before &&
      !sw_recovery_is_busy (recovery))
    painted = sw_bench_now ();
}

/* From the release of the mouse button. */
static double
time_press (const char *button)
{
  sw_recover_wait_for_next ();
  sw_user_put_down (sw_widget_get_centre (sw_widgets_find (button)));
  sw_widgets_settle ();
  revision_before = sw_recovery_get_revision (recovery);
  painted = 0;

  const double lifted = sw_bench_now ();
  sw_user_lift ();
  while (painted == 0)
    g_main_context_iteration (NULL, TRUE);
  return painted - lifted;
}

/* Presses some answer to the question on show. Returns FALSE if there is none. */
static gboolean
choose_answer (void)
{
  const SwRecall *recall = sw_recovery_get_recall (recovery);

  if (!recall->has_question)
    return FALSE;

  if (sw_topic_is_yes_or_no (recall->question.topic))
    sw_user_press ("Yes");
  else if (recall->question.topic == SW_TOPIC_LENGTH)
    sw_user_press ("7");
  else if (recall->question.topic == SW_TOPIC_HEADING)
    sw_user_press ("Down");
  else
    sw_user_press_dots ("Dots of the question", recall->question.topic == SW_TOPIC_END ? "8" : "0");
  return TRUE;
}

static void
start_search (GRand *rand)
{
  g_auto (SwWork) work = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get_default ());

  for (int n_guesses = g_rand_int_range (rand, 1, 4); n_guesses > 0; n_guesses--) {
    const SwPattern guess = sw_test_random_pattern (rand, work.query.grid, work.query.rules,
                                                    g_rand_int_range (rand, 5, 10));

    sw_memory_add (&work.query.memory, SW_DRAWING_GUESS, &guess);
    sw_log_add_earlier (&work.log, &guess);
  }
  sw_document_replace (sw_app_get_search (), &work, NULL);
  sw_user_press ("3 Try");
}

static void
measure (guint press)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < N_SEARCHES * N_ROUNDS; i++) {
    if (i % N_ROUNDS == 0)
      start_search (rand);
    sw_recover_wait_for_next ();
    if (g_str_equal (presses[press].button, "I Think So") && !choose_answer ())
      continue;

    const double delay = time_press (presses[press].button);
    g_array_append_val (delays, delay);
  }
  sw_bench_print_time (presses[press].work, sw_bench_percentile (delays, 95), GOAL);
}

int
main (void)
{
  sw_session_begin ();
  sw_app_start (SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_open_window (SW_SCREEN_DESKTOP);
  sw_recover_open ();
  recovery = sw_recover_get_model ();

  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (sw_app_get_window ()));
  gulong handler = g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_frame_ended), NULL);

  for (guint press = 0; press < G_N_ELEMENTS (presses); press++)
    measure (press);

  g_signal_handler_disconnect (clock, handler);
  sw_app_close_window ();
  sw_session_end ();
  return 0;
}
