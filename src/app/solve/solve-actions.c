#include "app/solve/solve-actions.h"

#include "app/widgets/actions.h"

static void
new_shape (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const SwQuery *query = sw_workspace_get_query (workspace);
  const SwQuery blank = sw_query_on_grid (query->grid, query->rules);

  sw_document_set_query (sw_workspace_get_document (workspace), &blank);
  sw_workspace_set_panel_open (workspace, FALSE);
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

/* Turns "exactly these dots" into "no others", which is what a shorter length suggests. */
static void
loosen_only (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  SwQuery query = *sw_workspace_get_query (workspace);

  query.clues.within = query.clues.only;
  query.clues.only = 0;
  sw_document_set_query (sw_workspace_get_document (workspace), &query);
}

static void
remove_clues_at_fault (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  SwQuery query = *sw_workspace_get_query (workspace);

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (sw_clue_set_has (sw_workspace_get_answer (workspace)->clues_at_fault, clue))
      sw_clues_remove (&query.clues, clue);
  sw_document_set_query (sw_workspace_get_document (workspace), &query);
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
  sw_solver_restart (sw_workspace_get_solver (workspace), sw_workspace_get_view (workspace)->order);
}

static void
close_way (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  sw_workspace_choose (workspace, NULL);
}

void
sw_solve_actions_install (GtkApplicationWindow *window, SwWorkspace *workspace)
{
  static const char *const view_properties[] = { "pen", "order", "panel-open", "typing" };
  static const GActionEntry entries[] = {
    { .name = "close-way", .activate = close_way },
    { .name = "keep-last-stroke", .activate = keep_last_stroke },
    { .name = "loosen-only", .activate = loosen_only },
    { .name = "new-shape", .activate = new_shape },
    { .name = "remove-clues-at-fault", .activate = remove_clues_at_fault },
    { .name = "search-again", .activate = search_again },
    { .name = "type-shape", .activate = type_shape },
  };

  g_return_if_fail (GTK_IS_APPLICATION_WINDOW (window) && SW_IS_WORKSPACE (workspace));

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries),
                                   workspace);
  for (guint i = 0; i < G_N_ELEMENTS (view_properties); i++)
    sw_action_add_for_property (G_ACTION_MAP (window), view_properties[i], G_OBJECT (workspace),
                                view_properties[i]);
}
