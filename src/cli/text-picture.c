#include "cli/text-picture.h"

#include <stdlib.h>

enum {
  /* A picture has a cell for each dot, and one for each gap between them. */
  MAX_CELLS = 2 * SW_MAX_SIDE - 1,
};

typedef struct {
  /* 0 for an unused dot. */
  guint order[SW_MAX_DOTS];
  const char *arrows[MAX_CELLS][MAX_CELLS];
} Picture;

/* Longer moves get no arrow: the numbers alone show them. */
static void
add_arrow (Picture *picture, const SwGrid *grid, SwDot from, SwDot to)
{
  static const char *const arrows[3][3] = { { "↖", "↑", "↗" },
                                            { "←", "", "→" },
                                            { "↙", "↓", "↘" } };
  const int down = sw_grid_row (grid, to) - sw_grid_row (grid, from);
  const int right = sw_grid_column (grid, to) - sw_grid_column (grid, from);

  if (abs (down) <= 1 && abs (right) <= 1) {
    const char **cell =
        &picture
             ->arrows[2 * sw_grid_row (grid, from) + down][2 * sw_grid_column (grid, from) + right];

    *cell = *cell == NULL ? arrows[down + 1][right + 1] : "╳";
  }
}

static void
append_cell (GString *text, const Picture *picture, const SwGrid *grid, int row, int column)
{
  const char *arrow = picture->arrows[row][column];

  if (row % 2 != 0 || column % 2 != 0) {
    g_string_append_printf (text, "  %s", arrow != NULL ? arrow : " ");
    return;
  }

  const guint order = picture->order[sw_grid_dot_at (grid, row / 2, column / 2)];

  if (order != 0)
    g_string_append_printf (text, "%3u", order);
  else
    g_string_append (text, "  ·");
}

void
sw_append_text_picture (GString *text, const SwGrid *grid, const SwPattern *pattern)
{
  Picture picture = { 0 };

  for (guint i = 0; i < pattern->length; i++) {
    picture.order[pattern->dots[i]] = i + 1;
    if (i > 0)
      add_arrow (&picture, grid, pattern->dots[i - 1], pattern->dots[i]);
  }

  for (guint row = 0; row < 2 * grid->rows - 1; row++) {
    for (guint column = 0; column < 2 * grid->columns - 1; column++)
      append_cell (text, &picture, grid, (int) row, (int) column);
    while (text->str[text->len - 1] == ' ')
      g_string_truncate (text, text->len - 1);
    g_string_append_c (text, '\n');
  }
}
