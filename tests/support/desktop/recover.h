/* What a person does on the Recover page. */
#pragma once

#include "support/desktop/app.h"

/* Returns: (transfer none) */
SwRecovery *sw_recover_get_model (void);
/* Shows the page. From here on, two quick presses are not taken for a double click. */
void sw_recover_open (void);
/* Draws "0-2-4-7", and presses "Yes, It Failed" or "Not Yet". */
void sw_recover_guess (const char *dots, const char *verdict);
/* Waits for the ranking. Returns the pattern in the picture under "Try this next". */
SwPattern sw_recover_wait_for_next (void);
/* Waits for the ranking, and chooses from Other Questions. */
void sw_recover_choose_topic (SwTopic topic);
