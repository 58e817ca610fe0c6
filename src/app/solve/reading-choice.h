/* Putting a shape that came as text on the board. */
#pragma once

#include "app/model/readings.h"
#include "app/model/workspace.h"

#include <gtk/gtk.h>

typedef enum {
  /* The user is editing the shape, so the clues stay. */
  SW_READING_EDITS_SHAPE,
  /* The shape comes from elsewhere, and the old clues were about another one. */
  SW_READING_STARTS_OVER,
} SwReadingUse;

/* If there is a choice it first shows the readings, in a dialog over `parent`, for the user to
 * choose. */
void sw_apply_readings (GtkWidget *parent, SwWorkspace *workspace, const SwReadings *readings,
                        SwReadingUse use);
