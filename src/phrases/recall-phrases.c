#include "phrases/recall-phrases.h"

#include <glib/gi18n.h>

char *
sw_describe_chance (double chance)
{
  static const char *const words[] = {
    /* Translators: how likely a pattern is to unlock the phone, from least to most. */
    [SW_OUTLOOK_LONG_SHOT] = N_ ("A long shot"),
    [SW_OUTLOOK_WORTH_A_TRY] = N_ ("Worth a try"),
    [SW_OUTLOOK_GOOD] = N_ ("A good chance"),
  };

  return g_strdup (_ (words[sw_find_outlook (chance)]));
}

static char *
describe_joint_chance (guint n_first, double chance)
{
  const SwOutlook outlook = sw_find_outlook (chance);

  if (outlook == SW_OUTLOOK_GOOD)
    /* Translators: the chance that one of the first few patterns of a list is right. */
    return g_strdup_printf (ngettext ("The first %u together: a good chance",
                                      "The first %u together: a good chance", n_first),
                            n_first);
  if (outlook == SW_OUTLOOK_WORTH_A_TRY)
    return g_strdup_printf (ngettext ("The first %u together: worth a try",
                                      "The first %u together: worth a try", n_first),
                            n_first);
  return g_strdup_printf (ngettext ("The first %u together: a long shot",
                                    "The first %u together: a long shot", n_first),
                          n_first);
}

char *
sw_describe_first_candidates (const SwRecall *recall, guint n_first)
{
  const guint n = recall->candidates->len;

  if (recall->is_complete && n <= n_first)
    return g_strdup_printf (ngettext ("Only %u untried pattern fits the clues",
                                      "Only %u untried patterns fit the clues", n),
                            n);
  return describe_joint_chance (MIN (n, n_first), sw_recall_sum_chances (recall, n_first));
}

static char *
describe_likeness_to_guess (SwDifference difference, guint number)
{
  switch (difference) {
  case SW_DIFFERENCE_NONE:
    /* Translators: why a pattern is suggested. The owner's guesses are numbered from 1. */
    return g_strdup_printf (_ ("Your guess %u, as you drew it"), number);
  case SW_DIFFERENCE_MIRRORED:
    return g_strdup_printf (_ ("Your guess %u, mirrored"), number);
  case SW_DIFFERENCE_FLIPPED:
    return g_strdup_printf (_ ("Your guess %u, flipped diagonally"), number);
  case SW_DIFFERENCE_TURNED:
    return g_strdup_printf (_ ("Your guess %u, turned round"), number);
  case SW_DIFFERENCE_BACKWARDS:
    return g_strdup_printf (_ ("Your guess %u, drawn backwards"), number);
  case SW_DIFFERENCE_SHIFTED:
    return g_strdup_printf (_ ("Your guess %u, in another place"), number);
  case SW_DIFFERENCE_RESIZED:
    return g_strdup_printf (_ ("Your guess %u, at another size"), number);
  case SW_DIFFERENCE_RESTARTED:
    return g_strdup_printf (_ ("Your guess %u, begun at another of its dots"), number);
  case SW_DIFFERENCE_PART_BACKWARDS:
    return g_strdup_printf (_ ("Your guess %u, with a part drawn backwards"), number);
  case SW_DIFFERENCE_PART_MIRRORED:
    return g_strdup_printf (_ ("Your guess %u, with a part mirrored"), number);
  case SW_DIFFERENCE_PART_SHIFTED:
    return g_strdup_printf (_ ("Your guess %u, with a part shifted"), number);
  case SW_DIFFERENCE_ONE_MORE:
    return g_strdup_printf (_ ("Your guess %u, with one more dot"), number);
  case SW_DIFFERENCE_ONE_FEWER:
    return g_strdup_printf (_ ("Your guess %u, with one dot fewer"), number);
  case SW_DIFFERENCE_ONE_MOVED:
    return g_strdup_printf (_ ("Your guess %u, with one dot moved"), number);
  case SW_DIFFERENCE_SWAPPED:
    return g_strdup_printf (_ ("Your guess %u, with two dots swapped"), number);
  case SW_DIFFERENCE_OPENING:
    return g_strdup_printf (_ ("Your guess %u, with another beginning"), number);
  case SW_DIFFERENCE_ENDING:
    return g_strdup_printf (_ ("Your guess %u, with another ending"), number);
  case SW_DIFFERENCE_NEARLY_MIRRORED:
    return g_strdup_printf (_ ("Like your guess %u, but mirrored"), number);
  case SW_DIFFERENCE_NEARLY_TURNED:
    return g_strdup_printf (_ ("Like your guess %u, but turned round"), number);
  case SW_DIFFERENCE_NEARLY_BACKWARDS:
    return g_strdup_printf (_ ("Like your guess %u, but backwards"), number);
  default:
    return g_strdup_printf (_ ("A little like your guess %u"), number);
  }
}

