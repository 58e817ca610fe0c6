/* Settling what the dots of a text are called, and looking its names up. */
#pragma once

#include "core/naming.h"
#include "reading/tokens.h"

enum {
  SW_N_NAMINGS = SW_NAMING_LETTERS + 1,
};

/* How many of the records seen so far fit each naming. */
typedef struct {
  guint n_records[SW_N_NAMINGS];
} SwNamingEvidence;

typedef struct {
  SwNaming naming;
  /* The text, not the user, said that it is numbered from 1. */
  gboolean is_inferred_from_1;
  /* As much of it could be read from 1. */
  gboolean fits_from_1;
  /* It fits, and is likely enough to be meant so that the user should be told. */
  gboolean is_ambiguous;
} SwNamingChoice;

/* By its names alone, as for a clue. */
void sw_naming_evidence_add (SwNamingEvidence *evidence, const SwRecord *record,
                             const SwGrid *grid);
/* The naming that fits most of an input and its clues. */
SwNamingChoice sw_naming_choose (const SwNamingEvidence *input, const SwNamingEvidence *clues,
                                 const SwGrid *grid);

/* Returns SW_NO_DOT if `name` is not the name of a dot. */
SwDot sw_name_find_dot (const SwToken *name, const SwGrid *grid, SwNaming naming);
gboolean sw_name_read_dot (const SwToken *name, const SwGrid *grid, SwNaming naming, SwDot *dot,
                           GError **error);

static inline gboolean
sw_naming_evidence_is_empty (const SwNamingEvidence *evidence)
{
  return evidence->n_records[SW_NAMING_FROM_0] + evidence->n_records[SW_NAMING_FROM_1] +
             evidence->n_records[SW_NAMING_LETTERS] ==
         0;
}
