/* What dots are called in text and on the board. */
#pragma once

#include "core/grid.h"

typedef enum {
  SW_NAMING_FROM_0,
  SW_NAMING_FROM_1,
  SW_NAMING_LETTERS,
} SwNaming;

typedef struct {
  char text[4];
} SwDotName;

/* Letters name 26 dots at most. */
gboolean sw_naming_fits (SwNaming naming, const SwGrid *grid);
SwDotName sw_naming_name_dot (SwNaming naming, SwDot dot);
