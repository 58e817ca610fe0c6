/* One file or argument as rows, and which of their cells to read. Plain text has a record in each
 * row, and no columns. */
#pragma once

#include "reading/columns.h"
#include "reading/rows.h"
#include "reading/titles.h"

typedef enum {
  /* A row has a whole record in one column. */
  SW_LAYOUT_RECORD,
  /* A row has a dot in each of the columns. */
  SW_LAYOUT_DOTS,
  /* A row is one line of a shape, between the dots in two columns. */
  SW_LAYOUT_LINE,
  /* A row is one dot, whose row and column are in two columns. */
  SW_LAYOUT_COORDINATES,
} SwLayout;

typedef struct {
  /* (nullable): what `body` borrows. */
  GBytes *text;
  gunichar separator;
  /* From the first row of data on. */
  SwCharacters body;
  SwTitles titles;

  gboolean has_header;
  /* How many of its headings have a meaning, or were named by the user. A series counts once. */
  guint n_known;
  /* There is no header, but the first row counts 0, 1, 2… */
  gboolean may_have_header;
  /* (element-type SwColumn) */
  GArray *columns;
  guint n_sampled_rows;
  guint n_columns_of_patterns;
  /* Its rows are like "0367 95", whatever strays into further columns. */
  gboolean is_list_with_counts;

  /* (nullable): why it cannot be read. The fields below then mean nothing. */
  GError *problem;
  SwLayout layout;
  /* (element-type guint): indices of columns, in the order in which they are read. */
  GArray *read;
  GArray *attempts;
  /* Each may be SW_NO_COLUMN. */
  guint count;
  guint group;
  guint per;
  /* Headed as counts, but it runs 1, 2, 3… */
  guint false_count;
  /* Neighbouring rows make one record, for as long as `per` stays the same. */
  gboolean joins_rows;
  /* All the rows are the lines of one shape. */
  gboolean is_edge_list;
} SwTable;

SwTable *sw_table_new (SwCharacters text, gunichar separator);
void sw_table_free (SwTable *table);
void sw_table_add_column (SwTable *table, const char *name);

/* source.c: how a file is laid out. Returns: (transfer full): a table, which may have a problem. */
SwTable *sw_table_open (GBytes *contents, const SwReaderSettings *settings);
/* How many of the first records of `text` can be read as plain text, if most can. Else 0. */
guint sw_count_plain_records (SwCharacters text, const SwReaderSettings *settings);
/* header.c: moves the body past titles and a header, and gives the table its columns. It overwrites
 * the record of `dots`. */
void sw_table_find_header (SwTable *table, const SwReaderSettings *settings, SwDots *dots);
/* layout.c: says which columns are read, once they are tallied. The error has no position. */
gboolean sw_table_choose_layout (SwTable *table, const SwReaderSettings *settings, GError **error);

/* For a sentence: its heading in quotes, or else its number. Returns: (transfer full) */
char *sw_table_describe_column (const SwTable *table, guint index);
/* Adds to `notes` (element-type utf8) what the user should be told of how it is read. */
void sw_table_add_notes (const SwTable *table, SwNaming naming, GPtrArray *notes);
/* Where `column` is in `indices` (element-type guint), or -1. */
int sw_indices_find (const GArray *indices, guint column);

#define SW_INDEX(indices, i) g_array_index (indices, guint, i)
#define SW_COLUMN(table, i) (&g_array_index ((table)->columns, SwColumn, i))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTable, sw_table_free)
