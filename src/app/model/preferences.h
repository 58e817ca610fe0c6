/* The app's settings. They hold nothing that was drawn. */
#pragma once

#include "core/naming.h"

#include <gio/gio.h>

/* Returns: (transfer none): for the main thread. */
GSettings *sw_preferences_get (void);
/* Returns whether dot names are shown. `naming` is set either way, to one that fits `grid`. */
gboolean sw_preferences_get_naming (const SwGrid *grid, SwNaming *naming);
void sw_preferences_show_naming (SwNaming naming);
