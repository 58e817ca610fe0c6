/* What the cells and the columns of a table hold, going by its first rows. */
#pragma once

#include "reading/dots.h"
#include "reading/rows.h"

enum {
  SW_NO_COLUMN = G_MAXINT,
  SW_SAMPLED_ROWS = 256,
};

/* A cell may be several of these. The naming is not yet known, so any will do. */
typedef enum {
  /* Neither empty nor a missing value. */
  SW_LOOKS_FILLED = 1 << 0,
  SW_LOOKS_NUMBER = 1 << 1,
  SW_LOOKS_LEADING_ZERO = 1 << 2,
  SW_LOOKS_WORD = 1 << 3,
  SW_LOOKS_DOT = 1 << 4,
  /* A pattern, or where shapes are read a shape with dashes or brackets. */
  SW_LOOKS_RECORD = 1 << 5,
  /* A pattern only once a move has picked up a dot, or with a 0 in front. */
  SW_LOOKS_SHORT = 1 << 6,
} SwLooks;

typedef enum {
  SW_HEADING_OTHER,
  SW_HEADING_BLANK,
  SW_HEADING_ID,
  /* A measure or a category, such as age or group. */
  SW_HEADING_MEASURE,
  SW_HEADING_COUNT,
  SW_HEADING_PATTERN,
  SW_HEADING_SOURCE,
  SW_HEADING_TARGET,
  SW_HEADING_ROW,
  SW_HEADING_COLUMN,
  SW_HEADING_X,
  SW_HEADING_Y,
} SwHeadingKind;

typedef struct {
  SwHeadingKind kind;
  /* Of "dot 3": a hash of "dot", and 3. The stem is 0 unless it ends in a number. */
  guint stem;
  guint number;
} SwHeading;

typedef struct {
  /* "" if it has no heading. */
  char *name;
  SwHeading heading;
  /* Numbers of cells, by their looks. */
  guint n_filled;
  guint n_numbers;
  guint n_leading_zeros;
  guint n_words;
  guint n_dots;
  guint n_records;
  guint n_short;
  guint64 largest_number;
  /* Numbers of rows whose cell is one more than the one above, and the same as it. */
  guint n_steps;
  guint n_repeats;
} SwColumn;

/* It overwrites the record of `dots`. `number` is set if it looks like one. */
SwLooks sw_cell_examine (SwCell cell, SwDots *dots, guint64 *number);
/* Letter case, spaces and punctuation make no difference. */
SwHeading sw_heading_parse (const char *text);
/* Whether the heading is the one that the user typed, in any letter case and normal form. */
gboolean sw_heading_matches (const char *text, const char *typed);

/* Returns: (transfer full) (element-type SwColumn): none yet. */
GArray *sw_columns_new (void);
void sw_columns_append (GArray *columns, const char *name);
/* Counts the cells of the next SW_SAMPLED_ROWS rows. Returns how many rows there were. */
guint sw_columns_examine (GArray *columns, SwRows *rows, SwDots *dots);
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
sw_column_holds_records (const SwColumn *column)
{
  return column->n_records > 0 && sw_column_is_mostly (column, column->n_records + column->n_short);
}

static inline gboolean
sw_column_holds_dots (const SwColumn *column)
{
  return sw_column_is_mostly (column, column->n_dots);
}

/* Whether it runs 1, 2, 3…, from whichever number, through `min_rows` or more. */
static inline gboolean
sw_column_counts_up (const SwColumn *column, guint min_rows)
{
  return column->n_filled >= min_rows && column->n_steps + 1 == column->n_filled;
}

/* Whether the same text stays for three rows or more, as a person's name does beside each dot. */
static inline gboolean
sw_column_groups_rows (const SwColumn *column)
{
  return column->n_repeats > 0 && 3 * column->n_repeats >= 2 * column->n_filled;
}
