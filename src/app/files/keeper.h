/* Saves the document, and asks before unsaved work would be lost. It adds the actions "save"
 * and "save-as". */
#pragma once

#include "app/model/workspace.h"

#include <gtk/gtk.h>

#define SW_TYPE_KEEPER (sw_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SwKeeper, sw_keeper, SW, KEEPER, GObject)

/* Both arguments are borrowed, and must outlive it. Returns: (transfer full) */
SwKeeper *sw_keeper_new (GtkApplicationWindow *window, SwWorkspace *workspace);
/* If it returns FALSE it has asked the user, and closes the window itself if they agree. */
gboolean sw_keeper_may_close (SwKeeper *self);
/* Replaces the document with a copy of what `file` holds, after asking if need be. */
void sw_keeper_load (SwKeeper *self, GFile *file, const SwQuery *query);
