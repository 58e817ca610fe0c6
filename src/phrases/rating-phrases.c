#include "phrases/rating-phrases.h"

#include "core/likelihood.h"
#include "phrases/numbers.h"
#include "rating/traits.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  YEAR = 365 * SW_DAY,
  FIRST_ROUNDED = 1000000,
};

const char *
sw_describe_verdict (SwVerdict verdict)
{
  static const char *const names[] = {
    [SW_VERDICT_VERY_WEAK] = N_ ("Very weak"),
    [SW_VERDICT_WEAK] = N_ ("Weak"),
    /* Translators: a verdict on a pattern, between “Weak” and “Hard to guess”. */
    [SW_VERDICT_FAIR] = N_ ("Fair"),
    [SW_VERDICT_HARD_TO_GUESS] = N_ ("Hard to guess"),
  };

  return _ (names[verdict]);
}

static char *
format_count (const SwCount *count, SwNumberStyle style)
{
  const double number = sw_count_to_double (count);

  if (style == SW_NUMBERS_IN_FULL || number < FIRST_ROUNDED || count->kind == SW_COUNT_AT_LEAST)
    return sw_format_count (count);

  g_autofree char *rounded = sw_format_approximate (number, 2);

  return g_strdup_printf (_ ("about %s"), rounded);
}

static char *
describe_tries (const SwRating *rating)
{
  const SwCount *guess_number = &rating->guesses[SW_GUESSER_BLIND].number;
  g_autofree char *number = format_count (guess_number, SW_NUMBERS_ROUNDED);
  const gulong n = sw_count_get_plural_number (guess_number);

  switch (rating->verdict) {
  case SW_VERDICT_VERY_WEAK:
    return g_strdup_printf (
        ngettext ("A stranger would need %s try, and even the newest phones allow 20.",
                  "A stranger would need %s tries, and even the newest phones allow 20.", n),
        number);
  case SW_VERDICT_WEAK:
    return g_strdup_printf (
        ngettext ("A stranger would need %s try, which an older phone soon allows.",
                  "A stranger would need %s tries, which an older phone soon allows.", n),
        number);
  case SW_VERDICT_FAIR:
    return g_strdup_printf (
        ngettext (
            "A stranger would need %s try: too many for the newest phones, but older ones allow them in the end.",
            "A stranger would need %s tries: too many for the newest phones, but older ones allow them in the end.",
            n),
        number);
  default:
    return g_strdup_printf (
        ngettext (
            "A stranger would need %s try, which takes years even on an older phone. Like any pattern, it is safe only while nobody sees it.",
            "A stranger would need %s tries, which takes years even on an older phone. Like any pattern, it is safe only while nobody sees it.",
            n),
        number);
  }
}

char *
sw_explain_verdict (const SwRating *rating)
{
  static const char *const plain_reasons[] = {
    [SW_PLAIN_SHORT] =
        N_ ("It has five dots or fewer, and a guesser may well try the short patterns first."),
    [SW_PLAIN_FEW_LINES] = N_ (
        "It is four straight lines or fewer, and a guesser may well try such simple shapes first."),
    [SW_PLAIN_REPEATING] =
        N_ ("It repeats the same few moves, and a guesser may well try such regular shapes first."),
    [SW_PLAIN_COPY] = N_ (
        "It is a likely pattern, only mirrored, turned, reversed, moved or resized, and a guesser may well try those too."),
  };

  if (rating->verdict != SW_VERDICT_FAIR || rating->plainness == SW_PLAIN_NOT)
    return describe_tries (rating);
  return g_strdup (_ (plain_reasons[rating->plainness]));
}

const char *
sw_qualify_verdict (const SwGrid *grid)
{
  return sw_likelihood_is_extrapolated (sw_likelihood_get (grid))
             ? _ ("People’s habits were studied on 3×3. On this grid, the order of guesses is an extrapolation.")
             : NULL;
}

