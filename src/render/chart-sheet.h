/* Charts on white, one under another, for files and paper. */
#pragma once

#include "render/chart.h"
#include "render/picture-file.h"

/* It owns nothing. */
typedef struct {
  const char *title;
  const char *details;
  /* (element-type SwChart) */
  const GPtrArray *charts;
} SwChartSheet;

/* A PDF is cut into A4 pages, between charts. Blocks, on any thread.
 * Returns: (transfer full): the contents of the file, or NULL when cancelled. */
GBytes *sw_chart_sheet_write (const SwChartSheet *sheet, SwPictureFormat format,
                              const SwMonitor *monitor, GError **error);
