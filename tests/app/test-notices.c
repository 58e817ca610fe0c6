/* Passing notices: they hide no control, and any number can follow one another. */

#include "app/model/preferences.h"
#include "support/desktop/app.h"

static GtkWidget *
find_notice (const char *message)
{
  GtkWidget *notice = gtk_widget_get_parent (sw_widgets_find (message));

  sw_widgets_settle ();
  return notice;
}

/* Of a button, nothing may be hidden; of a dot, which has room around it, the middle. */
static void
assert_hides_no_control (const char *message)
{
  GtkWidget *notice = find_notice (message);
  const graphene_rect_t cover = sw_widget_get_bounds (notice);
  g_autoptr (GPtrArray) widgets = sw_widgets_list (NULL);

  g_assert_cmpfloat (cover.size.width, >, 0);
  g_assert_cmpfloat (cover.origin.x + cover.size.width, <=,
                     gtk_widget_get_width (GTK_WIDGET (sw_app_get_window ())));
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];
    g_autofree char *name = sw_widget_dup_name (widget);
    const gboolean is_dot = g_str_has_prefix (name, "Row ");
    const SwPoint centre = sw_widget_get_centre (widget);
    const graphene_rect_t needed = is_dot ? GRAPHENE_RECT_INIT (centre.x - 8, centre.y - 8, 16, 16)
                                          : sw_widget_get_bounds (widget);

    if ((is_dot || GTK_IS_BUTTON (widget)) && !gtk_widget_is_ancestor (widget, notice) &&
        graphene_rect_intersection (&needed, &cover, NULL))
      g_error ("“%s” hides “%s”", message, name);
  }
}

static void
test_hides_no_control (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_widgets_find ("Way 1. *");
  sw_user_press_keys ("Control_L+c");
  assert_hides_no_control ("Shape copied");

  sw_user_press ("Way 1. *");
  sw_user_press ("Mark as Tried");
  SW_WAIT_UNTIL (sw_workspace_get_chosen (sw_app_get_workspace ()) != NULL);
  assert_hides_no_control ("Marked as tried");
  g_assert_cmpint (pango_layout_get_line_count (
                       gtk_label_get_layout (GTK_LABEL (sw_widgets_find ("Marked as tried")))),
                   ==, 1);

  sw_app_ask_partial (6, "0-5");
  sw_workspace_give_notice (sw_app_get_workspace (), "Only the first shape was read");
  assert_hides_no_control ("Only the first shape was read");
}

static void
test_undo_takes_back_a_try (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Way 1. *");
  sw_user_press ("Mark as Tried");
  SW_WAIT_UNTIL (sw_workspace_get_chosen (sw_app_get_workspace ()) != NULL);
  sw_user_press_at (
      sw_widget_get_centre (gtk_widget_get_last_child (find_notice ("Marked as tried"))));
  sw_app_expect_ways ("3 ways to draw this shape");
  g_assert_null (sw_widgets_look_for ("Marked as tried"));
}

static void
test_try_is_offered_back_after_an_edit (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Way 1. *");
  sw_user_press ("Mark as Tried");
  sw_widgets_find ("Marked as tried");
  sw_document_undo (sw_app_get_document ());
  g_assert_nonnull (sw_widgets_look_for ("Marked as tried"));
  sw_document_take_back_try (sw_app_get_document ());
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 0);
  g_assert_null (sw_widgets_look_for ("Marked as tried"));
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
  sw_widgets_wait_until_gone ("Shape copied");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_text_is_plain (void)
{
  sw_workspace_give_notice (sw_app_get_workspace (), "<b>a_b & c");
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

    GtkWidget *notice = find_notice ("The new grid cleared Solve");

    g_assert_cmpint (g_settings_get_int (sw_preferences_get (), "grid-size"), ==, 4);
    sw_user_press_at (sw_widget_get_centre (gtk_widget_get_last_child (notice)));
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
  sw_app_add_test ("/notices/hides-no-control/desktop", SW_SCREEN_DESKTOP, test_hides_no_control);
  sw_app_add_test ("/notices/hides-no-control/phone", SW_SCREEN_PHONE, test_hides_no_control);
  sw_app_add_test ("/notices/hides-no-control/landscape", SW_SCREEN_PHONE_LANDSCAPE,
                   test_hides_no_control);
  sw_app_add_test ("/notices/undo-takes-back-a-try", SW_SCREEN_PHONE, test_undo_takes_back_a_try);
  sw_app_add_test ("/notices/held-key-with-animations", SW_SCREEN_DESKTOP,
                   test_held_key_with_animations);
  sw_app_add_test ("/notices/try-is-offered-back-after-an-edit", SW_SCREEN_DESKTOP,
                   test_try_is_offered_back_after_an_edit);
  sw_app_add_test ("/notices/text-is-plain", SW_SCREEN_DESKTOP, test_text_is_plain);
  sw_app_add_test ("/notices/undo-of-a-grid-on-any-page", SW_SCREEN_DESKTOP,
                   test_undo_of_a_grid_on_any_page);
  return sw_app_run_tests ();
}
