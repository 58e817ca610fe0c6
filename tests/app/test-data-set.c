/* A user's own data set, on the Count page. */

#include "app/count/count-page.h"
#include "app/count/data-set-view.h"
#include "app/page.h"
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

static void
open_text (GtkWidget *view, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  sw_data_set_view_open_text (SW_DATA_SET_VIEW (view), bytes, NULL);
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
  sw_widgets_find ("4.20 (0.45)");
  g_assert_true (can_export ());

  sw_user_press ("Back");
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
  sw_widgets_find ("4.33?(0.58)");
  sw_widgets_find ("The differences from “left”*could all be chance*");
}

static void
test_choice_of_column (void)
{
  paste ("before,after\n0367,0125\n0367,01258\n0367,01258\n");
  sw_widgets_find ("Where Are the Patterns?");
  g_assert_false (can_export ());
  sw_user_press ("Column of patterns");
  sw_user_press ("after");
  sw_widgets_find ("Pictures of the commonest patterns.*Dots 0,1,2,5,8: 66.7%, 2 times.*");
}

static void
test_attempts (void)
{
  paste ("id,chosen,later\n1,0367,0367\n2,01258,21036\n3,0485,\n");
  sw_user_press ("Later attempts");
  sw_user_press ("later");
  sw_widgets_find ("3 patterns on 3 × 3.");
  sw_widgets_find ("How well patterns were remembered");
  sw_widgets_find ("50.0% (9.5–90.5)");
  sw_widgets_find ("Mirrored");
}

static void
test_a_dot_in_each_cell (void)
{
  paste ("who,a,b,c,d\nann,0,3,6,7\nbob,0,3,6,7\ncy,0,1,2,5\n");
  sw_user_press ("Column of patterns");
  sw_user_press ("a");
  sw_user_press ("Last column of dots");
  sw_user_press ("d");
  sw_widgets_find ("Pictures of the commonest patterns.*Dots 0,3,6,7: 66.7%, 2 times.*");
}

static void
test_a_row_for_each_dot (void)
{
  paste ("who,touched\nann,0\nann,3\nann,6\nann,7\nbob,0\nbob,1\nbob,2\nbob,5\n");
  sw_user_press ("Column of patterns");
  sw_user_press ("touched");
  sw_user_press ("One pattern for each value of");
  sw_user_press ("who");
  sw_widgets_find ("2 patterns on 3 × 3.");
}

static void
test_csv_follows_the_choices (void)
{
  paste ("before,after\n0367,0125\n0367,01258\n");
  sw_user_press ("Column of patterns");
  sw_user_press ("after");

  SwPage *page = SW_PAGE (
      gtk_widget_get_ancestor (sw_widgets_find ("2 patterns on 3 × 3."), SW_TYPE_COUNT_PAGE));
  SwExportOffer offer = { 0 };

  SW_PAGE_GET_IFACE (page)->offer_exports (page, &offer);
  g_assert_cmpstr (offer.subjects[1]->text_ending, ==, ".csv");

  SwExportJob *job = SW_PAGE_GET_IFACE (page)->make_export (
      page, &(SwExportChoice){ .subject = offer.subjects[1] });
  g_autoptr (GBytes) bytes = job->make (job, NULL, NULL);
  g_autofree char *csv = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_true (
      g_pattern_match_simple ("before,after,dots,*\n0367,0-1-2-5,4,*\n0367,0-1-2-5-8,5,*\n", csv));
  sw_export_job_free (job);
}

