/* Runs one job at a time on a worker thread. Starting another cancels it, and the result of a
 * cancelled job is dropped, so nothing stale is ever delivered.
 *
 * Emits "progressed" while a job is slow, and once more when that ends. */
#pragma once

#include "core/monitor.h"

#include <stddef.h>

typedef struct SwJob SwJob;

typedef struct {
  /* Of the struct that has SwJob as its first member. */
  gsize size;
  /* On the worker thread: it may touch only the job, which therefore holds no widget. */
  gboolean (*run) (SwJob *job, const SwMonitor *monitor, GError **error);
  /* On the main thread, unless cancelled. `error` is NULL on success. */
  void (*finish) (SwJob *job, GObject *owner, const GError *error);
  /* On the main thread, always. Frees what the job's own fields hold; may be NULL. */
  void (*clear) (SwJob *job);
} SwJobType;

#define SW_TYPE_RUNNER (sw_runner_get_type ())
G_DECLARE_FINAL_TYPE (SwRunner, sw_runner, SW, RUNNER, GObject)

/* Its fields are the runner's. It is aligned for whatever a job adds to it. */
struct SwJob {
  _Alignas(max_align_t) const SwJobType *type;
  SwRunner *runner;
  GCancellable *cancellable;
  GError *error;
  int permille_done;
  int handovers;
};

/* Returns: (transfer full): a zeroed job, to fill in and give to sw_runner_start(). */
SwJob *sw_job_new (const SwJobType *type);

/* `owner` is not referenced: it must hold the only reference to the runner, and drop it in dispose,
 * which cancels the job. Returns: (transfer full) */
SwRunner *sw_runner_new (GObject *owner);
/* Takes `job` (transfer full). */
void sw_runner_start (SwRunner *self, SwJob *job);
void sw_runner_cancel (SwRunner *self);

gboolean sw_runner_is_busy (SwRunner *self);
/* Whether the work has gone on long enough to deserve a progress bar. */
gboolean sw_runner_is_slow (SwRunner *self);
/* From 0 to 1. */
double sw_runner_get_progress (SwRunner *self);
