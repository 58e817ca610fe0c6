#include "cli/command.h"
#include "cli/rate-report.h"
#include "phrases/json.h"
#include "phrases/numbers.h"
#include "phrases/writer.h"
#include "rating/meters.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
  const char *key;
  guint n_decimals;
} meters[SW_N_METERS] = {
  [SW_METER_SUN] = { "sun", 6 },
  [SW_METER_SONG] = { "song", 6 },
  [SW_METER_ANDRIOTIS] = { "andriotis", 0 },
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

  sw_json_begin_object (line);
  sw_json_key (line, "pattern");
  sw_json_pattern (line, &task->pattern, task->naming);
  sw_json_key (line, "same_shape");
  sw_json_count (line, &rating->guesses[SW_GUESSER_SAW_SHAPE].out_of);
  sw_json_key (line, "same_dots");
  sw_json_count (line, &rating->guesses[SW_GUESSER_SAW_DOTS].out_of);

  sw_json_key (line, "guess");
  sw_json_begin_object (line);
  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++) {
    sw_json_key (line, guesser_keys[guesser]);
    sw_json_count (line, &rating->guesses[guesser].number);
  }
  sw_json_end_object (line);

  for (SwMeter meter = 0; meter < SW_N_METERS; meter++) {
    sw_json_key (line, meters[meter].key);
    sw_json_decimal (line, values.of[meter], meters[meter].n_decimals);
  }

  sw_json_key (line, "habits");
  sw_json_begin_array (line);
  for (SwHabits habit = 1; habit <= rating->habits; habit <<= 1)
    if ((rating->habits & habit) != 0)
      sw_json_string (line, sw_habit_get_name (habit));
  sw_json_end_array (line);
  sw_json_end_object (line);
}

static void
append_count_cell (GString *line, const SwCount *count)
{
  g_autofree char *text = sw_format_count_plain (count);

  g_string_append (g_string_append_c (line, '\t'), text);
}

static void
append_row (const SwTask *task, const SwRating *rating)
{
  const SwMeterValues values = sw_meters_read (task->query->grid, &task->pattern);
  GString *line = task->line;

  sw_append_pattern (line, &task->pattern, task->naming);
  append_count_cell (line, &rating->guesses[SW_GUESSER_SAW_SHAPE].out_of);
  append_count_cell (line, &rating->guesses[SW_GUESSER_SAW_DOTS].out_of);
  append_count_cell (line, &rating->guesses[SW_GUESSER_BLIND].number);

  for (SwMeter meter = 0; meter < SW_N_METERS; meter++) {
    const char format[] = { '%', '.', (char) ('0' + meters[meter].n_decimals), 'f', '\0' };
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append_c (line, '\t');
    if (!isnan (values.of[meter]))
      g_string_append (line, g_ascii_formatd (text, sizeof text, format, values.of[meter]));
  }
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

  if (!sw_rate (query->grid, query->rules, &task->pattern, NULL, &rating, error))
    return FALSE;
  if (!task->options->json && !task->options->lines)
    return sw_print_rating_report (task, &rating, error);

  if (task->options->json)
    append_json (task, &rating);
  else
    append_row (task, &rating);
  sw_console_print_line (task->line);

  return TRUE;
}

const SwCommand sw_rate_command = {
  .name = "rate",
  .summary = N_ ("Say how hard a pattern is to guess"),
  .examples = "swipeways-cli rate 0-1-2-5-8\n"
              "swipeways-cli rate --no-knight-moves --no-jumps 0-3-6-7\n"
              "swipeways-cli rate --grid 4 --json 0-5-10-15-14\n"
              "swipeways-cli rate --lines --file patterns.txt\n",
  .takes = SW_TAKES_PATTERNS,
  .options =
      SW_OPTION_LABELS | SW_OPTION_LINES | SW_OPTION_JSON | SW_OPTION_LENGTH | SW_OPTION_CLUES,
  .introduce = introduce,
  .answer = answer,
};
