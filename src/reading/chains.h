/* The grammar of one record: which names are joined into chains. What they name comes later. */
#pragma once

#include "core/query.h"
#include "reading/notation.h"

typedef enum {
  SW_NAME_NUMBER,
  SW_NAME_LETTER,
  SW_NAME_COORDINATES,
} SwNameKind;

/* One name in a chain. */
typedef struct {
  SwNameKind kind;
  /* The number, the letter or the dot. */
  guint value;
  /* In characters, from the start of the record. */
  guint offset;
  /* How many brackets are round it. */
  guint depth;
  /* What ties it to the name before: '-', '.', '+' for nothing at all, or '\0' if it is apart. */
  char joiner;
  /* If it is apart, a code for the commas and semicolons between them. Two commas are not one, so
   * that a missing cell is never read as if it were not there. */
  guint separator;
  gboolean starts_chain;
  /* That of its chain. */
  SwMark mark;
  /* Set by dots.h. */
  SwDot dot;
} SwLink;

typedef struct {
  const SwGrid *grid;
  SwCoordinates coordinates;
  /* Its records are cells, in which # starts no comment. */
  gboolean is_in_table;

  /* The record that was last parsed, which it borrows, and the same in notation.h's alphabet. */
  SwCharacters text;
  GString *plain;
  /* (element-type SwLink) */
  GArray *links;
  guint n_chains;
} SwChains;

SwChains sw_chains_new (const SwGrid *grid, SwCoordinates coordinates);
void sw_chains_clear (SwChains *chains);

/* Replaces the record. A chain may have only one name. */
gboolean sw_chains_parse (SwChains *chains, SwCharacters text, GError **error);
/* The record's text from an offset on. */
SwCharacters sw_chains_seek (const SwChains *chains, guint offset);

/* Sets `error` at an offset in the record, from a format, and is FALSE. */
#define sw_chains_reject(chains, offset, error, ...)                                               \
  sw_text_fail (error, SW_TEXT_ERROR_INVALID, sw_chains_seek (chains, offset).position, __VA_ARGS__)

static inline SwLink *
sw_chains_get (const SwChains *chains, guint index)
{
  return &g_array_index (chains->links, SwLink, index);
}

/* Whether the record is one line, as a row of an edge list is. */
static inline gboolean
sw_chains_are_pair (const SwChains *chains)
{
  return chains->n_chains == 1 && chains->links->len == 2 && sw_chains_get (chains, 0)->depth <= 1;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwChains, sw_chains_clear)
