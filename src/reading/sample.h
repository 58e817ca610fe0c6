/* The first rows of a text, cut at one delimiter, with what each cell could be. All that is decided
 * about a table is decided from this, so it takes the same time however long the text is. */
#pragma once

#include "reading/cells.h"
#include "reading/reader-settings.h"

/* A cell may be several of these. The naming is not yet known, so any will do. */
typedef enum {
  SW_LOOKS_FILLED = 1 << 0,
  SW_LOOKS_MISSING = 1 << 1,
  SW_LOOKS_NUMBER = 1 << 2,
  /* A number such as 4.0. */
  SW_LOOKS_DECIMAL = 1 << 3,
  SW_LOOKS_LETTERED = 1 << 4,
  /* It has a letter that names no dot. */
  SW_LOOKS_WORD = 1 << 5,
  SW_LOOKS_DOT = 1 << 6,
  /* A pattern, or where shapes are read a shape in brackets, that is unlikely to be anything else.
   */
  SW_LOOKS_PATTERN = 1 << 7,
  /* It could be read, but perhaps by chance, as "cafe", 2.345 and 2024-01-05 can. */
  SW_LOOKS_READABLE = 1 << 8,
  SW_LOOKS_LOST_ZERO = 1 << 9,
  SW_LOOKS_LEADING_ZERO = 1 << 10,
  /* Dots with dashes or the like between them. */
  SW_LOOKS_JOINED = 1 << 11,
} SwLooks;

typedef struct {
  SwLooks looks;
  /* If it looks like a number, that, and if like a dot in letters, the letter. */
  guint64 value;
} SwSampleCell;

typedef struct {
  SwTextRow row;
  /* (element-type SwSampleCell) */
  GArray *cells;
  /* Those of all its cells. */
  SwLooks looks;
  /* Taken whole, it is a record of the kind that is wanted. */
  gboolean reads_as_plain_text;
} SwSampleRow;

typedef struct {
  gunichar delimiter;
  /* (element-type SwSampleRow) */
  GArray *rows;
  /* No row follows these. */
  gboolean is_whole_text;
} SwSample;

/* It has no rows if none of them has the delimiter. It borrows `text`. */
SwSample sw_sample_take (SwCharacters text, gunichar delimiter, const SwReaderSettings *settings);
void sw_sample_clear (SwSample *sample);

static inline const SwSampleRow *
sw_sample_get_row (const SwSample *sample, guint index)
{
  return &g_array_index (sample->rows, SwSampleRow, index);
}

/* Past the row's last cell, an empty one. */
static inline SwSampleCell
sw_sample_row_get_cell (const SwSampleRow *row, guint column)
{
  return column < row->cells->len ? g_array_index (row->cells, SwSampleCell, column)
                                  : (SwSampleCell){ 0 };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwSample, sw_sample_clear)
