/* An X server with no screen, and its mouse and keyboard. Each call returns once the server has
 * sent the events on. Points are on the screen. */
#pragma once

#include "render/geometry.h"

/* Starts the server in the session, and points DISPLAY at it. */
void sw_xvfb_start (void);

void sw_xvfb_move (SwPoint point);
void sw_xvfb_set_button (gboolean pressed);
void sw_xvfb_turn_wheel_up (void);
void sw_xvfb_turn_wheel_down (void);

/* Presses and releases keys, given by X's names and parted by spaces: "Tab Control_L+z". They go
 * to the top window, as a window manager would arrange. */
void sw_xvfb_press_keys (const char *keys);
/* Holds down a chord, such as "Control_L+t", or releases it. The server repeats a held key. */
void sw_xvfb_set_keys (const char *chord, gboolean pressed);
/* `text` is printable ASCII. */
void sw_xvfb_type (const char *text);
/* Types a path into the top window, which is another program's file chooser, and waits for it to
 * close. */
void sw_xvfb_choose_file (const char *path);

/* The number of windows on the screen, apart from menus and tooltips. */
guint sw_xvfb_count_windows (void);
/* The top left corner of the top window. */
SwPoint sw_xvfb_locate_top_window (void);
void sw_xvfb_focus_top_window (void);
/* Whether anything but the black of the empty screen is there. */
gboolean sw_xvfb_is_painted (SwPoint point);
/* Writes the screen as a PNG. */
void sw_xvfb_save_screenshot (const char *path);
