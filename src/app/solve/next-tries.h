/* The waits before a phone's coming tries. `n_ahead` is 0 for the next one. */
#pragma once

#include "core/query.h"

gboolean sw_next_try_is_allowed (const SwQuery *query, guint n_ahead);
/* "No wait", "Wait 5 minutes". Returns: (transfer full) */
char *sw_next_try_describe_wait (const SwQuery *query, guint n_ahead);
