#include "cli/notes.h"

#include "cli/console.h"
#include "phrases/phrases.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

const char *
sw_reason_to_string (SwReason reason)
{
  static const char *const names[] = {
    [SW_REASON_ALL_TRIED] = "all-tried",
    [SW_REASON_CLUES] = "clues",
    [SW_REASON_EMPTY] = "empty",
    [SW_REASON_TOO_FEW_DOTS] = "too-few-dots",
    [SW_REASON_DISCONNECTED] = "disconnected",
    [SW_REASON_RULES] = "rules",
    [SW_REASON_NO_LOOSE_END] = "no-loose-end",
    [SW_REASON_CROWDED_DOT] = "crowded-dot",
    [SW_REASON_NO_ORDER] = "no-order",
  };

  return names[reason];
}

void
sw_note_reading (const SwReader *reader)
{
  const SwTitles titles = sw_reader_get_titles (reader);
  g_autofree char *skipped = sw_describe_titles (titles);

  if (skipped != NULL)
    sw_console_note (SW_NOWHERE, "%s", skipped);
  if (titles.last_may_be_data)
    sw_console_note ((SwTextPosition){ titles.last, 1 }, "%s",
                     _ ("This line has a number in it. If it is no title, remove its letters"));
  for (const char *const *note = sw_reader_get_table_notes (reader); *note != NULL; note++)
    sw_console_note (SW_NOWHERE, "%s", *note);
  if (sw_reader_may_have_header (reader))
    sw_console_note (
        SW_NOWHERE, "%s",
        _ ("The first row counts 0, 1, 2…, and was read as data. If it is a header, add --header"));
}

void
sw_note_remedy (const GError *error)
{
  if (g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_WHICH_COLUMN))
    sw_console_note (
        SW_NOWHERE, "%s",
        _ ("Choose with --column, by heading or by number. For a dot in each of several columns, write --column FIRST..LAST. For a dot in each row, add --per and the column that says whose it is"));
  else if (sw_text_error_get_grid (error) != NULL)
    sw_console_note (SW_NOWHERE, _ ("To read it on that grid, add --grid %u"),
                     sw_text_error_get_grid (error)->rows);
  else if (g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_SHAPE))
    sw_console_note (SW_NOWHERE, "%s",
                     _ ("If this is a shape, the command “solve” lists the patterns that draw it"));
  else if (g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_MAYBE_COORDINATES))
    sw_console_note (
        SW_NOWHERE, "%s",
        _ ("To read each pair as a dot, add --coordinates row,column or --coordinates x,y"));
}

void
sw_note_if_file_name (const SwOptions *options, SwTextPosition position)
{
  if (options->inputs != NULL &&
      g_file_test (options->inputs[position.line - 1], G_FILE_TEST_IS_REGULAR))
    sw_console_note (position, "%s", _ ("To read a file, put --file before its name"));
}

void
sw_note_naming (const SwNamingChoice *choice, const SwGrid *grid)
{
  if (choice->is_inferred_from_1)
    sw_console_note (
        SW_NOWHERE, _ ("The dots were read as numbered from 1 to %u, which fits more of the input"),
        grid->n_dots);
  else if (choice->is_ambiguous)
    sw_console_note (
        SW_NOWHERE, "%s",
        _ ("The dots were read as 0 to 8. If they are 1 to 9, as on a keypad, add --labels 1"));
}

void
sw_note_filled_gaps (SwTextPosition position, const SwPattern *pattern, SwNaming naming)
{
  g_autofree char *text = sw_write_pattern (pattern, naming);

  sw_console_note (position, _ ("Read as %s, since a move picks up the unused dots that it passes"),
                   text);
}

void
sw_note_no_solution (SwTextPosition position, const SwQuery *query, SwNaming naming,
                     SwReason reason)
{
  g_autofree char *shape = sw_write_marks (query->grid, &query->marks, naming);

  /* Translators: the reason's code, its sentence, and the shape. */
  sw_console_note (position, _ ("No solution (%s). %s The shape was read as %s"),
                   sw_reason_to_string (reason), sw_describe_reason (reason), shape);
}
