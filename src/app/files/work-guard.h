/* Stands between the user and the loss of their work. It asks before a close, an opened file or a
 * new grid would lose any, and holds up logging out. It adds the actions "save",
 * "save-as", "delete-file" and "undo-grid", and stores the grid for the next start. */
#pragma once

#include "app/model/workspace.h"
#include "app/notice-area.h"

#include <gtk/gtk.h>

#define SW_TYPE_WORK_GUARD (sw_work_guard_get_type ())
G_DECLARE_FINAL_TYPE (SwWorkGuard, sw_work_guard, SW, WORK_GUARD, GObject)

/* All arguments are borrowed, and must outlive it. Returns: (transfer full) */
SwWorkGuard *sw_work_guard_new (GtkApplicationWindow *window, SwWorkspace *workspace,
                                SwNoticeArea *notices);

/* If it returns FALSE, it closes the window itself once nothing would be lost unasked. */
gboolean sw_work_guard_may_close (SwWorkGuard *self);
/* Replaces the document with a copy of `query`, which `file` holds, after asking if need be. */
void sw_work_guard_load (SwWorkGuard *self, GFile *file, const SwQuery *query);
/* Starts new work on `grid`, after asking if need be. */
void sw_work_guard_change_grid (SwWorkGuard *self, const SwGrid *grid);
