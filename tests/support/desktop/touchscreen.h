/* A Wayland display whose only input is a touchscreen, and whose one window fills it. Each call
 * returns once the events have been sent to the window. */
#pragma once

#include "render/geometry.h"

typedef enum {
  SW_FIRST_FINGER,
  SW_SECOND_FINGER,
} SwFinger;

/* Starts the compositor in the session, and points WAYLAND_DISPLAY at it. */
void sw_touchscreen_start (void);
/* Takes effect for the next window. */
void sw_touchscreen_set_size (int width, int height);

void sw_touchscreen_press (SwFinger finger, SwPoint point);
void sw_touchscreen_move (SwFinger finger, SwPoint point);
void sw_touchscreen_lift (SwFinger finger);
/* As when the system takes the fingers for a gesture of its own. */
void sw_touchscreen_cancel (void);
