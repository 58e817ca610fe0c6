#include "reading/dots.h"

#include <glib/gi18n.h>
#include <string.h>

SwDots
sw_dots_new (const SwReaderSettings *settings)
{
  return (SwDots){ settings->kind,
                   { .grid = settings->grid, .rules = settings->rules },
                   .chains = sw_chains_new (settings->grid, settings->coordinates) };
}

void
sw_dots_clear (SwDots *dots)
{
  sw_chains_clear (&dots->chains);
}

static gboolean
interpret (SwDots *dots, SwNaming naming, SwMarks *marks, GError **error)
{
  const SwDialect dialect = { dots->dialect.grid, dots->dialect.rules, naming };
  GArray *links = dots->chains.links;

  while (dots->may_be_padded && naming == SW_NAMING_FROM_1 && links->len > 1 &&
         sw_chains_get (&dots->chains, links->len - 1)->kind == SW_NAME_NUMBER &&
         sw_chains_get (&dots->chains, links->len - 1)->value == 0)
    g_array_set_size (links, links->len - 1);
  return dots->kind == SW_RECORD_SHAPE
             ? sw_chains_add_to_marks (&dots->chains, &dialect, marks, error)
             : sw_chains_to_pattern (&dots->chains, &dialect, SW_MIN_PATTERN_LENGTH, &dots->typed,
                                     error);
}

gboolean
sw_dots_try_namings (SwDots *dots, SwCharacters text, SwNamingEvidence *evidence)
{
  const SwChains *chains = &dots->chains;
  gboolean is_read = FALSE;

  if (!sw_chains_parse (&dots->chains, text, NULL))
    return FALSE;
  for (SwNaming naming = SW_NAMING_FROM_0; naming <= SW_NAMING_LETTERS; naming++)
    if (interpret (dots, naming, &(SwMarks){ 0 }, NULL)) {
      /* {} and coordinates are the same in every naming. */
      if (evidence == NULL || chains->links->len == 0 ||
          sw_chains_get (chains, 0)->kind == SW_NAME_COORDINATES)
        return TRUE;
      evidence->n_records[naming]++;
      is_read = TRUE;
    }
  return is_read;
}

/* Whether the last record reads with these settings, as `min_dots` dots or more, not in letters. */
static gboolean
reads_with (const SwDots *dots, SwReaderSettings settings, guint min_dots)
{
  settings.rules = dots->dialect.rules;

  g_auto (SwDots) other = sw_dots_new (&settings);

  other.may_be_padded = dots->may_be_padded;
  other.chains.is_in_table = dots->chains.is_in_table;
  return sw_dots_try_namings (&other, dots->chains.text, NULL) &&
         other.chains.links->len >= min_dots &&
         sw_chains_get (&other.chains, 0)->kind != SW_NAME_LETTER;
}

/* Returns: (nullable): its own grid if the last record fits that, or else the next square one. */
static const SwGrid *
find_grid (const SwDots *dots)
{
  SwReaderSettings settings = { dots->kind, dots->dialect.grid,
                                .coordinates = dots->chains.coordinates };
  guint side = MAX (settings.grid->rows, settings.grid->columns) +
               (settings.grid->rows == settings.grid->columns);

  /* Not a decimal such as 12.15, whose move would pick up two more dots. */
  for (; !reads_with (dots, settings, dots->kind == SW_RECORD_PATTERN ? SW_MIN_PATTERN_LENGTH : 2);
       side++) {
    if (side > SW_MAX_SIDE)
      return NULL;
    settings.grid = sw_grid_get (side, side);
  }
  return settings.grid;
}

static gboolean
may_be_coordinates (const SwDots *dots)
{
  return strchr (dots->chains.plain->str, '(') != NULL &&
         dots->chains.coordinates == SW_COORDINATES_IF_JOINED &&
         reads_with (dots,
                     (SwReaderSettings){ dots->kind, dots->dialect.grid,
                                         .coordinates = SW_COORDINATES_ROW_COLUMN },
                     3);
}

