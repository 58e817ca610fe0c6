/* The Help window. */

#include "support/desktop/app.h"

static const struct {
  const char *page;
  const char *first_heading;
} helps[] = {
  { "solve", "Find every way to draw a shape" },
  { "recover", "Find a pattern that you forgot" },
  { "rate", "Choose a safer pattern" },
  { "count", "See how many patterns there are" },
};

static void
assert_fits_over_the_window (GtkWidget *help)
{
  GtkWidget *window = GTK_WIDGET (sw_app_get_window ());
  g_autoptr (GPtrArray) widgets = sw_widgets_list (help);

  g_assert_cmpint (gtk_widget_get_width (help), <=, gtk_widget_get_width (window));
  g_assert_cmpint (gtk_widget_get_height (help), <=, gtk_widget_get_height (window));
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]))
      g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (widgets->pdata[i])));
}

static void
test_opens_at_the_page_in_view (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (helps); i++) {
    gtk_widget_activate_action (GTK_WIDGET (sw_app_get_window ()), "win.page", "s", helps[i].page);
    sw_user_press_keys ("F1");
    GtkWidget *topic = sw_widgets_find (helps[i].first_heading);
    GtkRoot *help = gtk_widget_get_root (topic);

    assert_fits_over_the_window (GTK_WIDGET (help));
    g_assert_true (gtk_root_get_focus (help) ==
                   gtk_widget_get_ancestor (topic, GTK_TYPE_LIST_BOX_ROW));
    sw_user_press_keys ("Escape");
    sw_widgets_wait_until_gone (helps[i].first_heading);
  }
}

static void
test_from_the_menu_to_another_page (void)
{
  sw_user_press ("Main Menu");
  sw_user_press ("Help");
  sw_widgets_find ("Read a way");
  sw_user_press ("Recover");
  sw_widgets_find ("2. Say what you remember");
  sw_user_press_keys ("Escape");
  sw_widgets_wait_until_gone ("2. Say what you remember");
  sw_widgets_find ("Draw a shape");
}

static void
test_is_among_the_shortcuts (void)
{
  sw_user_press_keys ("Control_L+Shift_L+slash");
  sw_widgets_find ("F1");
  sw_user_press_keys ("Escape");
  sw_widgets_wait_until_gone ("F1");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/help/page-in-view/desktop", SW_SCREEN_DESKTOP, test_opens_at_the_page_in_view);
  sw_app_add_test ("/help/page-in-view/phone", SW_SCREEN_PHONE, test_opens_at_the_page_in_view);
  sw_app_add_test ("/help/page-in-view/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE,
                   test_opens_at_the_page_in_view);
  sw_app_add_test ("/help/menu", SW_SCREEN_DESKTOP, test_from_the_menu_to_another_page);
  sw_app_add_test ("/help/shortcuts", SW_SCREEN_DESKTOP, test_is_among_the_shortcuts);
  return sw_app_run_tests ();
}
