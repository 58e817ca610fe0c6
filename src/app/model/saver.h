/* Writes a document to its file, on a worker. Requests run one after another, and none overwrites
 * or deletes what another program has put in the file.
 *
 * Once a search has a file, each change is written at once, but such a write never brings back a
 * file that has gone. A puzzle waits to be saved.
 *
 * It emits:
 *   "saved"     after a write that was asked for;
 *   "deleted"   (GFile *file) at the end of sw_saver_delete_file();
 *   "failed"    (const char *heading, const char *cause), and drops the requests that were waiting;
 *   "clash"  (SwClash) if the file has changed on disk, and waits for sw_saver_resolve();
 *   "checked"   at the end of sw_saver_check(). */
#pragma once

#include "app/model/document.h"

typedef enum {
  /* A save found other work in the file, which can be combined with the document's. */
  SW_CLASH_MERGEABLE,
  SW_CLASH_UNMERGEABLE,
  SW_CLASH_ON_DELETE,
} SwClash;

typedef enum {
  SW_CLASH_GIVE_UP,
  /* Adds the file's tries and memory to the document, and saves that. */
  SW_CLASH_MERGE,
  /* Overwrites or deletes the file all the same. */
  SW_CLASH_INSIST,
} SwClashAnswer;

#define SW_TYPE_SAVER (sw_saver_get_type ())
G_DECLARE_FINAL_TYPE (SwSaver, sw_saver, SW, SAVER, GObject)

/* The document must not be replaced while the saver is busy. Returns: (transfer full) */
SwSaver *sw_saver_new (SwDocument *document);

/* Saves the document to `file`, or to its own file if that is NULL. */
void sw_saver_save (SwSaver *self, GFile *file);
/* Waits for every save, and looks whether the file still holds the work. At "checked",
 * sw_document_has_unsaved_work() therefore says whether leaving would lose anything. */
void sw_saver_check (SwSaver *self);
/* Answers "clash". The requests that were waiting are dropped, since they predate the answer. */
void sw_saver_resolve (SwSaver *self, SwClashAnswer answer);
/* Waits for every save, and deletes the file for good. The work stays in the document. */
void sw_saver_delete_file (SwSaver *self);
gboolean sw_saver_is_busy (SwSaver *self);

/* Whether both name one file, even through symbolic links. Either may be NULL, which names none. */
gboolean sw_is_same_file (GFile *a, GFile *b);
