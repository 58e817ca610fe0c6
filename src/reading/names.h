/* Settling what the dots of a text are called. */
#pragma once

#include "core/naming.h"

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
