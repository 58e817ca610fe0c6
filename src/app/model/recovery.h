/* The search for a forgotten pattern, as the Recover page shows it. What the owner has said is in
 * the document. This adds what follows from that: the ranking, which a worker thread makes, and the
 * passing of a wait. It emits:
 *
 *   "changed"     when anything below may have a new result;
 *   "wait-ended"  when a wait runs out by itself. */
#pragma once

#include "app/model/document.h"
#include "phone/status.h"
#include "recall/recall.h"

#define SW_TYPE_RECOVERY (sw_recovery_get_type ())
G_DECLARE_FINAL_TYPE (SwRecovery, sw_recovery, SW, RECOVERY, GObject)

/* Returns: (transfer full) */
SwRecovery *sw_recovery_new (SwDocument *search);
/* Returns: (transfer none) */
SwDocument *sw_recovery_get_document (SwRecovery *self);
/* From 1. It rises with each change of the document. */
guint sw_recovery_get_revision (SwRecovery *self);

/* Returns: (transfer none) (nullable): the latest ranking. After an edit it stays until the next is
 * ready, so that the page does not flicker, unless that is slow to come. */
const SwRecall *sw_recovery_get_recall (SwRecovery *self);
/* Returns: (transfer none): the memory that the ranking's grounds refer to. */
const SwMemory *sw_recovery_get_ranked_memory (SwRecovery *self);
/* Returns: (transfer none) (nullable): the first of that ranking. */
const SwCandidate *sw_recovery_get_next (SwRecovery *self);
/* Whether a new ranking is on its way. */
gboolean sw_recovery_is_busy (SwRecovery *self);

/* "Not This One", "It Was Wrong" and "It Worked". They do nothing if the next pattern has been
 * dealt with already. The first two return FALSE only if there is no room for it. */
gboolean sw_recovery_skip_next (SwRecovery *self);
gboolean sw_recovery_fail_next (SwRecovery *self);
/* The document does not learn of this, so a mistaken press loses nothing. */
void sw_recovery_accept_next (SwRecovery *self);
/* Returns: (transfer none) (nullable): the pattern that worked, until the document next changes. */
const SwPattern *sw_recovery_get_found (SwRecovery *self);

/* Takes back "It Worked", or else undoes an edit. Straight after a try the owner probably means
 * that, which Undo never removes, so the first call then does nothing and returns FALSE. */
gboolean sw_recovery_undo (SwRecovery *self);
gboolean sw_recovery_can_undo (SwRecovery *self);

/* The clock of a log: seconds since 1970. */
static inline gint64
sw_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}
