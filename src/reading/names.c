#include "reading/names.h"

#include "reading/missing-values.h"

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
  SwNamingEvidence found = { 0 };
  gboolean has_letter = FALSE;

  for (guint i = 0; i < record->tokens->len && !record->is_too_long; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    if (token->kind == SW_TOKEN_LETTER) {
      has_letter = TRUE;
      found.is_in_letters |= sw_name_find_dot (token, grid, SW_NAMING_LETTERS) != SW_NO_DOT;
    } else if (sw_token_is_digits (token)) {
      found.names_a_dot |= token->value <= grid->n_dots;
      found.has_zero |= token->value == 0;
      found.has_number_of_dots |= token->value == grid->n_dots;
    }
  }

  if (has_letter && sw_record_find_missing_value (record, grid) != NULL)
    return;
  if (!evidence->names_a_dot) {
    evidence->names_a_dot = found.names_a_dot || found.is_in_letters;
    evidence->is_in_letters = found.is_in_letters;
  }
  /* The digits of a stray remark must not change how the good records are read. */
  if (!has_letter) {
    evidence->has_zero |= found.has_zero;
    evidence->has_number_of_dots |= found.has_number_of_dots;
  }
}

gboolean
sw_naming_evidence_is_final (const SwNamingEvidence *evidence)
{
  return evidence->is_in_letters || evidence->has_zero;
}

SwNamingChoice
sw_naming_choose (const SwNamingEvidence *input, const SwNamingEvidence *clues, const SwGrid *grid)
{
  const SwNamingEvidence *first = input->names_a_dot ? input : clues;

  if (first->is_in_letters)
    return (SwNamingChoice){ .naming = SW_NAMING_LETTERS };
  if (!first->names_a_dot || input->has_zero || clues->has_zero)
    return (SwNamingChoice){ .naming = SW_NAMING_FROM_0 };
  if (input->has_number_of_dots || clues->has_number_of_dots)
    return (SwNamingChoice){ .naming = SW_NAMING_FROM_1, .is_inferred_from_1 = TRUE };

  /* Only 3×3 is commonly numbered like a keypad. */
  return (SwNamingChoice){ .naming = SW_NAMING_FROM_0,
                           .fits_from_1 = TRUE,
                           .is_ambiguous = grid == sw_grid_get_default () };
}
