/* Deciding whether a text is a table, and how to read it. All is decided from its first rows, so it
 * takes the same time however long the text is. */
#pragma once

#include "reading/header.h"
#include "reading/layout.h"

/* It borrows the text. */
typedef struct {
  gunichar separator;
  SwTableStart start;
  /* (element-type SwColumn) */
  GArray *columns;
  guint n_sampled_rows;
  /* (nullable): why it cannot be read. The layout then means nothing. */
  GError *problem;
  SwLayout layout;
} SwTable;

/* `may_have_header` is set if the first row counts 0, 1, 2…, and is taken for data.
 * Returns: (transfer full) (nullable): NULL if it is plain text. */
SwTable *sw_table_find (SwCharacters text, const SwReaderSettings *settings,
                        gboolean *may_have_header);
void sw_table_free (SwTable *table);

/* Adds to `notes` (element-type utf8) what the user should be told of how it is read. */
void sw_table_add_notes (const SwTable *table, SwNaming naming, GPtrArray *notes);
/* See sw_reader_describe_possible_counts(). Returns: (transfer full) (nullable) */
char *sw_table_describe_possible_counts (const SwTable *table);
/* How many of the first records of `text` can be read as plain text, if most can. Else 0. */
guint sw_count_plain_records (SwCharacters text, SwDots *dots);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTable, sw_table_free)
