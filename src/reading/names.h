/* Settling what the dots of a text are called, and looking its names up. */
#pragma once

#include "core/naming.h"
#include "reading/scanner.h"

/* What the records seen so far say about their naming. All zeros is no record. */
typedef struct {
  gboolean names_a_dot;
  /* The first record that names a dot has letters. */
  gboolean is_in_letters;
  gboolean has_zero;
  /* The number one past the last dot, were they numbered from 0. */
  gboolean has_number_of_dots;
} SwNamingEvidence;

typedef struct {
  SwNaming naming;
  /* The text, not the user, said that it is numbered from 1. */
  gboolean is_inferred_from_1;
  /* Its numbers would all name dots from 1 as well. */
  gboolean fits_from_1;
  /* It fits, and is likely enough to be meant so that the user should be told. */
  gboolean is_ambiguous;
} SwNamingChoice;

void sw_naming_evidence_add (SwNamingEvidence *evidence, const SwRecord *record,
                             const SwGrid *grid);
/* Whether no further record could change the choice. */
gboolean sw_naming_evidence_is_final (const SwNamingEvidence *evidence);
/* One naming for an input and its clues. */
SwNamingChoice sw_naming_choose (const SwNamingEvidence *input, const SwNamingEvidence *clues,
                                 const SwGrid *grid);

/* Returns SW_NO_DOT if `name` is not the name of a dot. */
SwDot sw_name_find_dot (const SwToken *name, const SwGrid *grid, SwNaming naming);
gboolean sw_name_read_dot (const SwToken *name, const SwGrid *grid, SwNaming naming, SwDot *dot,
                           GError **error);
