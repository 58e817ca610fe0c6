/* How reading fails. Every message is a cause, in words for people, without its position. */
#pragma once

#include "core/grid.h"

/* The messages that name these limits are where each is enforced. */
enum {
  SW_MAX_INPUT_BYTES = 64 << 20,
  SW_MAX_RECORD_BYTES = 64 << 10,
  SW_MAX_BRACKET_DEPTH = 8,
  SW_MAX_SAVED_FILE_BYTES = 1 << 20,
  /* The counts of all the rows of the largest input then add up within 64 bits. */
  SW_MAX_ROW_COUNT = 1000000000,
  SW_MAX_COLUMNS = 1 << 14,
};

#define SW_TEXT_ERROR (sw_text_error_quark ())

typedef enum {
  SW_TEXT_ERROR_INVALID,
  SW_TEXT_ERROR_ENCODING,
  /* There is no record at all. */
  SW_TEXT_ERROR_EMPTY,
  SW_TEXT_ERROR_LIMIT,
  /* A saved file of a later format version. */
  SW_TEXT_ERROR_NEWER,
  /* The user must say which columns of a table to read. */
  SW_TEXT_ERROR_WHICH_COLUMN,
  /* Pairs that make no sense as lines, but would as coordinates. */
  SW_TEXT_ERROR_MAYBE_COORDINATES,
  /* A record that could be read on a larger grid. */
  SW_TEXT_ERROR_GRID,
  /* A shape, where a pattern is needed. */
  SW_TEXT_ERROR_SHAPE,
} SwTextErrorCode;

/* Both count from 1; a column counts characters. Line 0 is no place in particular. */
typedef struct {
  guint line;
  guint column;
} SwTextPosition;

#define SW_NOWHERE ((SwTextPosition){ 0, 0 })

GQuark sw_text_error_quark (void);
/* SW_NOWHERE for an error of another domain. */
SwTextPosition sw_text_error_get_position (const GError *error);
/* Returns: (nullable): the grid that an SW_TEXT_ERROR_GRID would fit. */
const SwGrid *sw_text_error_get_grid (const GError *error);
void sw_text_error_set_grid (GError *error, const SwGrid *grid);

/* Sets `error` and returns FALSE. */
gboolean sw_text_fail (GError **error, SwTextErrorCode code, SwTextPosition position,
                       const char *format, ...) G_GNUC_PRINTF (4, 5);
/* The same, for SW_TEXT_ERROR_INVALID and a fixed message. */
gboolean sw_text_reject (GError **error, SwTextPosition position, const char *message);
