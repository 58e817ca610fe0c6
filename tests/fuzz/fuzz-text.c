/* Any bytes are read or refused, and whatever is read can be written and read back the same. */
#include "fuzzer.h"
#include "phrases/writer.h"
#include "reading/reader.h"
#include "reading/survey.h"
#include "reading/values.h"

static void
check_refusal (const GError *error)
{
  sw_fuzz_check_error (error);
  g_assert_cmpuint (sw_text_error_get_position (error).line, >, 0);
  g_assert_cmpuint (sw_text_error_get_position (error).column, >, 0);
}

static void
read_shape (SwReader *reader, const SwDialect *dialect)
{
  g_autoptr (GError) error = NULL;
  SwMarks marks;
  SwMarks again;

  if (!sw_reader_read_shape (reader, &marks, &error)) {
    check_refusal (error);
    return;
  }

  g_autofree char *text = sw_write_marks (dialect->grid, &marks, dialect->naming);

  g_assert_true (sw_parse_marks (text, dialect, &again, NULL));
  g_assert_true (sw_marks_equal (&marks, &again));
}

static void
read_pattern (SwReader *reader, const SwDialect *dialect)
{
  g_autoptr (GError) error = NULL;
  SwTypedPattern typed;

  if (sw_reader_read_pattern (reader, &typed, &error))
    g_assert_true (sw_pattern_is_legal (&typed.pattern, dialect->grid, dialect->rules));
  else
    check_refusal (error);
}

static void
read_other_cells (SwReader *reader)
{
  g_autoptr (GError) error = NULL;
  guint64 count;

  if (sw_reader_read_count (reader, &count, &error))
    g_assert_cmpuint (count, <=, SW_MAX_ROW_COUNT);
  else
    check_refusal (error);
  g_assert_true (g_utf8_validate (sw_reader_get_group (reader), -1, NULL));
  for (guint i = 0; i < sw_reader_get_n_columns (reader); i++)
    g_assert_true (g_utf8_validate (sw_reader_get_cell (reader, i), -1, NULL));
  for (guint i = 0; i < sw_reader_get_n_attempts (reader); i++)
    sw_reader_read_attempt (reader, i, &(SwTypedPattern){ 0 }, NULL);
}

/* A choice of columns is offered whenever a reader asks for one. */
static void
survey (GBytes *text, const SwReaderSettings *settings, const GError *refusal)
{
  g_autoptr (GArray) columns = sw_text_list_columns (text, settings);

  if (g_error_matches (refusal, SW_TEXT_ERROR, SW_TEXT_ERROR_WHICH_COLUMN))
    g_assert_cmpuint (columns->len, >, 0);
  for (guint i = 0; i < columns->len; i++)
    g_assert_true (g_utf8_validate (g_array_index (columns, SwColumn, i).name, -1, NULL));
  if (sw_text_is_data_set (text, settings->grid))
    g_assert_false (g_error_matches (refusal, SW_TEXT_ERROR, SW_TEXT_ERROR_ENCODING));
}

static void
read_records (SwReader *reader, const SwReaderSettings *settings)
{
  const SwDialect dialect = { settings->grid, settings->rules,
                              sw_reader_get_naming (reader).naming };

  for (const char *const *note = sw_reader_get_table_notes (reader); *note != NULL; note++)
    g_assert_true (g_utf8_validate (*note, -1, NULL));
  while (sw_reader_advance (reader)) {
    (settings->kind == SW_RECORD_SHAPE ? read_shape : read_pattern) (reader, &dialect);
    read_other_cells (reader);
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const SwNaming namings[] = { SW_NAMING_FROM_1, SW_NAMING_LETTERS };
  static const guint sides[] = { 3, 3, 2, 4, 5, 6, 3 };
  static const SwColumnChoice choices[11] = {
    { .records = "2" },
    { .records = "pattern", .group = "1" },
    { .count = "3", .group = "id" },
    { .records = "2..5", .count = "none" },
    { .records = "3", .per = "1" },
    { .attempts = "3,4" },
  };
  static const SwCoordinates coordinates[13] = { SW_COORDINATES_ROW_COLUMN, SW_COORDINATES_X_Y };
  g_autoptr (GBytes) text = g_bytes_new_static (data, size);
  g_autofree char *argument = g_strndup ((const char *) data, size);
  const char *const arguments[] = { argument, NULL };
  g_autoptr (GError) error = NULL;

  /* The size picks the settings, so that the seeds can be plain text. */
  const guint side = sides[size % G_N_ELEMENTS (sides)];
  const SwReaderSettings settings = {
    .kind = size % 3 == 0 ? SW_RECORD_PATTERN : SW_RECORD_SHAPE,
    .grid = sw_grid_get (side, side),
    .rules = size % 2 == 0 ? SW_RULES_STRICT : SW_RULES_LINEAGE,
    .naming = size % 5 < G_N_ELEMENTS (namings) ? &namings[size % 5] : NULL,
    .columns = choices[size % G_N_ELEMENTS (choices)],
    .has_header = size % 17 == 0,
    .coordinates = coordinates[size % G_N_ELEMENTS (coordinates)],
  };
  g_autoptr (SwReader) of_text = sw_reader_new_for_text (text, &settings, &error);
  g_autoptr (SwReader) of_argument = sw_reader_new_for_arguments (arguments, &settings);

  if (of_text != NULL)
    read_records (of_text, &settings);
  else
    check_refusal (error);
  read_records (of_argument, &settings);
  survey (text, &settings, error);
  return 0;
}
