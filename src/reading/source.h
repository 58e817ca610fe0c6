/* One file or argument, taken apart into pieces. A piece is a record, or a row of an edge list. */
#pragma once

#include "reading/picker.h"
#include "reading/titles.h"

typedef struct {
  /* (nullable): what `text` borrows, unless it is an argument. */
  GBytes *decoded;
  /* From the first record on. */
  SwCharacters text;
  SwTitles titles;
  gboolean may_have_header;
  /* Its pieces are the lines of one shape. */
  gboolean is_edge_list;
  /* (nullable) */
  SwTable *table;

  /* The place of the next piece: in the table if there is one, or else in the text. */
  SwPicker picker;
  SwScanner scanner;
} SwSource;

/* Decodes a file, and finds its table. `source` needs clearing even after a failure, and may then
 * have a table with a problem. */
gboolean sw_source_open (SwSource *source, GBytes *contents, const SwReaderSettings *settings,
                         GError **error);
void sw_source_clear (SwSource *source);

/* Stands before the first piece. */
void sw_source_rewind (SwSource *source, const SwDots *dots);
/* Scans the next piece into `dots`. Returns FALSE if there is none. */
gboolean sw_source_next (SwSource *source, SwDots *dots);
/* Reads the piece that was last scanned. */
gboolean sw_source_read (SwSource *source, SwDots *dots, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwSource, sw_source_clear)
