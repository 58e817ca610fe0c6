/* The header and the pages, over two documents. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_WINDOW (sw_window_get_type ())
G_DECLARE_FINAL_TYPE (SwWindow, sw_window, SW, WINDOW, AdwApplicationWindow)

/* Returns: (transfer none): GTK owns it until it is closed. */
SwWindow *sw_window_new (GtkApplication *application);
/* These two return (transfer none): Solve's state, with the puzzle, and Recover's document. */
SwWorkspace *sw_window_get_workspace (SwWindow *self);
SwDocument *sw_window_get_search (SwWindow *self);
/* A saved file, or a shape as text. */
void sw_window_open (SwWindow *self, GFile *file);
