/* An entry is its kind, its time and its value, with spaces between: "screen 2026-01-31T18:05:00Z
 * 1800". The value is a pattern or an amount. A time or a pattern that is not known is "?". */
#include "saved/log-text.h"

#include "phrases/writer.h"
#include "reading/values.h"
#include "saved/memory-text.h"

#include <glib/gi18n.h>

#define UNKNOWN "?"

static const char *const kind_names[] = {
  [SW_ENTRY_EARLIER] = "earlier",
  [SW_ENTRY_TRY] = "try",
  [SW_ENTRY_SCREEN] = "screen",
  [SW_ENTRY_COUNT] = "count",
};

char *
sw_write_entries (const SwLog *log)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sw_log_get_n_entries (log); i++) {
    const SwEntry *entry = sw_log_get_entry (log, i);
    g_autofree char *time = sw_write_time (entry->time);

    g_string_append_printf (text, "%s %s ", kind_names[entry->kind], time != NULL ? time : UNKNOWN);
    if (!sw_entry_is_try (entry))
      g_string_append_printf (text, "%u", entry->amount);
    else if (entry->pattern.length > 0)
      sw_append_pattern (text, &entry->pattern, SW_NAMING_FROM_0);
    else
      g_string_append (text, UNKNOWN);
    g_string_append_c (text, ';');
  }
  return g_string_free (text, text->len == 0);
}

gboolean
sw_parse_amount (const char *text, guint most, guint *amount, GError **error)
{
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 0, most, &number, NULL))
    return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                         _ ("It is a whole number, up to %u"), most);
  *amount = number;
  return TRUE;
}

static gboolean
parse_value (const char *text, const SwDialect *dialect, SwEntry *entry, GError **error)
{
  SwTypedPattern typed = { 0 };

  if (!sw_entry_is_try (entry))
    return sw_parse_amount (text, SW_MAX_WAIT, &entry->amount, error);
  if (!g_str_equal (text, UNKNOWN) &&
      !sw_parse_pattern (text, dialect, SW_MIN_PATTERN_LENGTH, &typed, error))
    return FALSE;
  entry->pattern = typed.pattern;
  return TRUE;
}

static gboolean
parse_entry (char *text, const SwDialect *dialect, SwEntry *entry, GError **error)
{
  g_auto (GStrv) words = g_strsplit (g_strstrip (text), " ", 3);

  if (g_strv_length (words) == 3)
    for (entry->kind = 0; entry->kind < G_N_ELEMENTS (kind_names); entry->kind++)
      if (g_str_equal (words[0], kind_names[entry->kind]))
        return (g_str_equal (words[1], UNKNOWN) || sw_parse_time (words[1], &entry->time, error)) &&
               parse_value (words[2], dialect, entry, error);
  return sw_text_reject (
      error, SW_NOWHERE,
      /* Translators: leave the words in quotation marks as they are. */
      _ ("It is “earlier”, “try”, “screen” or “count”, then a time, then a pattern or a number"));
}

gboolean
sw_parse_entries (const char *text, const SwDialect *dialect, SwLog *log, GError **error)
{
  g_auto (GStrv) items = sw_split_list (text);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SwEntry));

  for (guint i = 0; items[i] != NULL; i++) {
    SwEntry entry = { 0 };

    if (!parse_entry (items[i], dialect, &entry, error)) {
      /* Translators: before what is wrong with one entry in the list of tries. */
      g_prefix_error (error, _ ("Entry %u: "), i + 1);
      return FALSE;
    }
    g_array_append_val (entries, entry);
  }
  return sw_log_append (log, (gconstpointer) entries->data, entries->len) ||
         sw_text_fail (error, SW_TEXT_ERROR_LIMIT, SW_NOWHERE,
                       _ ("A search holds at most %d tries"), SW_MAX_TRIED);
}
