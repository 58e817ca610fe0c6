#include "reading/characters.h"

#include "core/lazy.h"

#include <string.h>

SwCharacters
sw_characters_of_string (const char *text)
{
  return (SwCharacters){ text, text + strlen (text), { 1, 1 } };
}

SwCharacters
sw_characters_of_bytes (GBytes *text)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (text, &size);

  return size > 0 ? (SwCharacters){ data, data + size, { 1, 1 } } : sw_characters_of_string ("");
}

gboolean
sw_characters_match (SwCharacters text, GRegex **slot, const char *pattern, GMatchInfo **match)
{
  if (g_atomic_pointer_get (slot) == NULL)
    sw_publish_once (slot, g_regex_new (pattern, G_REGEX_RAW, 0, NULL), g_regex_unref);
  return g_regex_match_full (g_atomic_pointer_get (slot), text.next,
                             MIN (text.end - text.next, SW_MAX_RECORD_BYTES), 0, 0, match, NULL);
}

gunichar
sw_characters_decode_next (SwCharacters *text)
{
  if (text->next >= text->end)
    return SW_CHARACTER_END;

  const gunichar character = g_utf8_get_char_validated (text->next, text->end - text->next);
  const gboolean is_valid = character < SW_CHARACTER_END;

  text->next = is_valid ? g_utf8_next_char (text->next) : text->next + 1;
  text->position.column++;
  if (character == '\n')
    text->position = (SwTextPosition){ text->position.line + 1, 1 };
  return is_valid ? character : U'\ufffd';
}

/* What word processors and East Asian keyboards put in place of ASCII. */
gunichar
sw_character_fold (gunichar character)
{
  switch (character) {
  case '\n':
  case SW_CHARACTER_END:
    return character;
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
