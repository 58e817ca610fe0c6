/* Writes a document to its file, on a worker. Requests run one after another, so the newest lands
 * last, and none overwrites what another program has put in the file.
 *
 * Once the document has a file, every change of its record (see saved-copy.h) is written at once.
 * Such a write leaves the file's shape and clues as they were, and never brings back a file that
 * has gone. The read-only property "keeps-tries" says that this is working: there is a file, and it
 * holds the record or is about to.
 *
 * It emits:
 *   "saved"     (gboolean asked) after a write; `asked` is FALSE if it was of the record alone;
 *   "missing"   when a write of the record first finds that the file has gone;
 *   "deleted"   (GFile *file) at the end of sw_saver_delete_file();
 *   "failed"    (const char *heading, const char *cause), and drops the requests that were waiting;
 *   "conflict"  (gboolean can_merge, GFile *file) if the file has changed on disk, and waits for
 *               sw_saver_resolve();
 *   "checked"   at the end of sw_saver_check(). */
#pragma once

#include "app/model/document.h"

typedef enum {
  SW_CONFLICT_GIVE_UP,
  /* Adds the file's record to the document, and saves that. */
  SW_CONFLICT_MERGE,
  SW_CONFLICT_OVERWRITE,
} SwConflictAnswer;

#define SW_TYPE_SAVER (sw_saver_get_type ())
G_DECLARE_FINAL_TYPE (SwSaver, sw_saver, SW, SAVER, GObject)

/* Returns: (transfer full) */
SwSaver *sw_saver_new (SwDocument *document);

/* Saves the document as it is now, to `file`, or to its own file if that is NULL. */
void sw_saver_save (SwSaver *self, GFile *file);
/* Waits for every save, and looks whether the file still holds the work. At "checked",
 * sw_document_has_unsaved_work() therefore says whether leaving would lose anything. */
void sw_saver_check (SwSaver *self);
/* Answers "conflict". The requests that were waiting are dropped, since they predate the answer. */
void sw_saver_resolve (SwSaver *self, SwConflictAnswer answer);
/* Waits for every save, and deletes the file for good. The work stays in the document, released. */
void sw_saver_delete_file (SwSaver *self);
gboolean sw_saver_get_keeps_tries (SwSaver *self);
gboolean sw_saver_is_busy (SwSaver *self);
