/* What a screen reader hears if it only listens to events, and never walks the tree of widgets.
 * This is a program of its own, since a walk by any other test would hide the fault. */

#include "support/desktop/app.h"
#include "support/desktop/screen-reader.h"

static GPtrArray *heard;
/* The object path of what has the focus. */
static char *focus;

/* Like Orca, it heeds announcements, and a new description of what has the focus. */
static void
on_event (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
          const char *event, GVariant *parameters, gpointer user_data)
{
  g_autoptr (GVariant) value = NULL;
  const char *detail;
  int number;

  g_variant_get_child (parameters, 0, "&s", &detail);
  g_variant_get_child (parameters, 1, "i", &number);
  g_variant_get_child (parameters, 3, "v", &value);
  if (g_str_equal (event, "StateChanged") && g_str_equal (detail, "focused") && number == 1) {
    g_free (focus);
    focus = g_strdup (path);
  } else if (g_str_equal (event, "Announcement") ||
             (g_str_equal (detail, "accessible-description") && g_strcmp0 (path, focus) == 0)) {
    g_ptr_array_add (heard, g_variant_dup_string (value, NULL));
  }
}

static void
wait_to_hear (const char *message)
{
  g_test_message ("Listening for “%s”", message);
  SW_WAIT_UNTIL (g_ptr_array_find_with_equal_func (heard, message, g_str_equal, NULL));
  g_ptr_array_set_size (heard, 0);
}

static void
test_heard_by_following_the_focus (void)
{
  sw_user_press_keys ("Right Left");
  sw_user_press_keys ("space Right space Right space Down space Escape");
  wait_to_hear ("3 ways to draw this shape");
  for (guint i = 0; i < 2; i++) {
    sw_user_press_keys ("Control_L+c");
    wait_to_hear ("Shape copied");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sw_session_begin ();
  sw_screen_reader_start ();

  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  heard = g_ptr_array_new_with_free_func (g_free);
  g_dbus_connection_signal_subscribe (bus, NULL, "org.a11y.atspi.Event.Object", NULL, NULL, NULL,
                                      G_DBUS_SIGNAL_FLAGS_NONE, on_event, NULL, NULL);

  sw_app_start (SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/announcements/heard-by-following-the-focus", SW_SCREEN_DESKTOP,
                   test_heard_by_following_the_focus);
  return sw_app_run_tests ();
}
