/* What a person does to this program's window, through real input events. Each call returns once
 * the window has handled them, unless it says otherwise. */
#pragma once

#include <gtk/gtk.h>

#include "render/geometry.h"

typedef enum {
  SW_DEVICE_MOUSE_AND_KEYBOARD,
  SW_DEVICE_TOUCHSCREEN,
} SwDevice;

/* Starts a display that has this device. */
void sw_user_start (SwDevice device);

/* The mouse or the first finger, at a point of the top window. These three do not wait. */
void sw_user_put_down (SwPoint point);
void sw_user_move (SwPoint point);
void sw_user_lift (void);

/* Moves what is already down from one point to another, over several frames. */
void sw_user_slide (SwPoint from, SwPoint to);
void sw_user_drag (SwPoint from, SwPoint to);
void sw_user_press_at (SwPoint point);
/* Waits for the widget of that name, scrolls to it, and presses it. */
void sw_user_press (const char *name);

/* Where a dot is on the board of that name. */
SwPoint sw_user_locate_dot (const char *board, SwDot dot);
/* One stroke for each chain of "0-2-4 5-8". */
void sw_user_draw (const char *board, const char *chains);
/* The same, with all its events sent before the window can handle any. Does not wait. */
void sw_user_swipe (const char *board, const char *chains);
/* Presses the dots of "0-2-4" one after another. */
void sw_user_press_dots (const char *board, const char *dots);

/* See sw_xvfb_press_keys(). */
void sw_user_press_keys (const char *keys);
void sw_user_type (const char *text);
/* Waits for GTK's file chooser to ask where to save. Returns: (transfer none) */
const char *sw_user_read_suggested_name (void);
/* Waits for GTK's file chooser, puts the path into it and accepts. */
void sw_user_choose_file (const char *path);
