#include "app/files/last-search.h"

#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/widgets/actions.h"

struct _SwLastSearch {
  GObject parent_instance;

  GtkWidget *window;
  SwDocument *document;
  SwImporter *importer;
};

G_DEFINE_FINAL_TYPE (SwLastSearch, sw_last_search, G_TYPE_OBJECT)

static gboolean
keeps_history (SwLastSearch *self)
{
  gboolean is_enabled;

  g_object_get (gtk_widget_get_settings (self->window), "gtk-recent-files-enabled", &is_enabled,
                NULL);
  return is_enabled;
}

static void
update_actions (SwLastSearch *self)
{
  g_autoptr (GFile) last = sw_preferences_get_last_search ();

  if (last != NULL && !keeps_history (self)) {
    g_clear_object (&last);
    sw_preferences_set_last_search (NULL);
  }
  sw_action_set_enabled (self->window, "continue",
                         last != NULL &&
                             !sw_is_same_file (last, sw_document_get_file (self->document)));
  sw_action_set_enabled (self->window, "forget-search", last != NULL);
}

static void
follow_file (SwLastSearch *self)
{
  GFile *file = sw_document_get_file (self->document);

  if (file != NULL && keeps_history (self))
    sw_preferences_set_last_search (file);
  update_actions (self);
}

static void
on_deleted (SwLastSearch *self, GFile *file)
{
  g_autoptr (GFile) last = sw_preferences_get_last_search ();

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
sw_last_search_class_init (SwLastSearchClass *klass)
{
}

static void
sw_last_search_init (SwLastSearch *self)
{
}

SwLastSearch *
sw_last_search_new (GtkApplicationWindow *window, SwDocuments *documents, SwImporter *importer)
{
  static const GActionEntry entries[] = {
    { .name = "continue", .activate = continue_search },
    { .name = "forget-search", .activate = forget_search },
  };
  SwLastSearch *self = g_object_new (SW_TYPE_LAST_SEARCH, NULL);

  self->window = GTK_WIDGET (window);
  self->document = sw_documents_get (documents, SW_WORK_SEARCH);
  self->importer = importer;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  sw_signal_follow (sw_preferences_get (), "changed::last-search", update_actions, self);
  sw_signal_follow (self->document, "notify::file", follow_file, self);
  sw_signal_follow (gtk_widget_get_settings (self->window), "notify::gtk-recent-files-enabled",
                    update_actions, self);
  sw_signal_follow (sw_documents_get_guard (documents, SW_WORK_SEARCH), "deleted", on_deleted,
                    self);
  update_actions (self);
  return self;
}
