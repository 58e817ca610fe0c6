/* One cell of a table. */
#pragma once

#include "reading/characters.h"

/* It borrows its text, which is without the spaces and quotes round it. */
typedef struct {
  SwCharacters text;
  /* It was in quotes, so each quote in it is doubled. */
  gboolean is_quoted;
} SwCell;

/* Replaces `text` with the cell's own. Returns: (transfer none): its characters. */
const char *sw_cell_get_text (SwCell cell, GString *text);
/* The cell less a spreadsheet's additions: 4.0, 4.0e+00 and '4 are 4. */
SwCharacters sw_cell_get_value (SwCell cell);
/* Whether its value is a whole number of up to 18 digits. */
gboolean sw_cell_parse_number (SwCell cell, guint64 *number);
/* Whether it is empty, NA or −1, as programs write after a short pattern. */
gboolean sw_cell_is_padding (SwCell cell);

static inline gboolean
sw_cell_is_empty (SwCell cell)
{
  return cell.text.next == cell.text.end;
}
