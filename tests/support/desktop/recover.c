#include "support/desktop/recover.h"

#include "app/recover/question-card.h"
#include "app/recover/recover-page.h"

static const char NOTIFICATIONS[] =
    "<node><interface name='org.freedesktop.Notifications'>"
    "<method name='Notify'><arg type='s'/><arg type='u'/><arg type='s'/><arg type='s'/>"
    "<arg type='s'/><arg type='as'/><arg type='a{sv}'/><arg type='i'/>"
    "<arg type='u' direction='out'/></method>"
    "<method name='CloseNotification'><arg type='u'/></method>"
    "</interface></node>";

static char *notification;

static void
take_notification (GDBusConnection *bus, const char *sender, const char *path,
                   const char *interface, const char *method, GVariant *arguments,
                   GDBusMethodInvocation *call, gpointer user_data)
{
  const gboolean is_new = g_str_equal (method, "Notify");
  const char *title;
  const char *body;

  g_clear_pointer (&notification, g_free);
  if (is_new) {
    g_variant_get_child (arguments, 3, "&s", &title);
    g_variant_get_child (arguments, 4, "&s", &body);
    notification = g_strjoin ("\n", title, body, NULL);
  }
  g_dbus_method_invocation_return_value (call, is_new ? g_variant_new ("(u)", 1) : NULL);
}

void
sw_recover_serve_notifications (void)
{
  static const GDBusInterfaceVTable methods = { .method_call = take_notification };
  static gboolean is_serving;

  if (is_serving)
    return;

  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (NOTIFICATIONS, NULL);

  is_serving = TRUE;
  g_dbus_connection_register_object (bus, "/org/freedesktop/Notifications", node->interfaces[0],
                                     &methods, NULL, NULL, NULL);
  g_bus_own_name_on_connection (bus, node->interfaces[0]->name, G_BUS_NAME_OWNER_FLAGS_NONE, NULL,
                                NULL, NULL, NULL);
}

const char *
sw_recover_get_notification (void)
{
  return notification;
}

SwRecovery *
sw_recover_get_model (void)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (GTK_WIDGET (sw_app_get_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (SW_IS_RECOVER_PAGE (widgets->pdata[i]))
      return sw_recover_view_get_recovery (widgets->pdata[i]);
  g_assert_not_reached ();
}

const SwWork *
sw_recover_get_work (void)
{
  return sw_document_get_work (sw_app_get_search ());
}

SwPhoneStatus
sw_recover_get_status (void)
{
  return sw_log_get_status (&sw_recover_get_work ()->log, sw_now ());
}

void
sw_recover_open (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  sw_recover_serve_notifications ();
  sw_user_press ("Recover");
  sw_widgets_find ("Steps");
}

void
sw_recover_guess (const char *dots, const char *verdict)
{
  sw_user_draw ("Guess", dots);
  sw_user_press (verdict);
}

void
sw_recover_start_trying (void)
{
  sw_recover_open ();
  sw_user_press ("2 Memory");
  sw_recover_guess ("0-2-6-7", "Yes, It Failed");
  sw_user_press ("Find My Pattern");
  sw_recover_wait_for_next ();
}

SwPattern
sw_recover_wait_for_next (void)
{
  SW_WAIT_UNTIL (!sw_recovery_is_busy (sw_recover_get_model ()));
  sw_widgets_settle ();
  return sw_app_get_scene (sw_widgets_find ("Try this next. *"))->pattern;
}

void
sw_recover_choose_topic (SwTopic topic)
{
  sw_user_press ("Add a Detail…");
  sw_user_press (sw_describe_open_topic (topic));
}
