/* Bytes as characters. Decoding in place keeps positions exact and copies nothing. */
#pragma once

#include "reading/error.h"

/* Both lie beyond Unicode. */
enum {
  SW_CHARACTER_END = 0x110000,
  SW_CHARACTER_UNDECODABLE,
};

typedef enum {
  SW_ENCODING_UTF8,
  SW_ENCODING_UTF16_LE,
  SW_ENCODING_UTF16_BE,
} SwEncoding;

/* It borrows the bytes. A copy is a bookmark. */
typedef struct {
  const guint8 *next;
  const guint8 *end;
  SwEncoding encoding;
  /* Of the next character. */
  SwTextPosition position;
} SwCharacters;

/* Takes the encoding from the byte-order mark, and skips that. */
SwCharacters sw_characters_of_bytes (GBytes *bytes);
SwCharacters sw_characters_of_string (const char *text);
/* Fails on what is plainly no text that can be read, such as UTF-32 or a spreadsheet's own file. */
gboolean sw_characters_check_encoding (const SwCharacters *characters, GError **error);

gunichar sw_characters_decode_next (SwCharacters *characters);

/* Every kind of line break comes as '\n', and a look-alike of an ASCII character as that. */
static inline gunichar
sw_characters_next (SwCharacters *characters)
{
  if (G_LIKELY (characters->encoding == SW_ENCODING_UTF8 && characters->next < characters->end &&
                *characters->next >= ' ' && *characters->next <= '~')) {
    characters->position.column++;
    return *characters->next++;
  }
  return sw_characters_decode_next (characters);
}
