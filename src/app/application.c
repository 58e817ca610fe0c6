#include "config.h"

#include "app/application.h"

#include "app/compat.h"
#include "app/files/importer.h"
#include "app/help.h"
#include "app/model/preferences.h"
#include "app/widgets/workarounds.h"
#include "app/window.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>
#include <stdlib.h>

struct _SwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (SwApplication, sw_application, ADW_TYPE_APPLICATION)

/* By closing each window, so that it can ask about unsaved work. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window == NULL)
    return;

  sw_compat_show_about (
      window, "application-name", "Swipeways", "application-icon", SW_APPLICATION_ID, "version",
      SW_VERSION, "developer-name", _ ("The Swipeways authors"), "license-type",
      GTK_LICENSE_MIT_X11, "comments",
      _ ("Finds every way to draw an unlock pattern. It never talks to a phone, and stores nothing you draw unless you save it.\n\nHow people draw patterns comes from patterns that Timothy Forman and Adam Aviv compiled from earlier studies for “Double Patterns” (ACSAC 2020)."),
      "translator-credits", _ ("translator-credits"), NULL);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (!SW_IS_WINDOW (window))
    return;

  g_autoptr (GVariant) page = g_action_group_get_action_state (G_ACTION_GROUP (window), "page");

  sw_help_show (window, g_variant_get_string (page, NULL));
}

/* The first look-up reads the icon theme, and the first SVG icon loads a renderer. This does both
 * while the main thread builds the window. Look-ups, alone of a theme's calls, suit any thread. */
static void
warm_up_icons (GTask *task, gpointer theme, gpointer task_data, GCancellable *cancellable)
{
  g_object_unref (gtk_icon_theme_lookup_icon (theme, "solve-symbolic", NULL, 16, 1,
                                              GTK_TEXT_DIR_LTR, GTK_ICON_LOOKUP_PRELOAD));
  g_task_return_boolean (task, TRUE);
}

static void
sw_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { .name = "about", .activate = show_about },
    { .name = "help", .activate = show_help },
    { .name = "quit", .activate = quit },
  };

  sw_disable_core_dumps ();
  G_APPLICATION_CLASS (sw_application_parent_class)->startup (application);

  g_autoptr (GTask) warm_up =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);
  g_task_run_in_thread (warm_up, warm_up_icons);

  g_action_map_add_action (G_ACTION_MAP (application), sw_preferences_get_naming_action ());
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  sw_install_workarounds ();
  gtk_window_set_default_icon_name (SW_APPLICATION_ID);
}

static void
sw_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  gtk_window_present (window != NULL ? window
                                     : GTK_WINDOW (sw_window_new (GTK_APPLICATION (application))));
}

/* Each in a window of its own, so that no work is pushed aside. */
static void
sw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++) {
    if (sw_raise_holder (GTK_APPLICATION (application), files[i], NULL))
      continue;

    SwWindow *window = sw_window_new (GTK_APPLICATION (application));
    gtk_window_present (GTK_WINDOW (window));
    sw_window_open (window, files[i]);
  }
}

static int
sw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("swipeways %s\n", SW_VERSION);
  return EXIT_SUCCESS;
}

static void
sw_application_class_init (SwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = sw_application_startup;
  application_class->activate = sw_application_activate;
  application_class->open = sw_application_open;
  application_class->handle_local_options = sw_application_handle_local_options;
}

static void
sw_application_init (SwApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}

SwApplication *
sw_application_new (void)
{
  g_set_application_name ("Swipeways");

  return g_object_new (SW_TYPE_APPLICATION, "application-id", SW_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
