/* Charts on white, one under another, for files and paper. */
#pragma once

#include "render/chart.h"
#include "render/picture-file.h"

/* Its strings are plain text. Like a chart, it is filled in once, and threads can then share it. */
typedef struct {
  /* (nullable): without `details`, the sheet is one figure, on a page cut to its size. */
  char *title;
  char *details;
  /* (element-type SwChart) */
  GPtrArray *charts;
} SwChartSheet;

/* Takes all three (transfer full). Returns: (transfer full) */
SwChartSheet *sw_chart_sheet_new (char *title, char *details, GPtrArray *charts);
/* Returns: (transfer full) */
SwChartSheet *sw_chart_sheet_ref (SwChartSheet *sheet);
void sw_chart_sheet_unref (SwChartSheet *sheet);

/* A PDF is cut into A4 pages, between charts. Blocks, on any thread.
 * Returns: (transfer full): the contents of the file, or NULL when cancelled. */
GBytes *sw_chart_sheet_write (const SwChartSheet *sheet, SwPictureFormat format,
                              const SwMonitor *monitor, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwChartSheet, sw_chart_sheet_unref)
