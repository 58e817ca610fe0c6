/* Clues about dots, as small signs beside them. Each kind has its own corner and symbol. */
#pragma once

#include "core/query.h"
#include "render/painter.h"

void sw_badges_draw (const SwPainter *painter, const SwClues *clues);
