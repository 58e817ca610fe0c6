#include "reading/source.h"

#include "reading/file-kinds.h"
#include "reading/missing-values.h"
#include "reading/text.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
reject_empty (SwRecordKind kind, SwTextPosition position, GError **error)
{
  return sw_text_fail (error, SW_TEXT_ERROR_EMPTY, position, "%s",
                       kind == SW_RECORD_SHAPE
                           ? _ ("There is no shape to read. Write one like 0-2-4-7")
                           : _ ("There is no pattern to read. Write one like 0-1-2-4-7"));
}

/* A missing value is taken for the dot that it replaces, so that it fails the whole list. */
static gboolean
starts_with_two_pairs (SwScanner scanner, SwDots *dots)
{
  guint n_pairs = 0;
  guint n_damaged = 0;

  while (n_pairs < 2 && sw_scanner_next (&scanner, &dots->record)) {
    if (sw_chains_parse (&dots->chains, &dots->record, NULL) && sw_dots_is_pair (dots))
      n_pairs++;
    else if (!sw_check_nothing_is_missing (dots->record.text, NULL))
      n_damaged++;
    else
      return FALSE;
  }
  return n_pairs > 0 && n_pairs + n_damaged >= 2;
}

static gboolean
open_plain_text (SwSource *source, const SwReaderSettings *settings, GError **error)
{
  g_auto (SwDots) dots = sw_dots_new (settings);

  source->titles = sw_skip_titles (&source->text, &dots);
  sw_source_rewind (source, &dots);
  source->is_edge_list =
      dots.kind == SW_RECORD_SHAPE && starts_with_two_pairs (source->scanner, &dots);
  return sw_source_next (source, &dots) || reject_empty (dots.kind, source->text.position, error);
}

gboolean
sw_source_open (SwSource *source, GBytes *contents, const SwReaderSettings *settings,
                GError **error)
{
  *source = (SwSource){ 0 };
  if (!sw_check_kind_of_file (contents, error) ||
      (source->decoded = sw_text_decode (contents, error)) == NULL)
    return FALSE;

  source->text = sw_characters_of_bytes (source->decoded);
  source->text.position.line += settings->n_earlier_lines;
  if (memchr (source->text.next, '\0', source->text.end - source->text.next) != NULL)
    return sw_text_fail (error, SW_TEXT_ERROR_ENCODING, source->text.position, "%s",
                         _ ("This is not text, or it is damaged: it has bytes that are zero"));

  const SwTable *table = source->table =
      sw_table_find (source->text, settings, &source->may_have_header);

  if (table == NULL)
    return open_plain_text (source, settings, error);
  if (table->problem != NULL) {
    g_propagate_error (error, g_error_copy (table->problem));
    return FALSE;
  }
  source->titles = (SwTitles){ table->start.first_line, table->start.last_line, FALSE };
  source->is_edge_list = table->layout.kind == SW_LAYOUT_LINE && !table->layout.joins_rows;
  return TRUE;
}

void
sw_source_clear (SwSource *source)
{
  sw_picker_clear (&source->picker);
  g_clear_pointer (&source->table, sw_table_free);
  g_clear_pointer (&source->decoded, g_bytes_unref);
}

void
sw_source_rewind (SwSource *source, const SwDots *dots)
{
  source->scanner = sw_dots_make_scanner (dots, source->text, SW_EXTENT_RECORD);
  sw_picker_clear (&source->picker);
  if (source->table != NULL)
    source->picker = sw_picker_new (source->table, dots->coordinates);
}

gboolean
sw_source_next (SwSource *source, SwDots *dots)
{
  SwCharacters text = source->scanner.characters;

  dots->may_be_padded = source->table != NULL && source->table->layout.kind == SW_LAYOUT_DOTS &&
                        !source->table->layout.joins_rows;
  if (source->table == NULL && source->decoded != NULL)
    return sw_scanner_next (&source->scanner, &dots->record);
  if (source->table != NULL ? !sw_picker_next (&source->picker, &text) : text.next == NULL)
    return FALSE;

  /* An argument is one piece, even if it is empty. */
  source->scanner.characters.next = NULL;
  if (source->picker.fault != NULL)
    text.end = text.next;
  sw_dots_scan (dots, text, source->table != NULL ? SW_EXTENT_CELL : SW_EXTENT_ALL);
  return TRUE;
}

gboolean
sw_source_read (SwSource *source, SwDots *dots, GError **error)
{
  if (source->picker.fault != NULL) {
    g_propagate_error (error, g_steal_pointer (&source->picker.fault));
    return FALSE;
  }
  if (dots->record.tokens->len == 0 && !dots->record.is_too_long)
    return reject_empty (dots->kind, dots->record.position, error);
  return sw_dots_read (dots, error) &&
         (!source->is_edge_list || sw_dots_is_pair (dots) ||
          sw_text_reject (
              error, dots->record.position,
              _ ("The first rows are pairs, so this is one list of lines, but this row is not a pair")));
}
