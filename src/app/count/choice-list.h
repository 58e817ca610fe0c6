/* The rows that say how to read a data set. Each shows only where it could matter.
 *
 * Emits "changed" when the user has chosen something else. */
#pragma once

#include "app/count/data-set-job.h"

#include <adwaita.h>

#define SW_TYPE_CHOICE_LIST (sw_choice_list_get_type ())
G_DECLARE_FINAL_TYPE (SwChoiceList, sw_choice_list, SW, CHOICE_LIST, AdwBin)

/* Follows a finished job that has listed its text's columns. */
void sw_choice_list_offer (SwChoiceList *self, const SwDataSetJob *work, gboolean needs_column);
/* Hides it, ready for another text. */
void sw_choice_list_forget (SwChoiceList *self);
/* Returns FALSE, and leaves `choices` (out) alone, while it offers nothing. */
gboolean sw_choice_list_get_choices (SwChoiceList *self, SwDataChoices *choices);
