#include "reading/brackets.h"

#include "reading/text-limits.h"

#include <glib/gi18n.h>

typedef struct {
  SwToken *token;
  /* How many names and brackets came before it. */
  guint n_items_before;
} Opening;

typedef struct {
  /* One more, for quotes that turn out to be round a single dot. */
  Opening open[SW_MAX_BRACKET_DEPTH + 1];
  guint depth;
  guint n_items;
} Nesting;

static gboolean
refuse_depth (const SwToken *token, GError **error)
{
  return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, token->position,
                       _ ("Brackets are nested past the limit of %d deep"), SW_MAX_BRACKET_DEPTH);
}

static gboolean
reject_character (const SwToken *token, GError **error)
{
  char text[16] = { 0 };

  if (g_unichar_isgraph (token->value))
    g_unichar_to_utf8 (token->value, text);
  else
    g_snprintf (text, sizeof text, "U+%04X", token->value);
  return sw_text_fail (error, SW_TEXT_ERROR_INVALID, token->position,
                       _ ("“%s” has no meaning here. Join dots with dashes or commas"), text);
}

static gboolean
reject_unclosed (const SwToken *token, GError **error)
{
  return sw_text_reject (
      error, token->position,
      token->kind == SW_TOKEN_QUOTE
          ? _ ("This quote is never closed")
          : _ ("This bracket is not closed before the next empty line or the end of the text"));
}

static gboolean
is_within_quotes (const Nesting *nesting)
{
  return nesting->depth > 0 && nesting->open[nesting->depth - 1].token->kind == SW_TOKEN_QUOTE;
}

static gboolean
enter (Nesting *nesting, SwToken *token, GError **error)
{
  if (nesting->depth >= SW_MAX_BRACKET_DEPTH + (token->kind == SW_TOKEN_QUOTE ? 1U : 0U))
    return refuse_depth (token, error);

  nesting->open[nesting->depth++] = (Opening){ token, nesting->n_items };
  return TRUE;
}

static gboolean
leave_quotes (Nesting *nesting, SwToken *token, GError **error)
{
  const Opening *opening = &nesting->open[--nesting->depth];
  const gboolean are_brackets = nesting->n_items - opening->n_items_before > 1;

  if (are_brackets && nesting->depth == SW_MAX_BRACKET_DEPTH)
    return refuse_depth (opening->token, error);

  opening->token->kind = are_brackets ? SW_TOKEN_OPEN : SW_TOKEN_IGNORED;
  token->kind = are_brackets ? SW_TOKEN_CLOSE : SW_TOKEN_IGNORED;
  return TRUE;
}

static gboolean
leave_bracket (Nesting *nesting, const SwToken *token, GError **error)
{
  if (nesting->depth == 0)
    return sw_text_reject (error, token->position, _ ("This bracket was never opened"));
  if (is_within_quotes (nesting))
    return reject_unclosed (nesting->open[nesting->depth - 1].token, error);

  nesting->depth--;
  return TRUE;
}

static gboolean
take_token (Nesting *nesting, SwToken *token, GError **error)
{
  if (token->kind == SW_TOKEN_STRAY)
    return reject_character (token, error);
  if (token->kind == SW_TOKEN_OFF_GRID)
    return sw_text_reject (
        error, token->position,
        _ ("These coordinates are off the grid. Rows and columns are numbered from 0"));
  if (token->kind == SW_TOKEN_UNPAIRED)
    return sw_text_reject (error, token->position,
                           _ ("This number is not one of a pair of coordinates, such as (0,1)"));
  if (token->kind == SW_TOKEN_QUOTE)
    return is_within_quotes (nesting) ? leave_quotes (nesting, token, error)
                                      : enter (nesting, token, error);

  nesting->n_items +=
      sw_token_is_name (token) || token->kind == SW_TOKEN_OPEN || token->kind == SW_TOKEN_CLOSE;
  if (token->kind == SW_TOKEN_OPEN)
    return enter (nesting, token, error);
  return token->kind != SW_TOKEN_CLOSE || leave_bracket (nesting, token, error);
}

gboolean
sw_brackets_resolve (SwRecord *record, GError **error)
{
  Nesting nesting = { 0 };

  for (guint i = 0; i < record->tokens->len; i++)
    if (!take_token (&nesting, sw_record_get_token (record, i), error))
      return FALSE;

  return nesting.depth == 0 || reject_unclosed (nesting.open[nesting.depth - 1].token, error);
}