static const char *
describe_likeness_to_both (SwDifference difference)
{
  switch (difference) {
  case SW_DIFFERENCE_ONE_MORE:
    return _ ("Like both guesses, with one more dot");
  case SW_DIFFERENCE_ONE_FEWER:
    return _ ("Like both guesses, with one dot fewer");
  case SW_DIFFERENCE_ONE_MOVED:
    return _ ("Like both guesses, with one dot moved");
  case SW_DIFFERENCE_OPENING:
    return _ ("Like both guesses, with another beginning");
  case SW_DIFFERENCE_ENDING:
    return _ ("Like both guesses, with another ending");
  default:
    return _ ("Like both guesses");
  }
}

static const char *
describe_likeness_to_shape (SwDifference difference)
{
  switch (difference) {
  case SW_DIFFERENCE_NONE:
    return _ ("A way to draw your shape");
  case SW_DIFFERENCE_MIRRORED:
    return _ ("Your shape, mirrored");
  case SW_DIFFERENCE_FLIPPED:
    return _ ("Your shape, flipped diagonally");
  case SW_DIFFERENCE_TURNED:
    return _ ("Your shape, turned round");
  case SW_DIFFERENCE_SHIFTED:
    return _ ("Your shape, in another place");
  case SW_DIFFERENCE_RESIZED:
    return _ ("Your shape, at another size");
  case SW_DIFFERENCE_ONE_MORE:
    return _ ("Your shape, with one more line");
  case SW_DIFFERENCE_ONE_FEWER:
    return _ ("Your shape, with one line fewer");
  case SW_DIFFERENCE_ONE_MOVED:
    return _ ("Your shape, with one line moved");
  default:
    return _ ("A little like your shape");
  }
}

static const char *
describe_likeness_to_old (SwDifference difference)
{
  switch (difference) {
  case SW_DIFFERENCE_MIRRORED:
    return _ ("Your old pattern, mirrored");
  case SW_DIFFERENCE_TURNED:
    return _ ("Your old pattern, turned round");
  case SW_DIFFERENCE_BACKWARDS:
    return _ ("Your old pattern, drawn backwards");
  case SW_DIFFERENCE_ONE_MORE:
    return _ ("Your old pattern, with one more dot");
  case SW_DIFFERENCE_ONE_FEWER:
    return _ ("Your old pattern, with one dot fewer");
  case SW_DIFFERENCE_ENDING:
    return _ ("Your old pattern, with another ending");
  default:
    return _ ("A variation of your old pattern");
  }
}

char *
sw_describe_letters (SwLetterSet letters)
{
  g_autoptr (GString) others = g_string_new (NULL);
  char last = '\0';

  g_return_val_if_fail (letters != 0, NULL);

  for (const char *letter = SW_LETTERS; *letter != '\0'; letter++)
    if ((letters & sw_letter_set_of (*letter)) != 0) {
      if (last != '\0')
        g_string_append_printf (others, others->len > 0 ? ", %c" : "%c", last);
      last = *letter;
    }

  if (others->len > 0)
    /* Translators: what a pattern looks like, as in "Like M or W" and "Like M, W or 3". */
    return g_strdup_printf (_ ("Like %s or %c"), others->str, last);
  return g_strdup_printf (
      g_ascii_isdigit (last) ? _ ("Like the digit %c") : _ ("Like the letter %c"), last);
}

