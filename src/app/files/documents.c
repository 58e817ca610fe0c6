#include "app/files/documents.h"

#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/widgets/actions.h"

#include <glib/gi18n.h>

enum {
  SMALLEST_OFFERED_SIDE = 3,
  N_KINDS = SW_WORK_SEARCH + 1,
};

struct _SwDocuments {
  GObject parent_instance;

  GtkWidget *window;
  /* By SwWorkKind. */
  SwDocument *documents[N_KINDS];
  SwWorkGuard *guards[N_KINDS];
  SwWorkKind in_view;
  /* Of that document, as last seen. */
  const SwGrid *grid;
};

G_DEFINE_FINAL_TYPE (SwDocuments, sw_documents, G_TYPE_OBJECT)

static void
update_actions (SwDocuments *self)
{
  const SwQuery *query = sw_document_get_query (self->documents[self->in_view]);
  const SwGrid *grid = query->grid;

  /* A file may hold a grid that the menu does not offer. */
  sw_action_set_state (self->window, "grid",
                       g_variant_new_int32 (grid->rows == grid->columns ? (int) grid->rows : 0));
  sw_action_set_enabled (self->window, "lineage-rules", sw_rules_differ_on (grid));
  sw_action_set_state (self->window, "lineage-rules",
                       g_variant_new_boolean (query->rules == SW_RULES_LINEAGE));
  sw_action_set_enabled (self->window, "delete-file",
                         sw_document_get_file (self->documents[SW_WORK_SEARCH]) != NULL);
}

/* A grid that the user came to, other than by opening a file, is also the next window's; and the
 * other document's, if that has not been begun. */
static void
follow_document (SwDocuments *self)
{
  SwDocument *document = self->documents[self->in_view];
  const SwWorkKind other = self->in_view == SW_WORK_SEARCH ? SW_WORK_PUZZLE : SW_WORK_SEARCH;
  const SwGrid *grid = sw_document_get_query (document)->grid;
  const gboolean was_chosen = grid != self->grid && sw_document_get_file (document) == NULL &&
                              grid->rows == grid->columns && grid->rows >= SMALLEST_OFFERED_SIDE;

  self->grid = grid;
  update_actions (self);
  if (!was_chosen)
    return;

  g_settings_set_int (sw_preferences_get (), "grid-size", (int) grid->rows);
  if (sw_document_is_blank (self->documents[other]) &&
      !sw_document_can_undo (self->documents[other]))
    sw_work_guard_change_grid (self->guards[other], grid, NULL);
}

static void
change_grid (GSimpleAction *action, GVariant *side, gpointer documents)
{
  SwDocuments *self = documents;
  SwDocument *document = self->documents[self->in_view];
  const SwQuery *query = sw_document_get_query (document);
  const int n = g_variant_get_int32 (side);

  if (n < SMALLEST_OFFERED_SIDE || n > SW_MAX_SIDE || sw_grid_get (n, n) == query->grid)
    return;

  const SwGrid *grid = sw_grid_get (n, n);
  if (self->in_view == SW_WORK_SEARCH || sw_document_get_file (document) != NULL) {
    sw_work_guard_change_grid (self->guards[self->in_view], grid, NULL);
    return;
  }

  /* A drawing that has no file needs no question, since Undo brings it back. */
  const gboolean was_blank = sw_document_is_blank (document);
  const SwQuery blank =
      sw_query_on_grid (grid, sw_rules_differ_on (grid) ? query->rules : SW_RULES_STRICT);
  sw_document_set_query (document, &blank);
  if (!was_blank)
    /* Translators: Solve is a page. */
    sw_give_notice_with_button (self->window, _ ("The new grid cleared the shape on Solve"),
                                _ ("_Undo"), "win.undo-puzzle");
}

/* "win.undo" belongs to the page in view, which need not be Solve. */
static void
undo_puzzle (GSimpleAction *action, GVariant *parameter, gpointer documents)
{
  sw_document_undo (SW_DOCUMENTS (documents)->documents[SW_WORK_PUZZLE]);
}

