/* For nl_langinfo (GROUPING): localeconv() is not safe on worker threads. */
#define _GNU_SOURCE

#include "phrases/numbers.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

enum {
  /* From here on, a power of ten reads better than a row of zeros. */
  FIRST_SCIENTIFIC_EXPONENT = 9,
  MAX_SIGNIFICANT_DIGITS = 4,
};

typedef struct {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  int exponent;
} Scientific;

static Scientific
to_scientific (double value, guint significant)
{
  g_autofree char *format = g_strdup_printf ("%%.%ue", CLAMP (significant, 1, DBL_DIG) - 1);
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  Scientific result = { 0 };
  const char *next = g_ascii_formatd (text, sizeof text, format, round (value));

  for (guint n_digits = 0; *next != 'e' && *next != '\0'; next++)
    if (g_ascii_isdigit (*next))
      result.digits[n_digits++] = *next;
  if (*next == 'e')
    result.exponent = (int) g_ascii_strtoll (next + 1, NULL, 10);

  return result;
}

static char *
format_mantissa (const Scientific *number, const char *decimal_point)
{
  return g_strdup_printf ("%c%s%s", number->digits[0],
                          number->digits[1] != '\0' ? decimal_point : "", number->digits + 1);
}

/* A locale with no grouping of its own still gets threes: 24 bare digits cannot be read. */
static char *
group_digits (const char *digits)
{
  const char *separator = nl_langinfo (THOUSEP);
#ifdef GROUPING
  const char *sizes = nl_langinfo (GROUPING);
#else
  /* Only glibc tells. */
  const char *sizes = "\3";
#endif
  GString *text = g_string_new (digits);

  if (*separator == '\0' || *sizes <= 0 || *sizes == CHAR_MAX) {
    separator = g_str_equal (nl_langinfo (RADIXCHAR), ".") ? "," : "\u00a0";
    sizes = "\3";
  }
  for (gssize position = (gssize) text->len - *sizes; position > 0; position -= *sizes) {
    g_string_insert (text, position, separator);
    if (sizes[1] > 0)
      sizes++;
  }

  return g_string_free (text, FALSE);
}

char *
sw_format_tally (SwTally tally)
{
  GString *text = g_string_new (NULL);

  do {
    g_string_prepend_c (text, (char) ('0' + tally % 10));
    tally /= 10;
  } while (tally > 0);

  return g_string_free (text, FALSE);
}

char *
sw_format_rounded (double value, guint significant)
{
  const Scientific number = to_scientific (value, significant);
  char *text = g_strnfill (number.exponent + 1, '0');

  for (int i = 0; i <= number.exponent && number.digits[i] != '\0'; i++)
    text[i] = number.digits[i];
  return text;
}

guint
sw_count_get_significant_digits (const SwCount *count)
{
  /* Down to the first digit of the margin of error. */
  const double margin = MAX ((count->high - count->low) / 2, 1);
  const double digits = floor (log10 (MAX (count->estimate, 1))) - floor (log10 (margin)) + 1;

  return (guint) CLAMP (digits, 2, MAX_SIGNIFICANT_DIGITS);
}

char *
sw_format_count_plain (const SwCount *count)
{
  if (count->kind == SW_COUNT_ESTIMATE) {
    const Scientific number =
        to_scientific (count->estimate, sw_count_get_significant_digits (count));
    g_autofree char *mantissa = format_mantissa (&number, ".");

    return g_strdup_printf ("~%se%d", mantissa, number.exponent);
  }

  g_autofree char *digits = sw_format_tally (count->tally);
  return g_strconcat (count->kind == SW_COUNT_AT_LEAST ? ">=" : "", digits, NULL);
}

char *
sw_format_grouped (SwTally tally)
{
  g_autofree char *digits = sw_format_tally (tally);

  return group_digits (digits);
}

char *
sw_format_approximate (double value, guint significant)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  const Scientific number = to_scientific (value, significant);

  if (number.exponent < FIRST_SCIENTIFIC_EXPONENT) {
    g_autofree char *digits = sw_format_rounded (value, significant);

    return group_digits (digits);
  }

  g_autofree char *mantissa = format_mantissa (&number, nl_langinfo (RADIXCHAR));
  return g_strdup_printf ("%s\u00a0×\u00a010%s%s", mantissa,
                          number.exponent >= 10 ? superscripts[number.exponent / 10 % 10] : "",
                          superscripts[number.exponent % 10]);
}

char *
sw_format_count_number (const SwCount *count)
{
  if (count->kind == SW_COUNT_ESTIMATE)
    return sw_format_approximate (count->estimate, sw_count_get_significant_digits (count));

  return sw_format_grouped (count->tally);
}

char *
sw_format_count (const SwCount *count)
{
  g_autofree char *number = sw_format_count_number (count);

  if (count->kind == SW_COUNT_ESTIMATE)
    /* Translators: %s is an estimated number of patterns. */
    return g_strdup_printf (_ ("about %s"), number);
  if (count->kind == SW_COUNT_AT_LEAST)
    /* Translators: %s is a number of patterns. */
    return g_strdup_printf (_ ("at least %s"), number);
  return g_steal_pointer (&number);
}

gulong
sw_count_get_plural_number (const SwCount *count)
{
  /* Plural rules look at the last digits only, and at whether there are more. */
  const gulong million = 1000000;

  if (count->kind == SW_COUNT_ESTIMATE)
    return (gulong) MIN (round (count->estimate), million);
  return count->tally < million ? count->tally : million + count->tally % million;
}
