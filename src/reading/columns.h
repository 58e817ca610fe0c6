/* What the cells of a column, or of a row, look like, and what a heading says. */
#pragma once

#include "reading/cells.h"
#include "reading/dots.h"

/* Numbers of cells. One may count several times. The naming is not yet known, so any will do. */
typedef struct {
  /* Neither empty nor a missing value. */
  guint n_filled;
  /* Missing values, and what starts like a number but is none, such as a date. */
  guint n_odd;
  guint n_numbers;
  guint n_leading_zeros;
  guint n_words;
  guint n_dots;
  /* Patterns, or where shapes are read shapes with dashes or brackets. Not in letters. */
  guint n_records;
  /* Words that are also patterns, or dots. */
  guint n_word_records;
  guint n_word_dots;
  /* Patterns only once a move has picked up a dot, or with a 0 in front. */
  guint n_short;
  /* One more than the number before, and the same as the cell before. */
  guint n_steps;
  guint n_repeats;
  guint64 largest;
  /* The last number, or a hash of the last other cell. */
  guint64 last;
} SwCellTally;

/* The second of a pair, such as "to" or "x", comes straight after the first. */
typedef enum {
  SW_HEADING_OTHER,
  SW_HEADING_BLANK,
  SW_HEADING_Y,
  SW_HEADING_X,
  /* These and those below are signs of a header. */
  SW_HEADING_ID,
  SW_HEADING_MEASURE,
  SW_HEADING_COUNT,
  SW_HEADING_PATTERN,
  SW_HEADING_SOURCE,
  SW_HEADING_TARGET,
  SW_HEADING_ROW,
  SW_HEADING_COLUMN,
} SwHeadingKind;

typedef struct {
  /* "" if it has no heading. Valid UTF-8, but not markup. */
  char *name;
  SwHeadingKind kind;
  /* Of "dot 3": a hash of "dot", and 3. The stem is 0 unless the name ends in a number. */
  guint stem;
  guint number;
  SwCellTally cells;
  /* It could be SwColumnChoice.records. */
  gboolean holds_patterns;
  /* It could be an end of "FIRST..LAST" there, or go with SwColumnChoice.per. */
  gboolean holds_dots;
  /* It changes, but only every three rows or more, as a person's name does beside each dot. */
  gboolean groups_rows;
} SwColumn;

/* Both overwrite the record of `dots`. */
void sw_tally_add (SwCellTally *tally, SwCell cell, SwDots *dots);
void sw_column_add_cell (SwColumn *column, SwCell cell, SwDots *dots);
/* Letter case, spaces and punctuation make no difference to its kind. It needs clearing. */
SwColumn sw_column_new (const char *name);
void sw_column_clear (SwColumn *column);
/* Whether its name is what the user typed, in any letter case and normal form. */
gboolean sw_column_is_named (const SwColumn *column, const char *typed);

/* Whether `n_cells` are some, and at least half, of those that are filled. */
#define SW_IS_MOSTLY(tally, n_cells) ((n_cells) > 0 && 2 * (n_cells) >= (tally).n_filled)

/* The letters a to i spell little. */
static inline gboolean
sw_few_words_are_patterns (const SwGrid *grid)
{
  return grid->n_dots <= 9;
}

/* Whether it runs 1, 2, 3…, from whichever number, through `min_rows` or more. */
static inline gboolean
sw_column_counts_up (const SwColumn *column, guint min_rows)
{
  return column->cells.n_filled >= min_rows && column->cells.n_steps + 1 == column->cells.n_filled;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwColumn, sw_column_clear)
