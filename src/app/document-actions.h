/* The window's actions on its document and its view. */
#pragma once

#include "app/model/workspace.h"

#include <gtk/gtk.h>

/* `workspace` is borrowed, and must outlive `window`. */
void sw_document_actions_install (GtkApplicationWindow *window, SwWorkspace *workspace);