static void
change_rules (GSimpleAction *action, GVariant *state, gpointer documents)
{
  SwDocuments *self = documents;
  SwQuery query = *sw_document_get_query (self->documents[self->in_view]);

  query.rules = g_variant_get_boolean (state) ? SW_RULES_LINEAGE : SW_RULES_STRICT;
  sw_document_set_query (self->documents[self->in_view], &query);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer documents)
{
  SwDocuments *self = documents;

  sw_work_guard_save (self->guards[self->in_view]);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer documents)
{
  SwDocuments *self = documents;

  sw_work_guard_save_as (self->guards[self->in_view]);
}

static void
start_new_search (GSimpleAction *action, GVariant *parameter, gpointer documents)
{
  SwDocuments *self = documents;

  gtk_widget_activate_action (self->window, "win.page", "s", "recover");
  sw_work_guard_start_anew (self->guards[SW_WORK_SEARCH]);
}

static void
delete_file (GSimpleAction *action, GVariant *parameter, gpointer documents)
{
  sw_work_guard_delete_file (SW_DOCUMENTS (documents)->guards[SW_WORK_SEARCH]);
}

static void
sw_documents_dispose (GObject *object)
{
  SwDocuments *self = SW_DOCUMENTS (object);

  for (guint kind = 0; kind < N_KINDS; kind++) {
    g_clear_object (&self->guards[kind]);
    g_clear_object (&self->documents[kind]);
  }

  G_OBJECT_CLASS (sw_documents_parent_class)->dispose (object);
}

static void
sw_documents_class_init (SwDocumentsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_documents_dispose;
}

static void
sw_documents_init (SwDocuments *self)
{
}

SwDocuments *
sw_documents_new (GtkApplicationWindow *window)
{
  g_return_val_if_fail (GTK_IS_APPLICATION_WINDOW (window), NULL);

  static const GActionEntry entries[] = {
    { .name = "delete-file", .activate = delete_file },
    { .name = "grid", .parameter_type = "i", .state = "3", .change_state = change_grid },
    { .name = "lineage-rules", .state = "false", .change_state = change_rules },
    { .name = "new-search", .activate = start_new_search },
    { .name = "save", .activate = save },
    { .name = "save-as", .activate = save_as },
    { .name = "undo-puzzle", .activate = undo_puzzle },
  };
  SwDocuments *self = g_object_new (SW_TYPE_DOCUMENTS, NULL);
  const int side = g_settings_get_int (sw_preferences_get (), "grid-size");

  self->window = GTK_WIDGET (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  for (SwWorkKind kind = SW_WORK_PUZZLE; kind <= SW_WORK_SEARCH; kind++) {
    self->documents[kind] = sw_document_new (kind, sw_grid_get (side, side));
    self->guards[kind] = sw_work_guard_new (GTK_WINDOW (window), self->documents[kind]);
    sw_signal_follow (self->documents[kind], "changed", follow_document, self);
    sw_signal_follow (self->documents[kind], "notify::file", update_actions, self);
  }
  return self;
}

SwDocument *
sw_documents_get (SwDocuments *self, SwWorkKind kind)
{
  return self->documents[kind];
}

SwWorkGuard *
sw_documents_get_guard (SwDocuments *self, SwWorkKind kind)
{
  return self->guards[kind];
}

void
sw_documents_set_in_view (SwDocuments *self, SwWorkKind kind, gboolean is_shown)
{
  g_return_if_fail (SW_IS_DOCUMENTS (self));

  self->in_view = kind;
  self->grid = sw_document_get_query (self->documents[kind])->grid;
  sw_action_set_enabled (self->window, "save", is_shown);
  sw_action_set_enabled (self->window, "save-as", is_shown);
  update_actions (self);
}

gboolean
sw_documents_hold_file (SwDocuments *self, GFile *file)
{
  return sw_is_same_file (file, sw_document_get_file (self->documents[SW_WORK_PUZZLE])) ||
         sw_is_same_file (file, sw_document_get_file (self->documents[SW_WORK_SEARCH]));
}
