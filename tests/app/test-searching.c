/* The window while its worker is busy: quick edits, long searches and long lists. */

#include "support/desktop/app.h"
#include "support/desktop/xvfb.h"
#include "support/literals.h"

enum {
  N_BURSTS = 30,
  EDITS_IN_A_BURST = 10,
};

/* The answer on show is for the shape on show, or there is none yet. */
static void
check_nothing_is_stale (SwWorkspace *workspace)
{
  const SwQuery *query = sw_workspace_get_query (workspace);
  GListModel *ways = G_LIST_MODEL (sw_workspace_get_answer (workspace)->ways);
  g_autoptr (SwWayItem) first = g_list_model_get_item (ways, 0);

  if (first != NULL) {
    const SwShape shape =
        sw_pattern_get_shape (&sw_way_item_get_way (first)->scene.pattern, query->grid);

    g_assert_true (sw_shape_equal (&shape, &query->marks.sure));
  }
}

static void
count_edit (guint *n_edits)
{
  (*n_edits)++;
}

static void
test_hundreds_of_edits (void)
{
  static const char *const strokes[] = { "0-2-8", "6-0-4", "3-5-2", "7-1-2", "8-6-4", "1-3-7-5" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_edits = 0;

  g_signal_connect_swapped (sw_app_get_document (), "changed", G_CALLBACK (count_edit), &n_edits);
  g_signal_connect (sw_app_get_workspace (), "answered", G_CALLBACK (check_nothing_is_stale), NULL);
  for (guint burst = 0; burst < N_BURSTS; burst++) {
    sw_user_swipe ("Shape", strokes[g_rand_int_range (rand, 0, G_N_ELEMENTS (strokes))]);
    for (guint i = 0; i < EDITS_IN_A_BURST / 2; i++)
      sw_xvfb_press_keys ("Control_L+n Control_L+z");
    sw_xvfb_press_keys ("Control_L+n");
  }
  sw_user_swipe ("Shape", "0-2 2-6 6-8");

  sw_widgets_settle ();
  sw_app_assert_shape ("0-2-6-8");
  sw_app_expect_ways ("4 ways to draw this shape");
  g_assert_cmpuint (n_edits, ==, N_BURSTS * (EDITS_IN_A_BURST + 2) + 3);
  g_signal_handlers_disconnect_by_data (sw_app_get_document (), &n_edits);
}

static void
test_close_during_a_search (void)
{
  sw_session_hold_results ();
  sw_app_ask_hard_question ();
  SW_WAIT_UNTIL (sw_widgets_look_for ("Stop") != NULL);
  gtk_window_close (GTK_WINDOW (sw_app_get_window ()));
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
  /* The cancelled job comes back to a window that has gone, and lets go of the application. */
  const GObject *application = G_OBJECT (g_application_get_default ());
  const guint n_references = application->ref_count;

  sw_session_release_results ();
  SW_WAIT_UNTIL (application->ref_count < n_references);
}

static void
test_edit_during_a_search (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_session_hold_results ();
  sw_app_ask_hard_question ();
  SW_WAIT_UNTIL (sw_widgets_look_for ("Stop") != NULL);
  sw_user_press_keys ("Control_L+z");
  sw_session_release_results ();
  sw_app_expect_ways ("3 ways to draw this shape");
  g_assert_null (sw_widgets_look_for ("Stop"));
}

static void
test_stop_and_search_again (void)
{
  sw_session_hold_results ();
  sw_app_ask_hard_question ();
  sw_user_press ("Stop");
  sw_session_release_results ();
  sw_widgets_find ("*You stopped the search*");

  sw_user_press ("Search Again");
  GtkWidget *heading = sw_widgets_find ("About * ways to draw this shape");
  g_assert_true (gtk_widget_has_css_class (heading, "estimate"));
  sw_widgets_find ("An estimate: *");
}

static guint
count_listed (void)
{
  return sw_way_list_get_length (sw_workspace_get_answer (sw_app_get_workspace ())->ways);
}

static void
test_every_pattern_is_listed (void)
{
  sw_app_ask_partial (3, "");
  sw_widgets_find ("389,112 patterns fit the clues");
  SW_WAIT_UNTIL (count_listed () == 389112);

  sw_user_press ("Way 1. *");
  sw_user_press_keys ("End");
  sw_widgets_find ("Way 389,112 of 389,112");
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("Way 389,112. *")));
}

