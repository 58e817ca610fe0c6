/* What a screen reader says about dots. Results are new (transfer full). */
#pragma once

#include "render/scene.h"

/* "Row 1, column 1; joined to row 1, column 2". */
char *sw_label_dot (const SwGrid *grid, const SwScene *scene, SwDot dot);
/* Its dots in order: by name if names are on, or else by row and column. */
char *sw_label_pattern (const SwGrid *grid, const SwPattern *pattern);
