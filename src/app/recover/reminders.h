/* What is worth saying at this point of a search: that there are other ways in, and whether the
 * tries are being saved. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_REMINDERS (sw_reminders_get_type ())
G_DECLARE_FINAL_TYPE (SwReminders, sw_reminders, SW, REMINDERS, SwPane)
