/* Remembers where the last search was saved, so that it can be continued at the next start. Only
 * its location is kept, and with the desktop's file history off not even that, nor one stored
 * earlier.
 *
 * It adds the actions "continue", which opens that file, and "forget-search". */
#pragma once

#include "app/files/importer.h"

#define SW_TYPE_LAST_SEARCH (sw_last_search_get_type ())
G_DECLARE_FINAL_TYPE (SwLastSearch, sw_last_search, SW, LAST_SEARCH, GObject)

/* The arguments are borrowed, and must outlive it. Returns: (transfer full) */
SwLastSearch *sw_last_search_new (GtkApplicationWindow *window, SwDocuments *documents,
                                  SwImporter *importer);
