/* Unsaved tries hold up logging out. The desktop portal, which is the only service that the newest
 * GTK asks, is played on the test's own bus. */

#include "app/tries.h"
#include "support/desktop/app.h"
#include "support/literals.h"

#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define REQUEST_PATH PORTAL_PATH "/request/1/1"

static const char interface_xml[] =
    "<node><interface name='org.freedesktop.portal.Inhibit'>"
    "<method name='CreateMonitor'><arg type='s'/><arg type='a{sv}'/>"
    "<arg type='o' direction='out'/></method>"
    "<method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='a{sv}'/>"
    "<arg type='o' direction='out'/></method>"
    "</interface><interface name='org.freedesktop.portal.Request'>"
    "<method name='Close'/>"
    "</interface></node>";

static int n_inhibitors;

static void
answer (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
        const char *method, GVariant *parameters, GDBusMethodInvocation *call, gpointer user_data)
{
  GVariant *reply = NULL;
  guint flags = 0;

  if (g_str_equal (method, "CreateMonitor")) {
    reply = g_variant_new ("(o)", PORTAL_PATH "/request/1/monitor");
  } else if (g_str_equal (method, "Inhibit")) {
    g_variant_get_child (parameters, 1, "u", &flags);
    g_assert_cmpuint (flags, ==, GTK_APPLICATION_INHIBIT_LOGOUT);
    g_atomic_int_inc (&n_inhibitors);
    reply = g_variant_new ("(o)", REQUEST_PATH);
  } else {
    g_atomic_int_add (&n_inhibitors, -1);
  }
  g_dbus_method_invocation_return_value (call, reply);
}

/* On a thread, since GTK blocks while it waits for an answer. */
static gpointer
serve (gpointer context)
{
  for (;;)
    g_main_context_iteration (context, TRUE);
  return NULL;
}

static void
start_portal (void)
{
  static const GDBusInterfaceVTable vtable = { .method_call = answer };
  static GDBusConnection *bus;
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interface_xml, NULL);
  GMainContext *context = g_main_context_new ();

  g_main_context_push_thread_default (context);
  bus = g_dbus_connection_new_for_address_sync (g_getenv ("DBUS_SESSION_BUS_ADDRESS"),
                                                G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                    G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                NULL, NULL, NULL);
  g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[0], &vtable, NULL, NULL,
                                     NULL);
  g_dbus_connection_register_object (bus, REQUEST_PATH, node->interfaces[1], &vtable, NULL, NULL,
                                     NULL);
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", "org.freedesktop.portal.Desktop", 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1,
      NULL, NULL);
  g_assert_nonnull (reply);
  g_main_context_pop_thread_default (context);
  g_thread_unref (g_thread_new ("portal", serve, context));
}

static void
test_unsaved_tries_inhibit (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  g_assert_cmpint (g_atomic_int_get (&n_inhibitors), ==, 0);
  sw_test_add_try (sw_app_get_search (), &SW_PATTERN (0, 1, 2, 5));
  SW_WAIT_UNTIL (g_atomic_int_get (&n_inhibitors) == 1);
  sw_test_take_back_try (sw_app_get_search ());
  SW_WAIT_UNTIL (g_atomic_int_get (&n_inhibitors) == 0);

  sw_test_add_try (sw_app_get_search (), &SW_PATTERN (0, 1, 2, 5));
  SW_WAIT_UNTIL (g_atomic_int_get (&n_inhibitors) == 1);
  sw_user_press_keys ("Control_L+w");
  sw_user_press ("Discard");
  SW_WAIT_UNTIL (g_atomic_int_get (&n_inhibitors) == 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sw_session_begin ();
  start_portal ();
  /* GTK would otherwise look for a portal that the bus can start. */
  g_setenv ("GDK_DEBUG", "portals", TRUE);
  sw_app_start (SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/logout/unsaved-tries-inhibit", SW_SCREEN_DESKTOP, test_unsaved_tries_inhibit);
  return sw_app_run_tests ();
}
