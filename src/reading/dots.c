#include "reading/dots.h"

#include "reading/missing-values.h"

#include <glib/gi18n.h>

SwDots
sw_dots_new (const SwReaderSettings *settings)
{
  return (SwDots){
    .kind = settings->kind,
    .dialect = { .grid = settings->grid, .rules = settings->rules },
    .coordinates = settings->coordinates,
    .record.tokens = g_array_new (FALSE, FALSE, sizeof (SwToken)),
    .chains.chains = g_array_new (FALSE, FALSE, sizeof (SwChain)),
    .chains.links = g_array_new (FALSE, FALSE, sizeof (SwLink)),
  };
}

void
sw_dots_clear (SwDots *dots)
{
  g_array_unref (dots->record.tokens);
  g_array_unref (dots->chains.chains);
  g_array_unref (dots->chains.links);
}

SwScanner
sw_dots_make_scanner (const SwDots *dots, SwCharacters text, SwExtent extent)
{
  return (SwScanner){ text, dots->dialect.grid, extent, .coordinates = dots->coordinates };
}

void
sw_dots_scan (SwDots *dots, SwCharacters text, SwExtent extent)
{
  SwScanner scanner = sw_dots_make_scanner (dots, text, extent);

  if (!sw_scanner_next (&scanner, &dots->record))
    dots->record =
        (SwRecord){ g_array_set_size (dots->record.tokens, 0), text, .position = text.position };
}

static void
drop_padding (SwChains *chains)
{
  while (chains->chains->len == 1 && chains->links->len > 1 &&
         sw_token_is_digits (sw_chains_get_link (chains, chains->links->len - 1)->name) &&
         sw_chains_get_link (chains, chains->links->len - 1)->name->value == 0)
    g_array_set_size (chains->links, --sw_chains_get (chains, 0)->length);
}

static gboolean
interpret (SwDots *dots, SwNaming naming, SwMarks *marks, GError **error)
{
  const SwDialect dialect = { dots->dialect.grid, dots->dialect.rules, naming };

  if (dots->may_be_padded && naming == SW_NAMING_FROM_1)
    drop_padding (&dots->chains);
  if (dots->kind == SW_RECORD_SHAPE)
    return sw_chains_add_to_marks (&dots->chains, &dialect, marks, error);
  return sw_chains_to_pattern (&dots->chains, &dialect, SW_MIN_PATTERN_LENGTH,
                               dots->record.position, &dots->typed, error);
}

gboolean
sw_dots_try_namings (SwDots *dots, SwNamingEvidence *evidence)
{
  gboolean is_read = FALSE;

  if (dots->record.tokens->len == 0 || !sw_chains_parse (&dots->chains, &dots->record, NULL))
    return FALSE;
  /* {} and coordinates are the same in every naming. */
  if (dots->chains.links->len == 0 || sw_chains_get_link (&dots->chains, 0)->name->is_coordinate)
    return interpret (dots, SW_NAMING_FROM_0, &(SwMarks){ 0 }, NULL);

  for (SwNaming naming = SW_NAMING_FROM_0; naming <= SW_NAMING_LETTERS; naming++)
    if (interpret (dots, naming, &(SwMarks){ 0 }, NULL)) {
      evidence->n_records[naming]++;
      is_read = TRUE;
    }
  return is_read;
}

/* Whether the record has `min_dots` numbers or more, and reads with this grid and coordinates. */
static gboolean
reads_with (const SwDots *dots, const SwGrid *grid, SwCoordinates coordinates, guint min_dots)
{
  g_auto (SwDots) other = sw_dots_new (
      &(SwReaderSettings){ dots->kind, grid, dots->dialect.rules, .coordinates = coordinates });

  other.may_be_padded = dots->may_be_padded;
  sw_dots_scan (&other, dots->record.text, SW_EXTENT_ALL);
  return sw_dots_try_namings (&other, &(SwNamingEvidence){ 0 }) &&
         other.chains.links->len >= min_dots &&
         sw_chains_get_link (&other.chains, 0)->name->kind == SW_TOKEN_NUMBER;
}

/* Returns: (nullable): the smallest square grid that is larger, and that the record fits. */
static const SwGrid *
find_larger_grid (const SwDots *dots)
{
  const SwGrid *grid = dots->dialect.grid;
  /* Not a decimal such as 12.15, whose move would pick up two more dots. */
  const guint min_dots = dots->kind == SW_RECORD_PATTERN ? SW_MIN_PATTERN_LENGTH : 2;

  for (guint side = MAX (grid->rows, grid->columns); side <= SW_MAX_SIDE; side++)
    if (side * side > grid->n_dots && !dots->record.is_too_long &&
        reads_with (dots, sw_grid_get (side, side), dots->coordinates, min_dots))
      return sw_grid_get (side, side);
  return NULL;
}

