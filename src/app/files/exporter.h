/* Runs a page's export job on a worker, and puts the result in a private file, on paper or on the
 * clipboard. What is exported is the page's business.
 *
 * Its read-only property "busy" is set while a file is being made. */
#pragma once

#include "app/page.h"
#include "app/widgets/progress-row.h"

#define SW_TYPE_EXPORTER (sw_exporter_get_type ())
G_DECLARE_FINAL_TYPE (SwExporter, sw_exporter, SW, EXPORTER, GObject)

/* The arguments are borrowed, and must outlive it. Returns: (transfer full) */
SwExporter *sw_exporter_new (GtkWindow *window, SwProgressRow *progress);

/* Asks the user what to export and where, and does so. `page` must be one of the window's. */
void sw_exporter_export (SwExporter *self, SwPage *page);
/* Prints the picture that the page offers first, as it would be exported to PDF. */
void sw_exporter_print (SwExporter *self, SwPage *page);
/* Takes `job` (transfer full), which must make a PNG. */
void sw_exporter_copy_image (SwExporter *self, SwExportJob *job);

gboolean sw_exporter_is_busy (SwExporter *self);
/* If an export is under way it returns FALSE, and closes the window once that has succeeded. */
gboolean sw_exporter_may_close (SwExporter *self);
