/* A pair of numbers is a dot if it has keys, as in (row=0,clmn=1) and {"x":1,"y":0}; if the record
 * joins pairs, as in (0,0)-(1,1); or if the user said that pairs are dots. Any other is a line. */
#include "reading/coordinates.h"

/* A place in a record's tokens. A copy is a bookmark. */
typedef struct {
  const SwToken *next;
  const SwToken *end;
} Tokens;

typedef struct {
  guint first;
  guint second;
} Pair;

typedef enum {
  KEY_NONE,
  KEY_ROW,
  KEY_COLUMN,
} Key;

static Tokens
tokens_of (const SwRecord *record, guint start)
{
  return (Tokens){ sw_record_get_token (record, start),
                   sw_record_get_token (record, record->tokens->len) };
}

/* Takes the next token but for spaces and quotes, if it is of this kind. Returns: (nullable) */
static const SwToken *
take (Tokens *tokens, SwTokenKind kind)
{
  const SwToken *token = tokens->next;

  while (token < tokens->end && (token->kind == SW_TOKEN_SPACE || token->kind == SW_TOKEN_QUOTE))
    token++;
  if (token == tokens->end || token->kind != kind)
    return NULL;

  tokens->next = token + 1;
  return token;
}

static gboolean
take_number (Tokens *tokens, guint *number)
{
  const SwToken *token = take (tokens, SW_TOKEN_NUMBER);

  if (token != NULL)
    *number = token->value;
  return token != NULL && !token->is_coordinate;
}

/* Takes a word and the = or : after it. */
static Key
take_key (Tokens *tokens)
{
  static const char *const row_keys[] = { "row", "y", NULL };
  static const char *const column_keys[] = { "column", "clmn", "col", "x", NULL };
  char word[8] = { 0 };
  const SwToken *token;

  for (guint i = 0; i + 1 < sizeof word && (token = take (tokens, SW_TOKEN_LETTER)) != NULL; i++)
    word[i] = (char) (token->value < 0x80 ? g_ascii_tolower ((char) token->value) : '?');

  token = take (tokens, SW_TOKEN_STRAY);
  if (token == NULL || (token->value != '=' && token->value != ':'))
    return KEY_NONE;
  if (g_strv_contains (row_keys, word))
    return KEY_ROW;
  return g_strv_contains (column_keys, word) ? KEY_COLUMN : KEY_NONE;
}

/* The row comes first in `pair`. */
static gboolean
take_pair_with_keys (Tokens *tokens, Pair *pair)
{
  if (take (tokens, SW_TOKEN_OPEN) == NULL)
    return FALSE;

  const Key key = take_key (tokens);
  const gboolean row_leads = key == KEY_ROW;

  return key != KEY_NONE && take_number (tokens, row_leads ? &pair->first : &pair->second) &&
         take (tokens, SW_TOKEN_COMMA) != NULL &&
         take_key (tokens) == (row_leads ? KEY_COLUMN : KEY_ROW) &&
         take_number (tokens, row_leads ? &pair->second : &pair->first) &&
         take (tokens, SW_TOKEN_CLOSE) != NULL;
}

static gboolean
take_bare_pair (Tokens *tokens, Pair *pair)
{
  if (!take_number (tokens, &pair->first))
    return FALSE;
  if (take (tokens, SW_TOKEN_COMMA) == NULL)
    take (tokens, SW_TOKEN_SEMICOLON);
  return take_number (tokens, &pair->second);
}

static gboolean
take_bracketed_pair (Tokens *tokens, Pair *pair)
{
  return take (tokens, SW_TOKEN_OPEN) != NULL && take_bare_pair (tokens, pair) &&
         take (tokens, SW_TOKEN_CLOSE) != NULL;
}

/* Arrows from each pair to one that starts where it ended, as in (0,2) -> (2,4), more likely follow
 * lines. An arrow to a brace leads to a pasted answer. */
