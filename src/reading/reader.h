/* The reader of shapes and patterns that both programs use. docs/text.md has its rule. It is a
 * pipeline: input.h decodes the bytes, rows.h cuts a table into cells, picker.h takes those that
 * table.h names, and dots.h reads them. In plain text each record is one cell. */
#pragma once

#include "reading/dots.h"
#include "reading/titles.h"

typedef struct SwReader SwReader;

/* Reads a file, with its titles, tables and encodings. Keeps a reference to `text`.
 * Returns: (transfer full): NULL if there is no record, the text is too long or not text at all, it
 * is not clear which column to read, or the monitor was cancelled. */
SwReader *sw_reader_new_for_text (GBytes *text, const SwReaderSettings *settings, GError **error);
/* The same for several `texts` (element-type GBytes), one after the other and in one naming. Each
 * error and note starts with the name of its text, from `names` (nullable). */
SwReader *sw_reader_new_for_texts (const GPtrArray *texts, const char *const *names,
                                   const SwReaderSettings *settings, GError **error);
/* Each argument is one record, and its place among them is its line. Borrows `arguments`.
 * Returns: (transfer full) */
SwReader *sw_reader_new_for_arguments (const char *const *arguments,
                                       const SwReaderSettings *settings);
void sw_reader_free (SwReader *reader);

SwNamingChoice sw_reader_get_naming (const SwReader *reader);
/* Those of texts with names are among the notes instead. */
SwTitles sw_reader_get_titles (const SwReader *reader);
/* Sentences for the user on how a table is read, such as which column.
 * Returns: (transfer none): ends with NULL. */
const char *const *sw_reader_get_table_notes (const SwReader *reader);
/* Whether a first row that counts 0, 1, 2… is being read as data. */
gboolean sw_reader_may_have_header (const SwReader *reader);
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
/* The current row's cell in the group column, as sw_reader_get_cell() gives it, or else "". */
const char *sw_reader_get_group (SwReader *reader);

guint sw_reader_get_n_attempts (const SwReader *reader);
/* After the record itself has been read. An empty cell, or NA, gives a pattern of no dots. */
gboolean sw_reader_read_attempt (SwReader *reader, guint index, SwTypedPattern *typed,
                                 GError **error);

/* The columns of the first table. Those of later ones are matched to them by heading. */
guint sw_reader_get_n_columns (const SwReader *reader);
/* Returns: (transfer none): "" if it has none. */
const char *sw_reader_get_heading (const SwReader *reader, guint column);
/* Of the current record's first row: valid UTF-8 that may hold control characters, without spaces
 * round it. Returns: (transfer none): lasts until the next call. */
const char *sw_reader_get_cell (SwReader *reader, guint column);
/* Whether the current record, or before it the first, is read from this column. */
gboolean sw_reader_holds_record (const SwReader *reader, guint column);
/* The index of the attempt that is in this column, or -1. */
int sw_reader_find_attempt (const SwReader *reader, guint column);

/* Whether the lines typed so far, less the last line break, leave a record to be continued. */
gboolean sw_text_is_unfinished (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwReader, sw_reader_free)
