/* A place in UTF-8 text, from which characters are taken. */
#pragma once

#include "reading/error.h"

enum {
  /* Beyond Unicode. */
  SW_CHARACTER_END = 0x110000,
};

/* It borrows the text. A copy is a bookmark. */
typedef struct {
  const char *next;
  const char *end;
  /* Of the next character. */
  SwTextPosition position;
} SwCharacters;

SwCharacters sw_characters_of_bytes (GBytes *text);
SwCharacters sw_characters_of_string (const char *text);
/* Searches the bytes of `text` for `pattern`, which is compiled into `slot` on first use.
 * `match` (nullable) needs freeing in any case. */
gboolean sw_characters_match (SwCharacters text, GRegex **slot, const char *pattern,
                              GMatchInfo **match);

/* The slow paths of the two functions below. A byte that is not UTF-8 comes as U+FFFD. */
gunichar sw_characters_decode_next (SwCharacters *text);
gunichar sw_character_fold (gunichar character);

static inline gunichar
sw_characters_next_unfolded (SwCharacters *text)
{
  if (G_UNLIKELY (text->next >= text->end || !g_ascii_isprint (*text->next)))
    return sw_characters_decode_next (text);

  text->position.column++;
  return (gunichar) *text->next++;
}

/* A look-alike of an ASCII character comes as that, and a tab as a space. */
static inline gunichar
sw_characters_next (SwCharacters *text)
{
  const gunichar character = sw_characters_next_unfolded (text);

  return character >= ' ' && character <= '~' ? character : sw_character_fold (character);
}

static inline gunichar
sw_characters_peek (SwCharacters text)
{
  return sw_characters_next (&text);
}
