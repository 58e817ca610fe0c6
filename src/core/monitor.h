/* How a caller follows and stops long work. Wherever one is taken, it and its fields may be NULL.
 */
#pragma once

#include <gio/gio.h>

/* Called on the thread that was given the monitor, with a fraction from 0 to 1. */
typedef void (*SwProgressFunc) (double fraction, gpointer user_data);

/* It owns nothing. */
typedef struct {
  GCancellable *cancellable;
  SwProgressFunc progress;
  gpointer progress_data;
} SwMonitor;

/* Returns FALSE, with G_IO_ERROR_CANCELLED, once the work should stop. */
static inline gboolean
sw_monitor_check (const SwMonitor *monitor, GError **error)
{
  return monitor == NULL || !g_cancellable_set_error_if_cancelled (monitor->cancellable, error);
}

static inline void
sw_monitor_report (const SwMonitor *monitor, double fraction)
{
  if (monitor != NULL && monitor->progress != NULL)
    monitor->progress (fraction, monitor->progress_data);
}

/* For work that can be cancelled with the rest, but whose progress is not to be shown. */
static inline SwMonitor
sw_monitor_get_quiet (const SwMonitor *monitor)
{
  return (SwMonitor){ .cancellable = monitor != NULL ? monitor->cancellable : NULL };
}

/* One part of some work, which takes the progress of the whole from `start` to `end`. */
typedef struct {
  const SwMonitor *whole;
  double start;
  double end;
} SwStage;

static inline void
sw_stage_report (double fraction, gpointer user_data)
{
  const SwStage *stage = user_data;

  sw_monitor_report (stage->whole, stage->start + fraction * (stage->end - stage->start));
}

/* A monitor for that part alone. It borrows `stage`. */
static inline SwMonitor
sw_stage_get_monitor (SwStage *stage)
{
  return (SwMonitor){ sw_monitor_get_quiet (stage->whole).cancellable, sw_stage_report, stage };
}
