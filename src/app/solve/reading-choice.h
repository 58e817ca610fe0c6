/* Putting a shape that came as text on the board. */
#pragma once

#include "app/model/readings.h"
#include "app/model/workspace.h"

#include <gtk/gtk.h>

/* With two readings it first shows both, in a dialog over `parent`, for the user to choose. */
void sw_apply_readings (GtkWidget *parent, SwWorkspace *workspace, const SwReadings *readings);
