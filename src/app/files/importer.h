/* Takes in saved files, shapes as text and data sets, whether opened, pasted or dropped. It adds
 * the actions "open" and "paste". */
#pragma once

#include "app/files/documents.h"
#include "app/model/workspace.h"
#include "app/page.h"

#include <gtk/gtk.h>

#define SW_TYPE_IMPORTER (sw_importer_get_type ())
G_DECLARE_FINAL_TYPE (SwImporter, sw_importer, SW, IMPORTER, GObject)

/* The arguments are borrowed, and must outlive it. Returns: (transfer full) */
SwImporter *sw_importer_new (GtkApplicationWindow *window, SwWorkspace *workspace,
                             SwDocuments *documents);
/* `page` (borrowed) is the one in view, which may want text for itself. */
void sw_importer_set_page (SwImporter *self, SwPage *page);
void sw_importer_open (SwImporter *self, GFile *file);

/* Presents the window, other than `except` (nullable), that has `file` open or is reading it.
 * Returns whether there is one. */
gboolean sw_raise_holder (GtkApplication *application, GFile *file, GtkWindow *except);
