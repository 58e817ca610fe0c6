/* Every state of every page, on each screen: it fits, its words are whole, a finger can press it,
 * and icons have tooltips. With SW_SCREENSHOTS set to a folder, a picture of each state is left
 * there. */

#include "support/desktop/recover.h"
#include "support/desktop/xvfb.h"

enum {
  FINGER_SIZE = 44,
};

static const char *state;

static void
complain (GtkWidget *widget, const char *fault)
{
  const graphene_rect_t bounds = sw_widget_get_bounds (widget);
  g_autofree char *name = sw_widget_dup_name (widget);

  g_test_message ("%s: %s “%s”, %.0f×%.0f at %.0f, %.0f, %s", state, G_OBJECT_TYPE_NAME (widget),
                  name, bounds.size.width, bounds.size.height, bounds.origin.x, bounds.origin.y,
                  fault);
  g_test_fail ();
}

static gboolean
is_inside (GtkWidget *widget, const char *type_name)
{
  const GType type = g_type_from_name (type_name);

  return type != G_TYPE_INVALID && gtk_widget_get_ancestor (widget, type) != NULL;
}

/* Pages may scroll down. Only the thumbnails and the chips may scroll sideways. */
static void
check_fit (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (sw_app_get_window ());
  GtkWidget *parent = gtk_widget_get_parent (widget);
  const graphene_rect_t bounds = sw_widget_get_bounds (widget);
  const gboolean fits_across =
      bounds.origin.x >= 0 && bounds.origin.x + bounds.size.width <= gtk_widget_get_width (window);
  /* The theme lets the page switcher overhang the header bar by a pixel. */
  const gboolean fits_down = bounds.origin.y >= -1 &&
                             bounds.origin.y + bounds.size.height <= gtk_widget_get_height (window);

  if (!fits_across && !is_inside (parent, "SwGallery") && !is_inside (parent, "SwChips"))
    complain (widget, "passes the window's side");
  if (!fits_down && !is_inside (parent, "GtkScrolledWindow"))
    complain (widget, "passes the window's top or bottom");
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_ENTRY (widget) ||
         g_str_equal (G_OBJECT_TYPE_NAME (widget), "SwThumbnail") ||
         (GTK_IS_LIST_BOX_ROW (widget) &&
          gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)));
}

static void
check_target (GtkWidget *widget)
{
  const graphene_rect_t bounds = sw_widget_get_bounds (widget);

  /* A press anywhere on a board takes the nearest dot. */
  if (gtk_widget_get_can_target (widget) &&
      MIN (bounds.size.width, bounds.size.height) < FINGER_SIZE)
    complain (widget, "is too small for a finger");
}

/* GTK's own window and spin buttons have none, and nor do dots. */
static void
check_tooltip (GtkWidget *button)
{
  g_autoptr (GPtrArray) parts = sw_widgets_list (button);
  GtkWidget *parent = gtk_widget_get_parent (button);

  for (guint i = 0; i < parts->len; i++)
    if (GTK_IS_LABEL (parts->pdata[i]))
      return;
  if (!GTK_IS_WINDOW_CONTROLS (parent) && !GTK_IS_SPIN_BUTTON (parent) &&
      !is_inside (parent, "SwBoard") &&
      gtk_widget_get_tooltip_text (GTK_IS_MENU_BUTTON (parent) ? parent : button) == NULL)
    complain (button, "has no tooltip");
}

static void
save_screenshot (void)
{
  const char *folder = g_getenv ("SW_SCREENSHOTS");
  g_autofree char *test = g_strdelimit (g_strdup (g_test_get_path () + 1), "/", '-');
  g_autofree char *path =
      g_strdup_printf ("%s/%s-%s.png", folder != NULL ? folder : "", test, state);

  if (folder != NULL)
    sw_xvfb_save_screenshot (path);
}