const char *
sw_describe_exposure (const SwGrid *grid, const SwCount *n_ways, gboolean is_whole_shape)
{
  const double fewest = n_ways->kind == SW_COUNT_ESTIMATE ? n_ways->low : (double) n_ways->tally;

  if (sw_count_to_double (n_ways) == 0)
    return NULL;
  if (fewest > SW_MAX_VERY_WEAK)
    return _ (
        "That is more than the 20 tries that many phones allow, but a guesser would start with the likeliest.");
  if (n_ways->kind != SW_COUNT_EXACT)
    return _ ("There may be so few ways that a guesser could try them all.");
  if (fewest > SW_TRIES_BEFORE_A_WAIT)
    return is_whole_shape
               ? _ ("Anyone who sees this shape gets in within the 20 tries that many phones allow.")
               : _ ("Anyone who knows this much gets in within the 20 tries that many phones allow.");
  if (!is_whole_shape)
    return _ (
        "With so few ways, anyone who knows this much gets in before the phone’s first wait.");
  return grid == sw_grid_get_default ()
             ? _ ("Anyone who sees this shape gets in before the phone’s first wait, as with every shape on this grid.")
             : _ ("With so few ways, anyone who sees this shape gets in before the phone’s first wait.");
}

const char *
sw_advise_against_onlookers (void)
{
  return _ (
      /* Translators: “Make pattern visible” is the name of a setting in Android. */
      "Turn off Android’s “Make pattern visible”. That helps only a little against someone who watches you, so shield the screen too.");
}

/* Frees `*list`, and `item`. */
static void
add_to_list (char **list, char *item)
{
  g_autofree char *before = *list;
  g_autofree char *last = item;

  /* Translators: joins the items of a list such as “7 dots, 4 turns, 1 jump”. */
  *list = g_strdup_printf (C_ ("list", "%s, %s"), before, last);
}

char *
sw_describe_effort (const SwGrid *grid, const SwPattern *pattern)
{
  const SwTraits traits = sw_traits_find (grid, pattern);
  const guint n_turns = sw_traits_find_corners (grid, pattern).length - 2;
  const guint n_jumps = traits.n_jumps;
  const guint n_knight_moves = traits.n_knight_moves;
  char *list = g_strdup_printf (ngettext ("%u dot", "%u dots", pattern->length), pattern->length);

  /* Translators: how often the finger changes direction. */
  add_to_list (&list, g_strdup_printf (ngettext ("%u turn", "%u turns", n_turns), n_turns));
  if (n_jumps > 0)
    /* Translators: a move that passes over a dot that is already used. */
    add_to_list (&list, g_strdup_printf (ngettext ("%u jump", "%u jumps", n_jumps), n_jumps));
  if (n_knight_moves > 0)
    add_to_list (&list,
                 g_strdup_printf (ngettext ("%u knight move", "%u knight moves", n_knight_moves),
                                  n_knight_moves));
  return list;
}

const char *
sw_describe_guesser (SwGuesser guesser)
{
  static const char *const names[] = {
    [SW_GUESSER_BLIND] = N_ ("A stranger, trying the likeliest first"),
    [SW_GUESSER_SAW_DOTS] = N_ ("Someone who saw which dots were touched"),
    [SW_GUESSER_SAW_SHAPE] = N_ ("Someone who saw the shape"),
  };

  return _ (names[guesser]);
}

char *
sw_describe_guess (const SwGuess *guess, SwNumberStyle style)
{
  g_autofree char *number = format_count (&guess->number, style);
  g_autofree char *out_of = format_count (&guess->out_of, style);

  if (guess->number.kind == SW_COUNT_ESTIMATE || guess->out_of.kind == SW_COUNT_ESTIMATE)
    return g_strdup_printf (_ ("Guess %s of %s (estimate)"), number, out_of);
  return g_strdup_printf (_ ("Guess %s of %s"), number, out_of);
}

const char *
sw_describe_schedule (SwSchedule schedule)
{
  return schedule == SW_SCHEDULE_CURRENT ? _ ("Android 16 QPR2 and later") : _ ("Android 7 to 16");
}

/* A unit serves until the next one can say it without much rounding: 90 minutes, 36 hours. */
static gboolean
is_enough_for (SwSeconds seconds, guint unit)
{
  return seconds >= 2.0 * unit || seconds == unit;
}

char *
sw_describe_duration (SwSeconds seconds)
{
  const guint unit = is_enough_for (seconds, YEAR)        ? YEAR
                     : is_enough_for (seconds, SW_DAY)    ? SW_DAY
                     : is_enough_for (seconds, SW_HOUR)   ? SW_HOUR
                     : is_enough_for (seconds, SW_MINUTE) ? SW_MINUTE
                                                          : 1;
  const double amount = round (seconds / unit);
  const gulong n = (gulong) MIN (amount, 1000);
  g_autofree char *number = sw_format_approximate (amount, 3);

  switch (unit) {
  case YEAR:
    return g_strdup_printf (ngettext ("%s year", "%s years", n), number);
  case SW_DAY:
    return g_strdup_printf (ngettext ("%s day", "%s days", n), number);
  case SW_HOUR:
    return g_strdup_printf (ngettext ("%s hour", "%s hours", n), number);
  case SW_MINUTE:
    return g_strdup_printf (ngettext ("%s minute", "%s minutes", n), number);
  default:
    return g_strdup_printf (ngettext ("%s second", "%s seconds", n), number);
  }
}

