/* Reading the rows of a table as records, once table.h has decided how. */
#pragma once

#include "reading/table.h"

/* It borrows the table and its text. */
typedef struct {
  const SwTable *table;
  const SwGrid *grid;
  SwCoordinates coordinates;
  /* What follows the current row. */
  SwCharacters rest;
  SwTextRow row;
  /* Room to scan one cell in. */
  SwRecord cell;
} SwTableRows;

/* Stands before the first row. */
SwTableRows sw_table_rows_new (const SwTable *table, const SwReaderSettings *settings);
void sw_table_rows_clear (SwTableRows *rows);

/* Returns FALSE when there is no more data. */
gboolean sw_table_rows_advance (SwTableRows *rows);
/* Replaces `record` with the cells of the current row that matter, as if they stood alone. With
 * SW_LAYOUT_COORDINATES it takes all the rows that are left. */
gboolean sw_table_rows_scan (SwTableRows *rows, SwRecord *record, GError **error);
gboolean sw_table_rows_read_count (const SwTableRows *rows, guint64 *count, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwTableRows, sw_table_rows_clear)
