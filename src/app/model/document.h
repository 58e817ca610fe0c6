/* A piece of work, with its undo history and its file. A window has two, which share nothing:
 * Solve's puzzle and Recover's search.
 *
 * Each edit of the query is one undo step, and an edit that changes nothing is no edit. The log of
 * tries holds facts about a phone, so Undo and Redo never change it.
 *
 * Its properties are read-only: "file", "can-undo", "can-redo" and "has-unsaved-work". It emits:
 *   "changed"   once for each change of the work, before any property is notified;
 *   "replaced"  after that, if other work has taken its place: see sw_document_replace(). */
#pragma once

#include "saved/work.h"

#define SW_TYPE_DOCUMENT (sw_document_get_type ())
G_DECLARE_FINAL_TYPE (SwDocument, sw_document, SW, DOCUMENT, GObject)

/* Returns: (transfer full): blank work of that kind. */
SwDocument *sw_document_new (SwWorkKind kind, const SwGrid *grid);

/* These two return (transfer none): valid until the next edit. */
const SwWork *sw_document_get_work (SwDocument *self);
const SwQuery *sw_document_get_query (SwDocument *self);
/* Returns: (transfer none): what the last edit drew, or an empty shape if it was not a stroke. */
const SwShape *sw_document_get_last_stroke (SwDocument *self);

/* Copies `work`, whose query and log may both differ, as one change. Only a puzzle may come on
 * another grid. Returns whether anything changed. */
gboolean sw_document_edit (SwDocument *self, const SwWork *work);
/* The same, for the query alone. */
gboolean sw_document_set_query (SwDocument *self, const SwQuery *query);
void sw_document_mark (SwDocument *self, const SwShape *segments, SwMark mark);

gboolean sw_document_can_undo (SwDocument *self);
gboolean sw_document_can_redo (SwDocument *self);
void sw_document_undo (SwDocument *self);
void sw_document_redo (SwDocument *self);

/* Starts on a copy of `work`, which `file` (nullable) holds. Nothing of the old work is left, not
 * even for Undo, so SwWorkGuard asks first. */
void sw_document_replace (SwDocument *self, const SwWork *work, GFile *file);

/* Returns: (transfer none) (nullable) */
GFile *sw_document_get_file (SwDocument *self);
/* Returns: (transfer none): what was last read from the file, or written to it. */
const SwWork *sw_document_get_saved_work (SwDocument *self);
/* Records that `file` holds `work`. With a NULL `file`, the user has no more need of `work`. */
void sw_document_set_saved (SwDocument *self, GFile *file, const SwWork *work);
/* Whether the file was since found to be gone, or to lack some of the saved work. */
gboolean sw_document_is_lost (SwDocument *self);
void sw_document_set_lost (SwDocument *self, gboolean is_lost);

/* Whether it differs from its file; or has none, and is a search with something in it. A drawing
 * on Solve that was never saved is no loss. */
gboolean sw_document_has_unsaved_work (SwDocument *self);
/* Whether it has no file, and nothing has been drawn, said or tried. */
gboolean sw_document_is_blank (SwDocument *self);
