#include "cli/excesses.h"

#include <string.h>

static const gsize MIB = 1 << 20;

GBytes *
sw_repeat_text (const char *start, const char *unit, gsize size)
{
  const gsize head = strlen (start);
  char *text = g_malloc (size + strlen (unit) + 1);
  gsize length = g_stpcpy (g_stpcpy (text, start), unit) - text;

  while (length < size) {
    const gsize more = MIN (length - head, size - length);

    memcpy (text + length, text + head, more);
    length += more;
  }
  return g_bytes_new_take (text, size);
}

static void
append_tried (GString *text, const char *before, const char *after, guint n_tried)
{
  g_autofree char *arguments = g_strdup_printf ("solve --partial --lines --limit %u {}", n_tried);
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, NULL);
  g_auto (GStrv) patterns = g_strsplit (g_strchomp (outcome.out), "\n", -1);

  for (guint i = 0; patterns[i] != NULL; i++)
    g_string_append_printf (text, "%s%s%s", before, patterns[i], after);
}

GBytes *
sw_saved_file_with_tried (guint n_tried)
{
  GString *text =
      g_string_new ("[Swipeways]\nVersion=1\nGrid=3\nRules=strict\nShape={}\n[Tried]\nPatterns=");

  append_tried (text, "", ";", n_tried);
  g_string_append_printf (text, "\nCount=%u\n", n_tried);
  return g_string_free_to_bytes (text);
}

static char *
count_with_tried (guint n_tried)
{
  GString *arguments = g_string_new ("count {}");

  append_tried (arguments, " --tried=", "", n_tried);
  return g_string_free (arguments, FALSE);
}

static GBytes *
nest_json (gsize depth)
{
  g_autofree char *opening = g_strnfill (depth, '[');
  g_autofree char *closing = g_strnfill (depth, ']');
  char *text = g_strconcat ("[{\"a\":", opening, closing, "}]", NULL);

  return g_bytes_new_take (text, strlen (text));
}

SwExcess
sw_excess_new (guint index)
{
  switch (index) {
  case 0:
    return (SwExcess){ "input of 64 MiB and a byte", "64 MiB", g_strdup ("count"),
                       sw_repeat_text ("", "0247\n", 64 * MIB + 1) };
  case 1:
    return (SwExcess){ "one record of 64 MiB", "64 KiB", g_strdup ("count"),
                       sw_repeat_text ("", "1-2 ", 64 * MIB) };
  case 2:
    return (SwExcess){ "60,000 open brackets", "8 deep", g_strdup ("count"),
                       sw_repeat_text ("", "(", 60000) };
  case 3:
    return (SwExcess){ "a saved file of 1 MiB and a byte", "1 MiB", g_strdup ("count"),
                       sw_repeat_text ("[Swipeways]\n", "#", MIB + 1) };
  case 4:
    return (SwExcess){ "10,001 tried patterns in a file", "10,000", g_strdup ("count"),
                       sw_saved_file_with_tried (10001) };
  case 5:
    return (SwExcess){ "10,001 tried patterns as options", "10,000", count_with_tried (10001),
                       NULL };
  case 6:
    return (SwExcess){ "a sheet of all 389,112", "1,000",
                       g_strdup ("render -o never-written.pdf --partial {}"), NULL };
  case 7:
    return (SwExcess){ "one row of JSON of 64 MiB", "64 KiB", g_strdup ("rate"),
                       sw_repeat_text ("{\"a\":", "[", 64 * MIB) };
  case 8:
    return (SwExcess){ "JSON that is nested 30,000 deep", "8 deep", g_strdup ("rate"),
                       nest_json (30000) };
  default:
    return (SwExcess){ "an exact count of 6×6", "1 GiB",
                       g_strdup ("count --exact --grid 6 --partial {}"), NULL };
  }
}

void
sw_excess_clear (SwExcess *excess)
{
  g_free (excess->arguments);
  g_bytes_unref (excess->input);
}

void
sw_excess_expect_refusal (const SwExcess *excess)
{
  g_auto (SwOutcome) outcome = sw_cli_run_with (
      &(SwRunSetup){ .input = excess->input, .memory_cap = 256 * MIB }, excess->arguments);

  sw_assert_contains (outcome.err, excess->limit);
  g_assert_cmpint (outcome.status, ==, 1);
}
