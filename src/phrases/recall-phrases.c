#include "phrases/recall-phrases.h"

#include "phrases/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

static const SwRoughChance rough_chances[] = {
  { 9, 10 },   { 8, 10 },   { 7, 10 },   { 6, 10 },    { 1, 2 },   { 4, 10 },
  { 1, 3 },    { 1, 4 },    { 1, 5 },    { 1, 7 },     { 1, 10 },  { 1, 15 },
  { 1, 20 },   { 1, 30 },   { 1, 50 },   { 1, 100 },   { 1, 200 }, { 1, 500 },
  { 1, 1000 }, { 1, 2000 }, { 1, 5000 }, { 1, 10000 },
};

static double
to_number (SwRoughChance chance)
{
  return (double) chance.part / chance.whole;
}

SwRoughChance
sw_round_chance (double chance)
{
  gsize i = 0;

  /* To the nearest by ratio, so the border between two is their geometric mean. */
  while (i + 1 < G_N_ELEMENTS (rough_chances) &&
         chance < sqrt (to_number (rough_chances[i]) * to_number (rough_chances[i + 1])))
    i++;
  return rough_chances[i];
}

static gboolean
is_off_the_scale (double chance)
{
  return chance < 0.7 * to_number (rough_chances[G_N_ELEMENTS (rough_chances) - 1]);
}

char *
sw_describe_chance (double chance)
{
  const SwRoughChance rough = sw_round_chance (chance);
  g_autofree char *whole = sw_format_grouped (rough.whole);

  if (is_off_the_scale (chance))
    /* Translators: a chance, as in "Less than 1 in 10,000". */
    return g_strdup_printf (_ ("Less than 1 in %s"), whole);
  /* Translators: a chance, as in "About 1 in 3" or "About 7 in 10". */
  return g_strdup_printf (_ ("About %u in %s"), rough.part, whole);
}

char *
sw_describe_joint_chance (guint n_first, double chance)
{
  const SwRoughChance rough = sw_round_chance (chance);
  g_autofree char *whole = sw_format_grouped (rough.whole);

  if (is_off_the_scale (chance))
    /* Translators: the chance that one of the first few patterns of a list is right. */
    return g_strdup_printf (ngettext ("The first %u together: less than 1 in %s",
                                      "The first %u together: less than 1 in %s", n_first),
                            n_first, whole);
  /* Translators: the chance that one of the first few patterns of a list is right. */
  return g_strdup_printf (ngettext ("The first %u together: about %u in %s",
                                    "The first %u together: about %u in %s", n_first),
                          n_first, rough.part, whole);
}

char *
sw_describe_first_candidates (const SwRecall *recall, guint n_first)
{
  const guint n = recall->candidates->len;

  if (recall->is_complete && n <= n_first)
    return g_strdup_printf (ngettext ("Only %u untried pattern fits the clues",
                                      "Only %u untried patterns fit the clues", n),
                            n);
  return sw_describe_joint_chance (MIN (n, n_first), sw_recall_sum_chances (recall, n_first));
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
  if (recall->why_empty == SW_REASON_ALL_TRIED)
    return _ ("Every pattern that fits the clues has been tried.");
  return recall->is_approximate ? _ ("No pattern was found that fits the clues.")
                                : _ ("No pattern fits the clues.");
}
