/* The app's settings. They hold nothing that was drawn. */
#pragma once

#include "core/naming.h"

#include <gio/gio.h>

/* Returns: (transfer none): for the main thread. */
GSettings *sw_preferences_get (void);
/* Returns whether dot names are shown. `naming` is set either way, to one that fits `grid`. */
gboolean sw_preferences_get_naming (const SwGrid *grid, SwNaming *naming);
/* The state of this action, "dot-naming", is the naming in use. Changing it stores the choice.
 * Returns: (transfer none) */
GAction *sw_preferences_get_naming_action (void);
/* Shows these names until the app ends or the user chooses, and stores nothing. Like any change of
 * the naming in use, it makes the settings emit "changed::dot-naming". */
void sw_preferences_show_naming (SwNaming naming);

/* The file of the search that can be continued, which is the key "last-search".
 * Returns: (transfer full) (nullable) */
GFile *sw_preferences_get_last_search (void);
/* NULL forgets it. */
void sw_preferences_set_last_search (GFile *file);