static gboolean
joins_pairs (const SwRecord *record)
{
  for (guint i = 0; i < record->tokens->len; i++) {
    Tokens tokens = tokens_of (record, i);
    Pair from;
    Pair to;

    if (tokens.next->kind != SW_TOKEN_OPEN || !take_bracketed_pair (&tokens, &from))
      continue;

    const SwToken *dash = take (&tokens, SW_TOKEN_DASH);

    if (dash == NULL && take (&tokens, SW_TOKEN_ARROW) == NULL)
      continue;

    const SwToken *bracket = take (&(Tokens){ tokens.next, tokens.end }, SW_TOKEN_OPEN);

    if (bracket != NULL && take_bracketed_pair (&tokens, &to) &&
        (dash != NULL || (from.second != to.first && bracket->value != '{')))
      return TRUE;
  }
  return FALSE;
}

static SwToken
token_of_pair (Pair row_and_column, const SwGrid *grid, SwTextPosition position)
{
  const SwDot dot = sw_grid_dot_at (grid, (int) row_and_column.first, (int) row_and_column.second);

  return (SwToken){ dot != SW_NO_DOT ? SW_TOKEN_NUMBER : SW_TOKEN_OFF_GRID, dot,
                    .is_coordinate = TRUE, .position = position };
}

/* Most records cannot hold coordinates, and are told at a glance. */
static gboolean
may_hold_coordinates (const SwRecord *record)
{
  gboolean has_bracket = FALSE;

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwTokenKind kind = sw_record_get_token (record, i)->kind;

    has_bracket |= kind == SW_TOKEN_OPEN;
    if (has_bracket && (kind == SW_TOKEN_STRAY || kind == SW_TOKEN_DASH || kind == SW_TOKEN_ARROW))
      return TRUE;
  }
  return FALSE;
}

void
sw_record_resolve_coordinates (SwRecord *record, const SwGrid *grid, SwCoordinates coordinates)
{
  const gboolean all_are_dots = coordinates != SW_COORDINATES_IF_JOINED;

  if (!all_are_dots && !may_hold_coordinates (record))
    return;

  const gboolean brackets_are_dots = all_are_dots || joins_pairs (record);
  guint n_kept = 0;

  for (guint i = 0; i < record->tokens->len;) {
    SwToken token = *sw_record_get_token (record, i);
    const gboolean is_bracket = token.kind == SW_TOKEN_OPEN;
    const gboolean may_start_bare = all_are_dots && sw_token_is_digits (&token);
    Tokens with_keys = tokens_of (record, i);
    Tokens plain = with_keys;
    Pair pair = { 0 };

    if (is_bracket && take_pair_with_keys (&with_keys, &pair)) {
      token = token_of_pair (pair, grid, token.position);
      i = with_keys.next - sw_record_get_token (record, 0);
    } else if (is_bracket ? brackets_are_dots && take_bracketed_pair (&plain, &pair)
                          : may_start_bare && take_bare_pair (&plain, &pair)) {
      if (coordinates == SW_COORDINATES_X_Y)
        pair = (Pair){ pair.second, pair.first };
      token = token_of_pair (pair, grid, token.position);
      i = plain.next - sw_record_get_token (record, 0);
    } else {
      token.kind = may_start_bare ? SW_TOKEN_UNPAIRED : token.kind;
      i++;
    }
    *sw_record_get_token (record, n_kept++) = token;
  }
  g_array_set_size (record->tokens, n_kept);
}

gboolean
sw_record_may_be_coordinates (const SwRecord *record, const SwGrid *grid)
{
  const guint side = MAX (grid->rows, grid->columns);
  guint n_pairs = 0;

  for (guint i = 0; i < record->tokens->len; i++) {
    Tokens tokens = tokens_of (record, i);
    const SwTokenKind kind = tokens.next->kind;
    Pair pair;

    if (kind == SW_TOKEN_OPEN && take_bracketed_pair (&tokens, &pair) &&
        MAX (pair.first, pair.second) < side) {
      n_pairs++;
      i = tokens.next - sw_record_get_token (record, 0) - 1;
    } else if (kind != SW_TOKEN_OPEN && kind != SW_TOKEN_CLOSE && kind < SW_TOKEN_QUOTE) {
      return FALSE;
    }
  }
  return n_pairs >= 3;
}
