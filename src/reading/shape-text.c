#include "reading/shape-text.h"

#include <glib/gi18n.h>

gboolean
sw_read_first_shape (GBytes *text, const SwReaderSettings *settings, SwShapeReading *reading,
                     GError **error)
{
  g_autoptr (SwReader) reader = sw_reader_new_for_text (text, settings, error);

  if (reader == NULL)
    return FALSE;

  const SwNamingChoice choice = sw_reader_get_naming (reader);

  *reading = (SwShapeReading){ .naming = choice.naming,
                               .naming_is_ambiguous = choice.is_ambiguous,
                               .fits_from_1 = choice.fits_from_1,
                               .titles = sw_reader_get_titles (reader),
                               .may_have_header = sw_reader_may_have_header (reader) };
  sw_reader_advance (reader);
  if (!sw_reader_read_shape (reader, &reading->marks, error))
    return FALSE;

  while (sw_reader_advance (reader)) {
    if (sw_reader_get_n_columns (reader) > 1)
      return sw_text_reject (
          error, sw_reader_get_position (reader),
          _ ("This table holds several patterns or shapes. Copy the one that you want to solve"));
    reading->n_further_records++;
  }
  return TRUE;
}

gboolean
sw_read_shape_text (GBytes *text, const SwGrid *grid, const SwNaming *naming,
                    SwShapeReading *reading, SwTextPosition *position, GError **error)
{
  const SwReaderSettings settings = { .kind = SW_RECORD_SHAPE, .grid = grid, .naming = naming };
  GError *failure = NULL;

  if (sw_read_first_shape (text, &settings, reading, &failure))
    return TRUE;

  *position = sw_text_error_get_position (failure);
  g_propagate_error (error, failure);
  return FALSE;
}
