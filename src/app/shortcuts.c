#include "app/shortcuts.h"

#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

typedef struct {
  const char *title;
  /* A heading has none. */
  const char *triggers;
  /* NULL where a widget, or another row, handles the key. */
  const char *action;
  const char *target;
} Shortcut;

static const Shortcut shortcuts[] = {
  { .title = N_ ("On the board") },
  { N_ ("Move between dots"), "Left|Right|Up|Down", NULL, NULL },
  { N_ ("Start or end a line"), "space|Return", NULL, NULL },
  { N_ ("Erase the lines at a dot"), "Delete", NULL, NULL },
  { N_ ("Cancel, or go back"), "Escape", NULL, NULL },
  { .title = N_ ("On Solve") },
  { N_ ("New shape"), "<Control>n", NULL, NULL },
  { N_ ("Clues"), "F9", "win.panel-open", NULL },
  { N_ ("Type a shape"), "<Control>l", "win.type-shape", NULL },
  { N_ ("Paste a shape"), "<Control>v", "win.paste", NULL },
  { .title = N_ ("On Recover") },
  { N_ ("New search"), "<Control>n", "win.new", NULL },
  { N_ ("The pattern on show was wrong"), "<Control>t", NULL, NULL },
  { .title = N_ ("The page in view") },
  { N_ ("Undo"), "<Control>z", "win.undo", NULL },
  { N_ ("Redo"), "<Control><Shift>z|<Control>y", "win.redo", NULL },
  { N_ ("Back"), "<Alt>Left", "win.back", NULL },
  { N_ ("Copy"), "<Control>c", "win.copy", NULL },
  { N_ ("Save"), "<Control>s", "win.save", NULL },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as", NULL },
  { N_ ("Export"), "<Control>e", "win.export", NULL },
  { N_ ("Print"), "<Control>p", "win.print", NULL },
  { .title = N_ ("General") },
  { N_ ("Open"), "<Control>o", "win.open", NULL },
  { N_ ("Go to Solve"), "<Alt>1", "win.page", "solve" },
  { N_ ("Go to Recover"), "<Alt>2", "win.page", "recover" },
  { N_ ("Go to Rate"), "<Alt>3", "win.page", "rate" },
  { N_ ("Go to Count"), "<Alt>4", "win.page", "count" },
  { N_ ("Main menu"), "F10", NULL, NULL },
  { N_ ("Help"), "F1", "app.help", NULL },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts", NULL },
  { N_ ("Close the window"), "<Control>w", "win.close", NULL },
  { N_ ("Quit"), "<Control>q", "app.quit", NULL },
};

/* Not application accelerators, which would take Ctrl+Z and Ctrl+V away from a text entry. */
void
sw_shortcuts_install (GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    const Shortcut *entry = &shortcuts[i];

    if (entry->action == NULL)
      continue;

    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (entry->triggers),
                                              gtk_named_action_new (entry->action));
    if (entry->target != NULL)
      gtk_shortcut_set_arguments (shortcut, g_variant_new_string (entry->target));
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  gtk_widget_add_controller (window, controller);
}

static GtkWidget *
make_row (const Shortcut *shortcut, GdkDisplay *display)
{
  g_autoptr (GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string (shortcut->triggers);
  g_autofree char *keys = gtk_shortcut_trigger_to_label (trigger, display);
  AdwActionRow *row = sw_row_new (_ (shortcut->title), NULL);

  gtk_widget_add_css_class (sw_row_add_value (row, keys), "heading");
  return GTK_WIDGET (row);
}

/* Plain rows: the old shortcuts window is deprecated, and the new dialog is too new. */
void
sw_shortcuts_show (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = sw_builder_new ("shortcuts");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].triggers == NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
      adw_preferences_page_add (page, group);
    } else {
      adw_preferences_group_add (
          group, make_row (&shortcuts[i], gtk_widget_get_display (GTK_WIDGET (parent))));
    }
  }

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
