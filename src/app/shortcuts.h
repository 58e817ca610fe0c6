/* The window's keyboard shortcuts, and the list of them. */
#pragma once

#include <gtk/gtk.h>

void sw_shortcuts_install (GtkWidget *window);
void sw_shortcuts_show (GtkWindow *parent);
