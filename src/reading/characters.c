#include "reading/characters.h"

#include <string.h>

static gboolean
skip_mark (SwCharacters *characters, const char *mark)
{
  const gsize length = strlen (mark);

  if ((gsize) (characters->end - characters->next) < length ||
      memcmp (characters->next, mark, length) != 0)
    return FALSE;

  characters->next += length;
  return TRUE;
}

static SwCharacters
characters_of (const guint8 *data, gsize size)
{
  return (SwCharacters){ .next = data, .end = data + size, .position = { 1, 1 } };
}

SwCharacters
sw_characters_of_string (const char *text)
{
  return characters_of ((const guint8 *) text, strlen (text));
}

SwCharacters
sw_characters_of_bytes (GBytes *bytes)
{
  if (g_bytes_get_size (bytes) == 0)
    return sw_characters_of_string ("");

  SwCharacters characters =
      characters_of (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (skip_mark (&characters, "\xff\xfe"))
    characters.encoding = SW_ENCODING_UTF16_LE;
  else if (skip_mark (&characters, "\xfe\xff"))
    characters.encoding = SW_ENCODING_UTF16_BE;
  else
    skip_mark (&characters, "\xef\xbb\xbf");
  return characters;
}

static gunichar
decode_utf8 (SwCharacters *characters)
{
  const char *start = (const char *) characters->next;

  if (*characters->next < 0x80)
    return *characters->next++;

  const gunichar character = g_utf8_get_char_validated (start, characters->end - characters->next);

  if (character >= SW_CHARACTER_END) {
    characters->next++;
    return SW_CHARACTER_UNDECODABLE;
  }
  characters->next = (const guint8 *) g_utf8_next_char (start);
  return character;
}

/* SW_CHARACTER_UNDECODABLE if the text ends within the unit. */
static gunichar
peek_utf16_unit (const SwCharacters *characters)
{
  const guint8 *bytes = characters->next;

  if (characters->end - bytes < 2)
    return SW_CHARACTER_UNDECODABLE;
  return characters->encoding == SW_ENCODING_UTF16_LE ? bytes[1] << 8 | bytes[0]
                                                      : bytes[0] << 8 | bytes[1];
}

static gunichar
decode_utf16 (SwCharacters *characters)
{
  enum {
    HIGH_SURROGATES = 0xd800,
    LOW_SURROGATES = 0xdc00,
    PAST_SURROGATES = 0xe000
  };
  const gunichar first = peek_utf16_unit (characters);

  characters->next += MIN (2, characters->end - characters->next);
  if (first < HIGH_SURROGATES || first >= PAST_SURROGATES)
    return first;

  const gunichar second = peek_utf16_unit (characters);

  if (first >= LOW_SURROGATES || second < LOW_SURROGATES || second >= PAST_SURROGATES)
    return SW_CHARACTER_UNDECODABLE;
  characters->next += 2;
  return 0x10000 + ((first - HIGH_SURROGATES) << 10) + (second - LOW_SURROGATES);
}

static gunichar
decode (SwCharacters *characters)
{
  if (characters->next == characters->end)
    return SW_CHARACTER_END;
  return characters->encoding == SW_ENCODING_UTF8 ? decode_utf8 (characters)
                                                  : decode_utf16 (characters);
}

/* What word processors and East Asian keyboards put in place of ASCII. */
static gunichar
fold (gunichar character)
{
  switch (character) {
  case U'！' ... U'～':
    return character - U'！' + '!';
  case U'‐' ... U'―':
  case U'−':
  case U'ー':
    return '-';
  case U'‘' ... U'‟':
  case U'«':
  case U'»':
  case U'「':
  case U'」':
    return '"';
  case U'、':
    return ',';
  case U'。':
    return '.';
  case U'【':
    return '[';
  case U'】':
    return ']';
  default:
    return g_unichar_isspace (character) ? ' ' : character;
  }
}

gunichar
sw_characters_decode_unfolded (SwCharacters *characters)
{
  const gunichar character = decode (characters);

  if (character == SW_CHARACTER_END)
    return character;

  if (character == '\r') {
    SwCharacters after = *characters;

    if (decode (&after) == '\n')
      *characters = after;
  }
  if (character == '\r' || character == '\n') {
    characters->position = (SwTextPosition){ characters->position.line + 1, 1 };
    return '\n';
  }

  characters->position.column++;
  return character;
}

gunichar
sw_characters_decode_next (SwCharacters *characters)
{
  const gunichar character = sw_characters_decode_unfolded (characters);

  if (character == '\n' || character == SW_CHARACTER_END)
    return character;
  return character > ' ' && character <= '~' ? character : fold (character);
}
