/* The header and the pages, over one workspace. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_WINDOW (sw_window_get_type ())
G_DECLARE_FINAL_TYPE (SwWindow, sw_window, SW, WINDOW, AdwApplicationWindow)

/* Returns: (transfer none): GTK owns it until it is closed. */
SwWindow *sw_window_new (GtkApplication *application);
/* Returns: (transfer none) */
SwWorkspace *sw_window_get_workspace (SwWindow *self);
/* A saved file, or a shape as text. */
void sw_window_open (SwWindow *self, GFile *file);
/* If a window other than `except` (nullable) has `file` open, raises it and returns TRUE. Two
 * windows on one file would save over each other. */
gboolean sw_window_raise_holder (GtkApplication *application, GFile *file, GtkWindow *except);
