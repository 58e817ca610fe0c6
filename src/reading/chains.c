/* A stretch is the names from one bracket to the next. Each is cut into chains on its own. */
#include "reading/chains.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  /* Up to here every dot's number is one digit, so digits may run together. */
  MOST_DOTS_WITH_ONE_DIGIT = 9,
  /* A comma counts 1 in a link's separator. */
  SEMICOLON = 1 << 16,
};

typedef struct {
  SwChains *chains;
  guint offset;
  /* The first link of the stretch being read. */
  guint stretch;
  /* What has come since the last name, and its depth, are gathered in the next. */
  SwLink next;
  gboolean has_space;
  guint joiner_offset;
  /* The last byte that was not ignored. */
  guchar previous;
  /* For each depth: where its bracket is, and how many chains came before that. */
  guint openings[SW_MAX_BRACKET_DEPTH];
  guint n_chains_before[SW_MAX_BRACKET_DEPTH];
} Parser;

SwCharacters
sw_chains_seek (const SwChains *chains, guint offset)
{
  SwCharacters text = chains->text;

  for (; offset > 0; offset--)
    sw_characters_next (&text);
  return text;
}

static gboolean
reject_joiner (const Parser *parser, GError **error)
{
  return sw_chains_reject (
      parser->chains, parser->joiner_offset, error,
      parser->chains->plain->str[parser->joiner_offset] == '.'
          ? _ ("A full stop must stand between two dots, with no space")
          : _ ("A dash or an arrow must stand between two dots, within the same brackets"));
}

static gboolean
reject_mark (const SwChains *chains, guint offset, GError **error)
{
  offset += strcspn (chains->plain->str + offset, "?!");
  return sw_chains_reject (
      chains, offset, error,
      _ ("“%c” belongs straight after one chain or its own bracket, and only once"),
      chains->plain->str[offset]);
}

static gboolean
end_stretch (Parser *parser, GError **error)
{
  SwChains *chains = parser->chains;
  const guint n_links = chains->links->len - parser->stretch;
  SwLink *links = n_links > 0 ? sw_chains_get (chains, parser->stretch) : NULL;
  gboolean has_joiner = FALSE;
  gboolean is_even = TRUE;

  if (parser->next.joiner != '\0')
    return reject_joiner (parser, error);
  for (guint i = 1; i < n_links; i++) {
    has_joiner |= links[i].joiner != '\0';
    is_even &= links[i].separator == links[1].separator;
  }

  for (guint i = 0; i < n_links; i++) {
    const gboolean breaks_pairs = i > 2 && links[i].separator != links[i - 2].separator;

    if (!has_joiner && !is_even && (breaks_pairs || (i + 1 == n_links && i % 2 == 0)))
      return sw_chains_reject (
          chains, links[i].offset, error,
          _ ("It is not clear which dots are joined. Join them with dashes, as in 0-1-2 4-7"));
    links[i].starts_chain =
        i == 0 || (has_joiner ? links[i].joiner == '\0' : !is_even && i % 2 == 0);
    chains->n_chains += links[i].starts_chain;
    /* Or 0-4-8-12 would end in dots 1 and 2. */
    if (!links[i].starts_chain && !links[i - 1].starts_chain &&
        (links[i].joiner == '+') != (links[i - 1].joiner == '+'))
      return sw_chains_reject (
          chains, links[i].offset, error,
          _ ("Only some of these dots have a joiner between them, such as a dash. Join all, or none"));
  }
  parser->stretch += n_links;
  return TRUE;
}

