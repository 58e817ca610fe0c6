/* Every row of the tables of right answers, through the real program. */
#include "cli/program.h"

#include <string.h>

static void
test_table (gconstpointer name)
{
  g_autofree char *contents = NULL;
  guint n_checked = 0;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "tests", "cases", name, NULL), &contents, NULL, NULL));

  g_auto (GStrv) rows = g_strsplit (contents, "\n", -1);

  for (guint i = 0; rows[i] != NULL; i++) {
    if (*rows[i] == '\0' || *rows[i] == '#')
      continue;

    g_auto (GStrv) fields = g_strsplit (rows[i], "\t", 3);
    g_autofree char *input = g_strcompress (fields[1]);
    g_autofree char *answer = g_strcompress (fields[2]);
    g_autofree char *out = g_strconcat (answer, "\n", NULL);

    g_test_message ("row %u", i + 1);
    sw_cli_expect (fields[0], input, strstr (answer, "error") != NULL ? 1 : 0, out, NULL);
    n_checked++;
  }
  g_assert_cmpuint (n_checked, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/cases/shapes", "shapes.tsv", test_table);
  g_test_add_data_func ("/cases/clues", "clues.tsv", test_table);
  g_test_add_data_func ("/cases/new-clues", "new-clues.tsv", test_table);
  g_test_add_data_func ("/cases/text", "text.tsv", test_table);
  return g_test_run ();
}
