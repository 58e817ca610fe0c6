/* What a person does on the Recover page. */
#pragma once

#include "app/model/recovery.h"
#include "support/desktop/app.h"

/* These return (transfer none). */
SwRecovery *sw_recover_get_model (void);
const SwWork *sw_recover_get_work (void);
/* The phone's wrong tries and its wait, at this moment. */
SwPhoneStatus sw_recover_get_status (void);

/* Stands in for the desktop's notifications from now on. Without that, GLib warns when a wait ends.
 */
void sw_recover_serve_notifications (void);
/* Returns: (transfer none) (nullable): the title and the body of the one on show, as two lines. */
const char *sw_recover_get_notification (void);

/* Does that too, and shows the page. From here on, two quick presses are not taken for a double
 * click. */
void sw_recover_open (void);
/* On the second step: draws "0-2-4-7", and presses a button such as "Yes, It Failed". */
void sw_recover_guess (const char *dots, const char *verdict);
/* Opens the page, gives one failed guess, and goes on to the third step. */
void sw_recover_start_trying (void);
/* On the third step: waits for the ranking. Returns the pattern in the large picture. */
SwPattern sw_recover_wait_for_next (void);
/* Goes through Add a Detail to that question. */
void sw_recover_choose_topic (SwTopic topic);
