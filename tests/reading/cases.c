#include "cases.h"

#include "phrases/writer.h"

#include <string.h>

static void
append_record (GString *reading, SwReader *reader, const SwReaderSettings *settings)
{
  const SwNaming naming = sw_reader_get_naming (reader).naming;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  SwTypedPattern typed;
  SwMarks marks;

  if (settings->kind == SW_RECORD_SHAPE ? sw_reader_read_shape (reader, &marks, &error)
                                        : sw_reader_read_pattern (reader, &typed, &error))
    text = settings->kind == SW_RECORD_SHAPE ? sw_write_marks (settings->grid, &marks, naming)
                                             : sw_write_pattern (&typed.pattern, naming);
  else
    text = g_strdup_printf ("%u:%u %s", sw_text_error_get_position (error).line,
                            sw_text_error_get_position (error).column, error->message);
  g_string_append_printf (reading, "%s%s", reading->len > 0 ? " | " : "", text);
}

char *
read_bytes (GBytes *bytes, const SwReaderSettings *settings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwReader) reader = sw_reader_new_for_text (bytes, settings, &error);
  GString *reading = g_string_new (reader == NULL ? error->message : NULL);

  while (reader != NULL && sw_reader_advance (reader))
    append_record (reading, reader, settings);
  return g_string_free (reading, FALSE);
}

void
check_cases_with (const Case *cases, const SwReaderSettings *settings)
{
  for (; cases->text != NULL; cases++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (cases->text, strlen (cases->text));
    g_autofree char *reading = read_bytes (bytes, settings);
    const gsize length = strlen (cases->reading);

    if (g_ascii_isalpha (cases->reading[length - 1]) &&
        g_str_has_prefix (reading, cases->reading) && strstr (reading + length, " | ") == NULL)
      continue;
    if (g_str_equal (reading, cases->reading))
      continue;

    g_autofree char *escaped = g_strescape (cases->text, NULL);

    g_test_message ("%s was read as “%s”, not “%s”", escaped, reading, cases->reading);
    g_test_fail ();
  }
}

void
check_cases (const Case *cases, SwRecordKind kind, guint side)
{
  check_cases_with (cases, &(SwReaderSettings){ .kind = kind, .grid = sw_grid_get (side, side) });
}
