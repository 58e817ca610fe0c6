/* Finds where something can float over a page and hide the least. */
#pragma once

#include <gtk/gtk.h>

/* Sets the position of `box`, whose size is given, in the coordinates of `page` and at least
 * `margin` from its edges. It stays at `last` (nullable) unless some place is clearly better. */
void sw_find_free_place (GtkWidget *page, int margin, const GdkRectangle *last, GdkRectangle *box);
