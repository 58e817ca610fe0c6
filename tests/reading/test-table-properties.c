/* Seeded tables whose patterns are known, written in many ways. */
#include "cases.h"

#include <string.h>

enum {
  N_TABLES = 300,
  MAX_ROWS = 12,
  /* The column of patterns, and those that may stand beside it. */
  N_COLUMNS = 7,
};

/* One table. A row whose pattern is "" has a bad cell there instead. */
typedef struct {
  guint n_rows;
  char patterns[MAX_ROWS][10];
  guint order[N_COLUMNS];
  guint n_columns;
  gboolean has_header;
  gboolean has_dot_columns;
  guint n_titles;
  const char *separator;
  const char *line_break;
  const char *encoding;
} Plan;

#define PICK(random, choices) (choices)[g_rand_int_range (random, 0, G_N_ELEMENTS (choices))]

static void
draw_pattern (GRand *random, char *digits)
{
  const guint length = g_rand_int_range (random, SW_MIN_PATTERN_LENGTH, 8);
  SwPattern pattern = { 0 };

  while (pattern.length < length)
    sw_pattern_extend (&pattern, sw_grid_get_default (), SW_RULES_STRICT,
                       g_rand_int_range (random, 0, 9));
  for (guint i = 0; i < pattern.length; i++)
    digits[i] = (char) ('0' + pattern.dots[i]);
}

static Plan
draw_plan (GRand *random)
{
  static const char *const separators[] = { ",", ";", "\t", "|", ", ", " " };
  static const char *const line_breaks[] = { "\n", "\r\n", "\r" };
  static const char *const encodings[] = { "UTF-8", "UTF-16", "UTF-16LE", "UTF-32" };
  Plan plan = { .n_rows = g_rand_int_range (random, 3, MAX_ROWS + 1) };

  plan.n_columns = g_rand_int_range (random, 2, N_COLUMNS + 1);
  plan.has_header = g_rand_int_range (random, 0, 3) > 0;
  plan.has_dot_columns = plan.has_header && g_rand_boolean (random);
  plan.n_titles = g_rand_int_range (random, 0, 3);
  plan.separator = PICK (random, separators);
  plan.line_break = PICK (random, line_breaks);
  plan.encoding = PICK (random, encodings);
  for (guint i = 0; i < N_COLUMNS; i++) {
    const guint other = g_rand_int_range (random, i == 0 ? 0 : 1, (gint32) i + 1);

    plan.order[i] = plan.order[other];
    plan.order[other] = i;
  }

  const guint place = g_rand_int_range (random, 0, (gint32) plan.n_columns);

  plan.order[0] = plan.order[place];
  plan.order[place] = 0;
  for (guint i = 0; i < plan.n_rows; i++)
    if (i % 3 != plan.n_rows % 3 || g_rand_boolean (random))
      draw_pattern (random, plan.patterns[i]);
  return plan;
}

static void
append_cell (GString *text, const Plan *plan, const char *cell)
{
  if (text->len > 0 && !g_str_has_suffix (text->str, plan->line_break))
    g_string_append (text, plan->separator);
  g_string_append_printf (
      text, *cell == '\0' || strpbrk (cell, plan->separator) != NULL ? "\"%s\"" : "%s", cell);
}

/* A `row` of -1 is the header. */
static void
append_pattern (GString *text, const Plan *plan, int row, GRand *random)
{
  static const char *const bad_cells[] = { "n/a", "0000", "#N/A", "0-1-1-2" };
  static const char *const paddings[] = { "", "NA", "-1" };
  const char *pattern = row >= 0 ? plan->patterns[row] : "code";

  if (!plan->has_dot_columns)
    append_cell (text, plan, *pattern != '\0' ? pattern : PICK (random, bad_cells));
  for (guint i = 0; plan->has_dot_columns && i < 9; i++)
    append_cell (text, plan,
                 row < 0                ? (char[]){ 'd', (char) ('1' + i), 0 }
                 : i < strlen (pattern) ? (char[]){ pattern[i], 0 }
                 : i == 0               ? "4"
                                        : PICK (random, paddings));
}

