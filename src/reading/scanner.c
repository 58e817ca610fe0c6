#include "reading/scanner.h"

#include "reading/coordinates.h"
#include "reading/missing-values.h"
#include "reading/text-limits.h"

enum {
  /* Up to here every dot's number is one digit, so digits may run together. */
  MOST_DOTS_WITH_ONE_DIGIT = 9,
};

static const SwTokenKind ascii_kinds[128] = {
  ['0' ... '9'] = SW_TOKEN_NUMBER, ['a' ... 'z'] = SW_TOKEN_LETTER, ['A' ... 'Z'] = SW_TOKEN_LETTER,
  ['('] = SW_TOKEN_OPEN,           ['['] = SW_TOKEN_OPEN,           ['{'] = SW_TOKEN_OPEN,
  [')'] = SW_TOKEN_CLOSE,          [']'] = SW_TOKEN_CLOSE,          ['}'] = SW_TOKEN_CLOSE,
  ['-'] = SW_TOKEN_DASH,           ['>'] = SW_TOKEN_DASH,           ['.'] = SW_TOKEN_FULL_STOP,
  ['?'] = SW_TOKEN_MARK,           ['!'] = SW_TOKEN_MARK,           ['"'] = SW_TOKEN_QUOTE,
  ['\''] = SW_TOKEN_QUOTE,         [','] = SW_TOKEN_COMMA,          [';'] = SW_TOKEN_SEMICOLON,
  [' '] = SW_TOKEN_SPACE,          ['`'] = SW_TOKEN_QUOTE,
};

static SwTokenKind
classify_beyond_ascii (gunichar character)
{
  if (character == U'→')
    return SW_TOKEN_ARROW;
  if (g_unichar_isalpha (character))
    return SW_TOKEN_LETTER;
  /* Invisible: direction marks from a chat, or the byte-order mark of a second file. */
  return g_unichar_type (character) == G_UNICODE_FORMAT ? SW_TOKEN_IGNORED : SW_TOKEN_STRAY;
}

static inline SwTokenKind
classify (gunichar character)
{
  return character < G_N_ELEMENTS (ascii_kinds) ? ascii_kinds[character]
                                                : classify_beyond_ascii (character);
}

static inline gboolean
is_blank (SwTokenKind kind)
{
  return kind >= SW_TOKEN_QUOTE;
}

/* Returns the line break or the end that closes it. */
static gunichar
skip_comment (SwScanner *scanner)
{
  gunichar character;

  scanner->line_is_empty = FALSE;
  do
    character = sw_characters_next (&scanner->characters);
  while (character != '\n' && character != SW_CHARACTER_END);
  return character;
}

static gboolean
line_break_ends_record (const SwScanner *scanner)
{
  if (scanner->extent == SW_EXTENT_RECORD)
    return scanner->depth == 0 || scanner->line_is_empty;
  return scanner->extent == SW_EXTENT_LINE;
}

/* Gives one character of the record as a token, but for its position. FALSE at the record's end. */
static inline gboolean
step (SwScanner *scanner, SwToken *token)
{
  gunichar character = sw_characters_next (&scanner->characters);

  if (character == '#' && scanner->extent != SW_EXTENT_CELL &&
      !sw_is_spreadsheet_error (scanner->characters))
    character = skip_comment (scanner);
  if (character == SW_CHARACTER_END || (character == '\n' && line_break_ends_record (scanner)))
    return scanner->is_within_record = FALSE;
  if (character == '\n') {
    scanner->line_is_empty = TRUE;
    character = ' ';
  }

  token->kind = classify (character);
  token->value = character;
  if (!is_blank (token->kind))
    scanner->line_is_empty = FALSE;
  if (token->kind == SW_TOKEN_OPEN)
    scanner->depth++;
  else if (token->kind == SW_TOKEN_CLOSE && scanner->depth > 0)
    scanner->depth--;
  return TRUE;
}

/* Returns TRUE if `token` only lengthens the one before. */
static gboolean
merge (const SwGrid *grid, SwToken *last, const SwToken *token)
{
  if (last->kind == SW_TOKEN_DASH && last->value == '-' && token->value == '>') {
    last->kind = SW_TOKEN_ARROW;
    return TRUE;
  }
  if (last->kind != token->kind)
    return FALSE;
  if (token->kind == SW_TOKEN_NUMBER && grid->n_dots > MOST_DOTS_WITH_ONE_DIGIT) {
    last->has_leading_zero |= last->value == 0;
    last->value = MIN (last->value * 10 + token->value, SW_HUGE_NUMBER);
    return TRUE;
  }
  return token->kind == SW_TOKEN_SPACE;
}

static void
append (const SwGrid *grid, SwRecord *record, SwToken token)
{
  const guint n_tokens = record->tokens->len;

  if (token.kind == SW_TOKEN_NUMBER)
    token.value -= '0';
  if (token.kind != SW_TOKEN_IGNORED &&
      (n_tokens == 0 || !merge (grid, sw_record_get_token (record, n_tokens - 1), &token)))
    g_array_append_val (record->tokens, token);
}

/* People paste a question together with its answer: "-> {…}" after a closing bracket. */
static void
drop_answer (SwRecord *record)
{
  const SwToken *before[2] = { NULL, NULL };

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    if (token->kind == SW_TOKEN_SPACE)
      continue;
    if (token->kind == SW_TOKEN_OPEN && token->value == '{' && before[1] != NULL &&
        before[1]->kind == SW_TOKEN_CLOSE && before[0]->kind == SW_TOKEN_ARROW)
      g_array_set_size (record->tokens, before[0] - sw_record_get_token (record, 0));
    before[1] = before[0];
    before[0] = token;
  }
}

/* Returns FALSE if it is empty. */
static gboolean
scan_record (SwScanner *scanner, SwRecord *record)
{
  SwToken token = { .position = scanner->characters.position };

  *record = (SwRecord){ g_array_set_size (record->tokens, 0), .text = scanner->characters };
  scanner->depth = 0;
  scanner->line_is_empty = scanner->is_within_record = TRUE;

  for (; step (scanner, &token); token.position = scanner->characters.position) {
    if (record->position.line == 0 && !is_blank (token.kind))
      record->position = token.position;

    if (scanner->characters.next - record->text.next <= SW_MAX_RECORD_BYTES)
      append (scanner->grid, record, token);
    else if (record->position.line != 0)
      return record->is_too_long = TRUE;
  }

  record->text.end = scanner->characters.next;
  record->leaves_bracket_open = scanner->depth > 0;
  sw_record_resolve_coordinates (record, scanner->grid, scanner->coordinates);
  if (!record->leaves_bracket_open)
    drop_answer (record);
  return record->position.line != 0;
}

gboolean
sw_scanner_next (SwScanner *scanner, SwRecord *record)
{
  SwToken skipped;

  while (scanner->is_within_record)
    step (scanner, &skipped);

  while (scanner->characters.next < scanner->characters.end)
    if (scan_record (scanner, record))
      return TRUE;
  return FALSE;
}
