/* A window's two documents, each with its guard, and the actions on the one in view: "save",
 * "save-as", "grid" and "lineage-rules". It also adds "undo-puzzle", and the search's "new-search"
 * and "delete-file". */
#pragma once

#include "app/files/work-guard.h"

#define SW_TYPE_DOCUMENTS (sw_documents_get_type ())
G_DECLARE_FINAL_TYPE (SwDocuments, sw_documents, SW, DOCUMENTS, GObject)

/* Both start blank, on the grid last chosen. `window` is borrowed, and must outlive them.
 * Returns: (transfer full) */
SwDocuments *sw_documents_new (GtkApplicationWindow *window);

/* These return (transfer none). */
SwDocument *sw_documents_get (SwDocuments *self, SwWorkKind kind);
SwWorkGuard *sw_documents_get_guard (SwDocuments *self, SwWorkKind kind);

/* The page in view is on the grid of that document. Only if it `is_shown` there can it be saved. */
void sw_documents_set_in_view (SwDocuments *self, SwWorkKind kind, gboolean is_shown);
/* Whether `file` is that of either. */
gboolean sw_documents_hold_file (SwDocuments *self, GFile *file);