static void
append_row (GString *text, const Plan *plan, int row, GRand *random)
{
  static const char *const headings[N_COLUMNS] = { "",        "N",    "name",   "confidence",
                                                   "seconds", "when", "comment" };
  static const char *const cells[N_COLUMNS][3] = {
    [2] = { "Zoë", "P7", "" },
    [3] = { "5", "1", "" },
    [4] = { "147.25", "2.345", "" },
    [5] = { "2026-03-01", "2026-03-02 14:58", "" },
    [6] = { "# of tries unknown", "fine, I think; or not", "" },
  };
  g_autofree char *number = g_strdup_printf ("%d", row + 1);

  for (const guint *column = plan->order; column < plan->order + plan->n_columns; column++)
    if (*column == 0)
      append_pattern (text, plan, row, random);
    else if (row < 0)
      append_cell (text, plan, headings[*column]);
    else
      append_cell (text, plan,
                   *column == 1
                       ? number
                       : cells[*column][g_rand_int_range (random, 0, plan->n_columns > 3 ? 3 : 2)]);
  g_string_append (text, plan->line_break);
}

/* Each row must be read as planned, on its own line, and the lines above must be named. */
static gboolean
is_read_as_planned (const Plan *plan, const char *text)
{
  const SwReaderSettings settings = { SW_RECORD_PATTERN, .grid = sw_grid_get_default () };
  const guint n_above = plan->n_titles + plan->has_header;
  gsize size = 0;
  char *data = g_convert (text, -1, plan->encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  g_autoptr (SwReader) reader = sw_reader_new_for_text (bytes, &settings, NULL);

  if (reader == NULL || sw_reader_get_titles (reader).last != n_above ||
      sw_reader_get_titles (reader).first != MIN (n_above, 1))
    return FALSE;
  for (guint i = 0; i < plan->n_rows; i++) {
    char digits[10] = "";
    SwTypedPattern typed;

    if (!sw_reader_advance (reader) || sw_reader_get_position (reader).line != n_above + i + 1)
      return FALSE;
    if (sw_reader_read_pattern (reader, &typed, NULL))
      for (guint j = 0; j < typed.pattern.length; j++)
        digits[j] = (char) ('0' + typed.pattern.dots[j]);
    if (!g_str_equal (digits, plan->patterns[i]))
      return FALSE;
  }
  return !sw_reader_advance (reader);
}

static void
test_every_row_is_accounted_for (void)
{
  static const char *const titles[] = {
    "Unlock-study", "Exported on the 3rd of March by the lab in room 12 of the east wing"
  };

  for (guint seed = 0; seed < N_TABLES; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (GString) text = g_string_new (NULL);
    const Plan plan = draw_plan (random);

    for (guint i = 0; i < plan.n_titles; i++)
      g_string_append_printf (text, "%s%s", titles[i % G_N_ELEMENTS (titles)], plan.line_break);
    for (int row = -plan.has_header; row < (int) plan.n_rows; row++)
      append_row (text, &plan, row, random);
    if (!is_read_as_planned (&plan, text->str)) {
      g_autofree char *escaped = g_strescape (text->str, NULL);

      g_test_message ("Seed %u, in %s: %s", seed, plan.encoding, escaped);
      g_test_fail ();
    }
  }
}

/* The files hold the same three patterns. tests/reading/files/README.md says how they were made. */
static void
test_files_of_pandas_and_r (void)
{
  const SwReaderSettings settings = { SW_RECORD_PATTERN, .grid = sw_grid_get_default () };
  const char *folder = g_test_get_filename (G_TEST_DIST, "tests", "reading", "files", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  for (const char *name; (name = g_dir_read_name (files)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GFile) file = g_file_new_for_path (path);
    g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
    g_autofree char *reading = read_bytes (bytes, &settings);

    if (g_str_has_prefix (name, "pandas-") || g_str_has_prefix (name, "r-")) {
      g_test_message ("%s", name);
      g_assert_cmpstr (reading, ==, "0,3,6,7 | 0,1,2,5,8 | 2,1,4,7");
      n_files++;
    }
  }
  g_assert_cmpuint (n_files, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-properties/every-row", test_every_row_is_accounted_for);
  g_test_add_func ("/table-properties/pandas-and-r", test_files_of_pandas_and_r);
  return g_test_run ();
}
