/* The base of a widget that shows part of a workspace. Its parent's template binds its "workspace"
 * and its "form", as ui/board-pane.ui does for the chips. Its own template can then look up those,
 * and the read-only "tight": see sw_pane_is_tight(). What a template cannot bind, the widget
 * refreshes through sw_pane_watch().
 *
 * `pane` is an instance of any subclass. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/adaptive.h"
#include "app/widgets/width-first-bin.h"

#define SW_TYPE_PANE (sw_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwPane, sw_pane, SW, PANE, SwWidthFirstBin)

struct _SwPaneClass {
  SwWidthFirstBinClass parent_class;
};

/* Returns: (transfer none): NULL until it is bound, which is after the pane's init function. */
SwWorkspace *sw_pane_get_workspace (gpointer pane);
/* A pane keeps its first workspace for life. */
void sw_pane_set_workspace (gpointer pane, SwWorkspace *workspace);
SwForm sw_pane_get_form (gpointer pane);
/* Whether rows must be given up for lack of height. */
gboolean sw_pane_is_tight (gpointer pane);

#define sw_pane_get_document(pane) sw_workspace_get_document (sw_pane_get_workspace (pane))
#define sw_pane_get_query(pane) sw_workspace_get_query (sw_pane_get_workspace (pane))
#define sw_pane_get_answer(pane) sw_workspace_get_answer (sw_pane_get_workspace (pane))
#define sw_pane_get_chosen(pane) sw_workspace_get_chosen (sw_pane_get_workspace (pane))
#define sw_pane_get_view(pane) sw_workspace_get_view (sw_pane_get_workspace (pane))

/* For a pane's init function. Calls `method (pane)` when the workspace is bound, and then whenever
 * one of the things named changes: a property of the pane, such as "form", or a property or signal
 * of the workspace, such as "workspace.chosen". */
#define sw_pane_watch(pane, method, ...)                                                           \
  sw_pane_watch_names (pane, G_CALLBACK (method), (const char *const[]){ __VA_ARGS__, NULL })
void sw_pane_watch_names (gpointer pane, GCallback method, const char *const *names);
