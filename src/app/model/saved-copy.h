/* A piece of work as its file holds it, so far as this window knows; and how two copies compare.
 *
 * A query's "record" is what a search gathers: its tries, guesses and answers. */
#pragma once

#include "core/query.h"

#include <gio/gio.h>

/* Counted, so that a save can end after the document has moved on to other work. */
typedef struct {
  /* NULL until the work is first saved. */
  GFile *file;
  /* What was last read from the file, or written to it. With no file, what the user let go of. */
  SwQuery query;
  /* The file was since found to be gone, or to lack some of that work. */
  gboolean is_lost;
} SwSavedCopy;

/* Returns: (transfer full): one with no file. */
SwSavedCopy *sw_saved_copy_new (void);
SwSavedCopy *sw_saved_copy_ref (SwSavedCopy *copy);
void sw_saved_copy_unref (SwSavedCopy *copy);
/* Records that `file` (nullable) holds `query`. */
void sw_saved_copy_set (SwSavedCopy *copy, GFile *file, const SwQuery *query);

/* Whether both name one file, even through symbolic links. Either may be NULL, which names none. */
gboolean sw_is_same_file (GFile *a, GFile *b);

/* Whether it holds something about its grid that took more effort than a drawing. */
gboolean sw_query_holds_work (const SwQuery *query);
/* `query`, with the record of `other` in place of its own. The result borrows from both. */
SwQuery sw_query_with_record_of (const SwQuery *query, const SwQuery *other);
gboolean sw_query_has_record_of (const SwQuery *query, const SwQuery *other);
/* `ours`, with the record of `theirs` added; where both answer a question, ours stands.
 * Returns: (transfer full): NULL if the grids differ, or there is no room for both. */
SwQuery *sw_query_merge_work (const SwQuery *ours, const SwQuery *theirs);
