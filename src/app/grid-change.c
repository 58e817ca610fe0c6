#include "app/grid-change.h"

#include "app/compat.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"

#include <glib/gi18n.h>

enum {
  SMALLEST_OFFERED_SIDE = 3,
};

/* The dialog is modal, so the workspace outlives it. */
typedef struct {
  SwWorkspace *workspace;
  const SwGrid *grid;
} Change;

static void
apply (const Change *change)
{
  SwDocument *document = sw_workspace_get_document (change->workspace);
  const gboolean clears_shape = !sw_document_is_blank (document);

  sw_document_set_grid (document, change->grid);
  g_settings_set_int (sw_preferences_get (), "grid-size", (int) change->grid->rows);
  if (clears_shape)
    sw_workspace_give_notice (change->workspace, _ ("Undo on Solve brings your shape back"));
}

void
sw_change_grid (GtkWidget *parent, SwWorkspace *workspace, guint side)
{
  const SwQuery *query = sw_workspace_get_query (workspace);

  if (side < SMALLEST_OFFERED_SIDE || side > SW_MAX_SIDE || sw_grid_get (side, side) == query->grid)
    return;

  const Change change = { workspace, sw_grid_get (side, side) };
  if (sw_query_get_n_tried (query) == 0) {
    apply (&change);
    return;
  }

  SwAlert *alert = sw_compat_alert_new (
      _ ("Clear Your Tried List?"),
      _ ("The patterns you have tried belong to this grid, so changing it clears them. To keep them, cancel and save first."),
      NULL, _ ("_Cancel"));
  sw_compat_alert_add_response (alert, "change", _ ("Change _Grid"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_data (alert, "response::change", G_CALLBACK (apply),
                         g_memdup2 (&change, sizeof change), sw_closure_free_data,
                         G_CONNECT_SWAPPED);
  sw_compat_alert_present (alert, parent);
}
