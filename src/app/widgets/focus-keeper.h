/* Moves a window's focus on when the widget that has it goes out of sight. */
#pragma once

#include <gtk/gtk.h>

/* It lasts as long as the window. */
void sw_keep_focus_in_sight (GtkWindow *window);
