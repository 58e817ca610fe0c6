#include "app/files/last-search.h"

#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/widgets/actions.h"

struct _SwLastSearch {
  GObject parent_instance;

  GtkWidget *window;
  SwDocument *document;
  SwImporter *importer;
  /* (nullable): stored once only, so that the next try does not undo "forget-search". */
  GFile *stored;
};

G_DEFINE_FINAL_TYPE (SwLastSearch, sw_last_search, G_TYPE_OBJECT)

static void
update_actions (SwLastSearch *self)
{
  g_autoptr (GFile) last = sw_preferences_get_last_search ();

  sw_action_set_enabled (self->window, "continue",
                         last != NULL &&
                             !sw_is_same_file (last, sw_document_get_file (self->document)));
  sw_action_set_enabled (self->window, "forget-search", last != NULL);
}

static void
follow_file (SwLastSearch *self)
{
  const SwSavedCopy *saved = sw_document_get_saved_copy (self->document);
  gboolean keeps_history;

  g_object_get (gtk_widget_get_settings (self->window), "gtk-recent-files-enabled", &keeps_history,
                NULL);
  if (keeps_history && saved->file != NULL && !sw_is_same_file (saved->file, self->stored) &&
      sw_query_holds_work (&saved->query)) {
    g_set_object (&self->stored, saved->file);
    sw_preferences_set_last_search (saved->file);
  }
  update_actions (self);
}

static void
on_deleted (SwLastSearch *self, GFile *file)
{
  g_autoptr (GFile) last = sw_preferences_get_last_search ();

  g_clear_object (&self->stored);
  if (sw_is_same_file (last, file))
    sw_preferences_set_last_search (NULL);
}

static void
continue_search (GSimpleAction *action, GVariant *parameter, gpointer last_search)
{
  g_autoptr (GFile) last = sw_preferences_get_last_search ();

  if (last != NULL)
    sw_importer_open (SW_LAST_SEARCH (last_search)->importer, last);
}

static void
forget_search (GSimpleAction *action, GVariant *parameter, gpointer last_search)
{
  sw_preferences_set_last_search (NULL);
}

static void
sw_last_search_dispose (GObject *object)
{
  g_clear_object (&SW_LAST_SEARCH (object)->stored);

  G_OBJECT_CLASS (sw_last_search_parent_class)->dispose (object);
}

static void
sw_last_search_class_init (SwLastSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_last_search_dispose;
}

static void
sw_last_search_init (SwLastSearch *self)
{
}

SwLastSearch *
sw_last_search_new (GtkApplicationWindow *window, SwWorkspace *workspace, SwImporter *importer)
{
  static const GActionEntry entries[] = {
    { .name = "continue", .activate = continue_search },
    { .name = "forget-search", .activate = forget_search },
  };
  SwLastSearch *self = g_object_new (SW_TYPE_LAST_SEARCH, NULL);
  SwSaver *saver = sw_workspace_get_saver (workspace);

  self->window = GTK_WIDGET (window);
  self->document = sw_workspace_get_document (workspace);
  self->importer = importer;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  sw_signal_follow (sw_preferences_get (), "changed::last-search", update_actions, self);
  sw_signal_follow (self->document, "notify::file", follow_file, self);
  sw_signal_follow (saver, "saved", follow_file, self);
  sw_signal_follow (saver, "deleted", on_deleted, self);
  update_actions (self);
  return self;
}
