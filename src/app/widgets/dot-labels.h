/* What a screen reader says about dots. `char *` results are new (transfer full). */
#pragma once

#include "render/scene.h"

/* What goes between the parts of a spoken name, as in "Way 2. Row 1, column 1". */
const char *sw_label_get_separator (void);
/* "Row 1, column 1; joined to row 1, column 2". */
char *sw_label_dot (const SwGrid *grid, const SwScene *scene, SwDot dot);
/* Its dots in order: by name if names are on, or else by row and column. */
char *sw_label_pattern (const SwGrid *grid, const SwPattern *pattern);
