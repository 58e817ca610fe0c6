/* The query being worked on, with its history. Every edit emits "changed" once, and is one undo;
 * an edit that changes nothing is neither. */
#pragma once

#include "core/query.h"

#include <gio/gio.h>

typedef enum {
  SW_TRIED_NOW,
  /* It may be one of the other tries that the phone has had, and must not count twice. */
  SW_TRIED_EARLIER,
} SwTryTime;

#define SW_TYPE_DOCUMENT (sw_document_get_type ())
G_DECLARE_FINAL_TYPE (SwDocument, sw_document, SW, DOCUMENT, GObject)

/* Returns: (transfer full) */
SwDocument *sw_document_new (const SwGrid *grid);

/* Returns: (transfer none): valid until the next edit. */
const SwQuery *sw_document_get_query (SwDocument *self);
/* Returns: (transfer none): what the last edit drew, or an empty shape if it was not a stroke. */
const SwShape *sw_document_get_last_stroke (SwDocument *self);
/* Whether nothing is asked yet. Tried patterns alone ask nothing. */
gboolean sw_document_is_blank (SwDocument *self);

/* Copies `query`. */
void sw_document_set_query (SwDocument *self, const SwQuery *query);
void sw_document_mark (SwDocument *self, const SwShape *segments, SwMark mark);
void sw_document_set_marks (SwDocument *self, const SwMarks *marks);
/* Starts again from this shape and these clues, and returns whether that changed anything. Tried
 * patterns stay: they are facts about a phone. */
gboolean sw_document_start_over (SwDocument *self, const SwShape *shape, const SwClues *clues);
/* Dots mean something else on another grid, so only the phone and its count of tries carry over. */
void sw_document_set_grid (SwDocument *self, const SwGrid *grid);
void sw_document_set_rules (SwDocument *self, SwRules rules);
/* Returns FALSE if the tried list is full. */
gboolean sw_document_add_tried (SwDocument *self, const SwPattern *pattern, SwTryTime time);
void sw_document_remove_tried (SwDocument *self, const SwPattern *pattern);

gboolean sw_document_can_undo (SwDocument *self);
gboolean sw_document_can_redo (SwDocument *self);
void sw_document_undo (SwDocument *self);
void sw_document_redo (SwDocument *self);

/* Returns: (transfer none) (nullable) */
GFile *sw_document_get_file (SwDocument *self);
/* Records that `file` holds `query`, and emits "file-changed". */
void sw_document_set_file (SwDocument *self, GFile *file, const SwQuery *query);
/* Takes the query of an opened file, and forgets the history. */
void sw_document_load (SwDocument *self, GFile *file, const SwQuery *query);
/* A changed file, or a tried list that is in no file; never a casual drawing. */
gboolean sw_document_has_unsaved_work (SwDocument *self);
