#include "support/scratch.h"

#include <glib/gstdio.h>

SwScratch *
sw_scratch_new (void)
{
  SwScratch *scratch = g_dir_make_tmp ("swipeways-XXXXXX", NULL);

  g_assert_nonnull (scratch);
  return scratch;
}

void
sw_scratch_free (SwScratch *scratch)
{
  g_autoptr (GDir) folder = g_dir_open (scratch, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename (scratch, name, NULL);

    g_assert_no_errno (g_unlink (path));
  }
  g_assert_no_errno (g_rmdir (scratch));
  g_free (scratch);
}
