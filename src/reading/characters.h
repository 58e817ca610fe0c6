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

/* The slow paths of the two functions below. */
gunichar sw_characters_decode_next (SwCharacters *characters);
gunichar sw_characters_decode_unfolded (SwCharacters *characters);

/* Moves past the next character if it is printable ASCII in UTF-8, as nearly all are. */
static inline gboolean
sw_characters_skip_ascii (SwCharacters *characters)
{
  if (G_UNLIKELY (characters->encoding != SW_ENCODING_UTF8 || characters->next >= characters->end ||
                  *characters->next < ' ' || *characters->next > '~'))
    return FALSE;

  characters->position.column++;
  characters->next++;
  return TRUE;
}

/* Every kind of line break comes as '\n', and a look-alike of an ASCII character as that. */
static inline gunichar
sw_characters_next (SwCharacters *characters)
{
  return sw_characters_skip_ascii (characters) ? characters->next[-1]
                                               : sw_characters_decode_next (characters);
}

/* The same, but look-alikes and tabs come as they are. */
static inline gunichar
sw_characters_next_unfolded (SwCharacters *characters)
{
  return sw_characters_skip_ascii (characters) ? characters->next[-1]
                                               : sw_characters_decode_unfolded (characters);
}
