/* Notices: they have one place, hide nothing, and never offer what is stale. */

#include "app/model/preferences.h"
#include "app/notice-area.h"
#include "app/page.h"
#include "support/desktop/app.h"

static GtkWidget *
find_notice (const char *message)
{
  GtkWidget *notice = gtk_widget_get_parent (sw_widgets_find (message));

  sw_widgets_settle ();
  return notice;
}

static void
test_hides_nothing (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press_keys ("Control_L+c");

  const graphene_rect_t notice = sw_widget_get_bounds (find_notice ("Shape copied"));
  const graphene_rect_t page =
      sw_widget_get_bounds (gtk_widget_get_ancestor (sw_widgets_find ("Shape"), SW_TYPE_PAGE));

  g_assert_cmpfloat (notice.size.height, >, 0);
  g_assert_cmpfloat (notice.origin.y + notice.size.height, <=, page.origin.y);
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("Main Menu")));
  sw_user_press ("Dismiss");
  g_assert_null (sw_widgets_look_for ("Shape copied"));
}

static void
test_goes_with_the_next_edit (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  gtk_widget_activate_action (GTK_WIDGET (sw_app_get_window ()), "win.grid", "i", 4);
  find_notice ("The new grid cleared the shape on Solve");
  sw_user_draw ("Shape", "0-3");
  g_assert_null (sw_widgets_look_for ("The new grid cleared the shape on Solve"));
}

/* With toasts, this crashed libadwaita 1.2. */
static void
test_held_key_with_animations (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  sw_user_draw ("Shape", "0-2-4-7");
  for (guint i = 0; i < 40; i++)
    sw_user_press_keys ("Control_L+c");
  g_assert_cmpuint (sw_widgets_count ("Shape copied"), ==, 1);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_text_is_plain (void)
{
  sw_give_notice (GTK_WIDGET (sw_app_get_window ()), "<b>a_b & c");
  sw_widgets_find ("<b>a_b & c");
}

static void
test_undo_of_a_grid_on_any_page (void)
{
  static const char *const pages[] = { "Count", "Rate", "Solve" };

  sw_user_draw ("Shape", "0-2-4-7");
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++) {
    sw_user_press (pages[i]);
    sw_user_press ("Grid size: *");
    sw_user_press ("4 × 4");

    GtkWidget *notice = find_notice ("The new grid cleared the shape on Solve");

    g_assert_cmpint (g_settings_get_int (sw_preferences_get (), "grid-size"), ==, 4);
    sw_user_press_at (
        sw_widget_get_centre (gtk_widget_get_prev_sibling (gtk_widget_get_last_child (notice))));
    sw_widgets_find ("Grid size: 3 by 3");
    sw_user_press ("Solve");
    sw_app_assert_shape ("0-2-4-7");
    g_assert_cmpint (g_settings_get_int (sw_preferences_get (), "grid-size"), ==, 3);
  }
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/notices/hides-nothing/desktop", SW_SCREEN_DESKTOP, test_hides_nothing);
  sw_app_add_test ("/notices/hides-nothing/phone", SW_SCREEN_PHONE, test_hides_nothing);
  sw_app_add_test ("/notices/hides-nothing/landscape", SW_SCREEN_PHONE_LANDSCAPE,
                   test_hides_nothing);
  sw_app_add_test ("/notices/goes-with-the-next-edit", SW_SCREEN_PHONE,
                   test_goes_with_the_next_edit);
  sw_app_add_test ("/notices/held-key-with-animations", SW_SCREEN_DESKTOP,
                   test_held_key_with_animations);
  sw_app_add_test ("/notices/text-is-plain", SW_SCREEN_DESKTOP, test_text_is_plain);
  sw_app_add_test ("/notices/undo-of-a-grid-on-any-page", SW_SCREEN_DESKTOP,
                   test_undo_of_a_grid_on_any_page);
  return sw_app_run_tests ();
}
