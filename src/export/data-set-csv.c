#include "export/data-set-csv.h"

#include "phrases/numbers.h"
#include "rating/guesses.h"
#include "rating/traits.h"
#include "rating/verdict.h"

#include <string.h>

static gboolean
could_be_formula (const char *text)
{
  const char *start = text + strspn (text, " \t\r\n");
  char *end = NULL;

  if (*start == '\0' || strchr ("=+-@", *start) == NULL)
    return FALSE;
  g_ascii_strtod (start, &end);
  return *end != '\0' || start[strspn (start, "+-.0123456789eE")] != '\0';
}

/* With the comma after it. An apostrophe tells a spreadsheet that what follows is text. Some split
 * at semicolons or tabs too, which would let a formula start there. */
static void
append_text (GString *csv, const char *text)
{
  const char *quote = strpbrk (text, ",;\t\"\r\n") != NULL ? "\"" : "";

  g_string_append (csv, quote);
  if (could_be_formula (text))
    g_string_append_c (csv, '\'');
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (csv, '"');
    g_string_append_c (csv, *text);
  }
  g_string_append (csv, quote);
  g_string_append_c (csv, ',');
}

static void
append_pattern (GString *csv, const SwPattern *pattern, SwNaming naming)
{
  for (guint i = 0; i < pattern->length; i++) {
    if (i > 0)
      g_string_append_c (csv, '-');
    g_string_append (csv, sw_naming_name_dot (naming, pattern->dots[i]).text);
  }
  g_string_append_c (csv, ',');
}

/* Where no one cell holds a whole pattern, it gets a column of its own after the last. */
static guint
find_pattern_column (const SwReader *reader, const SwReaderSettings *settings)
{
  const guint n_columns = sw_reader_get_n_columns (reader);
  guint found = n_columns;

  for (guint column = 0; settings->columns.per == NULL && column < n_columns; column++)
    if (sw_reader_holds_record (reader, column)) {
      if (found < n_columns)
        return n_columns;
      found = column;
    }
  return found;
}

void
sw_csv_append_header (GString *csv, const SwReader *reader, const SwReaderSettings *settings)
{
  const guint n_columns = sw_reader_get_n_columns (reader);
  const guint pattern_column = find_pattern_column (reader, settings);

  for (guint column = 0; column < MAX (n_columns, pattern_column + 1); column++) {
    const char *heading = column < n_columns ? sw_reader_get_heading (reader, column) : "";

    append_text (csv, *heading == '\0' && column == pattern_column ? "pattern" : heading);
  }
  g_string_append (csv, "dots,start,end,stroke_length,crossings,knight_moves,jumps,guess,verdict");
}

gboolean
sw_csv_append_row (GString *csv, const SwDataRow *row, GError **error)
{
  const SwReaderSettings *settings = row->settings;
  const SwPattern *pattern = &row->choice.pattern;
  const SwNaming naming = sw_reader_get_naming (row->reader).naming;
  const SwMonitor quiet = sw_monitor_get_quiet (settings->monitor);
  SwJudgement judgement;
  SwGuess guess;

  if (!sw_judge_pattern (settings->grid, settings->rules, pattern, &quiet, &judgement, error) ||
      !sw_find_guess (settings->grid, settings->rules, pattern, SW_GUESSER_BLIND, &quiet, &guess,
                      error))
    return FALSE;

  const guint pattern_column = find_pattern_column (row->reader, settings);
  const guint n_columns = MAX (sw_reader_get_n_columns (row->reader), pattern_column + 1);
  const SwTraits traits = sw_traits_find (settings->grid, pattern);
  g_autofree char *number = sw_format_count_plain (&guess.number);
  char length[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint column = 0; column < n_columns; column++) {
    const int attempt =
        column != pattern_column ? sw_reader_find_attempt (row->reader, column) : -1;

    if (column == pattern_column)
      append_pattern (csv, pattern, naming);
    else if (attempt >= 0 && row->attempts[attempt].length > 0)
      append_pattern (csv, &row->attempts[attempt], naming);
    else
      append_text (csv, sw_reader_get_cell (row->reader, column));
  }
  g_string_append_printf (csv, "%u,%s,%s,%s,%u,%u,%u,%s,%s", pattern->length,
                          sw_naming_name_dot (naming, pattern->dots[0]).text,
                          sw_naming_name_dot (naming, sw_pattern_get_last (pattern)).text,
                          g_ascii_formatd (length, sizeof length, "%.6f", traits.euclidean_length),
                          traits.n_crossings, traits.n_knight_moves, traits.n_jumps, number,
                          sw_verdict_get_id (judgement.verdict));
  return TRUE;
}
