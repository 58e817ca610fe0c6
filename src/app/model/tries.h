/* How far a phone has gone towards locking its owner out. Emits "changed". */
#pragma once

#include "app/model/document.h"
#include "rating/waits.h"

#define SW_TYPE_TRIES (sw_tries_get_type ())
G_DECLARE_FINAL_TYPE (SwTries, sw_tries, SW, TRIES, GObject)

/* Returns: (transfer full) */
SwTries *sw_tries_new (SwDocument *document);

/* It rises and falls with the document's tried list, from wherever it was last set. */
guint sw_tries_get_n_wrong (SwTries *self);
void sw_tries_set_n_wrong (SwTries *self, guint n_wrong);
SwSchedule sw_tries_get_schedule (SwTries *self);
void sw_tries_set_schedule (SwTries *self, SwSchedule schedule);

/* "No wait", "Wait 5 minutes", for the try that is `n_ahead` after the next one.
 * Returns: (transfer full) */
char *sw_tries_describe_wait (SwTries *self, guint n_ahead);
gboolean sw_tries_is_allowed (SwTries *self, guint n_ahead);