static gboolean
take_name (Parser *parser, guchar byte, GError **error)
{
  SwChains *chains = parser->chains;
  SwLink *link = &parser->next;
  const char *start = chains->plain->str + parser->offset;
  const gsize n_digits =
      chains->grid->n_dots > MOST_DOTS_WITH_ONE_DIGIT ? strspn (start, "0123456789") : 1;

  if (link->joiner != '\0' && (link->separator > 0 || (link->joiner == '.' && parser->has_space)))
    return reject_joiner (parser, error);
  if (n_digits > 1 && (byte == '0' || n_digits > 2))
    return sw_chains_reject (
        chains, parser->offset, error,
        byte == '0'
            ? _ ("A number cannot start with 0 on this grid, where digits do not run together")
            : _ ("This number is too long for a dot. On this grid, put dashes between the dots"));

  link->offset = parser->offset;
  link->joiner =
      (char) (link->joiner == '\0' && link->separator == 0 && !parser->has_space ? '+'
                                                                                 : link->joiner);
  link->kind = byte >= SW_BYTE_DOT      ? SW_NAME_COORDINATES
               : g_ascii_isdigit (byte) ? SW_NAME_NUMBER
                                        : SW_NAME_LETTER;
  link->value = link->kind == SW_NAME_NUMBER ? byte - '0' : byte % SW_BYTE_DOT;
  if (n_digits == 2)
    link->value = 10 * link->value + (chains->plain->str[++parser->offset] - '0');
  g_array_append_val (chains->links, *link);
  *link = (SwLink){ .depth = link->depth, .mark = SW_MARK_SURE };
  parser->has_space = FALSE;
  return TRUE;
}

/* It goes on the chain's last link for now. */
static gboolean
take_mark (Parser *parser, guchar byte, GError **error)
{
  const SwChains *chains = parser->chains;
  const gboolean follows_name =
      g_ascii_isalnum (parser->previous) || parser->previous >= SW_BYTE_DOT;

  if (!(follows_name || (parser->previous == ')' &&
                         chains->n_chains == parser->n_chains_before[parser->next.depth] + 1)) ||
      sw_chains_get (chains, chains->links->len - 1)->mark != SW_MARK_SURE)
    return reject_mark (chains, parser->offset, error);
  sw_chains_get (chains, chains->links->len - 1)->mark =
      byte == '?' ? SW_MARK_MAYBE : SW_MARK_ABSENT;
  return TRUE;
}

static gboolean
reject_unclosed (const Parser *parser, GError **error)
{
  const guint offset = parser->openings[parser->next.depth - 1];

  return sw_chains_reject (
      parser->chains, offset, error,
      parser->chains->plain->str[offset] == '"'
          ? _ ("This quote is never closed")
          : _ ("This bracket is not closed before the next empty line or the end of the text"));
}

/* Quotes round several dots are brackets too. */
static gboolean
take_bracket (Parser *parser, guchar byte, GError **error)
{
  const SwChains *chains = parser->chains;
  guint *depth = &parser->next.depth;
  const gboolean is_in_quotes =
      *depth > 0 && chains->plain->str[parser->openings[*depth - 1]] == '"';

  if (!end_stretch (parser, error))
    return FALSE;
  if (byte == ')' && is_in_quotes)
    return reject_unclosed (parser, error);
  if (byte == ')' || (byte == '"' && is_in_quotes)) {
    parser->previous = ')';
    return (*depth)-- > 0 ||
           sw_chains_reject (chains, parser->offset, error, _ ("This bracket was never opened"));
  }
  if (*depth == SW_MAX_BRACKET_DEPTH)
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT,
                         sw_chains_seek (chains, parser->offset).position,
                         _ ("Brackets are nested past the limit of %d deep"), SW_MAX_BRACKET_DEPTH);
  parser->previous = '(';
  parser->openings[*depth] = parser->offset;
  parser->n_chains_before[(*depth)++] = chains->n_chains;
  return TRUE;
}

static gboolean
reject_character (const Parser *parser, GError **error)
{
  const gunichar character = sw_characters_peek (sw_chains_seek (parser->chains, parser->offset));
  char text[16] = { 0 };

  if (g_unichar_isgraph (character))
    g_unichar_to_utf8 (character, text);
  else
    g_snprintf (text, sizeof text, "U+%04X", character);
  return sw_chains_reject (parser->chains, parser->offset, error,
                           _ ("“%s” has no meaning here. Join dots with dashes or commas"), text);
}

