/* The search for a forgotten pattern, as the Recover page shows it. What the owner remembers and
 * has tried is in the document; this adds what follows from that, worked out on a worker thread,
 * and the state that is not worth saving.
 *
 * Its properties are read-only. "stage", "recall", "question" and "draft" have getters below;
 * "slow", for templates, says that a ranking is taking long enough to tell the user.
 * memory-edits.h has the edits that it follows. */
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

/* Presses that replace what they were made on: the pattern on offer, or the question. */
typedef enum {
  SW_PRESS_ON_PATTERN,
  SW_PRESS_ON_QUESTION,
  SW_N_PRESSES,
} SwPress;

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
/* Whether a new ranking is on its way. */
gboolean sw_recovery_is_busy (SwRecovery *self);

/* The draft is what lies on the board: a guess, once the owner says whether it has failed.
 * Returns: (transfer none): of length 0 if there is none. */
const SwPattern *sw_recovery_get_draft (SwRecovery *self);
void sw_recovery_set_draft (SwRecovery *self, const SwPattern *draft);

/* Leaves the welcome with nothing to go by, for an owner who remembers no shape. */
void sw_recovery_start_from_questions (SwRecovery *self);
/* Returns: (transfer none) (nullable): the one that the owner chose, or else the most useful. */
const SwQuestion *sw_recovery_get_question (SwRecovery *self);
void sw_recovery_choose_question (SwRecovery *self, SwQuestion question);
/* Of the questions about a dot, or about a line, this chooses the one that is most in doubt. */
void sw_recovery_choose_topic (SwRecovery *self, SwTopic topic);
void sw_recovery_answer (SwRecovery *self, SwQuestion question, SwResponse answer);

/* Returns FALSE for the second press of a double click, which would act on a pattern or a
 * question that the owner has not seen. */
gboolean sw_recovery_accept_press (SwRecovery *self, SwPress press, int double_click_ms);
/* Holds Undo back once, or until the next edit: just after a try, it is the try that is meant. */
void sw_recovery_hold_undo (SwRecovery *self);
/* Returns whether Undo was being held. */
gboolean sw_recovery_release_undo (SwRecovery *self);
/* Ends the search with the next try. The document does not learn which pattern that was. */
void sw_recovery_accept_next (SwRecovery *self);
/* Returns: (transfer none) (nullable): the pattern that worked. */
const SwPattern *sw_recovery_get_found (SwRecovery *self);
/* Takes back sw_recovery_accept_next(). */
void sw_recovery_resume (SwRecovery *self);
/* Empties the document, tries and all. Its file is let go, and left as it is. */
void sw_recovery_clear (SwRecovery *self);
