/* The window's actions on Solve's puzzle and view. */
#pragma once

#include "app/model/workspace.h"

#include <gtk/gtk.h>

/* `workspace` is borrowed, and must outlive the actions. */
void sw_solve_actions_install (GtkApplicationWindow *window, SwWorkspace *workspace);
