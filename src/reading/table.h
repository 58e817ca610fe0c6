/* Deciding whether a text is a table, and how to read it. table-rows.h does the reading. */
#pragma once

#include "reading/columns.h"
#include "reading/titles.h"

/* It borrows the text. */
typedef struct {
  gunichar delimiter;
  /* The text from the first row of data on. */
  SwCharacters body;
  /* (element-type SwColumn) */
  GArray *columns;
  /* The rows of data in the sample. */
  guint n_sampled_rows;
  /* The lines above the data, less a header that a note names a column from. */
  SwTitles titles;
  /* (nullable): why it cannot be read. The fields below then mean nothing. */
  GError *problem;

  SwLayout layout;
  /* Some column is filled but not read. */
  gboolean has_other_columns;
  gboolean is_in_letters;
} SwTable;

/* Returns: (transfer full) (nullable): NULL if it is plain text. */
SwTable *sw_table_find (SwCharacters text, const SwReaderSettings *settings);
void sw_table_free (SwTable *table);

/* What the user should be told of how it is read. Returns: (transfer full): sentences. */
GStrv sw_table_make_notes (const SwTable *table, SwNaming naming);
/* See sw_reader_describe_possible_counts(). Returns: (transfer full) (nullable) */
char *sw_table_describe_possible_counts (const SwTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTable, sw_table_free)
