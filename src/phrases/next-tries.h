/* The waits before a phone's coming tries. `n_ahead` is 0 for the next one. */
#pragma once

#include "core/query.h"

gboolean sw_next_try_is_allowed (const SwQuery *query, guint n_ahead);
/* "No wait", "Wait 5 minutes". Returns: (transfer full) */
char *sw_next_try_describe_wait (const SwQuery *query, guint n_ahead);
/* The same, to go beside a way. Returns: (transfer full) (nullable): NULL until a try is wrong. */
char *sw_next_try_caption (const SwQuery *query, guint n_ahead);
/* A sentence on what too many tries may cost. Returns: (transfer none) */
const char *sw_next_try_warn (void);
