#include "reading/chains.h"

#include "reading/brackets.h"
#include "reading/text-limits.h"

#include <glib/gi18n.h>

/* A stretch is the names from one bracket to the next. Each is cut into chains on its own. */
typedef enum {
  CUT_AT_SEPARATORS,
  CUT_NOWHERE,
  CUT_INTO_PAIRS,
} Cut;

typedef struct {
  SwChains *chains;
  /* The first link of the stretch being read. */
  guint stretch;
  SwGap gap;
  /* (nullable): the last token that was not ignored. */
  const SwToken *previous;
  guint depth;
  /* At each depth, how many chains there were when its bracket opened. */
  guint n_chains_before[SW_MAX_BRACKET_DEPTH + 1];
} Parser;

static gboolean
gap_has_punctuation (const SwGap *gap)
{
  return gap->n_commas > 0 || gap->n_semicolons > 0;
}

static gboolean
gap_is_empty (const SwGap *gap)
{
  return gap->joiner == NULL && !gap->has_space && !gap_has_punctuation (gap);
}

static gboolean
gap_joins (const SwGap *gap)
{
  return gap->joiner != NULL || gap_is_empty (gap);
}

static gboolean
same_separator (const SwGap *a, const SwGap *b)
{
  return a->n_commas == b->n_commas && a->n_semicolons == b->n_semicolons;
}

static gboolean
reject_ambiguous (const SwLink *link, GError **error)
{
  return sw_text_reject (
      error, link->name->position,
      _ ("It is not clear which dots are joined. Join them with dashes, as in 0-1-2 4-7"));
}

static gboolean
reject_mark (const SwToken *mark, GError **error)
{
  return sw_text_fail (
      error, SW_TEXT_ERROR_INVALID, mark->position,
      _ ("“%c” belongs straight after one chain or its own bracket, and only once"),
      (char) mark->value);
}

static gboolean
reject_joiner (const SwToken *joiner, GError **error)
{
  return sw_text_reject (
      error, joiner->position,
      joiner->kind == SW_TOKEN_FULL_STOP
          ? _ ("A full stop must stand between two dots, with no space")
          : _ ("A dash or an arrow must stand between two dots, within the same brackets"));
}

static gboolean
choose_cut (const SwLink *links, guint n_links, Cut *cut, GError **error)
{
  guint first_other = 0;

  for (guint i = 1; i < n_links; i++) {
    if (gap_joins (&links[i].gap)) {
      *cut = CUT_AT_SEPARATORS;
      return TRUE;
    }
    if (first_other == 0 && !same_separator (&links[i].gap, &links[1].gap))
      first_other = i;
  }

  *cut = first_other == 0 ? CUT_NOWHERE : CUT_INTO_PAIRS;
  if (*cut == CUT_NOWHERE)
    return TRUE;
  if (first_other != 2 || n_links % 2 != 0)
    return reject_ambiguous (&links[first_other], error);
  for (guint i = 3; i < n_links; i++)
    if (!same_separator (&links[i].gap, &links[i - 2].gap))
      return reject_ambiguous (&links[i], error);
  return TRUE;
}

static SwMark
mark_of (const SwToken *token)
{
  if (token == NULL)
    return SW_MARK_SURE;
  return token->value == '?' ? SW_MARK_MAYBE : SW_MARK_ABSENT;
}

static gboolean
end_stretch (Parser *parser, GError **error)
{
  const guint n_links = parser->chains->links->len - parser->stretch;
  SwChain chain = { .first = parser->stretch, .depth = parser->depth };
  Cut cut = CUT_NOWHERE;

  if (parser->gap.joiner != NULL)
    return reject_joiner (parser->gap.joiner, error);
  if (n_links == 0)
    return TRUE;

  const SwLink *links = sw_chains_get_link (parser->chains, parser->stretch);

  if (!choose_cut (links, n_links, &cut, error))
    return FALSE;

  for (guint i = 0; i < n_links; i++) {
    chain.length++;
    if (i + 1 == n_links || (cut == CUT_INTO_PAIRS && chain.length == 2) ||
        (cut == CUT_AT_SEPARATORS && !gap_joins (&links[i + 1].gap))) {
      chain.mark = mark_of (links[i].mark);
      g_array_append_val (parser->chains->chains, chain);
      chain.first += chain.length;
      chain.length = 0;
    } else if (links[i].mark != NULL) {
      return reject_mark (links[i].mark, error);
    }
  }
  parser->stretch += n_links;
  return TRUE;
}

