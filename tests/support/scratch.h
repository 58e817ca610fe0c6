/* A temporary folder for one test's files. GLib's isolated folders leak under LeakSanitizer. */
#pragma once

#include <glib.h>

/* Its path. */
typedef char SwScratch;

/* Returns: (transfer full) */
SwScratch *sw_scratch_new (void);
/* Removes the folder and the files in it. */
void sw_scratch_free (SwScratch *scratch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwScratch, sw_scratch_free)
