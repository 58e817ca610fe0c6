#include "app/document-actions.h"

#include "app/model/signals.h"
#include "app/widgets/actions.h"

static void
new_shape (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const SwQuery *query = sw_workspace_get_query (workspace);
  const SwQuery blank = sw_query_on_grid (query->grid, query->rules);

  sw_document_set_query (sw_workspace_get_document (workspace), &blank);
  sw_workspace_set_pen (workspace, SW_TOOL_LINE);
}

static void
keep_last_stroke (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  SwDocument *document = sw_workspace_get_document (workspace);
  SwQuery query = *sw_document_get_query (document);

  query.marks = (SwMarks){ .sure = *sw_document_get_last_stroke (document) };
  sw_document_set_query (document, &query);
}

static void
type_shape (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  /* Starts afresh if the entry is already open, which brings the focus back to it. */
  sw_workspace_set_typing (workspace, FALSE);
  sw_workspace_set_typing (workspace, TRUE);
}

static void
search_again (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  sw_solver_restart (sw_workspace_get_solver (workspace));
}

static void
update_actions (GtkApplicationWindow *window, SwDocument *document)
{
  sw_action_set_enabled (window, "keep-last-stroke",
                         !sw_shape_is_empty (sw_document_get_last_stroke (document)));
}

void
sw_document_actions_install (GtkApplicationWindow *window, SwWorkspace *workspace)
{
  static const char *const view_properties[] = {
    "pen", "list", "order", "panel-open", "typing",
  };
  static const GActionEntry entries[] = {
    { .name = "new-shape", .activate = new_shape },
    { .name = "keep-last-stroke", .activate = keep_last_stroke },
    { .name = "type-shape", .activate = type_shape },
    { .name = "search-again", .activate = search_again },
  };
  SwDocument *document = sw_workspace_get_document (workspace);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries),
                                   workspace);
  for (guint i = 0; i < G_N_ELEMENTS (view_properties); i++)
    sw_action_add_for_property (G_ACTION_MAP (window), view_properties[i], G_OBJECT (workspace),
                                view_properties[i]);

  sw_signal_follow (document, "changed", update_actions, window);
  update_actions (window, document);
}
