/* A pair of numbers is a dot if it has keys, as in (row=0,clmn=1) and {"x":1,"y":0}; if the record
 * joins pairs, as in (0,0)-(1,1); or if the user said that pairs are dots. Any other is a line. */
#include "reading/coordinates.h"

/* A place in a record's tokens. A copy is a bookmark. */
typedef struct {
  const SwToken *next;
  const SwToken *end;
} Tokens;

typedef enum {
  KEY_NONE,
  KEY_ROW,
  KEY_COLUMN,
} Key;

typedef struct {
  guint numbers[2];
  Key keys[2];
} Pair;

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

/* Takes a key and the = or : after it, if there is one. */
static Key
take_key (Tokens *tokens)
{
  static const char *const keys[] = { "row", "y", "column", "clmn", "col", "x", NULL };
  Tokens after = *tokens;
  char word[8] = { 0 };
  const SwToken *token;

  for (guint i = 0; i + 1 < sizeof word && (token = take (&after, SW_TOKEN_LETTER)) != NULL; i++)
    word[i] = (char) (token->value < 0x80 ? g_ascii_tolower ((char) token->value) : '?');

  token = take (&after, SW_TOKEN_STRAY);
  if (token == NULL || (token->value != '=' && token->value != ':') ||
      !g_strv_contains (keys, word))
    return KEY_NONE;
  *tokens = after;
  return g_str_equal (word, "row") || g_str_equal (word, "y") ? KEY_ROW : KEY_COLUMN;
}

static gboolean
take_bare_pair (Tokens *tokens, Pair *pair)
{
  for (guint i = 0; i < 2; i++) {
    if (i > 0 && take (tokens, SW_TOKEN_COMMA) == NULL)
      take (tokens, SW_TOKEN_SEMICOLON);
    pair->keys[i] = take_key (tokens);

    const SwToken *number = take (tokens, SW_TOKEN_NUMBER);

    if (number == NULL)
      return FALSE;
    pair->numbers[i] = number->value;
  }
  return pair->keys[0] == KEY_NONE ? pair->keys[1] == KEY_NONE
                                   : pair->keys[1] != KEY_NONE && pair->keys[1] != pair->keys[0];
}

/* A word may come first, as in Android's Point(0, 2). */
static gboolean
take_pair (Tokens *tokens, Pair *pair)
{
  enum {
    LONGEST_WORD = 32,
  };
  const SwToken *limit = tokens->next + MIN (tokens->end - tokens->next, LONGEST_WORD);

  while (tokens->next < limit && tokens->next->kind == SW_TOKEN_LETTER)
    tokens->next++;
  if (tokens->next == tokens->end || (tokens->next++)->kind != SW_TOKEN_OPEN)
    return FALSE;
  return take_bare_pair (tokens, pair) && take (tokens, SW_TOKEN_CLOSE) != NULL;
}

/* Arrows from each pair to one that starts where it ended, as in (0,2) -> (2,4), more likely follow
 * lines. */
static gboolean
joins_pairs (const SwRecord *record)
{
  for (guint i = 0; i < record->tokens->len; i++) {
    Tokens tokens = tokens_of (record, i);
    Pair from;
    Pair to;

    if (tokens.next->kind != SW_TOKEN_OPEN || !take_pair (&tokens, &from))
      continue;

    const gboolean has_dash = take (&tokens, SW_TOKEN_DASH) != NULL;

    if (!has_dash && take (&tokens, SW_TOKEN_ARROW) == NULL)
      continue;
    tokens.next += tokens.next < tokens.end && tokens.next->kind == SW_TOKEN_SPACE;
    if (take_pair (&tokens, &to) && (has_dash || from.numbers[1] != to.numbers[0]))
      return TRUE;
  }
  return FALSE;
}

static SwToken
token_of_pair (const Pair *pair, const SwGrid *grid, SwCoordinates coordinates,
               SwTextPosition position)
{
  const guint row =
      pair->keys[0] == KEY_NONE ? coordinates == SW_COORDINATES_X_Y : pair->keys[1] == KEY_ROW;
  const SwDot dot = sw_grid_dot_at (grid, (int) pair->numbers[row], (int) pair->numbers[1 - row]);

  return (SwToken){ dot != SW_NO_DOT ? SW_TOKEN_NUMBER : SW_TOKEN_OFF_GRID, dot,
                    .is_coordinate = TRUE, .position = position };
}

void
sw_record_resolve_coordinates (SwRecord *record, const SwGrid *grid, SwCoordinates coordinates)
{
  const gboolean all_are_dots = coordinates != SW_COORDINATES_IF_JOINED;
  const gboolean brackets_are_dots = all_are_dots || joins_pairs (record);
  guint n_kept = 0;

  for (guint i = 0; i < record->tokens->len;) {
    SwToken token = *sw_record_get_token (record, i);
    const gboolean is_bare = all_are_dots && token.kind == SW_TOKEN_NUMBER;
    Tokens tokens = tokens_of (record, i++);
    Pair pair;

    if (is_bare ? take_bare_pair (&tokens, &pair)
                : take_pair (&tokens, &pair) && (brackets_are_dots || pair.keys[0] != KEY_NONE)) {
      token = token_of_pair (&pair, grid, coordinates, token.position);
      i = tokens.next - sw_record_get_token (record, 0);
    } else if (is_bare) {
      token.kind = SW_TOKEN_UNPAIRED;
    }
    *sw_record_get_token (record, n_kept++) = token;
  }
  g_array_set_size (record->tokens, n_kept);
}
