#include "reading/missing-values.h"

#include "core/pattern.h"
#include "reading/names.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_WORD_LENGTH = 8,
};

static gboolean
ends_error (SwCharacters text)
{
  gunichar character = sw_characters_next_unfolded (&text);

  while (character == ' ')
    character = sw_characters_next_unfolded (&text);
  /* "#N/A means missing" is a comment. */
  return character == SW_CHARACTER_END || character == '#' ||
         (character < 0x80 && !g_ascii_isalpha (character));
}

gboolean
sw_skip_spreadsheet_error (SwCharacters *text)
{
  /* Excel's and LibreOffice's, in English, and the commonest in some other languages. */
  static const char *const errors[] = {
    "N/A",    "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!",  "NULL!",  "SPILL!",  "CALC!",
    "ERROR!", "NV",   "N/D",    "N/B",    "WERT!", "ZAHL!", "BEZUG!", "VALEUR!",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++) {
    SwCharacters after = *text;
    const char *rest = errors[i];

    while (*rest != '\0' && sw_characters_next (&after) == (gunichar) *rest)
      rest++;
    if (*rest == '\0' && ends_error (after)) {
      *text = after;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
is_in_word (const SwToken *token)
{
  return token->kind == SW_TOKEN_LETTER || (token->kind == SW_TOKEN_STRAY && token->value == '/');
}

/* Whether these tokens spell a missing value. */
static gboolean
is_missing_word (const SwToken *tokens, guint length)
{
  static const char *const words[] = { "nan", "n/a", "na", "null", "none", "nil", NULL };
  char word[MAX_WORD_LENGTH + 1] = { 0 };

  for (guint i = 0; i < MIN (length, MAX_WORD_LENGTH); i++)
    word[i] = (char) (tokens[i].value < 0x80 ? g_ascii_tolower ((char) tokens[i].value) : '?');
  return g_strv_contains (words, word);
}

/* Whether the token at `index` is the E of 1.2E+08. */
static gboolean
is_exponent (const SwRecord *record, guint index)
{
  const SwToken *token = sw_record_get_token (record, index);

  return token->kind == SW_TOKEN_LETTER && (token->value == 'E' || token->value == 'e') &&
         index > 0 && index + 2 < record->tokens->len && token[-1].kind == SW_TOKEN_NUMBER &&
         token[1].kind == SW_TOKEN_STRAY && token[1].value == '+' &&
         token[2].kind == SW_TOKEN_NUMBER;
}

static gboolean
could_be_in_letters (const SwRecord *record, const SwGrid *grid)
{
  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    if ((sw_token_is_name (token) || token->kind == SW_TOKEN_STRAY) &&
        sw_name_find_dot (token, grid, SW_NAMING_LETTERS) == SW_NO_DOT)
      return FALSE;
  }
  return TRUE;
}

const SwToken *
sw_record_find_missing_value (const SwRecord *record, const SwGrid *grid)
{
  const SwToken *found = NULL;

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);
    guint length = 0;

    if (is_exponent (record, i))
      return token;
    while (i + length < record->tokens->len && is_in_word (token + length))
      length++;
    /* Among other words it is prose, as in the title "None of these worked". */
    if (length > 0 && !is_missing_word (token, length))
      return NULL;
    if (found == NULL && (length > 0 || token->kind == SW_TOKEN_SPREADSHEET_ERROR))
      found = token;
    i += length > 0 ? length - 1 : 0;
  }
  return found != NULL && found->kind == SW_TOKEN_LETTER && could_be_in_letters (record, grid)
             ? NULL
             : found;
}

gboolean
sw_reject_missing_value (const SwToken *token, GError **error)
{
  if (token->value == 'E' || token->value == 'e')
    return sw_text_reject (
        error, token->position,
        _ ("A spreadsheet has shortened this to a number such as 1.2E+08. Format the column as text, and save it again"));
  return sw_text_reject (
      error, token->position,
      token->kind == SW_TOKEN_SPREADSHEET_ERROR
          ? _ ("This is a spreadsheet’s error, such as #N/A, not a dot. Fill it in, or remove the row")
          : _ ("This is a missing value, such as NaN or n/a, not a dot. Fill it in, or remove the row"));
}

gboolean
sw_record_may_have_lost_zero (const SwRecord *record, const SwGrid *grid, SwRules rules)
{
  SwPattern pattern = { .length = 1, .dots = { 0 } };

  if (record->tokens->len != SW_MIN_PATTERN_LENGTH - 1)
    return FALSE;

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    if (!sw_token_is_digits (token) || token->value >= grid->n_dots ||
        !sw_pattern_extend (&pattern, grid, rules, token->value))
      return FALSE;
  }
  return TRUE;
}