char *
sw_describe_time_to_guess (SwSchedule schedule, const SwCount *guess_number)
{
  const SwSeconds seconds =
      sw_total_wait_before_try (schedule, round (sw_count_to_double (guess_number)));

  if (isinf (seconds))
    return g_strdup (_ ("runs out of tries"));
  if (seconds == 0)
    return g_strdup (guess_number->kind == SW_COUNT_EXACT ? _ ("gets in with no wait")
                                                          : _ ("may get in with no wait"));

  g_autofree char *duration = sw_describe_duration (seconds);
  if (guess_number->kind == SW_COUNT_ESTIMATE)
    return g_strdup_printf (_ ("about %s of waiting"), duration);
  if (guess_number->kind == SW_COUNT_AT_LEAST)
    return g_strdup_printf (_ ("at least %s of waiting"), duration);
  return g_strdup_printf (_ ("%s of waiting"), duration);
}

const char *
sw_describe_habit (SwHabits habit)
{
  /* In the order of the bits. */
  static const char *const texts[] = {
    N_ ("A common pattern: More than one person chose this very pattern in studies."),
    N_ ("A common 3×3 pattern, enlarged: Given more dots, people draw the same few shapes, only bigger."),
    N_ ("A common 3×3 pattern: People keep their familiar shapes when the grid changes."),
    N_ ("Long straight lines: Few patterns run each line as far as it goes, so they are soon tried."),
    N_ ("A snake: It uses many dots, but there are only a few ways to sweep the grid line by line."),
    N_ ("A spiral: It uses many dots, but there are only a few ways to wind round the grid."),
    N_ ("Starts top left: Four in ten people start there, so guessers do too."),
    N_ ("Short: Most people use four or five dots, so those are tried early."),
  };

  g_return_val_if_fail (habit != 0 && habit <= SW_HABIT_SHORT, NULL);

  return _ (texts[g_bit_nth_lsf (habit, -1)]);
}

char *
sw_describe_suggestions (const SwSuggestions *suggestions)
{
  g_autofree char *number = format_count (&suggestions->n_drawn_from, SW_NUMBERS_ROUNDED);
  const gulong n = sw_count_get_plural_number (&suggestions->n_drawn_from);

  if (suggestions->n_patterns == 0)
    return g_strdup (_ (
        "No pattern better than weak was found within these limits. Allow more dots, or more kinds of move."));
  return g_strdup_printf (
      suggestions->verdict == SW_VERDICT_HARD_TO_GUESS
          /* Translators: %s is a number such as “512” or “about 41,000”. */
          ? ngettext ("Chosen at random from %s pattern that is hard to guess",
                      "Chosen at random from %s patterns that are hard to guess", n)
          : ngettext (
                "Chosen at random from %s fair pattern. For one that is hard to guess, allow more dots or more kinds of move.",
                "Chosen at random from %s fair patterns. For one that is hard to guess, allow more dots or more kinds of move.",
                n),
      number);
}

const char *
sw_describe_meter (SwMeter meter)
{
  static const char *const names[] = {
    [SW_METER_SUN] = "Sun 2014",
    [SW_METER_SONG] = "Song 2015",
    [SW_METER_ANDRIOTIS] = "Andriotis 2014",
  };

  return names[meter];
}

char *
sw_describe_meter_reading (SwMeter meter, double value, double percentile)
{
  static const int decimals[] = {
    [SW_METER_SUN] = 2, [SW_METER_SONG] = 3, [SW_METER_ANDRIOTIS] = 0
  };

  if (isnan (value))
    return g_strdup (_ ("For 3×3 only"));
  if (isnan (percentile))
    return g_strdup_printf ("%.*f", decimals[meter], value);

  g_autofree char *number = g_strdup_printf ("%.*f", decimals[meter], value);
  /* Rounded down, so that the best score does not beat 100%. */
  return g_strdup_printf (_ ("%s, higher than %.1f%% of all patterns"), number,
                          floor (percentile * 10) / 10);
}
