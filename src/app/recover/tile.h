/* A small picture with a caption, and a button in its corner that takes it away. */
#pragma once

#include "render/scene.h"

#include <gtk/gtk.h>

typedef struct {
  const SwGrid *grid;
  SwScene scene;
  const char *caption;
  /* The button's tooltip, such as "Remove Guess 2", and its action, such as "memory.remove(1)". */
  const char *removal;
  const char *detailed_action;
} SwTile;

/* Copies all that it needs. Returns: (transfer floating) */
GtkWidget *sw_tile_new (const SwTile *tile);
