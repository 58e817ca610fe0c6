/* The reader of shapes and patterns that both programs use. docs/text.md has its grammar. */
#pragma once

#include "reading/meaning.h"
#include "reading/reader-settings.h"
#include "reading/titles.h"

typedef struct SwReader SwReader;

/* Reads a file's text, with its titles, tables and encodings. Keeps a reference to `text`.
 * Returns: (transfer full): NULL if there is no record, the text is too long or not text at all, it
 * is not clear which column to read, or the monitor was cancelled. */
SwReader *sw_reader_new_for_text (GBytes *text, const SwReaderSettings *settings, GError **error);
/* Each argument is one record, and its place among them is its line. Borrows `arguments`.
 * Returns: (transfer full) */
SwReader *sw_reader_new_for_arguments (const char *const *arguments,
                                       const SwReaderSettings *settings);
void sw_reader_free (SwReader *reader);

SwNamingChoice sw_reader_get_naming (const SwReader *reader);
SwTitles sw_reader_get_titles (const SwReader *reader);
/* FALSE for a plain list, even one under a heading. */
gboolean sw_reader_is_reading_table (const SwReader *reader);
/* Sentences for the user on how a table is read, such as which column.
 * Returns: (transfer none): ends with NULL, and is empty for plain text. */
const char *const *sw_reader_get_table_notes (const SwReader *reader);
/* The first column that is not read, though it holds only whole numbers and seems to be no id.
 * Returns: (transfer full) (nullable): its heading in quotes, or its number. NULL if there is none,
 * or another column is read as counts. */
char *sw_reader_describe_possible_counts (const SwReader *reader);
/* The share of the text that has been passed, from 0 to 1. */
double sw_reader_get_progress (const SwReader *reader);

/* Moves to the next record, or the first. Returns FALSE when there is none. */
gboolean sw_reader_advance (SwReader *reader);
/* Where the current record starts. */
SwTextPosition sw_reader_get_position (const SwReader *reader);
/* Each record may be read once, as the kind that the settings gave. A bad one spoils no other. */
gboolean sw_reader_read_shape (SwReader *reader, SwMarks *marks, GError **error);
gboolean sw_reader_read_pattern (SwReader *reader, SwTypedPattern *typed, GError **error);
/* How many people chose the current record, from 0 to SW_MAX_ROW_COUNT: 1 unless a column says. */
gboolean sw_reader_read_count (SwReader *reader, guint64 *count, GError **error);
/* The current row's cell in the group column, as valid UTF-8 that may hold control characters. It
 * is "" without such a column. Returns: (transfer none): lasts until the next call. */
const char *sw_reader_get_group (SwReader *reader);

/* Whether the lines typed so far, less the last line break, leave a record to be continued. */
gboolean sw_text_is_unfinished (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwReader, sw_reader_free)
