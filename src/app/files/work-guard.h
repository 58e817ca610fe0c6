/* Stands between the user and the loss of one document's work. It saves the document, asks before
 * anything would lose what is in it, and holds up logging out meanwhile.
 *
 * Emits "deleted" (GFile *) once the document's file has been deleted. */
#pragma once

#include "app/files/work-questions.h"

/* What follows a change that the guard has let through. */
typedef void (*SwGuardedFunc) (GtkWindow *window);

#define SW_TYPE_WORK_GUARD (sw_work_guard_get_type ())
G_DECLARE_FINAL_TYPE (SwWorkGuard, sw_work_guard, SW, WORK_GUARD, GObject)

/* `window` is borrowed, and must outlive it. Returns: (transfer full) */
SwWorkGuard *sw_work_guard_new (GtkWindow *window, SwDocument *document);

void sw_work_guard_save (SwWorkGuard *self);
void sw_work_guard_save_as (SwWorkGuard *self);
/* Asks first. */
void sw_work_guard_delete_file (SwWorkGuard *self);

/* Whether closing now would lose nothing, without a look at the file. */
gboolean sw_work_guard_is_clear (SwWorkGuard *self);
/* Each of these waits for every save and asks if need be. It then calls `then` (nullable), unless
 * the user has cancelled or a save has failed. */
void sw_work_guard_close (SwWorkGuard *self, SwGuardedFunc then);
/* Replaces the document with a copy of `work`, which `file` (nullable) holds. */
void sw_work_guard_open (SwWorkGuard *self, GFile *file, const SwWork *work);
void sw_work_guard_start_anew (SwWorkGuard *self);
/* Starts new work on `grid`. The phone's count and wait carry over. */
void sw_work_guard_change_grid (SwWorkGuard *self, const SwGrid *grid, SwGuardedFunc then);