static void
test_more_load_on_demand (void)
{
  sw_app_ask_partial (4, "");
  sw_widgets_find ("4,350,069,823,024 patterns fit the clues");
  sw_user_press ("Way 1. *");
  const guint n_at_first = count_listed ();

  g_assert_cmpuint (n_at_first, <, 10000);
  sw_user_press_keys ("End");
  SW_WAIT_UNTIL (count_listed () > n_at_first);
}

static void
test_dot_order (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_widgets_find ("Likeliest first.");
  sw_user_press ("Order of the Ways");
  sw_user_press ("Dot Order");
  sw_widgets_find ("In dot order.");
  g_assert_true (sw_pattern_equal (&sw_app_get_scene (sw_widgets_find ("Way 2. *"))->pattern,
                                   &SW_PATTERN (1, 0, 2, 4, 7)));
}

/* The wheel turns after the list has gone, and before the window is laid out again. GTK warns if
 * that moves a scroll bar, and a warning fails the test. */
static void
test_scroll_an_emptied_list (void)
{
  sw_app_ask_partial (3, "0-3");
  sw_app_ask_partial (3, "0-1");
  sw_user_press ("Way 1. *");

  sw_xvfb_press_keys ("Control_L+z");
  sw_xvfb_turn_wheel_down ();
  sw_xvfb_turn_wheel_down ();
  sw_widgets_settle ();
  sw_widgets_find ("Way *. *");
}

/* The view keeps some 32 rows of its most columns alive, so a column too many slows scrolling. */
static void
test_only_columns_that_fit (void)
{
  sw_app_ask_partial (3, "");
  SW_WAIT_UNTIL (count_listed () == 389112);
  sw_widgets_settle ();

  GtkGridView *view = GTK_GRID_VIEW (sw_widgets_find ("Patterns"));
  g_autofree char *last = g_strdup_printf ("Way %u. *", gtk_grid_view_get_max_columns (view));

  g_assert_cmpuint (gtk_grid_view_get_max_columns (view), >, 1);
  g_assert_cmpfloat (sw_widget_get_centre (sw_widgets_find (last)).y, ==,
                     sw_widget_get_centre (sw_widgets_find ("Way 1. *")).y);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/searching/hundreds-of-edits", SW_SCREEN_DESKTOP, test_hundreds_of_edits);
  sw_app_add_test ("/searching/close-during-a-search", SW_SCREEN_DESKTOP,
                   test_close_during_a_search);
  sw_app_add_test ("/searching/edit-during-a-search", SW_SCREEN_DESKTOP, test_edit_during_a_search);
  sw_app_add_test ("/searching/stop-and-search-again", SW_SCREEN_DESKTOP,
                   test_stop_and_search_again);
  sw_app_add_test ("/searching/every-pattern-is-listed", SW_SCREEN_DESKTOP,
                   test_every_pattern_is_listed);
  sw_app_add_test ("/searching/more-load-on-demand", SW_SCREEN_DESKTOP, test_more_load_on_demand);
  sw_app_add_test ("/searching/dot-order", SW_SCREEN_DESKTOP, test_dot_order);
  sw_app_add_test ("/searching/scroll-an-emptied-list", SW_SCREEN_DESKTOP,
                   test_scroll_an_emptied_list);
  sw_app_add_test ("/searching/only-columns-that-fit", SW_SCREEN_DESKTOP,
                   test_only_columns_that_fit);
  return sw_app_run_tests ();
}
