/* Lays children out like words in a paragraph. AdwWrapLayout does this from libadwaita 1.7 on. */
#pragma once

#include <gtk/gtk.h>

/* Returns: (transfer full) */
GtkLayoutManager *sw_wrap_layout_new (void);
