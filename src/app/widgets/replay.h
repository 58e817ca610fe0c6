/* A finger that runs along a pattern. It draws nothing: its owner puts the finger in a scene
 * whenever it emits "moved". */
#pragma once

#include "render/scene.h"

#include <adwaita.h>

#define SW_TYPE_REPLAY (sw_replay_get_type ())
G_DECLARE_FINAL_TYPE (SwReplay, sw_replay, SW, REPLAY, GObject)

/* `widget` keeps the time, and holds the only reference, until its dispose. Returns: (transfer
 * full) */
SwReplay *sw_replay_new (GtkWidget *widget);

/* From the first dot to the last, where the finger lifts. It goes straight to the end if
 * animations are off, or the widget is not on screen. */
void sw_replay_play (SwReplay *self, const SwPattern *pattern);
/* Holds the finger on the dot at `place`, from 0. */
void sw_replay_hold (SwReplay *self, guint place);
void sw_replay_lift (SwReplay *self);

gboolean sw_replay_is_touching (SwReplay *self);
/* Between two dots it has a fraction. */
double sw_replay_get_moves_made (SwReplay *self);
/* Sets the fields of `scene` that say where the finger is. */
void sw_replay_place_finger (SwReplay *self, SwScene *scene);
