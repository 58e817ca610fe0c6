/* A heat map on a board: the likelier a dot or a line, the larger and the stronger it is drawn, so
 * that it reads without colour. */
#pragma once

#include "render/painter.h"

/* The chance of each dot and each segment, in per cent. */
typedef struct {
  guint8 dots[SW_MAX_DOTS];
  guint8 segments[SW_MAX_SEGMENTS];
} SwGlow;

/* `dots` and `segments` hold a chance from 0 to 1 for each of the grid's. */
SwGlow sw_glow_of_chances (const SwGrid *grid, const double *dots, const double *segments);
void sw_glow_draw (const SwGlow *glow, const SwPainter *painter);
