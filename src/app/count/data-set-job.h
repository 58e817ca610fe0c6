/* Reading and measuring a user's data set, on a worker thread. */
#pragma once

#include "app/count/data-source.h"
#include "app/model/runner.h"
#include "core/naming.h"
#include "render/chart-sheet.h"

enum {
  /* The rest are only counted. */
  SW_MAX_BAD_ROWS_KEPT = 100,
};

typedef struct {
  SwJob parent;

  /* (nullable): is read into the source, if that has no text. */
  GFile *file;
  SwDataSource source;
  /* (nullable) */
  char *name;
  /* For text alternatives. */
  SwNaming spoken_naming;
  /* The first reading of a text also chooses a column of groups, if a heading says that it is one.
   */
  gboolean is_first_reading;

  /* The rest are results, of which a failed job has those that it reached. */
  /* (nullable) (element-type SwColumn) */
  GArray *columns;
  gboolean naming_is_ambiguous;
  gboolean may_have_header;
  gboolean may_have_coordinates;
  /* On how the text was read, one a line. */
  GString *notes;
  /* (nullable): a grid that the rows fit better than this one. */
  const SwGrid *better_grid;
  guint n_bad_rows;
  /* (element-type utf8): each with its line. */
  GPtrArray *bad_rows;
  /* NULL if no row could be read, or most could be only on the better grid. */
  SwChartSheet *sheet;
} SwDataSetJob;

/* The functions of its SwJobType. */
gboolean sw_data_set_job_run (SwJob *job, const SwMonitor *monitor, GError **error);
void sw_data_set_job_clear (SwJob *job);
