/* Gives out pictures and text, to files and to the clipboard. It adds the actions "export",
 * "copy", "copy-shape" and "copy-image". */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/progress-row.h"

#include <gtk/gtk.h>

#define SW_TYPE_EXPORTER (sw_exporter_get_type ())
G_DECLARE_FINAL_TYPE (SwExporter, sw_exporter, SW, EXPORTER, GObject)

/* The arguments are borrowed, and must outlive it. Returns: (transfer full) */
SwExporter *sw_exporter_new (GtkApplicationWindow *window, SwWorkspace *workspace,
                             SwProgressRow *progress);
/* If an export is under way it returns FALSE, and closes the window once that has succeeded. */
gboolean sw_exporter_may_close (SwExporter *self);