gboolean
sw_dots_may_have_lost_zero (const SwDots *dots)
{
  const SwDialect *dialect = &dots->dialect;
  SwPattern pattern = { .length = 1, .dots = { 0 } };

  for (guint i = 0; i < dots->record.tokens->len; i++) {
    const SwToken *token = sw_record_get_token (&dots->record, i);

    if (!sw_token_is_digits (token) || token->value >= dialect->grid->n_dots ||
        !sw_pattern_extend (&pattern, dialect->grid, dialect->rules, token->value))
      return FALSE;
  }
  return dots->record.tokens->len == SW_MIN_PATTERN_LENGTH - 1;
}

gboolean
sw_dots_is_pair (const SwDots *dots)
{
  return dots->chains.chains->len == 1 && dots->chains.links->len == 2 &&
         sw_chains_get (&dots->chains, 0)->depth <= 1;
}

/* Whether it has brackets, and would be three dots or more if its pairs were coordinates. */
static gboolean
is_listed_pairs (const SwDots *dots)
{
  gboolean has_bracket = FALSE;

  for (guint i = 0; i < dots->record.tokens->len; i++)
    has_bracket |= sw_record_get_token (&dots->record, i)->kind == SW_TOKEN_OPEN;
  return has_bracket && dots->coordinates == SW_COORDINATES_IF_JOINED &&
         reads_with (dots, dots->dialect.grid, SW_COORDINATES_ROW_COLUMN, 3);
}

gboolean
sw_dots_is_record (SwDots *dots)
{
  return sw_dots_try_namings (dots, &(SwNamingEvidence){ 0 }) || is_listed_pairs (dots) ||
         find_larger_grid (dots) != NULL;
}

/* Whether a record that is no pattern is a shape of several chains. */
static gboolean
is_shape (const SwDots *dots)
{
  return dots->kind == SW_RECORD_PATTERN && dots->chains.chains->len > 1 &&
         sw_chains_add_to_marks (&dots->chains, &dots->dialect, &(SwMarks){ 0 }, NULL);
}

/* Gives a better cause for a record that failed, if it has a well-known fault. Returns FALSE. */
static gboolean
explain (const SwDots *dots, const GError *cause, GError **error)
{
  const SwRecord *record = &dots->record;
  const SwTextPosition position = sw_text_error_get_position (cause);

  if (cause->code == SW_TEXT_ERROR_LIMIT)
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, position, "%s", cause->message);
  if (!sw_check_nothing_is_missing (record->text, error))
    return FALSE;
  if (dots->dialect.naming == SW_NAMING_FROM_0 && sw_dots_may_have_lost_zero (dots))
    return sw_text_fail (
        error, SW_TEXT_ERROR_INVALID, record->position,
        _ ("A pattern needs at least four dots. If this was 0%u%u%u, a spreadsheet dropped its leading zero: format the column as text"),
        sw_record_get_token (record, 0)->value, sw_record_get_token (record, 1)->value,
        sw_record_get_token (record, 2)->value);
  if (is_listed_pairs (dots))
    return sw_text_fail (
        error, SW_TEXT_ERROR_MAYBE_COORDINATES, position,
        /* Translators: %s is why the text could not be read, without a full stop. */
        _ ("%s. Listed pairs are lines; if these are rows and columns, join them, as in (0,0)-(1,1)"),
        cause->message);

  const SwGrid *grid =
      reads_with (dots, dots->dialect.grid, dots->coordinates, 1) ? NULL : find_larger_grid (dots);

  if (grid == NULL)
    return sw_text_fail (error, is_shape (dots) ? SW_TEXT_ERROR_SHAPE : SW_TEXT_ERROR_INVALID,
                         position, "%s", cause->message);
  /* Translators: %s is why the text could not be read, without a full stop. */
  sw_text_fail (error, SW_TEXT_ERROR_GRID, position, _ ("%s. The text would fit a %u×%u grid"),
                cause->message, grid->rows, grid->columns);
  sw_text_error_set_grid (*error, grid);
  return FALSE;
}

gboolean
sw_dots_read (SwDots *dots, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (sw_chains_parse (&dots->chains, &dots->record, &cause) &&
      interpret (dots, dots->dialect.naming, &dots->marks, &cause))
    return TRUE;
  return error != NULL && explain (dots, cause, error);
}
