/* Telling in advance that an exact count cannot finish. */
#pragma once

#include "search/memo.h"

/* Whether samples show that sw_count_from(), from the root, would need far more than `max_work`
 * steps or than a memo of `memo_size` holds. It is seeded, and when in doubt it says FALSE. */
gboolean sw_count_is_hopeless (const SwPlan *plan, gint64 max_work, SwMemoSize memo_size,
                               const SwMonitor *monitor);