gboolean
sw_dots_is_record (SwDots *dots, SwCharacters text)
{
  return sw_dots_try_namings (dots, text, NULL) || may_be_coordinates (dots) ||
         find_grid (dots) != NULL;
}

gboolean
sw_dots_may_have_lost_zero (const SwDots *dots)
{
  const char *digits = dots->chains.plain->str;
  SwPattern pattern = { .length = 1, .dots = { 0 } };

  for (guint i = 0; i < SW_MIN_PATTERN_LENGTH - 1; i++)
    if ((guint) g_ascii_digit_value (digits[i]) >= dots->dialect.grid->n_dots ||
        !sw_pattern_extend (&pattern, dots->dialect.grid, dots->dialect.rules, digits[i] - '0'))
      return FALSE;
  return dots->chains.links->len == SW_MIN_PATTERN_LENGTH - 1;
}

gboolean
sw_reject_empty (SwRecordKind kind, SwTextPosition position, GError **error)
{
  return sw_text_fail (error, SW_TEXT_ERROR_EMPTY, position,
                       kind == SW_RECORD_SHAPE
                           ? _ ("There is no shape to read. Write one like 0-2-4-7")
                           : _ ("There is no pattern to read. Write one like 0-1-2-4-7"));
}

/* Gives a better cause for a record that failed, if it has a well-known fault. Returns FALSE. */
static gboolean
explain (const SwDots *dots, const GError *cause, GError **error)
{
  const SwTextPosition position = sw_text_error_get_position (cause);
  const SwGrid *grid = find_grid (dots);

  if (cause->code == SW_TEXT_ERROR_INVALID &&
      !sw_check_nothing_is_missing (dots->chains.text, error))
    return FALSE;
  if (dots->dialect.naming == SW_NAMING_FROM_0 && sw_dots_may_have_lost_zero (dots))
    return sw_text_fail (
        error, SW_TEXT_ERROR_INVALID, position,
        _ ("A pattern needs at least four dots. If this was 0%.3s, a spreadsheet dropped its leading zero: format the column as text"),
        dots->chains.plain->str);
  if (may_be_coordinates (dots))
    return sw_text_fail (
        error, SW_TEXT_ERROR_MAYBE_COORDINATES, position,
        /* Translators: %s is why the text could not be read, without a full stop. */
        _ ("%s. Listed pairs are lines; if these are rows and columns, join them, as in (0,0)-(1,1)"),
        cause->message);
  if (grid != NULL && grid != dots->dialect.grid) {
    /* Translators: %s is why the text could not be read, without a full stop. */
    sw_text_fail (error, SW_TEXT_ERROR_GRID, position, _ ("%s. The text would fit a %u×%u grid"),
                  cause->message, grid->rows, grid->columns);
    sw_text_error_set_grid (*error, grid);
    return FALSE;
  }

  const gboolean is_shape =
      dots->kind == SW_RECORD_PATTERN &&
      (dots->chains.n_chains > 1 || sw_chains_are_pair (&dots->chains)) &&
      reads_with (dots,
                  (SwReaderSettings){ SW_RECORD_SHAPE, dots->dialect.grid,
                                      .coordinates = dots->chains.coordinates },
                  2);

  return sw_text_fail (error, is_shape ? SW_TEXT_ERROR_SHAPE : cause->code, position, "%s",
                       cause->message);
}

gboolean
sw_dots_read (SwDots *dots, SwCharacters text, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (sw_chains_parse (&dots->chains, text, &cause) &&
      interpret (dots, dots->dialect.naming, &dots->marks, &cause))
    return dots->chains.links->len > 0 || strchr (dots->chains.plain->str, '(') != NULL ||
           sw_reject_empty (dots->kind, text.position, error);
  return error != NULL && explain (dots, cause, error);
}
