/* A pattern as numbered discs, arrows and arcs. */
#pragma once

#include "render/painter.h"

/* A point on the way that a move is drawn: straight, or an arc for a jump. */
SwPoint sw_overlay_locate_on_move (const SwGeometry *geometry, SwLine move, double fraction);

void sw_overlay_draw (const SwPainter *painter, const SwPattern *pattern);
/* Faint moves and hollow discs. */
void sw_overlay_draw_guide (const SwPainter *painter, const SwPattern *pattern);
/* The pattern with a finger on it, `moves_made` moves from the start; the rest is faint. */
void sw_overlay_draw_replay (const SwPainter *painter, const SwPattern *pattern, double moves_made);
