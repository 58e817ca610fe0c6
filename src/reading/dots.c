#include "reading/dots.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
find_dot (const SwChains *chains, SwLink *link, SwNaming naming, GError **error)
{
  const SwGrid *grid = chains->grid;
  const gboolean is_letter = link->kind == SW_NAME_LETTER;
  guint dot = link->value;

  if (link->kind != SW_NAME_COORDINATES && is_letter != (naming == SW_NAMING_LETTERS))
    dot = G_MAXUINT;
  else if (link->kind != SW_NAME_COORDINATES)
    dot =
        is_letter ? (guint) g_ascii_tolower ((char) dot) - 'a' : dot - (naming == SW_NAMING_FROM_1);

  link->dot = dot;
  if ((is_letter || naming == SW_NAMING_LETTERS) && !sw_naming_fits (SW_NAMING_LETTERS, grid))
    return sw_chains_reject (chains, link->offset, error,
                             _ ("This grid has too many dots for letters. Use numbers"));
  if (dot < grid->n_dots || error == NULL)
    return dot < grid->n_dots;

  g_autofree char *name = g_strdup_printf (is_letter ? "%c" : "%u", link->value);

  return sw_chains_reject (chains, link->offset, error,
                           _ ("“%s” names no dot: here the dots of the %u×%u grid are %s to %s"),
                           name, grid->rows, grid->columns, sw_naming_name_dot (naming, 0).text,
                           sw_naming_name_dot (naming, grid->n_dots - 1).text);
}

static gboolean
find_dots (const SwChains *chains, SwNaming naming, GError **error)
{
  /* Said first, since either kind of name could otherwise be blamed for the other. */
  for (guint i = 1; i < chains->links->len; i++)
    if ((sw_chains_get (chains, i)->kind == SW_NAME_LETTER) !=
        (sw_chains_get (chains, 0)->kind == SW_NAME_LETTER))
      return sw_chains_reject (
          chains, sw_chains_get (chains, i)->offset, error,
          _ ("Letters and numbers are mixed here. Remove whatever is not a dot"));
  for (guint i = 0; i < chains->links->len; i++)
    if (!find_dot (chains, sw_chains_get (chains, i), naming, error))
      return FALSE;
  return TRUE;
}

gboolean
sw_chains_find_plain_dots (const SwChains *chains, const SwDialect *dialect, GError **error)
{
  for (guint i = 0; i < chains->links->len; i++)
    if (sw_chains_get (chains, i)->mark != SW_MARK_SURE)
      return sw_chains_reject (chains, sw_chains_get (chains, i)->offset, error,
                               _ ("Only the lines of a shape can be marked with “?” or “!”"));
  return chains->links->len > 0 ? find_dots (chains, dialect->naming, error)
                                : sw_chains_reject (chains, 0, error, _ ("No dot is named"));
}

static gboolean
mark_line (SwMarks *marks, const SwGrid *grid, SwLine line, SwMark mark)
{
  const SwShape segments = sw_shape_of_line (grid, line.from, line.to);
  const SwShape opposite = mark == SW_MARK_ABSENT ? sw_marks_get_drawn (marks) : marks->absent;
  const SwShape contradicted = sw_shape_intersection (&segments, &opposite);
  const SwShape changed =
      mark == SW_MARK_MAYBE ? sw_shape_difference (&segments, &marks->sure) : segments;

  sw_marks_set (marks, &changed, mark);
  return sw_shape_is_empty (&contradicted);
}

gboolean
sw_chains_add_to_marks (const SwChains *chains, const SwDialect *dialect, SwMarks *marks,
                        GError **error)
{
  if (!find_dots (chains, dialect->naming, error))
    return FALSE;

  for (guint i = 0; i < chains->links->len; i++) {
    const SwLink *link = sw_chains_get (chains, i);

    if (link->starts_chain && (i + 1 == chains->links->len || link[1].starts_chain))
      return sw_chains_reject (chains, link->offset, error,
                               _ ("Dot %s is joined to no other: a line needs two dots"),
                               sw_naming_name_dot (dialect->naming, link->dot).text);
    if (link->starts_chain)
      continue;
    if (link[-1].dot == link->dot)
      return sw_chains_reject (chains, link->offset, error,
                               _ ("A line cannot run from dot %s to itself"),
                               sw_naming_name_dot (dialect->naming, link->dot).text);
    if (!mark_line (marks, dialect->grid, (SwLine){ link[-1].dot, link->dot }, link->mark))
      return sw_chains_reject (chains, link[-1].offset, error,
                               _ ("Part of the line from %s to %s is both drawn and marked absent"),
                               sw_naming_name_dot (dialect->naming, link[-1].dot).text,
                               sw_naming_name_dot (dialect->naming, link->dot).text);
  }
  return TRUE;
}