char *
sw_describe_grounds (const SwGrounds *grounds, const SwMemory *memory)
{
  switch (grounds->basis) {
  case SW_BASIS_HABIT:
    return g_strdup (_ ("Listed for how often people choose it"));
  case SW_BASIS_ANSWERS:
    return g_strdup (grounds->difference == SW_DIFFERENCE_NONE
                         ? _ ("Fits your answers")
                         : _ ("Likely if not all your answers are right"));
  case SW_BASIS_SHAPE:
    return g_strdup (describe_likeness_to_shape (grounds->difference));
  case SW_BASIS_LETTER:
    return sw_describe_letters (sw_letter_set_of (grounds->letter));
  case SW_BASIS_OLD_PATTERN:
    return g_strdup (describe_likeness_to_old (grounds->difference));
  case SW_BASIS_OLD_STYLE:
    return g_strdup (_ ("In the style of your old pattern"));
  case SW_BASIS_LIKED:
    return g_strdup (_ ("Like one that looked familiar"));
  case SW_BASIS_GUESS:
    return describe_likeness_to_guess (grounds->difference, grounds->guess + 1);
  case SW_BASIS_SEVERAL_GUESSES:
    if (memory->n_guesses == 2)
      return g_strdup (describe_likeness_to_both (grounds->difference));
    return g_strdup_printf (ngettext ("Like %u of your guesses, and most like guess %u",
                                      "Like %u of your guesses, and most like guess %u",
                                      grounds->n_guesses),
                            grounds->n_guesses, grounds->guess + 1);
  }
  g_return_val_if_reached (NULL);
}

const char *
sw_describe_empty_recall (const SwRecall *recall)
{
  if (recall->offers_second_look)
    return _ ("Every pattern that fits the clues has been tried or skipped.");
  if (recall->why_empty == SW_REASON_ALL_TRIED)
    return _ ("Every pattern that fits the clues has been tried.");
  return recall->is_approximate ? _ ("No pattern was found that fits the clues.")
                                : _ ("No pattern fits the clues.");
}

const char *
sw_describe_slip (SwDifference difference)
{
  static const char *const slips[SW_N_DIFFERENCES] = {
    /* Translators: these say how someone's attempt at their own pattern went wrong. */
    [SW_DIFFERENCE_NONE] = N_ ("No slip"),
    [SW_DIFFERENCE_MIRRORED] = N_ ("Mirrored"),
    [SW_DIFFERENCE_FLIPPED] = N_ ("Flipped diagonally"),
    [SW_DIFFERENCE_TURNED] = N_ ("Turned round"),
    [SW_DIFFERENCE_BACKWARDS] = N_ ("Drawn backwards"),
    [SW_DIFFERENCE_SHIFTED] = N_ ("In another place"),
    [SW_DIFFERENCE_RESIZED] = N_ ("At another size"),
    [SW_DIFFERENCE_RESTARTED] = N_ ("Begun at another of its dots"),
    [SW_DIFFERENCE_PART_BACKWARDS] = N_ ("A part drawn backwards"),
    [SW_DIFFERENCE_PART_MIRRORED] = N_ ("A part mirrored"),
    [SW_DIFFERENCE_PART_SHIFTED] = N_ ("A part shifted"),
    [SW_DIFFERENCE_ONE_MORE] = N_ ("A dot forgotten"),
    [SW_DIFFERENCE_ONE_FEWER] = N_ ("A dot added"),
    [SW_DIFFERENCE_ONE_MOVED] = N_ ("A dot moved"),
    [SW_DIFFERENCE_SWAPPED] = N_ ("Two dots swapped"),
    [SW_DIFFERENCE_OPENING] = N_ ("Another beginning"),
    [SW_DIFFERENCE_ENDING] = N_ ("Another ending"),
    [SW_DIFFERENCE_NEARLY_MIRRORED] = N_ ("Mirrored, with a small slip"),
    [SW_DIFFERENCE_NEARLY_TURNED] = N_ ("Turned round, with a small slip"),
    [SW_DIFFERENCE_NEARLY_BACKWARDS] = N_ ("Backwards, with a small slip"),
    [SW_DIFFERENCE_SEVERAL] = N_ ("Several slips"),
  };

  g_return_val_if_fail (difference < SW_N_DIFFERENCES, NULL);

  return _ (slips[difference]);
}

char *
sw_describe_drawing_limit (SwDrawingKind kind)
{
  const int limit = (int) sw_drawing_kind_get_limit (kind);

  switch (kind) {
  case SW_DRAWING_OLD:
    return g_strdup_printf (_ ("There are more old patterns than the limit of %d"), limit);
  case SW_DRAWING_SKIP:
    return g_strdup_printf (_ ("There are more skipped patterns than the limit of %d"), limit);
  case SW_DRAWING_LIKED:
    return g_strdup_printf (_ ("There are more familiar patterns than the limit of %d"), limit);
  default:
    return g_strdup_printf (_ ("There are more guesses than the limit of %d"), limit);
  }
}
