#include "phrases/json.h"

#include "phrases/numbers.h"
#include "phrases/writer.h"

#include <math.h>
#include <string.h>

gboolean
sw_unichar_steers_terminal (gunichar c)
{
  const gboolean is_mark = c == 0x061c || c == 0x200e || c == 0x200f;
  const gboolean is_separator_or_override = c >= 0x2028 && c <= 0x202e;
  const gboolean is_isolate = c >= 0x2066 && c <= 0x2069;

  return g_unichar_iscntrl (c) || is_mark || is_separator_or_override || is_isolate;
}

static void
append_quoted (GString *json, const char *text)
{
  g_autofree char *mended = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);

  g_string_append_c (json, '"');
  for (const char *rest = mended != NULL ? mended : text; *rest != '\0';
       rest = g_utf8_next_char (rest)) {
    const gunichar c = g_utf8_get_char (rest);

    if (c == '"' || c == '\\')
      g_string_append_c (json, '\\');
    if (sw_unichar_steers_terminal (c))
      g_string_append_printf (json, "\\u%04x", c);
    else
      g_string_append_unichar (json, c);
  }
  g_string_append_c (json, '"');
}

static void
begin_value (GString *json, const char *key)
{
  if (json->len > 0 && strchr ("{[\n", json->str[json->len - 1]) == NULL)
    g_string_append_c (json, ',');
  if (key != NULL) {
    append_quoted (json, key);
    g_string_append_c (json, ':');
  }
}

void
sw_json_begin_object (GString *json, const char *key)
{
  begin_value (json, key);
  g_string_append_c (json, '{');
}

void
sw_json_end_object (GString *json)
{
  g_string_append_c (json, '}');
}

void
sw_json_begin_array (GString *json, const char *key)
{
  begin_value (json, key);
  g_string_append_c (json, '[');
}

void
sw_json_end_array (GString *json)
{
  g_string_append_c (json, ']');
}

void
sw_json_string (GString *json, const char *key, const char *text)
{
  begin_value (json, key);
  if (text != NULL)
    append_quoted (json, text);
  else
    g_string_append (json, "null");
}

void
sw_json_integer (GString *json, const char *key, guint64 number)
{
  begin_value (json, key);
  g_string_append_printf (json, "%" G_GUINT64_FORMAT, number);
}

void
sw_json_decimal (GString *json, const char *key, double number, guint n_decimals)
{
  char format[16];
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (format, sizeof format, "%%.%uf", n_decimals);
  begin_value (json, key);
  g_string_append (json, isfinite (number) ? g_ascii_formatd (text, sizeof text, format, number)
                                           : "null");
}

void
sw_json_chance (GString *json, const char *key, double chance)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  begin_value (json, key);
  g_string_append (json, g_ascii_formatd (text, sizeof text, "%.6g", chance));
}

static void
take_digits (GString *json, const char *key, char *digits)
{
  sw_json_string (json, key, digits);
  g_free (digits);
}

void
sw_json_count (GString *json, const char *key, const SwCount *count)
{
  static const char *const kinds[] = {
    [SW_COUNT_EXACT] = "exact",
    [SW_COUNT_ESTIMATE] = "estimate",
    [SW_COUNT_AT_LEAST] = "at-least",
  };
  const gboolean is_estimate = count->kind == SW_COUNT_ESTIMATE;
  /* One more than is shown to people, or rounding could close the interval up. */
  const guint significant = is_estimate ? sw_count_get_significant_digits (count) + 1 : 0;

  sw_json_begin_object (json, key);
  take_digits (json, "value",
               is_estimate ? sw_format_rounded (count->estimate, significant)
                           : sw_format_tally (count->tally));
  sw_json_string (json, "kind", kinds[count->kind]);
  if (is_estimate) {
    take_digits (json, "low", sw_format_rounded (count->low, significant));
    take_digits (json, "high", sw_format_rounded (count->high, significant));
  }
  sw_json_end_object (json);
}

void
sw_json_pattern (GString *json, const char *key, const SwPattern *pattern, SwNaming naming)
{
  sw_json_begin_array (json, key);
  if (naming != SW_NAMING_LETTERS)
    sw_append_pattern (json, pattern, naming);
  else
    for (guint i = 0; i < pattern->length; i++)
      sw_json_string (json, NULL, sw_naming_name_dot (naming, pattern->dots[i]).text);
  sw_json_end_array (json);
}
