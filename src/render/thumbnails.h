/* Small pictures of patterns, in rows, each with a caption. */
#pragma once

#include "core/pattern.h"
#include "render/chart.h"

enum {
  SW_MAX_THUMBNAILS = 30,
};

typedef struct {
  /* (nullable): starts a new row, under this heading. */
  const char *heading;
  /* The opening dots of one will do. */
  SwPattern pattern;
  /* Its last move is not allowed: it is drawn broken, and the dot in its way crossed. */
  gboolean is_illegal;
  const char *caption;
  /* (nullable): smaller, under the caption. */
  const char *detail;
} SwThumbnailCell;

typedef struct {
  SwChart chart;
  const SwGrid *grid;
  /* The most in a row. */
  guint n_columns;
  guint n_cells;
  SwThumbnailCell cells[SW_MAX_THUMBNAILS];
} SwThumbnails;

/* Returns: (transfer full): a chart with no cell. Free it with sw_chart_unref(). */
SwThumbnails *sw_thumbnails_new (const SwGrid *grid, guint n_columns, const char *title);
