#include "cli/command.h"
#include "cli/rate-report.h"
#include "phrases/json.h"
#include "phrases/numbers.h"
#include "phrases/writer.h"
#include "rating/guesses.h"
#include "rating/meters.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
  const char *key;
  guint n_decimals;
  double scale;
} meters[SW_N_METERS] = {
  [SW_METER_SUN] = { "sun", 6, 1e6 },
  [SW_METER_SONG] = { "song", 6, 1e6 },
  [SW_METER_ANDRIOTIS] = { "andriotis", 0, 1 },
};

static const char *const guesser_keys[SW_N_GUESSERS] = {
  [SW_GUESSER_BLIND] = "blind",
  [SW_GUESSER_SAW_DOTS] = "dots",
  [SW_GUESSER_SAW_SHAPE] = "shape",
};

static void
append_json (const SwTask *task, const SwRating *rating)
{
  const SwMeterValues values = sw_meters_read (task->query->grid, &task->pattern);
  GString *line = task->line;

  sw_json_begin_object (line, NULL);
  sw_json_pattern (line, "pattern", &task->pattern, task->naming);
  sw_json_string (line, "verdict", sw_verdict_get_id (rating->verdict));
  sw_json_count (line, "same_shape", &rating->guesses[SW_GUESSER_SAW_SHAPE].out_of);
  sw_json_count (line, "same_dots", &rating->guesses[SW_GUESSER_SAW_DOTS].out_of);

  sw_json_begin_object (line, "guess");
  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++)
    sw_json_count (line, guesser_keys[guesser], &rating->guesses[guesser].number);
  sw_json_end_object (line);

  for (SwMeter meter = 0; meter < SW_N_METERS; meter++)
    sw_json_decimal (line, meters[meter].key, values.of[meter], meters[meter].n_decimals);

  sw_json_begin_array (line, "habits");
  for (SwHabits habit = 1; habit <= rating->habits; habit <<= 1)
    if ((rating->habits & habit) != 0)
      sw_json_string (line, NULL, sw_habit_get_name (habit));
  sw_json_end_array (line);
  sw_json_end_object (line);
}

/* Appends `units` with a point before its last `n_decimals` digits. printf() would take longer than
 * all the rest of a row. */
static void
append_number_cell (GString *line, guint64 units, guint n_decimals)
{
  char cell[32];
  char *first = cell + sizeof cell;

  for (guint n_digits = 0; units > 0 || n_digits <= n_decimals; n_digits++, units /= 10) {
    if (n_digits == n_decimals && n_digits > 0)
      *--first = '.';
    *--first = (char) ('0' + units % 10);
  }
  *--first = '\t';
  g_string_append_len (line, first, cell + sizeof cell - first);
}

static void
append_count_cell (GString *line, const SwCount *count)
{
  if (count->kind == SW_COUNT_EXACT && count->tally <= G_MAXUINT64) {
    append_number_cell (line, count->tally, 0);
  } else {
    g_autofree char *text = sw_format_count_plain (count);

    g_string_append (g_string_append_c (line, '\t'), text);
  }
}

/* A row has no verdict, so it needs less than a whole rating. */
static gboolean
print_row (const SwTask *task, GError **error)
{
  const SwQuery *query = task->query;
  const SwMeterValues values = sw_meters_read (query->grid, &task->pattern);
  GString *line = task->line;
  SwGuess guesses[SW_N_GUESSERS];

  if (!sw_find_guesses (query->grid, query->rules, &task->pattern, NULL, guesses, error))
    return FALSE;

  sw_append_pattern (line, &task->pattern, task->naming);
  append_count_cell (line, &guesses[SW_GUESSER_SAW_SHAPE].out_of);
  append_count_cell (line, &guesses[SW_GUESSER_SAW_DOTS].out_of);
  append_count_cell (line, &guesses[SW_GUESSER_BLIND].number);
  for (SwMeter meter = 0; meter < SW_N_METERS; meter++)
    if (isnan (values.of[meter]))
      g_string_append_c (line, '\t');
    else
      append_number_cell (line, llrint (values.of[meter] * meters[meter].scale),
                          meters[meter].n_decimals);
  sw_console_print_line (line);
  return TRUE;
}

static void
introduce (const SwOptions *options, guint index)
{
  if (options->lines && index == 0)
    sw_console_print ("pattern\tsame_shape\tsame_dots\tguess\tsun\tsong\tandriotis\n");
  else if (!options->lines && !options->json && index > 0)
    sw_console_print ("\n");
}

static gboolean
answer (const SwTask *task, GError **error)
{
  const SwQuery *query = task->query;
  SwRating rating;

  if (task->options->lines)
    return print_row (task, error);
  if (!sw_rate (query->grid, query->rules, &task->pattern, NULL, &rating, error))
    return FALSE;
  if (!task->options->json)
    return sw_print_rating_report (task, &rating, error);

  append_json (task, &rating);
  sw_console_print_line (task->line);

  return TRUE;
}

const SwCommand sw_rate_command = {
  .name = "rate",
  .summary = N_ ("Say how hard a pattern is to guess"),
  .examples = "swipeways-cli rate 0-1-2-5-8\n"
              "swipeways-cli rate --length 6-7 --no-knight-moves --no-jumps 0-3-6-7\n"
              "swipeways-cli rate --grid 4 --json 0-5-10-15-14\n"
              "swipeways-cli rate --lines --file patterns.txt\n",
  .takes = SW_TAKES_PATTERNS,
  .options =
      SW_OPTION_LABELS | SW_OPTION_LINES | SW_OPTION_JSON | SW_OPTION_LENGTH | SW_OPTION_CLUES,
  .introduce = introduce,
  .answer = answer,
};
