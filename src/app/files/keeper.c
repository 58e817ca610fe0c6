#include "app/files/keeper.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"
#include "saved/saved-file.h"

#include <glib/gi18n.h>

/* What the user was doing when asked about unsaved work. */
typedef enum {
  INTENT_NONE,
  INTENT_CLOSE,
  INTENT_LOAD,
} Intent;

struct _SwKeeper {
  GObject parent_instance;

  GtkWindow *window;
  SwWorkspace *workspace;
  SwDocument *document;
  SwRunner *runner;

  Intent intent;
  GFile *file_to_load;
  SwQuery query_to_load;
};

G_DEFINE_FINAL_TYPE (SwKeeper, sw_keeper, G_TYPE_OBJECT)

typedef struct {
  SwJob parent;
  GFile *file;
  SwQuery query;
} SaveJob;

static void
go_ahead (SwKeeper *self)
{
  const Intent intent = self->intent;

  self->intent = INTENT_NONE;
  if (intent == INTENT_LOAD)
    sw_document_load (self->document, self->file_to_load, &self->query_to_load);
  else if (intent == INTENT_CLOSE)
    gtk_window_destroy (self->window);
}

static gboolean
run_save (SwJob *job, const SwMonitor *monitor, GError **error)
{
  const SaveJob *save = (SaveJob *) job;

  return sw_saved_file_save (&save->query, save->file, monitor->cancellable, error);
}

static void
finish_save (SwJob *job, GObject *owner, const GError *error)
{
  const SaveJob *save = (SaveJob *) job;
  SwKeeper *self = SW_KEEPER (owner);

  if (error != NULL) {
    self->intent = INTENT_NONE;
    sw_widget_show_failure (GTK_WIDGET (self->window), _ ("Could Not Save"), error->message);
    return;
  }

  sw_document_set_file (self->document, save->file, &save->query);
  sw_workspace_give_notice (self->workspace, _ ("Saved"));
  go_ahead (self);
}

static void
clear_save (SwJob *job)
{
  SaveJob *save = (SaveJob *) job;

  g_object_unref (save->file);
  sw_query_clear (&save->query);
}

static void
save_to (GObject *owner, GFile *file)
{
  static const SwJobType type = { sizeof (SaveJob), run_save, finish_save, clear_save };
  SwKeeper *self = SW_KEEPER (owner);

  if (file == NULL) {
    self->intent = INTENT_NONE;
    return;
  }

  SaveJob *job = (SaveJob *) sw_job_new (&type);
  job->file = g_object_ref (file);
  sw_query_assign (&job->query, sw_document_get_query (self->document));
  sw_runner_start (self->runner, &job->parent);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer keeper)
{
  SwKeeper *self = keeper;
  GFile *file = sw_document_get_file (self->document);
  g_autofree char *name = file != NULL ? sw_file_get_display_name (file)
                                       : g_strconcat (_ ("My shape"), ".swipeways", NULL);

  sw_compat_choose_file (self->window, &(SwFileRequest){ _ ("Save"), name, NULL }, save_to, keeper);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer keeper)
{
  GFile *file = sw_document_get_file (SW_KEEPER (keeper)->document);

  if (file != NULL)
    save_to (keeper, file);
  else
    save_as (action, parameter, keeper);
}

static void
on_response (SwKeeper *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save (NULL, NULL, self);
  else if (g_str_equal (response, "discard"))
    go_ahead (self);
  else
    self->intent = INTENT_NONE;
}

static void
ask (SwKeeper *self, Intent intent)
{
  const gboolean has_file = sw_document_get_file (self->document) != NULL;
  const gboolean already_asking = self->intent != INTENT_NONE;

  self->intent = intent;
  if (already_asking)
    return;

  SwAlert *alert = sw_compat_alert_new (
      has_file ? _ ("Save Changes?") : _ ("Save Your Tried List?"),
      has_file ? _ ("The file has changes that will be lost unless you save them.")
               : _ ("The patterns you have tried will be forgotten unless you save them."),
      NULL, _ ("_Cancel"));
  sw_compat_alert_add_response (alert, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  sw_compat_alert_add_response (alert, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  sw_signal_follow (alert, "response", on_response, self);
  sw_compat_alert_present (alert, GTK_WIDGET (self->window));
}

static void
sw_keeper_dispose (GObject *object)
{
  SwKeeper *self = SW_KEEPER (object);

  g_clear_object (&self->runner);
  g_clear_object (&self->file_to_load);
  sw_query_clear (&self->query_to_load);

  G_OBJECT_CLASS (sw_keeper_parent_class)->dispose (object);
}

static void
sw_keeper_class_init (SwKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_keeper_dispose;
}

static void
sw_keeper_init (SwKeeper *self)
{
  self->runner = sw_runner_new (G_OBJECT (self));
}

SwKeeper *
sw_keeper_new (GtkApplicationWindow *window, SwWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { .name = "save", .activate = save },
    { .name = "save-as", .activate = save_as },
  };
  SwKeeper *self = g_object_new (SW_TYPE_KEEPER, NULL);

  self->window = GTK_WINDOW (window);
  self->workspace = workspace;
  self->document = sw_workspace_get_document (workspace);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}

gboolean
sw_keeper_may_close (SwKeeper *self)
{
  /* Closing would cancel a save that is under way. */
  if (sw_runner_is_busy (self->runner))
    self->intent = INTENT_CLOSE;
  else if (sw_document_has_unsaved_work (self->document))
    ask (self, INTENT_CLOSE);
  else
    return TRUE;

  return FALSE;
}

void
sw_keeper_load (SwKeeper *self, GFile *file, const SwQuery *query)
{
  g_set_object (&self->file_to_load, file);
  sw_query_assign (&self->query_to_load, query);

  if (sw_runner_is_busy (self->runner))
    self->intent = INTENT_LOAD;
  else if (sw_document_has_unsaved_work (self->document))
    ask (self, INTENT_LOAD);
  else
    sw_document_load (self->document, file, query);
}
