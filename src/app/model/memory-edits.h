/* What the owner does on Recover to the record of a search, and the notice that each edit needs. */
#pragma once

#include "app/model/workspace.h"

/* Makes a guess of the recovery's draft, if that has four dots or more, and a try too if it
 * `has_failed`. */
void sw_workspace_keep_draft (SwWorkspace *self, gboolean has_failed);
/* Adds a legal pattern as a guess that has not been tried. */
void sw_workspace_add_guess (SwWorkspace *self, const SwPattern *guess);

/* Each of these offers Undo. A guess that has failed remains a try. */
void sw_workspace_remove_guess (SwWorkspace *self, guint index);
void sw_workspace_remove_shape (SwWorkspace *self);
void sw_workspace_remove_answer (SwWorkspace *self, SwQuestion question);
void sw_workspace_remove_clue (SwWorkspace *self, SwClue clue);
/* Resumes a search that has ended, or else undoes an edit. The owner may have meant a try: straight
 * after one it only says how to take that back, and later it says what was undone. */
void sw_workspace_undo_memory_edit (SwWorkspace *self);

/* Records the next try as wrong. The second press of a double click is ignored. */
void sw_workspace_reject_next (SwWorkspace *self, int double_click_ms);
/* Whether the last try was a suggestion, and not one of the owner's guesses. */
gboolean sw_workspace_can_take_back_suggestion (SwWorkspace *self);
/* Takes that off the tried list. A double click is ignored here too. */
void sw_workspace_take_back_suggestion (SwWorkspace *self, int double_click_ms);
