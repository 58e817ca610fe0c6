/* The second stage: text becomes rows of cells, by RFC 4180 or from JSON. */
#pragma once

#include "reading/json-rows.h"

enum {
  SW_NO_COLUMN = G_MAXINT,
  /* All is decided from so many rows, so it takes the same time however long the text is. */
  SW_SAMPLED_ROWS = 256,
};

/* A separator is a character, where a space stands for any run of spaces and tabs, or else: */
enum {
  /* A line is one cell. */
  SW_SEPARATOR_NONE = '\n',
  /* A record of plain text is one cell, and so is an argument. */
  SW_SEPARATOR_RECORDS = '(',
  SW_SEPARATOR_ARGUMENT = '\0',
  SW_SEPARATOR_JSON = '{',
};

/* It borrows the text. */
typedef struct {
  gunichar separator;
  /* What follows the current row. It may be set back to a value that it had. */
  SwCharacters rest;
  /* Where the current row starts. */
  SwCharacters start;
  /* (element-type SwCell): no more than SW_MAX_COLUMNS. */
  GArray *cells;
  /* The number of cells up to the last that is not empty. */
  guint width;
  /* The current record ends with the text, inside brackets. */
  gboolean is_unfinished;
  /* (nullable): why the current row has no cells. */
  GError *fault;
  /* (nullable) */
  SwJsonRows *json;
} SwRows;

/* Stands before the first row. */
SwRows sw_rows_new (SwCharacters text, gunichar separator);
void sw_rows_clear (SwRows *rows);

/* Moves to the next row that is not blank. Returns FALSE if there is none. */
gboolean sw_rows_next (SwRows *rows);
/* Past the row's last cell, an empty one. */
SwCell sw_rows_get_cell (const SwRows *rows, guint column);

/* Of the first rows, how many have several cells and as many as the row above. `usual` is the
 * number of cells in the last of those, or else in the last row. */
guint sw_measure_steadiness (SwCharacters text, gunichar separator, guint *usual);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwRows, sw_rows_clear)
