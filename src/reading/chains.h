/* The grammar of one record: which names are joined into chains. What they name comes later. */
#pragma once

#include "core/query.h"
#include "reading/tokens.h"

typedef struct {
  /* An index into SwChains.links. */
  guint first;
  guint length;
  /* How many brackets are round it. */
  guint depth;
  SwMark mark;
} SwChain;

/* What stands between a name and the one before. A doubled comma is a separator of its own, so
 * that a missing cell is never read as if it were not there. */
typedef struct {
  guint n_commas;
  guint n_semicolons;
  gboolean has_space;
  /* (nullable) */
  const SwToken *joiner;
} SwGap;

typedef struct {
  const SwToken *name;
  SwGap gap;
  /* (nullable): the ? or ! straight after it. */
  const SwToken *mark;
} SwLink;

/* It borrows the tokens of the record that it was parsed from. */
typedef struct {
  /* (element-type SwChain) */
  GArray *chains;
  /* (element-type SwLink) */
  GArray *links;
} SwChains;

/* Replaces what `chains` held. A chain may have only one name. The record's quotes are used up. */
gboolean sw_chains_parse (SwChains *chains, SwRecord *record, GError **error);

static inline SwChain *
sw_chains_get (const SwChains *chains, guint index)
{
  return &g_array_index (chains->chains, SwChain, index);
}

static inline SwLink *
sw_chains_get_link (const SwChains *chains, guint index)
{
  return &g_array_index (chains->links, SwLink, index);
}
