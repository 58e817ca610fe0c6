/* Many presses on Recover replace what they were made on, so a second would count a try, or answer
 * a question, that the owner has not seen. The guard drops such echoes before any widget gets them:
 * the later presses of a double click, and the repeats of Enter, Space and Ctrl+T. */
#pragma once

#include <gtk/gtk.h>

/* It acts while `page` is on show, and lasts as long as `page`. */
void sw_guard_presses (GtkWidget *page);
/* Returns: (transfer none) (nullable): the widget that a pointer's or a finger's event is over. */
GtkWidget *sw_event_pick (GdkEvent *event);
