/* A picture of a pattern, along which a finger runs when it is pressed. */
#pragma once

#include "core/pattern.h"

#include <gtk/gtk.h>

#define SW_TYPE_REPLAY_BUTTON (sw_replay_button_get_type ())
G_DECLARE_FINAL_TYPE (SwReplayButton, sw_replay_button, SW, REPLAY_BUTTON, GtkButton)

/* Copies `pattern`. A screen reader says `caption`, and then its dots. */
void sw_replay_button_show (SwReplayButton *self, const SwGrid *grid, const SwPattern *pattern,
                            const char *caption);