/* Checks the window once `landmark` is shown. */
static void
check (const char *name, const char *landmark)
{
  GtkWidget *window = GTK_WIDGET (sw_app_get_window ());
  const gboolean is_phone =
      MIN (gtk_widget_get_width (window), gtk_widget_get_height (window)) == 360;

  state = name;
  sw_widgets_find (landmark);
  save_screenshot ();

  g_autoptr (GPtrArray) widgets = sw_widgets_list (window);
  for (guint i = 1; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (is_control (widget) || GTK_IS_LABEL (widget) || GTK_IS_SCROLLED_WINDOW (widget))
      check_fit (widget);
    if (is_control (widget) && is_phone)
      check_target (widget);
    if (GTK_IS_BUTTON (widget))
      check_tooltip (widget);
    if (GTK_IS_LABEL (widget) &&
        pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
      complain (widget, "is cut short");
  }
}

static void
check_board_and_answer_are_in_view (const char *heading, const char *thumbnail)
{
  const graphene_rect_t board = sw_widget_get_bounds (sw_widgets_find ("Shape"));

  g_assert_true (sw_widget_is_reachable (sw_widgets_find (heading)));
  g_assert_true (sw_widget_is_reachable (sw_widgets_find (thumbnail)));
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("Shape")));
  g_assert_cmpfloat (MIN (board.size.width, board.size.height), >=, 3 * FINGER_SIZE);
}

static void
test_solve (void)
{
  check ("empty", "Draw a shape");
  sw_user_draw ("Shape", "0-2 3-6-8");
  check ("no-way", "Keep Only the Last Stroke");
  sw_user_press_keys ("Control_L+n");
  sw_user_draw ("Shape", "0-2-6-8");
  check ("ways", "Likeliest first.");
  check_board_and_answer_are_in_view ("4 ways to draw this shape", "Way 1. *");
  sw_user_press ("Way 1. *");
  check ("chosen", "7 dots");
  sw_user_press_keys ("Control_L+t");
  check ("tried", "3 ways to draw this shape");
  check_board_and_answer_are_in_view ("3 ways to draw this shape", "Way 1. *");
  sw_widgets_find ("Some phones erase*");
  sw_user_press_keys ("Escape");
  sw_user_press ("*imilar*");
  check ("similar", "One slip away*");
  sw_user_press_keys ("Control_L+l");
  sw_user_type ("0-0");
  check ("typing", "Column *");
  check_board_and_answer_are_in_view ("Similar shapes", "Mirrored diagonally. *");
  sw_user_press ("1 tried");
  sw_user_press ("Tried 1. *");
  check ("put-back", "Put Back");
  check_board_and_answer_are_in_view ("1 pattern tried", "Tried 1. *");
}

static void
test_clues (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press_keys ("F9");
  check ("clues-of-a-shape", "4 ways to draw this shape");
  sw_app_ask_partial (6, "0-5");
  sw_user_press_dots ("Clues about dots", "14");
  check ("clues", "About * ways to draw this shape");
  sw_user_press ("Done");
  check ("chips", "First dot");
  check_board_and_answer_are_in_view ("About * ways to draw this shape", "Way 1. *");
}

static void
test_rate_and_count (void)
{
  sw_user_press ("Rate");
  check ("rate-empty", "Draw a pattern");
  sw_user_draw ("Pattern", "0-2-8");
  check ("rate", "One dot would make it stronger");
  sw_user_press ("Practise");
  sw_user_draw ("Pattern", "0-1-4");
  check ("practice", "A slip at dot 3");
  sw_user_press ("Stop Practising");
  sw_user_press ("Suggest a Pattern");
  sw_widgets_find ("Suggestion 3. *");
  sw_user_press ("Suggest a Pattern");
  check ("suggestions", "2 of 2");
  sw_user_press ("Count");
  check ("count", "389,112 patterns");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (sw_app_get_window ())),
                          "group,pattern\na,0367\nb,0125\nc,0367\nd,n/a\nd,1478\n");
  sw_user_press_keys ("Control_L+v");
  check ("data-set", "4 patterns on 3 × 3. Groups: 4.");
}

