/* The third stage: the chosen cells of a table's rows become the text of one record. */
#pragma once

#include "reading/table.h"

/* It borrows the table and its text. */
typedef struct {
  const SwTable *table;
  /* At the record's first row. */
  SwRows rows;
  /* The current record. It starts at NULL before the first. */
  SwCharacters text;
  /* Dots from several cells, with these between them. */
  GString *joined;
  const char *joiner;
  /* (nullable): why the current record has no text. */
  GError *fault;
} SwPicker;

/* Stands before the first record. */
SwPicker sw_picker_new (const SwTable *table, SwCoordinates coordinates);
void sw_picker_clear (SwPicker *picker);

/* Returns FALSE when there is no more data. */
gboolean sw_picker_next (SwPicker *picker);
gboolean sw_picker_read_count (const SwPicker *picker, guint64 *count, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwPicker, sw_picker_clear)