static void
test_coordinates (void)
{
  paste (survey);
  open_text (
      gtk_widget_get_ancestor (sw_widgets_find ("5 patterns on 3 × 3."), SW_TYPE_DATA_SET_VIEW),
      "id;pattern\n1;(0,0),(0,1),(0,2),(1,2)\n2;(0,0),(0,1),(0,2),(1,2)\n");
  sw_user_press ("Pairs of numbers are");
  sw_user_press ("x and y");
  sw_widgets_find ("Pictures of the commonest patterns.*Dots 0,3,6,7: 100.0%, 2 times.*");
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
  sw_widgets_find ("These patterns seem to be of a 4 × 4 grid, but *");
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
  sw_widgets_find ("Reading Stopped");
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

static void
test_offers_a_smaller_grid (void)
{
  paste ("id,pattern\n1,0-4-8-5\n2,0-1-2-5-8\n3,1-4-7-8\n");
  sw_widgets_find ("3 patterns on 3 × 3.");
  sw_user_press ("Grid size: *");
  sw_user_press ("4 × 4");
  sw_widgets_find ("These patterns seem to be of a 3 × 3 grid, but *");
  g_assert_true (can_export ());
  sw_user_press ("Read as 3 × 3");
  sw_widgets_find ("3 patterns on 3 × 3.");
  g_assert_null (sw_widgets_look_for ("Read as *"));
}

static void
test_possible_counts (void)
{
  paste ("Pattern;People\n0-1-2-5;10\n0-3-6-7;20\n0-4-8-5;7\n");
  sw_widgets_find ("*If column “People” holds counts*");
  sw_user_press ("Column of counts");
  sw_user_press ("People");
  sw_widgets_find ("37 patterns on 3 × 3.");
  g_assert_null (sw_widgets_look_for ("*holds counts*"));
}

static void
test_narrow_table_repeats_its_groups (void)
{
  paste ("group,pattern\nleft,0367\nright,0125\nunread,n/a\n");
  sw_widgets_find ("2 patterns on 3 × 3. Groups: 2.");
  /* Over each section of the four tables. */
  g_assert_cmpuint (sw_widgets_count ("left"), ==, 3 + 1 + 2 + 4);
}

static void
test_no_table (void)
{
  paste (survey);

  GtkWidget *view =
      gtk_widget_get_ancestor (sw_widgets_find ("5 patterns on 3 × 3."), SW_TYPE_DATA_SET_VIEW);

  open_text (view, "GIF89a");
  sw_widgets_find ("This is an image, not a data set*A data set is text*id,pattern*");
  open_text (view, "");
  sw_widgets_find ("There is no pattern in this data set*A data set is text*id,pattern*");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/data-set/pasted-table", SW_SCREEN_DESKTOP, test_pasted_table);
  sw_app_add_test ("/data-set/groups", SW_SCREEN_PHONE, test_groups);
  sw_app_add_test ("/data-set/choice-of-column", SW_SCREEN_DESKTOP, test_choice_of_column);
  sw_app_add_test ("/data-set/attempts", SW_SCREEN_DESKTOP, test_attempts);
  sw_app_add_test ("/data-set/a-dot-in-each-cell", SW_SCREEN_DESKTOP, test_a_dot_in_each_cell);
  sw_app_add_test ("/data-set/a-row-for-each-dot", SW_SCREEN_DESKTOP, test_a_row_for_each_dot);
  sw_app_add_test ("/data-set/csv-follows-the-choices", SW_SCREEN_DESKTOP,
                   test_csv_follows_the_choices);
  sw_app_add_test ("/data-set/coordinates", SW_SCREEN_DESKTOP, test_coordinates);
  sw_app_add_test ("/data-set/numbering", SW_SCREEN_DESKTOP, test_numbering);
  sw_app_add_test ("/data-set/follows-the-grid", SW_SCREEN_DESKTOP, test_follows_the_grid);
  sw_app_add_test ("/data-set/offers-the-right-grid", SW_SCREEN_DESKTOP,
                   test_offers_the_right_grid);
  sw_app_add_test ("/data-set/stop", SW_SCREEN_DESKTOP, test_stop);
  sw_app_add_test ("/data-set/a-shape-still-goes-to-solve", SW_SCREEN_DESKTOP,
                   test_a_shape_still_goes_to_solve);
  sw_app_add_test ("/data-set/offers-a-smaller-grid", SW_SCREEN_DESKTOP,
                   test_offers_a_smaller_grid);
  sw_app_add_test ("/data-set/possible-counts", SW_SCREEN_DESKTOP, test_possible_counts);
  sw_app_add_test ("/data-set/narrow-table-repeats-its-groups", SW_SCREEN_PHONE,
                   test_narrow_table_repeats_its_groups);
  sw_app_add_test ("/data-set/no-table", SW_SCREEN_DESKTOP, test_no_table);
  return sw_app_run_tests ();
}
