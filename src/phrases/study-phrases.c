#include "phrases/study-phrases.h"

#include "phrases/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

/* The usual level, below which a p-value counts as more than chance. */
static const double SIGNIFICANT = 0.05;

char *
sw_format_share (double share, guint n_decimals)
{
  const double least = pow (10, -(double) n_decimals);
  const gboolean is_tiny = share > 0 && share * 100 < least / 2;

  if (isnan (share))
    return g_strdup ("–");

  g_autofree char *number = g_strdup_printf ("%s%.*f", is_tiny ? "<" : "", (int) n_decimals,
                                             is_tiny ? least : share * 100);

  /* Translators: a percentage, such as “42.6%”. */
  return g_strdup_printf (_ ("%s%%"), number);
}

char *
sw_format_p (double p)
{
  const double least = 0.001;

  return isnan (p) ? g_strdup ("–")
                   : g_strdup_printf ("p %s %.3f", p < least ? "<" : "=", fmax (p, least));
}

char *
sw_describe_group (const char *name)
{
  if (name == NULL)
    return NULL;
  if (*name == '\0')
    /* Translators: the name of the group of rows whose cell is empty. */
    return g_strdup (_ ("(blank)"));

  GString *line = g_string_new (NULL);

  /* A line break would spoil a chart or a table. */
  for (const char *rest = name; *rest != '\0'; rest = g_utf8_next_char (rest)) {
    const gunichar character = g_utf8_get_char (rest);

    g_string_append_unichar (
        line, g_unichar_iscntrl (character) || g_unichar_isspace (character) ? ' ' : character);
  }
  return g_string_free (line, FALSE);
}

char *
sw_describe_patterns (const SwCount *count)
{
  const gulong n = sw_count_get_plural_number (count);
  g_autofree char *number = sw_format_count_number (count);

  return g_strdup_printf (
      count->kind == SW_COUNT_EXACT
          ? ngettext ("%s pattern", "%s patterns", n)
          : ngettext ("About %s pattern (estimate)", "About %s patterns (estimate)", n),
      number);
}

char *
sw_describe_length (guint length)
{
  return g_strdup_printf (ngettext ("%u dot", "%u dots", length), length);
}

char *
sw_ask_why (const SwOrderings *orderings)
{
  g_autofree char *total = sw_format_count (&orderings->total.legal);

  /* Translators: a heading. The number of patterns is “389,112” or “about 1.3 × 10³⁸”. */
  return g_strdup_printf (_ ("Why %s?"), total);
}

char *
sw_explain_orderings (const SwOrderings *orderings)
{
  g_autofree char *all = sw_format_count (&orderings->total.all);
  g_autofree char *illegal = sw_format_count (&orderings->total.illegal);
  g_autofree char *legal = sw_format_count (&orderings->total.legal);

  /* Rounded, the two figures can be the same. */
  if (g_str_equal (all, illegal))
    return g_strdup_printf (
        _ ("A pattern is four or more different dots in order, and there are %s such orderings. But nearly all of them have a move that is illegal, because it passes over an unused dot. That leaves %s."),
        all, legal);
  if (orderings->passed == SW_NO_DOT)
    return g_strdup_printf (
        _ ("A pattern is four or more different dots in order. Four dots have %s orderings. No move on this grid can pass over a dot, so all of them are legal."),
        all);
  if (orderings->rules == SW_RULES_LINEAGE && sw_rules_differ_on (orderings->grid))
    return g_strdup_printf (
        _ ("A pattern is four or more different dots in order, and there are %s such orderings. But under LineageOS’s rules, a move along a row, a column or a 45° diagonal may not pass over an unused dot. That rules out %s of them, and leaves %s."),
        all, illegal, legal);
  return g_strdup_printf (
      _ ("A pattern is four or more different dots in order, and there are %s such orderings. But a move may not pass over an unused dot, because the finger would pick it up. That rules out %s of them, and leaves %s."),
      all, illegal, legal);
}

char *
sw_describe_subtraction (const SwOrderingCounts *counts)
{
  g_autofree char *all = sw_format_count (&counts->all);
  g_autofree char *illegal = sw_format_count (&counts->illegal);

  if (g_str_equal (all, illegal))
    /* Translators: %s is a huge number, such as “about 3.7 × 10⁴¹”. */
    return g_strdup_printf (_ ("%s orderings, nearly all illegal"), all);
  /* Translators: how a number of patterns comes about: “3,024 orderings, less 1,400 illegal”. */
  return g_strdup_printf (ngettext ("%s ordering, less %s illegal", "%s orderings, less %s illegal",
                                    sw_count_get_plural_number (&counts->all)),
                          all, illegal);
}

