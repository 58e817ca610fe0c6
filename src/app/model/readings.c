#include "app/model/readings.h"

#include <glib/gi18n.h>

enum {
  /* Each try reads the text again. */
  MAX_COLUMNS_TRIED = 64,
  /* Two headings of this length fit side by side on a phone. */
  MAX_HEADING_LENGTH = 12,
};

static void
add (SwReadings *readings, const SwShapeReading *reading, const char *caption)
{
  for (guint i = 0; i < readings->n_readings; i++)
    if (readings->is_undecided && sw_marks_equal (&readings->of[i].marks, &reading->marks))
      return;
  if (readings->n_readings < SW_MAX_READINGS) {
    g_utf8_strncpy (readings->captions[readings->n_readings], caption,
                    sizeof *readings->captions / 4 - 1);
    readings->of[readings->n_readings++] = *reading;
  }
}

static void
try_settings (SwReadings *readings, GBytes *text, SwReaderSettings settings, const char *caption)
{
  /* Translators: %s names a way to read a table, such as a column's heading. */
  g_autofree char *from_1 = g_strdup_printf (_ ("%s, from 1"), caption);
  SwShapeReading reading;

  if (!sw_read_first_shape (text, &settings, &reading, NULL))
    return;
  add (readings, &reading, caption);
  settings.naming = &(const SwNaming){ SW_NAMING_FROM_1 };
  if (reading.choice.is_ambiguous && sw_read_first_shape (text, &settings, &reading, NULL))
    add (readings, &reading, from_1);
}

gboolean
sw_readings_make (SwReadings *readings, GBytes *text, const SwGrid *grid, SwNaming usual,
                  GError **error)
{
  const SwNaming from_1 = SW_NAMING_FROM_1;
  SwShapeReading plain;
  SwShapeReading other;
  GError *failure = NULL;

  *readings = (SwReadings){ 0 };
  if (!sw_read_first_shape (text, &(SwReaderSettings){ .grid = grid }, &plain, &failure)) {
    readings->position = sw_text_error_get_position (failure);
    g_propagate_error (error, failure);
    return FALSE;
  }

  const gboolean other_fits =
      plain.choice.fits_from_1 && (plain.choice.is_ambiguous || usual == from_1) &&
      sw_read_first_shape (text, &(SwReaderSettings){ .grid = grid, .naming = &from_1 }, &other,
                           NULL);
  const gboolean other_leads = other_fits && usual == from_1;

  if (other_leads)
    add (readings, &other, _ ("From 1"));
  if (!other_leads || plain.choice.is_ambiguous)
    add (readings, &plain, plain.may_have_header ? _ ("The first row") : _ ("From 0"));
  if (other_fits && !other_leads)
    add (readings, &other, _ ("From 1"));
  if (plain.may_have_header) {
    try_settings (readings, text, (SwReaderSettings){ .grid = grid, .has_header = TRUE },
                  _ ("The row under it"));
    readings->is_undecided = readings->n_readings > 1;
  }
  return TRUE;
}

/* Returns: (transfer full) */
static char *
shorten (const char *heading)
{
  const gboolean is_long = g_utf8_strlen (heading, -1) > MAX_HEADING_LENGTH;
  g_autofree char *start = is_long ? g_utf8_substring (heading, 0, MAX_HEADING_LENGTH) : NULL;

  return is_long ? g_strconcat (start, "…", NULL) : g_strdup (heading);
}

/* `per` (nullable) is as in SwColumnChoice. */
static void
try_columns (SwReadings *readings, GBytes *text, const SwGrid *grid, const SwColumn *columns,
             guint first, guint last, const char *per)
{
  g_autofree char *range = g_strdup_printf ("%u..%u", first + 1, last + 1);
  g_autofree char *first_name = shorten (columns[first].name);
  g_autofree char *last_name = shorten (columns[last].name);
  /* Translators: the first and the last of some columns of a table. */
  g_autofree char *both = g_strdup_printf (C_ ("columns", "%s to %s"), first_name, last_name);

  try_settings (readings, text,
                (SwReaderSettings){ .grid = grid, .columns = { .records = range, .per = per } },
                first < last ? both : first_name);
}

gboolean
sw_readings_offer (SwReadings *readings, GBytes *text, const SwGrid *grid, const GError *cause)
{
  if (g_error_matches (cause, SW_TEXT_ERROR, SW_TEXT_ERROR_MAYBE_COORDINATES)) {
    readings->is_undecided = TRUE;
    try_settings (readings, text,
                  (SwReaderSettings){ .grid = grid, .coordinates = SW_COORDINATES_X_Y },
                  _ ("Dots by x and y"));
    try_settings (readings, text,
                  (SwReaderSettings){ .grid = grid, .coordinates = SW_COORDINATES_ROW_COLUMN },
                  _ ("Dots by row and column"));
  }
  if (!g_error_matches (cause, SW_TEXT_ERROR, SW_TEXT_ERROR_WHICH_COLUMN))
    return readings->n_readings > 0;

  g_autoptr (GArray) list = sw_text_list_columns (text, &(SwReaderSettings){ .grid = grid });
  const SwColumn *columns = &g_array_index (list, SwColumn, 0);
  const guint n_columns = MIN (list->len, MAX_COLUMNS_TRIED);

  readings->is_undecided = TRUE;
  for (guint i = 0; i < n_columns; i++)
    if (columns[i].holds_patterns)
      try_columns (readings, text, grid, columns, i, i, NULL);
  /* A run of dots may start with a row number, or end with a rating. */
  for (guint first = 0, end = 0; first < n_columns; first = ++end) {
    while (end < n_columns && columns[end].holds_dots)
      end++;
    for (guint from = first; from <= first + 1; from++)
      for (guint past = end; past + 1 >= end && past >= from + 2; past--)
        try_columns (readings, text, grid, columns, from, past - 1, NULL);
  }
  for (guint i = 0; i < n_columns; i++)
    if (columns[i].holds_dots)
      try_columns (readings, text, grid, columns, i, i, "none");
  return readings->n_readings > 0;
}
