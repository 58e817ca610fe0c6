/* The button that stands for each clue in the window: a picture, and a word or two. */
#pragma once

#include "core/clues.h"

#include <gtk/gtk.h>

/* These two return (transfer none) (nullable), translated: NULL if the clue has no button. Only the
 * length may lack one, since it has its own two numbers. */
const char *sw_clue_get_title (SwClue clue);
/* What to do after pressing the button; or, for a clue that is only on or off, what it means. */
const char *sw_clue_get_hint (SwClue clue);
/* Whether its button is folded away until the user asks for more. */
gboolean sw_clue_is_rare (SwClue clue);

/* `orientation` puts the picture above the title, or beside it. Returns: (transfer floating) */
GtkToggleButton *sw_clue_button_new (SwClue clue, GtkOrientation orientation);
/* The same look, for a button that is no single clue. Returns: (transfer floating) */
GtkToggleButton *sw_clue_button_new_full (const char *icon_name, const char *title,
                                          GtkOrientation orientation);
