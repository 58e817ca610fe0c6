/* Cuts text into rows and cells, with the quotes of RFC 4180. It copies nothing. */
#pragma once

#include "reading/scanner.h"

enum {
  /* As a delimiter: each line is one cell. */
  SW_NO_DELIMITER = '\n',
};

typedef struct {
  /* Without the spaces and quotes round it. */
  SwCharacters text;
  gboolean is_quoted;
} SwCell;

typedef struct {
  /* (element-type SwCell): no more than SW_MAX_COLUMNS. */
  GArray *cells;
  /* The number of cells up to the last that is not empty. */
  guint width;
  /* All of it, with its delimiters and quotes. */
  SwCharacters text;
  /* It starts with a # that is no spreadsheet's error. */
  gboolean is_comment;
} SwTextRow;

SwTextRow sw_text_row_new (void);
void sw_text_row_clear (SwTextRow *row);

/* Replaces `row` with the next of `text` that is not blank, and returns FALSE if there is none.
 * A space as `delimiter` stands for any run of spaces and tabs. */
gboolean sw_text_row_split_next (SwTextRow *row, SwCharacters *text, gunichar delimiter);
/* Past the row's last cell, an empty one. */
SwCell sw_text_row_get_cell (const SwTextRow *row, guint column);

/* Replaces `text` with the cell's own, as one printable line of valid UTF-8. */
void sw_cell_get_text (const SwCell *cell, GString *text);
/* The same, but tabs, line breaks and the like stay, for whoever shows the text to escape. */
void sw_cell_get_exact_text (const SwCell *cell, GString *text);
/* Replaces `record` with the cell's tokens, less a spreadsheet's additions: 4.0 and '4 are 4.
 * Returns: whether it had such a fraction of zeros. */
gboolean sw_cell_scan (const SwCell *cell, const SwGrid *grid, SwCoordinates coordinates,
                       SwRecord *record);
/* Whether it is a whole number of up to 18 digits, such as 12 or 12.0. */
gboolean sw_cell_parse_number (const SwCell *cell, guint64 *number);

static inline gboolean
sw_cell_is_empty (const SwCell *cell)
{
  return cell->text.next == cell->text.end;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwTextRow, sw_text_row_clear)