gboolean
sw_chains_to_pattern (const SwChains *chains, const SwDialect *dialect, guint min_length,
                      SwTypedPattern *typed, GError **error)
{
  SwDotSet typed_dots = 0;

  *typed = (SwTypedPattern){ 0 };
  if (!sw_chains_find_plain_dots (chains, dialect, error))
    return FALSE;

  for (guint i = 0; i < chains->links->len; i++) {
    const SwLink *link = sw_chains_get (chains, i);

    if (i > 0 && link->starts_chain)
      return sw_chains_reject (chains, link->offset, error,
                               _ ("A pattern is one chain of dots, and a second one starts here"));
    if (!sw_pattern_extend (&typed->pattern, dialect->grid, dialect->rules, link->dot))
      return sw_chains_reject (
          chains, link->offset, error,
          sw_dot_set_has (typed_dots, link->dot)
              ? _ ("Dot %s is used twice")
              : _ ("Dot %s is used twice: an earlier move passed over it and picked it up"),
          sw_naming_name_dot (dialect->naming, link->dot).text);
    typed_dots |= sw_dot_set_of (link->dot);
  }

  typed->was_filled = typed->pattern.length > chains->links->len;
  return typed->pattern.length >= min_length ||
         sw_chains_reject (chains, 0, error, _ ("A pattern needs at least four dots"));
}

void
sw_chains_add_to_evidence (const SwChains *chains, SwNamingEvidence *evidence)
{
  if (chains->links->len == 0 || sw_chains_get (chains, 0)->kind == SW_NAME_COORDINATES)
    return;
  for (SwNaming naming = SW_NAMING_FROM_0; naming < SW_NAMING_LETTERS; naming++)
    evidence->n_records[naming] += find_dots (chains, naming, NULL);
  evidence->n_records[SW_NAMING_LETTERS] += sw_chains_get (chains, 0)->kind == SW_NAME_LETTER;
}

SwNamingChoice
sw_naming_choose (const SwNamingEvidence *input, const SwNamingEvidence *clues, const SwGrid *grid)
{
  const guint from_0 = input->n_records[SW_NAMING_FROM_0] + clues->n_records[SW_NAMING_FROM_0];
  const guint from_1 = input->n_records[SW_NAMING_FROM_1] + clues->n_records[SW_NAMING_FROM_1];
  const gboolean is_tied = from_0 == from_1 && from_0 > 0;
  /* Numbers or letters is for the input to say, if it can. */
  const guint *own = sw_naming_evidence_is_empty (input) ? clues->n_records : input->n_records;

  if (own[SW_NAMING_LETTERS] > MAX (own[SW_NAMING_FROM_0], own[SW_NAMING_FROM_1]))
    return (SwNamingChoice){ .naming = SW_NAMING_LETTERS };
  if (from_1 > from_0)
    return (SwNamingChoice){ .naming = SW_NAMING_FROM_1, .is_inferred_from_1 = TRUE };

  /* Only 3×3 is commonly numbered like a keypad. */
  return (SwNamingChoice){ .naming = SW_NAMING_FROM_0,
                           .fits_from_1 = is_tied,
                           .is_ambiguous = is_tied && grid == sw_grid_get_default () };
}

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

/* Whether the last record reads in this other way, as `min_dots` dots or more, not in letters. */
static gboolean
reads_as (const SwDots *dots, SwRecordKind kind, const SwGrid *grid, SwCoordinates coordinates,
          guint min_dots)
{
  g_auto (SwDots) other = *dots;

  other.kind = kind;
  other.dialect.grid = grid;
  other.chains = sw_chains_new (grid, coordinates);
  other.chains.is_in_table = dots->chains.is_in_table;
  return sw_dots_try_namings (&other, dots->chains.text, NULL) &&
         other.chains.links->len >= min_dots &&
         sw_chains_get (&other.chains, 0)->kind != SW_NAME_LETTER;
}

/* Returns: (nullable): its own grid if the last record fits that, or else the next square one. */
static const SwGrid *
find_grid (const SwDots *dots)
{
  /* Not a decimal such as 12.15, whose move would pick up two more dots. */
  const guint min_dots = dots->kind == SW_RECORD_PATTERN ? SW_MIN_PATTERN_LENGTH : 2;
  const SwGrid *grid = dots->dialect.grid;

  for (guint side = MAX (grid->rows, grid->columns) + (grid->rows == grid->columns);
       grid != NULL && !reads_as (dots, dots->kind, grid, dots->chains.coordinates, min_dots);
       side++)
    grid = side <= SW_MAX_SIDE ? sw_grid_get (side, side) : NULL;
  return grid;
}

static gboolean
may_be_coordinates (const SwDots *dots)
{
  return strchr (dots->chains.plain->str, '(') != NULL &&
         dots->chains.coordinates == SW_COORDINATES_IF_JOINED &&
         reads_as (dots, dots->kind, dots->dialect.grid, SW_COORDINATES_ROW_COLUMN, 3);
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
      reads_as (dots, SW_RECORD_SHAPE, dots->dialect.grid, dots->chains.coordinates, 2);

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
