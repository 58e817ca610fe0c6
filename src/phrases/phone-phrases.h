/* What both programs say about a phone's tries and waits, translated. `char *` results are new
 * (transfer full). `now` is the moment of the status, and clock times are in its zone. */
#pragma once

#include "phone/status.h"

/* "Samsung", "From work or school". */
const char *sw_describe_phone_kind (SwPhoneKind kind);
/* The wrong tries so far: "8", "At least 8". */
char *sw_describe_wrong_tries (const SwPhoneStatus *status);
/* The same as a sentence: "The phone has counted at least 8 wrong tries." */
char *sw_describe_count_of_tries (const SwPhoneStatus *status);
/* "Try 9", "Try 9 of 20", "Try 9 or later". */
char *sw_describe_try (const SwPhoneStatus *status);
/* "Many phones allow only 20 tries." Returns: (nullable): NULL where sw_describe_try() says "of
 * 20", and on the older schedule. */
const char *sw_describe_try_limit (const SwPhoneStatus *status);
/* "Ready now.", "Wait until 14:32." */
char *sw_describe_present_wait (const SwPhoneStatus *status, GDateTime *now);
/* That and one more: "Ready now. If it is wrong, expect to wait 90 minutes." */
char *sw_describe_readiness (const SwPhoneStatus *status, GDateTime *now);
/* Before the try that is `n_ahead` after the next: "No wait", "Wait 5 minutes". */
char *sw_describe_wait_before (const SwPhoneStatus *status, guint n_ahead);

/* These two are for a running wait. "Wait 1 h 12 min", "Wait 45 s". */
char *sw_describe_countdown (const SwPhoneStatus *status, GDateTime *now);
/* "At 23:32, try this". */
char *sw_describe_when_to_try (const SwPhoneStatus *status, GDateTime *now);

/* "Wrong try", "The screen said to wait 30 minutes", "You counted 6 wrong tries". */
char *sw_describe_entry (const SwEntry *entry);
/* "Earlier", "At 21:04", "At 08:15 on 3 May 2027". */
char *sw_describe_entry_time (const SwEntry *entry, GDateTime *now);
/* "3 May 2027". */
char *sw_describe_date (GDateTime *date);
