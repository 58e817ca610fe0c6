/* The search for a forgotten pattern, as the Recover page shows it. What the owner remembers and
 * has tried is in the document; this adds what follows from that, worked out on a worker thread,
 * and the state that is not worth saving.
 *
 * Its properties are read-only, and each has a getter below: "stage", "recall", "question",
 * "draft" and "slow". It emits "notice" (const char *) with something to tell the user. */
#pragma once

#include "app/model/document.h"
#include "recall/recall.h"

enum {
  /* The next try, and those shown after it. */
  SW_RECOVERY_N_CANDIDATES = 7,
};

typedef enum {
  /* There is nothing to go by yet. */
  SW_RECOVERY_WELCOME,
  SW_RECOVERY_SEARCH,
  SW_RECOVERY_FOUND,
} SwRecoveryStage;

#define SW_TYPE_RECOVERY (sw_recovery_get_type ())
G_DECLARE_FINAL_TYPE (SwRecovery, sw_recovery, SW, RECOVERY, GObject)

/* Returns: (transfer full) */
SwRecovery *sw_recovery_new (SwDocument *document);
/* It ranks patterns only while it is watched, so that drawing on Solve costs nothing here. */
void sw_recovery_set_watched (SwRecovery *self, gboolean watched);

SwRecoveryStage sw_recovery_get_stage (SwRecovery *self);
/* Returns: (transfer none) (nullable): the latest ranking on the document's grid. After an edit it
 * stays until the next is ready, so that the page does not flicker. */
const SwRecall *sw_recovery_get_recall (SwRecovery *self);
/* Returns: (transfer none): the memory that the ranking's grounds refer to. */
const SwMemory *sw_recovery_get_ranked_memory (SwRecovery *self);
/* Returns: (transfer none) (nullable): the first of that ranking. */
const SwCandidate *sw_recovery_get_next (SwRecovery *self);
/* Whether a new ranking is on its way, and whether it is taking long enough to say so. */
gboolean sw_recovery_is_busy (SwRecovery *self);
gboolean sw_recovery_is_slow (SwRecovery *self);

/* The draft is what lies on the board: a guess, once the owner says whether it has failed.
 * Returns: (transfer none): of length 0 if there is none. */
const SwPattern *sw_recovery_get_draft (SwRecovery *self);
void sw_recovery_set_draft (SwRecovery *self, const SwPattern *draft);
/* Makes a guess of the draft, which has four dots or more, and a try too if it `has_failed`. */
void sw_recovery_keep_draft (SwRecovery *self, gboolean has_failed);
/* Adds a legal pattern as a guess that has not been tried. */
void sw_recovery_add_guess (SwRecovery *self, const SwPattern *guess);
/* If it has failed, it remains a try. */
void sw_recovery_remove_guess (SwRecovery *self, guint index);

/* Leaves the welcome with nothing to go by, for an owner who remembers no shape. */
void sw_recovery_start_from_questions (SwRecovery *self);
/* Returns: (transfer none) (nullable): the one that the owner chose, or else the most useful. */
const SwQuestion *sw_recovery_get_question (SwRecovery *self);
void sw_recovery_choose_question (SwRecovery *self, SwQuestion question);
/* Of the questions about a dot, or about a line, this chooses the one that is most in doubt. */
void sw_recovery_choose_topic (SwRecovery *self, SwTopic topic);
/* SW_REPLY_NONE takes an answer back. */
void sw_recovery_answer (SwRecovery *self, SwQuestion question, SwResponse answer);

/* Records the next try as wrong. A call within `double_click_ms` of the last is ignored: it would
 * strike off a pattern that nobody has tried. */
void sw_recovery_reject_next (SwRecovery *self, int double_click_ms);
/* Whether the last try was a suggestion, and not one of the owner's guesses. */
gboolean sw_recovery_can_take_back_try (SwRecovery *self);
/* Takes that off the tried list. A double click is ignored here too. */
void sw_recovery_take_back_try (SwRecovery *self, int double_click_ms);
/* Undoes an edit of the document and says what it was, since it is never the try that the owner
 * may have meant. */
void sw_recovery_undo (SwRecovery *self);
/* Ends the search with the next try. The document does not learn which pattern that was. */
void sw_recovery_accept_next (SwRecovery *self);
/* Returns: (transfer none) (nullable): the pattern that worked. */
const SwPattern *sw_recovery_get_found (SwRecovery *self);
/* Takes back sw_recovery_accept_next(). */
void sw_recovery_resume (SwRecovery *self);
/* Empties the document, tries and all. Its file is let go, and left as it is. */
void sw_recovery_clear (SwRecovery *self);
