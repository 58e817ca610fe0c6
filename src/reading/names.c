#include "reading/names.h"

#include <glib/gi18n.h>

static gboolean
is_ascii_letter (const SwToken *name)
{
  return name->kind == SW_TOKEN_LETTER && name->value <= 'z';
}

SwDot
sw_name_find_dot (const SwToken *name, const SwGrid *grid, SwNaming naming)
{
  guint number = G_MAXUINT;

  if (name->is_coordinate)
    number = sw_naming_fits (naming, grid) ? name->value : G_MAXUINT;
  else if (naming != SW_NAMING_LETTERS && name->kind == SW_TOKEN_NUMBER && !name->has_leading_zero)
    number = name->value - (naming == SW_NAMING_FROM_1);
  else if (naming == SW_NAMING_LETTERS && is_ascii_letter (name) && sw_naming_fits (naming, grid))
    number = g_ascii_tolower ((char) name->value) - 'a';

  return number < grid->n_dots ? number : SW_NO_DOT;
}

gboolean
sw_name_read_dot (const SwToken *name, const SwGrid *grid, SwNaming naming, SwDot *dot,
                  GError **error)
{
  char text[16] = { 0 };

  *dot = sw_name_find_dot (name, grid, naming);
  if (*dot != SW_NO_DOT)
    return TRUE;

  if (name->has_leading_zero || (name->kind == SW_TOKEN_NUMBER && name->value >= 100))
    return sw_text_reject (
        error, name->position,
        name->has_leading_zero
            ? _ ("A number cannot start with 0 on this grid, where digits do not run together")
            : _ ("This number is too long for a dot. On this grid, put dashes between the dots"));
  if ((is_ascii_letter (name) || naming == SW_NAMING_LETTERS) &&
      !sw_naming_fits (SW_NAMING_LETTERS, grid))
    return sw_text_reject (error, name->position,
                           _ ("This grid has too many dots for letters. Use numbers"));

  if (name->kind == SW_TOKEN_NUMBER)
    g_snprintf (text, sizeof text, "%u", name->value);
  else
    g_unichar_to_utf8 (name->value, text);
  return sw_text_fail (error, SW_TEXT_ERROR_INVALID, name->position,
                       _ ("“%s” names no dot: here the dots of the %u×%u grid are %s to %s"), text,
                       grid->rows, grid->columns, sw_naming_name_dot (naming, 0).text,
                       sw_naming_name_dot (naming, grid->n_dots - 1).text);
}

void
sw_naming_evidence_add (SwNamingEvidence *evidence, const SwRecord *record, const SwGrid *grid)
{
  gboolean has_letter = FALSE;
  gboolean has_digit = FALSE;
  gboolean has_zero = FALSE;
  gboolean has_number_of_dots = FALSE;

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    has_letter |= is_ascii_letter (token);
    has_digit |= sw_token_is_digits (token);
    has_zero |= sw_token_is_digits (token) && token->value == 0;
    has_number_of_dots |= sw_token_is_digits (token) && token->value == grid->n_dots;
  }
  evidence->n_records[SW_NAMING_FROM_0] += has_zero || (has_digit && !has_number_of_dots);
  evidence->n_records[SW_NAMING_FROM_1] += has_digit && !has_zero;
  evidence->n_records[SW_NAMING_LETTERS] += has_letter && !has_digit;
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
