#include "support/desktop/app.h"

#include "app/application.h"
#include "app/model/preferences.h"
#include "app/widgets/picture.h"
#include "phrases/writer.h"
#include "support/desktop/touchscreen.h"
#include "support/desktop/xvfb.h"
#include "support/literals.h"
#include "support/oracle.h"

typedef struct {
  SwScreen screen;
  GTestFunc run;
} Test;

static SwDevice input_device;
static SwApplication *application;
static SwWindow *window;
/* The objects that must be finalized when the window has gone, until they are. */
static GPtrArray *survivors;

void
sw_app_start (SwDevice device)
{
  input_device = device;
  sw_user_start (device);
  sw_widgets_init ();
  survivors = g_ptr_array_new ();
  application = sw_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

void
sw_app_init_tests (int *argc, char ***argv, SwDevice device)
{
  g_test_init (argc, argv, NULL);
  sw_session_begin ();
  sw_app_start (device);
}

static void
run_test (gconstpointer data)
{
  const Test *test = data;

  sw_app_open_window (test->screen);
  test->run ();
  sw_app_close_window ();
}

void
sw_app_add_test (const char *path, SwScreen screen, GTestFunc test)
{
  g_test_add_data_func_full (path, g_memdup2 (&(Test){ screen, test }, sizeof (Test)), run_test,
                             g_free);
}

int
sw_app_run_tests (void)
{
  int status = g_test_run ();

  sw_session_end ();
  return status;
}

static void
forget_survivor (gpointer object)
{
  g_ptr_array_remove (survivors, object);
}

static void
expect_finalization (gpointer object)
{
  if (g_ptr_array_find (survivors, object, NULL))
    return;
  g_ptr_array_add (survivors, object);
  /* Not a weak reference, which disposing alone would release. */
  g_object_set_data_full (object, "finalization", object, forget_survivor);
}

static void
expect_finalization_of_tree (GtkWidget *widget)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Sw"))
    expect_finalization (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    expect_finalization_of_tree (child);
}

void
sw_app_open_window (SwScreen screen)
{
  static const GtkRequisition sizes[] = {
    [SW_SCREEN_DESKTOP] = { 980, 660 },
    [SW_SCREEN_LARGE] = { 1560, 900 },
    [SW_SCREEN_PHONE] = { 360, 640 },
    [SW_SCREEN_PHONE_LANDSCAPE] = { 640, 360 },
  };
  const GtkRequisition size = sizes[screen];

  g_action_change_state (sw_preferences_get_naming_action (), g_variant_new_string ("hidden"));
  g_settings_reset (sw_preferences_get (), "dot-naming");
  g_settings_reset (sw_preferences_get (), "grid-size");
  g_settings_reset (sw_preferences_get (), "last-search");
  if (input_device == SW_DEVICE_TOUCHSCREEN)
    sw_touchscreen_set_size (size.width, size.height);

  g_set_weak_pointer (&window, sw_window_new (GTK_APPLICATION (application)));
  /* Without a compositor, GTK's frame would take some of the size. */
  gtk_widget_remove_css_class (GTK_WIDGET (window), "solid-csd");
  gtk_window_set_default_size (GTK_WINDOW (window), size.width, size.height);
  gtk_window_present (GTK_WINDOW (window));
  sw_widgets_find ("Draw a shape");
  SW_WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) == size.width &&
                 gtk_widget_get_height (GTK_WIDGET (window)) == size.height);
  if (input_device == SW_DEVICE_MOUSE_AND_KEYBOARD)
    sw_xvfb_focus_top_window ();
  sw_widgets_settle ();

  expect_finalization_of_tree (GTK_WIDGET (window));
  expect_finalization (sw_app_get_workspace ());
  expect_finalization (sw_app_get_document ());
  expect_finalization (sw_app_get_search ());
  expect_finalization (sw_workspace_get_solver (sw_app_get_workspace ()));
}

void
sw_app_close_window (void)
{
  if (window != NULL) {
    expect_finalization_of_tree (GTK_WIDGET (window));
    gtk_window_destroy (GTK_WINDOW (window));
  }
  for (gint64 began = g_get_monotonic_time (); survivors->len > 0;) {
    g_autofree char *what =
        g_strconcat ("the end of a ", G_OBJECT_TYPE_NAME (survivors->pdata[0]), NULL);

    sw_session_keep_waiting (began, what);
  }
  sw_widgets_settle ();
}

SwWindow *
sw_app_get_window (void)
{
  return window;
}

SwWorkspace *
sw_app_get_workspace (void)
{
  return sw_window_get_workspace (window);
}

SwDocument *
sw_app_get_document (void)
{
  return sw_workspace_get_document (sw_app_get_workspace ());
}

SwDocument *
sw_app_get_search (void)
{
  return sw_window_get_search (window);
}

const SwQuery *
sw_app_get_query (void)
{
  return sw_document_get_query (sw_app_get_document ());
}

void
sw_app_ask_partial (guint side, const char *chains)
{
  SwQuery query = sw_query_on_grid (sw_grid_get (side, side), SW_RULES_STRICT);

  query.marks.sure = sw_test_shape (query.grid, chains);
  query.partial = TRUE;
  sw_document_set_query (sw_app_get_document (), &query);
}

void
sw_app_ask_hard_question (void)
{
  sw_app_ask_partial (6, "0-1 5-11 30-31 28-35");
}

const SwScene *
sw_app_get_scene (GtkWidget *widget)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (widget);

  for (guint i = 0; i < widgets->len; i++)
    if (SW_IS_PICTURE (widgets->pdata[i]))
      return sw_picture_get_scene (widgets->pdata[i]);
  g_assert_not_reached ();
}

void
sw_app_assert_shape (const char *chains)
{
  const SwQuery *query = sw_app_get_query ();
  const SwMarks expected = { .sure = sw_test_shape (query->grid, chains) };
  g_autofree char *wanted = sw_write_marks (query->grid, &expected, SW_NAMING_FROM_0);
  g_autofree char *held =
      sw_write_marks (query->grid, &(SwMarks){ .sure = query->marks.sure }, SW_NAMING_FROM_0);

  g_assert_cmpstr (held, ==, wanted);
  g_assert_true (
      sw_shape_equal (&sw_app_get_scene (sw_widgets_find ("Shape"))->marks.sure, &expected.sure));
}

void
sw_app_expect_ways (const char *heading)
{
  g_autoptr (GArray) ways = sw_oracle_solve (sw_app_get_query ());
  g_autofree char *one_too_many = g_strdup_printf ("Way %u. *", ways->len + 1);

  sw_widgets_find (heading);
  sw_oracle_sort_by_likelihood (ways, sw_app_get_query ()->grid);
  const guint n_in_view = gtk_widget_get_height (GTK_WIDGET (window)) < 600 ? 2 : 3;
  for (guint i = 0; i < MIN (ways->len, n_in_view); i++) {
    g_autofree char *name = g_strdup_printf ("Way %u. *", i + 1);
    const SwScene *scene = sw_app_get_scene (sw_widgets_find (name));

    g_assert_true (sw_pattern_equal (&scene->pattern, &g_array_index (ways, SwPattern, i)));
  }
  g_assert_null (sw_widgets_look_for (one_too_many));
}
