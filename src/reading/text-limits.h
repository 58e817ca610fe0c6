/* How much text is read. The messages that name these are where each is enforced. */
#pragma once

enum {
  SW_MAX_INPUT_BYTES = 64 << 20,
  SW_MAX_RECORD_BYTES = 64 << 10,
  SW_MAX_BRACKET_DEPTH = 8,
  SW_MAX_SAVED_FILE_BYTES = 1 << 20,
  /* The counts of all the rows of the largest input then add up within 64 bits. */
  SW_MAX_ROW_COUNT = 1000000000,
  SW_MAX_COLUMNS = 1 << 14,
};