char *
sw_explain_tie (const SwOrderings *orderings)
{
  const guint n_dots = orderings->grid->n_dots;

  if (n_dots == SW_MIN_PATTERN_LENGTH)
    return NULL;
  return g_strdup_printf (
      /* Translators: on 3×3 the numbers are 8 and 9. The first is never less than 5. */
      _ ("Lengths %u and %u tie. When one dot is left, every other is used, so the move to it is always legal. Each of the shorter patterns thus grows into exactly one of the longer."),
      n_dots - 1, n_dots);
}

const char *
sw_describe_stranger (const SwStudy *study)
{
  return study->stranger_is_approximate
             ? _ ("Guessed by a stranger, in Swipeways’ order (approximate)")
             : _ ("Guessed by a stranger, in Swipeways’ order");
}

static void
add_findings (GString *text, const SwStudy *study)
{
  g_autofree char *name = sw_describe_group (study->group_name);
  g_autofree char *first = sw_describe_group (study->tested_against);
  g_autofree char *guessed_p = sw_format_p (study->guessed_test.p);
  g_autofree char *dots_p = sw_format_p (study->dots_test.p);

  if (study->guessed_test.p < SIGNIFICANT)
    g_string_append_printf (
        text,
        study->guessed_test.second_is_greater
            /* Translators: the names of two groups, and a p-value such as “p = 0.003”. */
            ? _ ("Patterns of “%s” are guessed more often than those of “%s”, by more than chance (%s).\n")
            : _ ("Patterns of “%s” are guessed less often than those of “%s”, by more than chance (%s).\n"),
        name, first, guessed_p);
  if (study->dots_test.p < SIGNIFICANT)
    g_string_append_printf (
        text,
        study->dots_test.second_is_greater
            /* Translators: the names of two groups, and a p-value such as “p = 0.003”. */
            ? _ ("Patterns of “%s” have more dots than those of “%s”, by more than chance (%s).\n")
            : _ ("Patterns of “%s” have fewer dots than those of “%s”, by more than chance (%s).\n"),
        name, first, dots_p);
}

char *
sw_describe_findings (const SwStudy *studies, guint n_studies)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *first = sw_describe_group (studies[n_studies - 1].tested_against);

  if (first == NULL)
    return NULL;
  for (guint i = 0; i < n_studies; i++)
    if (studies[i].tested_against != NULL)
      add_findings (text, &studies[i]);
  if (text->len == 0)
    return g_strdup_printf (
        /* Translators: the name of a group, and the number 0.05. */
        _ ("The differences from “%s” that are shown here, in the share guessed and in dots, could all be chance: no p-value is below %.2f."),
        first, SIGNIFICANT);
  g_string_append_printf (
      text,
      /* Translators: the number is 0.05. */
      _ ("That means a p-value below %.2f, not corrected for several comparisons. Any other difference shown here, in the share guessed or in dots, could be chance."),
      SIGNIFICANT);
  return g_strdup (text->str);
}

char *
sw_credit_counts (const SwComparison *built_in)
{
  g_autofree char *n_patterns = sw_format_grouped (built_in->n_people);

  return g_strdup_printf (
      _ ("These figures are of %s patterns that people in studies chose on 3 × 3: a random half of those that Timothy Forman and Adam Aviv compiled from earlier studies for “Double Patterns” (ACSAC 2020)."),
      n_patterns);
}

char *
sw_describe_comparison (const SwComparison *comparison)
{
  const SwGrid *grid = comparison->orderings.grid;
  const SwCount n_people = sw_count_exact (comparison->n_people);
  const gulong n = sw_count_get_plural_number (&n_people);
  g_autofree char *patterns = sw_format_grouped (comparison->n_people);
  g_autofree char *groups = sw_format_grouped (comparison->n_groups);

  if (comparison->n_groups <= 1)
    return g_strdup_printf (ngettext ("%s pattern on %u × %u.", "%s patterns on %u × %u.", n),
                            patterns, grid->rows, grid->columns);
  if (comparison->n_groups == comparison->n_studies)
    return g_strdup_printf (
        /* Translators: the second %s is how many groups there are. */
        ngettext ("%s pattern on %u × %u. Groups: %s.", "%s patterns on %u × %u. Groups: %s.", n),
        patterns, grid->rows, grid->columns, groups);
  return g_strdup_printf (
      /* Translators: the second %s is how many groups there are. */
      ngettext ("%s pattern on %u × %u. Groups: %s, of which the charts show the largest %u.",
                "%s patterns on %u × %u. Groups: %s, of which the charts show the largest %u.", n),
      patterns, grid->rows, grid->columns, groups, comparison->n_studies);
}
