/* The query being worked on, with its undo history and its file.
 *
 * A query has two parts. The "tries" (the tried patterns, and all that is known of the phone) are
 * facts, which Undo and Redo never change. The "question" is the rest, and each edit of it is one
 * undo step. An edit that changes nothing is no edit.
 *
 * Its properties are read-only: "query" (const SwQuery *), "file", "can-undo", "can-redo" and
 * "has-unsaved-work". It emits, in this order:
 *   "changed"        once for each edit, undo or redo, before any property is notified;
 *   "tries-changed"  (SwTriesChange) if that was an edit of the tries. */
#pragma once

#include "app/model/saved-copy.h"

typedef enum {
  SW_TRIED_NOW,
  /* It may be one of the other tries that the phone has had, and must not count twice. */
  SW_TRIED_EARLIER,
} SwTryTime;

typedef enum {
  SW_TRIES_ADDED,
  SW_TRIES_REMOVED,
  /* Anything that sw_document_take_back_try() cannot reverse. */
  SW_TRIES_REVISED,
} SwTriesChange;

#define SW_TYPE_DOCUMENT (sw_document_get_type ())
G_DECLARE_FINAL_TYPE (SwDocument, sw_document, SW, DOCUMENT, GObject)

/* Returns: (transfer full) */
SwDocument *sw_document_new (const SwGrid *grid);

/* Returns: (transfer none): valid until the next edit. */
const SwQuery *sw_document_get_query (SwDocument *self);
/* Returns: (transfer none): what the last edit drew, or an empty shape if it was not a stroke. */
const SwShape *sw_document_get_last_stroke (SwDocument *self);

/* Copies `query`, with its tries. */
void sw_document_set_query (SwDocument *self, const SwQuery *query);
void sw_document_mark (SwDocument *self, const SwShape *segments, SwMark mark);
void sw_document_set_marks (SwDocument *self, const SwMarks *marks);
/* Starts again from this shape and these clues, and returns whether that changed anything. The
 * tries, guesses and answers stay. */
gboolean sw_document_start_over (SwDocument *self, const SwShape *shape, const SwClues *clues);
/* The same, for a shape that has more than sure lines. */
gboolean sw_document_replace_question (SwDocument *self, const SwMarks *marks,
                                       const SwClues *clues);
/* Starts new work, with no file. Dots mean something else on another grid, so only the phone and
 * its count of tries carry over. Undo returns to the old work, until the tries next change. */
void sw_document_set_grid (SwDocument *self, const SwGrid *grid);
void sw_document_set_rules (SwDocument *self, SwRules rules);

/* SW_TRIED_NOW also notes the time. Returns FALSE if the tried list is full. */
gboolean sw_document_add_tried (SwDocument *self, const SwPattern *pattern, SwTryTime time);
void sw_document_remove_tried (SwDocument *self, const SwPattern *pattern);
/* Reverses the last of those two exactly, unless the tries have changed again since. */
void sw_document_take_back_try (SwDocument *self);

gboolean sw_document_can_undo (SwDocument *self);
gboolean sw_document_can_redo (SwDocument *self);
void sw_document_undo (SwDocument *self);
void sw_document_redo (SwDocument *self);

/* Returns: (transfer none) (nullable) */
GFile *sw_document_get_file (SwDocument *self);
/* Records that `file` holds `query`. With a NULL `file`, the document no longer has one, and the
 * user has no more need of `query`. */
void sw_document_set_file (SwDocument *self, GFile *file, const SwQuery *query);
/* Returns: (transfer none): the present work's. Whoever changes it calls the next function. */
SwSavedCopy *sw_document_get_saved_copy (SwDocument *self);
void sw_document_saved_copy_changed (SwDocument *self);
/* Takes the query of an opened file. If the work before it was in no file, Undo brings it back. */
void sw_document_load (SwDocument *self, GFile *file, const SwQuery *query);

/* The search is over. If it has no file, it is not unsaved work until its record changes. */
void sw_document_release (SwDocument *self);

/* Whether it differs from its file; or, with no file, holds more than a casual drawing. */
gboolean sw_document_has_unsaved_work (SwDocument *self);
/* Whether sw_document_set_grid() would put away tried patterns, or anything that is unsaved. */
gboolean sw_document_has_work_on_grid (SwDocument *self);