static gboolean
take_name (Parser *parser, const SwToken *token, GError **error)
{
  const SwLink link = { .name = token, .gap = parser->gap };

  if (link.gap.joiner != NULL &&
      (gap_has_punctuation (&link.gap) ||
       (link.gap.joiner->kind == SW_TOKEN_FULL_STOP && link.gap.has_space)))
    return reject_joiner (link.gap.joiner, error);

  g_array_append_val (parser->chains->links, link);
  parser->gap = (SwGap){ 0 };
  return TRUE;
}

static gboolean
take_joiner (Parser *parser, const SwToken *token, GError **error)
{
  if (parser->gap.joiner != NULL || parser->chains->links->len == parser->stretch)
    return reject_joiner (token, error);

  parser->gap.joiner = token;
  return TRUE;
}

static gboolean
take_mark (Parser *parser, const SwToken *token, GError **error)
{
  const SwChains *chains = parser->chains;

  if (parser->previous != NULL && sw_token_is_name (parser->previous)) {
    sw_chains_get_link (chains, chains->links->len - 1)->mark = token;
    return TRUE;
  }

  if (parser->previous == NULL || parser->previous->kind != SW_TOKEN_CLOSE ||
      chains->chains->len != parser->n_chains_before[parser->depth + 1] + 1)
    return reject_mark (token, error);

  SwChain *chain = sw_chains_get (chains, chains->chains->len - 1);

  if (chain->mark != SW_MARK_SURE)
    return reject_mark (token, error);
  chain->mark = mark_of (token);
  return TRUE;
}

static gboolean
take_bracket (Parser *parser, const SwToken *token, GError **error)
{
  if (!end_stretch (parser, error))
    return FALSE;

  if (token->kind == SW_TOKEN_OPEN)
    parser->n_chains_before[++parser->depth] = parser->chains->chains->len;
  else
    parser->depth--;
  return TRUE;
}

static gboolean
take_token (Parser *parser, const SwToken *token, GError **error)
{
  switch (token->kind) {
  case SW_TOKEN_NUMBER:
  case SW_TOKEN_LETTER:
    return take_name (parser, token, error);
  case SW_TOKEN_DASH:
  case SW_TOKEN_ARROW:
  case SW_TOKEN_FULL_STOP:
    return take_joiner (parser, token, error);
  case SW_TOKEN_MARK:
    return take_mark (parser, token, error);
  case SW_TOKEN_OPEN:
  case SW_TOKEN_CLOSE:
    return take_bracket (parser, token, error);
  default:
    parser->gap.n_commas += token->kind == SW_TOKEN_COMMA;
    parser->gap.n_semicolons += token->kind == SW_TOKEN_SEMICOLON;
    parser->gap.has_space |= token->kind == SW_TOKEN_SPACE;
    return TRUE;
  }
}

/* A chain has one style, or 0-4-8-12 would end in dots 1 and 2. And "4.0,5.0" may be two lines to
 * dot 0, or one line that a spreadsheet wrote in decimals. */
static gboolean
check_styles (const SwChains *chains, GError **error)
{
  guint n_decimals = 0;

  for (guint i = 0; i < chains->chains->len; i++) {
    const SwChain *chain = sw_chains_get (chains, i);
    const SwLink *links = sw_chains_get_link (chains, chain->first);

    for (guint j = 2; j < chain->length; j++)
      if (gap_is_empty (&links[j].gap) != gap_is_empty (&links[1].gap))
        return sw_text_reject (
            error, links[j].name->position,
            _ ("Only some of these dots have a joiner between them, such as a dash. Join all, or none"));
    n_decimals += chain->length == 2 && links[1].gap.joiner != NULL &&
                  links[1].gap.joiner->kind == SW_TOKEN_FULL_STOP && links[1].name->value == 0;
  }

  return n_decimals < MAX (2, chains->chains->len) ||
         sw_text_reject (
             error, sw_chains_get_link (chains, 0)->name->position,
             _ ("These could be decimal numbers or lines to dot 0. Write whole numbers, and join them with dashes"));
}

gboolean
sw_chains_parse (SwChains *chains, SwRecord *record, GError **error)
{
  Parser parser = { .chains = chains };

  g_array_set_size (chains->chains, 0);
  g_array_set_size (chains->links, 0);

  if (record->is_too_long)
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, record->position,
                         _ ("This is longer than the limit of %d KiB for one shape or pattern"),
                         SW_MAX_RECORD_BYTES >> 10);
  if (!sw_brackets_resolve (record, error))
    return FALSE;

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    if (!take_token (&parser, token, error))
      return FALSE;
    if (token->kind != SW_TOKEN_IGNORED)
      parser.previous = token;
  }

  return end_stretch (&parser, error) && check_styles (chains, error);
}
