/* What the columns of a table hold, and which of them to read. */
#pragma once

#include "reading/header.h"
#include "reading/headings.h"

enum {
  SW_NO_COLUMN = G_MAXINT,
};

typedef struct {
  /* (nullable): its heading, unless that is empty. */
  char *name;
  SwHeading heading;
  /* Numbers of cells in the sample. A missing value counts as none of these. */
  guint n_filled;
  guint n_numbers;
  guint n_decimals;
  guint n_lettered;
  guint n_dots;
  guint n_patterns;
  guint n_readable;
  guint n_joined;
  guint n_lost_zeros;
  guint n_leading_zeros;
  guint64 largest_number;
  /* Each number is one more than the last, through three rows or more. */
  gboolean rises_by_one;
  /* And it starts at 0 or 1. */
  gboolean numbers_the_rows;
  /* It is, or is the first of, columns that could be read. */
  gboolean is_candidate;
  /* Of a candidate: see SwLayout. */
  gboolean is_convincing;
} SwColumn;

typedef enum {
  /* Each row is a record, in the column `first`. */
  SW_LAYOUT_ONE_COLUMN,
  /* Each row is a record, with a dot in each column from `first` to `last`. */
  SW_LAYOUT_DOT_COLUMNS,
  /* The table is one shape. Each row is a line, from column `first` to column `last`. */
  SW_LAYOUT_EDGE_LIST,
  /* The table is one chain. Each row is a dot, with its row in `first` and its column in `last`. */
  SW_LAYOUT_COORDINATES,
} SwLayoutKind;

typedef struct {
  SwLayoutKind kind;
  guint first;
  guint last;
  /* Either may be SW_NO_COLUMN. */
  guint count;
  guint group;
  /* The headings name these columns, as "pattern", "from" and "to", or d1, d2… do. */
  gboolean is_headed;
  /* Most rows of the sample are patterns in these columns, and hardly by chance. */
  gboolean is_convincing;
} SwLayout;

/* Returns: (transfer full) (element-type SwColumn) */
GArray *sw_columns_examine (const SwSample *sample, const SwTableStart *start);
/* Also marks the candidates among `columns`. An error has no position. */
gboolean sw_columns_choose (GArray *columns, const SwSample *sample, const SwTableStart *start,
                            const SwReaderSettings *settings, SwLayout *layout, GError **error);
guint sw_columns_count_convincing (const GArray *columns);
/* For a sentence: its heading in quotes, or else its number. Returns: (transfer full) */
char *sw_columns_describe (const GArray *columns, guint index);

static inline SwColumn *
sw_columns_get (const GArray *columns, guint index)
{
  return &g_array_index (columns, SwColumn, index);
}

/* Whether `n_cells` are some, and at least half, of those that are filled. */
static inline gboolean
sw_column_is_mostly (const SwColumn *column, guint n_cells)
{
  return n_cells > 0 && 2 * n_cells >= column->n_filled;
}

static inline gboolean
sw_layout_reads (const SwLayout *layout, guint column)
{
  return column == layout->first || column == layout->last ||
         (layout->kind == SW_LAYOUT_DOT_COLUMNS && column > layout->first && column < layout->last);
}
