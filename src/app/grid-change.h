/* Changing the grid, which clears whatever was said about the old one. */
#pragma once

#include "app/model/workspace.h"

#include <gtk/gtk.h>

/* With a tried list at stake, it first asks, in a dialog over `parent`. */
void sw_change_grid (GtkWidget *parent, SwWorkspace *workspace, guint side);