static gboolean
take_byte (Parser *parser, guchar byte, GError **error)
{
  gboolean is_taken = TRUE;

  if (g_ascii_isalnum (byte) || byte >= SW_BYTE_DOT) {
    is_taken = take_name (parser, byte, error);
  } else if (byte == ',' || byte == ';' || byte == ' ') {
    parser->next.separator += byte == ';' ? SEMICOLON : byte == ',';
    parser->has_space |= byte == ' ';
  } else if (byte == '-' || byte == '>' || byte == '.') {
    parser->joiner_offset = parser->offset;
    is_taken = (parser->next.joiner == '\0' && parser->chains->links->len > parser->stretch) ||
               reject_joiner (parser, error);
    parser->next.joiner = byte == '.' ? '.' : '-';
  } else if (byte == '?' || byte == '!') {
    is_taken = take_mark (parser, byte, error);
  } else if (byte == '(' || byte == ')' || byte == '"') {
    return take_bracket (parser, byte, error);
  } else {
    return byte == SW_BYTE_IGNORED || reject_character (parser, error);
  }
  parser->previous = byte;
  return is_taken;
}

/* Spreads each mark over its chain. Also refuses "4.0,5.0", which may be two lines to dot 0, or one
 * line that a spreadsheet wrote in decimals. */
static gboolean
finish_chains (const SwChains *chains, GError **error)
{
  guint n_decimals = 0;

  for (guint i = chains->links->len; i-- > 1;) {
    SwLink *link = sw_chains_get (chains, i);

    if (link->starts_chain)
      continue;
    if (link[-1].mark != SW_MARK_SURE)
      return reject_mark (chains, link[-1].offset, error);
    link[-1].mark = link->mark;
    n_decimals += link->joiner == '.' && link->value == 0;
  }
  return n_decimals < MAX (2, chains->links->len - chains->n_chains) ||
         sw_chains_reject (
             chains, sw_chains_get (chains, 0)->offset, error,
             _ ("These could be decimal numbers or lines to dot 0. Write whole numbers, and join them with dashes"));
}

gboolean
sw_chains_parse (SwChains *chains, SwCharacters text, GError **error)
{
  Parser parser = { chains, .next.mark = SW_MARK_SURE };

  chains->text = text;
  chains->n_chains = 0;
  g_array_set_size (chains->links, 0);
  g_string_truncate (chains->plain, 0);
  if (text.end - text.next > SW_MAX_RECORD_BYTES)
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, text.position,
                         _ ("This is longer than the limit of %d KiB for one shape or pattern"),
                         SW_MAX_RECORD_BYTES >> 10);
  sw_notation_fold (chains->plain, text, !chains->is_in_table);

  const char *fault =
      sw_notation_reduce (chains->plain, chains->grid, chains->coordinates, &parser.offset);

  if (fault != NULL)
    return sw_chains_reject (chains, parser.offset, error, "%s", fault);
  for (parser.offset = 0; parser.offset < chains->plain->len; parser.offset++)
    if (!take_byte (&parser, chains->plain->str[parser.offset], error))
      return FALSE;
  return (parser.next.depth == 0 || reject_unclosed (&parser, error)) &&
         end_stretch (&parser, error) && finish_chains (chains, error);
}

SwChains
sw_chains_new (const SwGrid *grid, SwCoordinates coordinates)
{
  return (SwChains){ grid, coordinates, .plain = g_string_new (NULL),
                     .links = g_array_new (FALSE, FALSE, sizeof (SwLink)) };
}

void
sw_chains_clear (SwChains *chains)
{
  g_string_free (chains->plain, TRUE);
  g_array_unref (chains->links);
}
