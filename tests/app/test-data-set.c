/* A user's own data set, on the Count page. */

#include "support/desktop/app.h"

static const char survey[] = "id,hand,pattern\n"
                             "1,left,0367\n"
                             "2,<b>right</b>,0367\n"
                             "3,left,0367\n"
                             "4,<b>right</b>,n/a\n"
                             "5,left,21478\n"
                             "6,<b>right</b>,0125\n";

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (sw_app_get_window ())), text);
  sw_user_press_keys ("Control_L+v");
}

static gboolean
can_export (void)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (sw_app_get_window ()), "export");
}

static void
test_pasted_table (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  paste (survey);
  sw_widgets_find ("5 patterns on 3 × 3.");
  sw_widgets_find ("1 row could not be read");
  sw_widgets_find ("Line 5: *");
  sw_widgets_find ("Heat maps of the first and last dots.*Row by row: 80%; 0%; 20%;*");
  sw_widgets_find ("Pictures of the commonest patterns.*Dots 0,3,6,7: 60.0%, 3 times.*");
  sw_widgets_find ("4.20");
  g_assert_true (can_export ());

  sw_user_press ("Close Data Set");
  sw_widgets_find ("389,112 patterns");
  sw_user_press ("Solve");
  sw_app_assert_shape ("0-2-4-7");
}

static void
test_groups (void)
{
  paste (survey);
  sw_user_press ("Group by");
  sw_user_press ("hand");
  sw_widgets_find ("5 patterns on 3 × 3. Groups: 2.");
  sw_widgets_find ("Heat maps of the first dot, by group.*left. *<b>right</b>. *");
  sw_widgets_find ("<b>right</b>");
  sw_widgets_find ("4.33");
}

static void
test_choice_of_column (void)
{
  paste ("before,after\n0367,0125\n0367,01258\n0367,01258\n");
  sw_widgets_find ("*Choose the column of patterns below.");
  g_assert_false (can_export ());
  sw_user_press ("Column of patterns");
  sw_user_press ("after");
  sw_widgets_find ("Pictures of the commonest patterns.*Dots 0,1,2,5,8: 66.7%, 2 times.*");
}

static void
test_numbering (void)
{
  paste ("id,pattern\n1,1236\n2,1236\n3,1478\n");
  sw_user_press ("Dots are numbered");
  sw_user_press ("From 1");
  sw_widgets_find ("Heat maps of the first and last dots.*Row by row: 100%;*");
}

static void
test_follows_the_grid (void)
{
  paste (survey);
  sw_widgets_find ("5 patterns on 3 × 3.");
  sw_user_press ("Grid size: *");
  sw_user_press ("4 × 4");
  sw_widgets_find ("*on 4 × 4.");
}

static void
test_offers_the_right_grid (void)
{
  paste ("id,pattern\n1,0-4-8-12-13\n2,3-7-11-15\n3,12-13-14-15\n4,0-1-2-5\n");
  sw_widgets_find ("These patterns seem to be of a 4 × 4 grid.");
  g_assert_false (can_export ());
  sw_user_press ("Read as 4 × 4");
  sw_widgets_find ("4 patterns on 4 × 4.");
  g_assert_null (sw_widgets_look_for ("Read as *"));
}

static void
test_stop (void)
{
  paste (survey);
  sw_widgets_find ("5 patterns on 3 × 3.");

  sw_session_hold_results ();
  sw_user_press ("Group by");
  sw_user_press ("hand");
  sw_user_press ("Stop");
  sw_widgets_find ("Reading stopped");
  sw_session_release_results ();
  g_assert_false (can_export ());

  sw_user_press ("Start Again");
  sw_widgets_find ("*Groups: 2.");
}

static void
test_a_shape_still_goes_to_solve (void)
{
  sw_user_press ("Count");
  paste ("0-2-4-7");
  sw_widgets_find ("3 ways to draw this shape");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/data-set/pasted-table", SW_SCREEN_DESKTOP, test_pasted_table);
  sw_app_add_test ("/data-set/groups", SW_SCREEN_PHONE, test_groups);
  sw_app_add_test ("/data-set/choice-of-column", SW_SCREEN_DESKTOP, test_choice_of_column);
  sw_app_add_test ("/data-set/numbering", SW_SCREEN_DESKTOP, test_numbering);
  sw_app_add_test ("/data-set/follows-the-grid", SW_SCREEN_DESKTOP, test_follows_the_grid);
  sw_app_add_test ("/data-set/offers-the-right-grid", SW_SCREEN_DESKTOP,
                   test_offers_the_right_grid);
  sw_app_add_test ("/data-set/stop", SW_SCREEN_DESKTOP, test_stop);
  sw_app_add_test ("/data-set/a-shape-still-goes-to-solve", SW_SCREEN_DESKTOP,
                   test_a_shape_still_goes_to_solve);
  return sw_app_run_tests ();
}
