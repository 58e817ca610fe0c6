/* The reader of shapes and patterns that both programs use. docs/text.md has its grammar. */
#pragma once

#include "reading/meaning.h"
#include "reading/names.h"
#include "reading/titles.h"

typedef enum {
  SW_RECORD_SHAPE,
  SW_RECORD_PATTERN,
} SwRecordKind;

typedef struct {
  SwRecordKind kind;
  const SwGrid *grid;
  SwRules rules;
  /* (nullable): the naming that the user asked for. Without one, the text and the clues settle it.
   */
  const SwNaming *naming;
  SwNamingEvidence clues;
  /* How many lines came before this text. */
  guint n_earlier_lines;
} SwReaderSettings;

typedef struct SwReader SwReader;

/* Reads a file's text, with its titles, edge lists and encodings. Keeps a reference to `text`.
 * Returns: (transfer full): NULL if there is no record, or it is too long or not text at all. */
SwReader *sw_reader_new_for_text (GBytes *text, const SwReaderSettings *settings, GError **error);
/* Each argument is one record, and its place among them is its line. Borrows `arguments`.
 * Returns: (transfer full) */
SwReader *sw_reader_new_for_arguments (const char *const *arguments,
                                       const SwReaderSettings *settings);
void sw_reader_free (SwReader *reader);

SwNamingChoice sw_reader_get_naming (const SwReader *reader);
SwTitles sw_reader_get_titles (const SwReader *reader);

/* Moves to the next record, or the first. Returns FALSE when there is none. */
gboolean sw_reader_advance (SwReader *reader);
/* Where the current record starts. */
SwTextPosition sw_reader_get_position (const SwReader *reader);
/* Each record may be read once, as the kind that the settings gave. A bad one spoils no other. */
gboolean sw_reader_read_shape (SwReader *reader, SwMarks *marks, GError **error);
gboolean sw_reader_read_pattern (SwReader *reader, SwTypedPattern *typed, GError **error);

/* Whether the lines typed so far, less the last line break, leave a record to be continued. */
gboolean sw_text_is_unfinished (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwReader, sw_reader_free)
