/* The last stage: the text of one record becomes a shape or a pattern. */
#pragma once

#include "reading/meaning.h"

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
