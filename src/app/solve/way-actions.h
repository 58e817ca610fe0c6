/* The window's actions on the chosen way. */
#pragma once

#include "app/model/workspace.h"

#include <gtk/gtk.h>

/* `workspace` is borrowed, and must outlive `window`. */
void sw_way_actions_install (GtkApplicationWindow *window, SwWorkspace *workspace);
