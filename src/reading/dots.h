/* The last stage: a record's chains become marked segments, dots in order, or a set of dots. */
#pragma once

#include "reading/chains.h"

typedef struct {
  const SwGrid *grid;
  SwRules rules;
  SwNaming naming;
} SwDialect;

typedef struct {
  SwPattern pattern;
  /* It has dots that were not typed, since a move picked them up. */
  gboolean was_filled;
} SwTypedPattern;

typedef struct {
  SwNaming naming;
  /* The text, not the user, said that it is numbered from 1. */
  gboolean is_inferred_from_1;
  /* As much of it could be read from 1. */
  gboolean fits_from_1;
  /* It fits, and is likely enough to be meant so that the user should be told. */
  gboolean is_ambiguous;
} SwNamingChoice;

/* Adds to the marks that `marks` already has. */
gboolean sw_chains_add_to_marks (const SwChains *chains, const SwDialect *dialect, SwMarks *marks,
                                 GError **error);
/* One chain with its gaps filled, of at least `min_length` dots. */
gboolean sw_chains_to_pattern (const SwChains *chains, const SwDialect *dialect, guint min_length,
                               SwTypedPattern *typed, GError **error);
/* Sets the dot of each link. There must be some, and no mark. */
gboolean sw_chains_find_plain_dots (const SwChains *chains, const SwDialect *dialect,
                                    GError **error);
/* Counts the record for each naming that its names fit. */
void sw_chains_add_to_evidence (const SwChains *chains, SwNamingEvidence *evidence);
/* The naming that fits most of an input and its clues. */
SwNamingChoice sw_naming_choose (const SwNamingEvidence *input, const SwNamingEvidence *clues,
                                 const SwGrid *grid);

static inline gboolean
sw_naming_evidence_is_empty (const SwNamingEvidence *evidence)
{
  return evidence->n_records[SW_NAMING_FROM_0] + evidence->n_records[SW_NAMING_FROM_1] +
             evidence->n_records[SW_NAMING_LETTERS] ==
         0;
}

/* How records are read, and the last that was. */
typedef struct {
  SwRecordKind kind;
  SwDialect dialect;
  /* Zeros at a record's end are padding, if dots count from 1. */
  gboolean may_be_padded;
  SwChains chains;
  /* The result, by `kind`. */
  SwTypedPattern typed;
  SwMarks marks;
} SwDots;

SwDots sw_dots_new (const SwReaderSettings *settings);
void sw_dots_clear (SwDots *dots);

/* Reads it in the dialect's naming. A shape adds to `dots->marks`. */
gboolean sw_dots_read (SwDots *dots, SwCharacters text, GError **error);
/* Whether it can be read in some naming. `evidence` (nullable) counts it for each. */
gboolean sw_dots_try_namings (SwDots *dots, SwCharacters text, SwNamingEvidence *evidence);
/* The same, but it may need a larger grid, or its pairs to be coordinates. */
gboolean sw_dots_is_record (SwDots *dots, SwCharacters text);
/* Whether the last record is three digits that would be a pattern after a 0, as 367 is. */
gboolean sw_dots_may_have_lost_zero (const SwDots *dots);
/* Sets SW_TEXT_ERROR_EMPTY, and returns FALSE. */
gboolean sw_reject_empty (SwRecordKind kind, SwTextPosition position, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwDots, sw_dots_clear)
