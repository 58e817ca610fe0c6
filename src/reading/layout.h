/* The rule that says which columns of a table are read. docs/text.md has it in words. */
#pragma once

#include "reading/columns.h"

typedef enum {
  /* A row has a whole record in one column. */
  SW_LAYOUT_RECORD,
  /* A row has a dot in each of the columns. */
  SW_LAYOUT_DOTS,
  /* A row is one line of a shape, between the dots in two columns. */
  SW_LAYOUT_LINE,
  /* A row is one dot, whose row and column are in two columns. */
  SW_LAYOUT_COORDINATES,
} SwLayoutKind;

typedef struct {
  SwLayoutKind kind;
  /* (element-type guint): indices of columns, in the order in which they are read. */
  GArray *read;
  GArray *attempts;
  /* Each may be SW_NO_COLUMN. */
  guint count;
  guint group;
  guint per;
  /* Neighbouring rows make one record, for as long as `per` stays the same. */
  gboolean joins_rows;
  /* (nullable): a sentence on a column that is headed as counts, but was not taken so. */
  char *note;
} SwLayout;

/* `layout` needs clearing even after a failure. The error has no position. */
gboolean sw_layout_choose (SwLayout *layout, const GArray *columns, gunichar separator,
                           const SwReaderSettings *settings, GError **error);
void sw_layout_clear (SwLayout *layout);

/* Where `column` is in `indices` (element-type guint), or -1. */
int sw_indices_find (const GArray *indices, guint column);

static inline guint
sw_indices_get (const GArray *indices, guint index)
{
  return g_array_index (indices, guint, index);
}
