/* The last stage: the text of one record becomes a shape or a pattern. */
#pragma once

#include "reading/meaning.h"
#include "reading/reader-settings.h"
#include "reading/scanner.h"

/* One record on its way, and the room that it needs. */
typedef struct {
  SwRecordKind kind;
  SwDialect dialect;
  SwCoordinates coordinates;
  SwRecord record;
  /* Zeros at the record's end are padding, if dots count from 1. */
  gboolean may_be_padded;
  SwChains chains;
  /* The result, by `kind`. */
  SwTypedPattern typed;
  SwMarks marks;
} SwDots;

SwDots sw_dots_new (const SwReaderSettings *settings);
void sw_dots_clear (SwDots *dots);

/* A scanner of `text`, whose records may go into `dots->record`. */
SwScanner sw_dots_make_scanner (const SwDots *dots, SwCharacters text, SwExtent extent);
/* The record becomes the first in `text`, or an empty one. */
void sw_dots_scan (SwDots *dots, SwCharacters text, SwExtent extent);
/* Reads the record in the dialect's naming. A shape adds to `dots->marks`. */
gboolean sw_dots_read (SwDots *dots, GError **error);
/* Counts the record for each naming in which it can be read. Returns FALSE if there is none. */
gboolean sw_dots_try_namings (SwDots *dots, SwNamingEvidence *evidence);
/* Whether it can be read in some naming, perhaps only on a larger grid or as coordinates. */
gboolean sw_dots_is_record (SwDots *dots);
/* Whether it is three digits that would be a pattern after a 0, as 367 is. */
gboolean sw_dots_may_have_lost_zero (const SwDots *dots);
/* Whether the record that was last read is one line, as a row of an edge list is. */
gboolean sw_dots_is_pair (const SwDots *dots);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwDots, sw_dots_clear)
