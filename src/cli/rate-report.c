#include "cli/rate-report.h"

#include "cli/text-picture.h"
#include "phrases/numbers.h"
#include "phrases/rating-phrases.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

static void
append_heading (GString *text, const char *heading)
{
  g_string_append_printf (text, "\n%s\n", heading);
}

static void
append_item (GString *text, const char *label, const char *value)
{
  g_string_append (text, "  ");
  /* Translators: a label and its value, such as “Android 7 to 16: 3 hours of waiting”. */
  g_string_append_printf (text, _ ("%s: %s"), label, value);
  g_string_append_c (text, '\n');
}

static void
append_opening (GString *text, const SwTask *task, const SwRating *rating)
{
  g_autofree char *dots = sw_write_pattern (&task->pattern, task->naming);
  g_autofree char *explanation = sw_explain_verdict (rating);
  const char *caveat = sw_qualify_verdict (task->query->grid);

  g_string_append_printf (text, _ ("Pattern %s, numbered in the order drawn:"), dots);
  g_string_append (text, "\n\n");
  sw_append_text_picture (text, task->query->grid, &task->pattern);
  append_heading (text, sw_describe_verdict (rating->verdict));
  g_string_append_printf (text, "  %s\n", explanation);
  if (caveat != NULL)
    g_string_append_printf (text, "  %s\n", caveat);
}

static void
append_guess (GString *text, SwGuesser guesser, const SwGuess *guess)
{
  g_autofree char *place = sw_describe_guess (guess, SW_NUMBERS_IN_FULL);

  append_heading (text, sw_describe_guesser (guesser));
  g_string_append_printf (text, "  %s\n", place);
  for (SwSchedule schedule = SW_SCHEDULE_CURRENT; schedule <= SW_SCHEDULE_OLDER; schedule++) {
    g_autofree char *time = sw_describe_time_to_guess (schedule, &guess->number);

    append_item (text, sw_describe_schedule (schedule), time);
  }
}

static void
append_habits (GString *text, SwHabits habits)
{
  if (habits != 0)
    append_heading (text, _ ("Weak habits"));
  for (SwHabits habit = 1; habit <= habits; habit <<= 1)
    if ((habits & habit) != 0)
      g_string_append_printf (text, "  %s\n", sw_describe_habit (habit));
}

/* With no limits an even draw gives long scribbles, which nobody could use. */
static gboolean
append_suggestions (GString *text, const SwTask *task, GError **error)
{
  SwSuggestions suggestions;

  append_heading (text, _ ("A better pattern"));
  if (sw_clues_is_empty (&task->query->clues)) {
    g_string_append_printf (text, "  %s\n    --length 6-7 --no-knight-moves --no-jumps\n",
                            _ ("To be offered some, run this again with limits such as:"));
    return TRUE;
  }
  if (!sw_suggest_patterns (task->query, NULL, &suggestions, error))
    return FALSE;

  g_autofree char *origin = sw_describe_suggestions (&suggestions);

  g_string_append_printf (text, "  %s\n", origin);
  for (guint i = 0; i < suggestions.n_patterns; i++) {
    g_autofree char *dots = sw_write_pattern (&suggestions.patterns[i], task->naming);

    g_string_append_printf (text, "    %s\n", dots);
  }
  return TRUE;
}

static void
append_meters (GString *text, const SwGrid *grid, const SwPattern *pattern)
{
  const SwMeterValues values = sw_meters_read (grid, pattern);
  const SwMeterValues percentiles = sw_meters_get_percentiles (grid, pattern);

  append_heading (text, _ ("Published meters, which say little about real guessing"));
  for (SwMeter meter = 0; meter < SW_N_METERS; meter++) {
    g_autofree char *reading =
        sw_describe_meter_reading (meter, values.of[meter], percentiles.of[meter]);

    append_item (text, sw_describe_meter (meter), reading);
  }
}

gboolean
sw_print_rating_report (const SwTask *task, const SwRating *rating, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_opening (text, task, rating);
  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++)
    append_guess (text, guesser, &rating->guesses[guesser]);
  append_habits (text, rating->habits);
  if (rating->verdict != SW_VERDICT_HARD_TO_GUESS && !append_suggestions (text, task, error))
    return FALSE;
  append_heading (text, _ ("Against onlookers"));
  g_string_append_printf (text, "  %s\n", sw_advise_against_onlookers ());
  append_meters (text, task->query->grid, &task->pattern);
  sw_console_print_prose (text->str);

  return TRUE;
}