static void
test_recover (void)
{
  sw_recover_open ();
  check ("welcome", "Forgot your pattern?");
  sw_user_draw ("Guess", "0-2-6-7");
  check ("draft", "Not Yet");
  sw_user_press ("Yes, It Failed");
  sw_recover_wait_for_next ();
  check ("first", "Before you try*");
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("Guess")));
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("Try this next. *")));
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("It Was Wrong")));
  sw_user_press ("It Was Wrong");

  for (SwTopic topic = 0; topic < SW_N_TOPICS; topic++) {
    g_autofree char *name = g_strdup_printf ("question-%u", topic);

    sw_recover_choose_topic (topic);
    check (name, "Don’t Know");
    sw_user_press ("Don’t Know");
  }
  sw_recover_wait_for_next ();
  sw_user_press ("Like a Letter…");
  check ("letters", "Z");
  sw_user_press ("Back");
  sw_user_press ("Try 3 of 20. *");
  check ("tries", "Coming tries");
  sw_user_press ("Other Ways In");
  check ("other-ways", "While you are guessing");
  sw_user_press ("Back");
  sw_user_press ("It Worked");
  check ("found", "Practise It");
}

/* As large as GNOME's Large Text. */
static void
test_recover_in_large_text (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);
  sw_widgets_settle ();
  test_recover ();
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_recover_on_largest_grid (void)
{
  sw_document_set_grid (sw_app_get_document (), sw_grid_get (6, 6));
  sw_recover_open ();
  sw_recover_guess ("0-5-30-35", "Yes, It Failed");
  sw_recover_wait_for_next ();
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("Try this next. *")));
  sw_recover_choose_topic (SW_TOPIC_LENGTH);
  check ("length", "Don’t Know");
  sw_recover_choose_topic (SW_TOPIC_START);
  sw_user_press_dots ("Dots of the question", "0");
  check ("start", "Don’t Know");
}

static void
test_right_to_left (void)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  sw_widgets_settle ();
  const SwPoint first = sw_widget_get_centre (sw_widgets_find ("Row 1, column 1"));
  const SwPoint third = sw_widget_get_centre (sw_widgets_find ("Row 1, column 3"));

  /* The page mirrors, and the board does not. */
  g_assert_cmpfloat (first.x, >, sw_widget_get_centre (sw_widgets_find ("Draw a shape")).x);
  g_assert_cmpfloat (first.x, <, third.x);
  sw_user_drag (first, sw_point_between (first, third, 0.5));
  sw_user_press_keys ("Right space Down space");
  sw_app_assert_shape ("0-1-4");
  check ("mirrored", "No way to draw this shape");
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/layout/solve/desktop", SW_SCREEN_DESKTOP, test_solve);
  sw_app_add_test ("/layout/solve/phone", SW_SCREEN_PHONE, test_solve);
  sw_app_add_test ("/layout/solve/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE, test_solve);
  sw_app_add_test ("/layout/clues/desktop", SW_SCREEN_DESKTOP, test_clues);
  sw_app_add_test ("/layout/clues/phone", SW_SCREEN_PHONE, test_clues);
  sw_app_add_test ("/layout/clues/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE, test_clues);
  sw_app_add_test ("/layout/rate-and-count/desktop", SW_SCREEN_DESKTOP, test_rate_and_count);
  sw_app_add_test ("/layout/rate-and-count/phone", SW_SCREEN_PHONE, test_rate_and_count);
  sw_app_add_test ("/layout/rate-and-count/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE,
                   test_rate_and_count);
  sw_app_add_test ("/layout/recover/desktop", SW_SCREEN_DESKTOP, test_recover);
  sw_app_add_test ("/layout/recover/phone", SW_SCREEN_PHONE, test_recover);
  sw_app_add_test ("/layout/recover/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE, test_recover);
  sw_app_add_test ("/layout/recover/6x6-phone", SW_SCREEN_PHONE, test_recover_on_largest_grid);
  sw_app_add_test ("/layout/recover/6x6-desktop", SW_SCREEN_DESKTOP, test_recover_on_largest_grid);
  sw_app_add_test ("/layout/recover/6x6-phone-landscape", SW_SCREEN_PHONE_LANDSCAPE,
                   test_recover_on_largest_grid);
  sw_app_add_test ("/layout/recover/large-text", SW_SCREEN_PHONE, test_recover_in_large_text);
  sw_app_add_test ("/layout/right-to-left", SW_SCREEN_DESKTOP, test_right_to_left);
  return sw_app_run_tests ();
}
