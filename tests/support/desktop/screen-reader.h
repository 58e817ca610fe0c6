/* What a screen reader is told, read through AT-SPI. The app may be this program or another. */
#pragma once

#include "render/geometry.h"

typedef struct {
  /* AT-SPI's name for it, such as "label". */
  char *role;
  char *name;
  /* In its window. */
  SwPoint centre;
  /* On the bus. */
  char *owner;
  char *path;
} SwAccessible;

/* Starts the AT-SPI registry in the session. Call it before the app starts. */
void sw_screen_reader_start (void);

/* Waits for an object whose name begins with `prefix`. Returns: (transfer full) */
SwAccessible *sw_screen_reader_find (const char *prefix);
/* Waits for such an object, and forgets it. */
void sw_screen_reader_wait_for (const char *prefix);
/* Waits for such a button, and presses it as a screen reader does. */
void sw_screen_reader_press (const char *prefix);
/* Everything in the app's windows, in reading order.
 * Returns: (transfer full) (element-type SwAccessible) */
GPtrArray *sw_screen_reader_read_all (void);

void sw_accessible_free (SwAccessible *accessible);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwAccessible, sw_accessible_free)
