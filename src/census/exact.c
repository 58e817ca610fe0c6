/* Layer k gives the patterns of k + 1 dots. kernel.c has the argument. */
#include "census/exact.h"

#include "census/kernel.h"
#include "core/search-error.h"

#include <stdlib.h>
#include <sys/mman.h>

enum {
  LAST_WHOLE_LAYER = 20,
  HALF_CELL_BITS = 32,
  MAX_PLACES_FOR_HALVES = 25,
  /* With fewer, a thread costs more to start than it saves. */
  MIN_CELLS_FOR_A_THREAD = 1 << 16,
  RIMS_AT_A_TIME = 8,
  PROGRESS_STEPS = 100,
  HUGE_PAGE_BYTES = 2 << 20,
};

typedef struct {
  const SwCensusLayout *layout;
  const SwMonitor *monitor;
  guint max_length;
  /* Even layers take turns in the first, and odd ones in the second. */
  SwLayer tables[2];
  SwLayer layer;
  gsize n_cells_done;
  gsize n_cells_in_all;
  guint steps_reported;
  /* Atomic. */
  int next_rim;
} Count;

typedef struct {
  Count *count;
  GThread *thread;
  gboolean reports;
  SwTally sum;
} Worker;

guint
sw_census_get_reach (const SwCensusLayout *layout, guint max_length, gsize max_bytes)
{
  gsize room[2] = { 0 };

  if (layout->n_places > MAX_PLACES_FOR_HALVES)
    max_length = MIN (max_length, LAST_WHOLE_LAYER);

  for (guint size = 0; size + 1 < max_length; size++) {
    const gsize n_cells = sw_census_lay_out_blocks (layout, size, NULL);

    room[size % 2] = MAX (room[size % 2], n_cells);
    if (room[0] + room[1] > max_bytes / sizeof (SwCell))
      return size + 1;
  }

  return max_length;
}

static void
report_progress (Count *count, guint next_rim)
{
  const double n_done = (double) (count->n_cells_done + count->layer.block_starts[next_rim]);
  const double fraction = n_done / (double) count->n_cells_in_all;

  if (fraction * PROGRESS_STEPS >= count->steps_reported + 1) {
    count->steps_reported = (guint) (fraction * PROGRESS_STEPS);
    sw_monitor_report (count->monitor, fraction);
  }
}

static gpointer
fill_blocks (gpointer data)
{
  Worker *worker = data;
  Count *count = worker->count;
  const SwLayer *before = &count->tables[(count->layer.size + 1) % 2];
  SwTally sum = 0;

  while (sw_monitor_check (count->monitor, NULL)) {
    const guint first = g_atomic_int_add (&count->next_rim, RIMS_AT_A_TIME);

    if (first >= count->layout->n_rims)
      break;
    if (worker->reports)
      report_progress (count, first);
    for (guint rim = first; rim < MIN (first + RIMS_AT_A_TIME, count->layout->n_rims); rim++)
      sum += sw_census_fill_block (count->layout, before, &count->layer, rim);
  }
  worker->sum = sum;

  return NULL;
}

/* The caller is the first worker, and does the share of any thread that cannot be started. */
static SwTally
fill_layer (Count *count, guint size)
{
  SwLayer *table = &count->tables[size % 2];
  const gsize n_cells = sw_census_lay_out_blocks (count->layout, size, table->block_starts);
  const guint n_workers = MIN (1 + n_cells / MIN_CELLS_FOR_A_THREAD, g_get_num_processors ());
  g_autofree Worker *workers = g_new0 (Worker, n_workers);
  SwTally sum = 0;

  table->size = size;
  count->layer =
      (SwLayer){ size, table->block_starts, size + 1 < count->max_length ? table->cells : NULL };
  count->next_rim = 0;

  for (guint i = 0; i < n_workers; i++) {
    workers[i] = (Worker){ .count = count, .reports = i == 0 };
    if (i > 0)
      workers[i].thread = g_thread_try_new ("census", fill_blocks, &workers[i], NULL);
  }
  fill_blocks (&workers[0]);
  for (guint i = 0; i < n_workers; i++) {
    if (workers[i].thread != NULL)
      g_thread_join (workers[i].thread);
    sum += workers[i].sum;
  }
  count->n_cells_done += n_cells;

  return sum;
}

static gboolean
fill_layers (Count *count, guint first, guint end, guint shift, SwTally *by_length, GError **error)
{
  for (guint size = first; size < end; size++) {
    by_length[size + 1] += fill_layer (count, size) << shift;
    if (!sw_monitor_check (count->monitor, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
fill_layers_in_halves (Count *count, SwTally *by_length, GError **error)
{
  SwLayer *table = &count->tables[LAST_WHOLE_LAYER % 2];
  const gsize n_cells = sw_census_lay_out_blocks (count->layout, LAST_WHOLE_LAYER, NULL);
  g_autofree SwCell *whole = g_memdup2 (table->cells, n_cells * sizeof (SwCell));

  for (guint shift = 0; shift <= HALF_CELL_BITS; shift += HALF_CELL_BITS) {
    table->size = LAST_WHOLE_LAYER;
    sw_census_lay_out_blocks (count->layout, LAST_WHOLE_LAYER, table->block_starts);
    for (gsize i = 0; i < n_cells; i++)
      table->cells[i] = (guint32) (whole[i] >> shift);
    if (!fill_layers (count, LAST_WHOLE_LAYER + 1, count->max_length, shift, by_length, error))
      return FALSE;
  }

  return TRUE;
}

/* Huge pages are quicker to fill and to look up, and much quicker to give back when cancelled.
 * Returns: (transfer full) (nullable): for free(). g_aligned_alloc() would abort in place of NULL.
 */
static SwCell *
allocate_cells (gsize n_cells)
{
  const gsize alignment =
      n_cells * sizeof (SwCell) < HUGE_PAGE_BYTES ? sizeof (SwCell) : HUGE_PAGE_BYTES;
  const gsize n_bytes = (n_cells * sizeof (SwCell) / alignment + 1) * alignment;
  SwCell *cells = aligned_alloc (alignment, n_bytes);

#ifdef MADV_HUGEPAGE
  if (cells != NULL && alignment == HUGE_PAGE_BYTES)
    madvise (cells, n_bytes, MADV_HUGEPAGE);
#endif
  return cells;
}

static gboolean
allocate_tables (Count *count, GError **error)
{
  gsize room[2] = { 0 };

  for (guint size = 0; size < count->max_length; size++) {
    const gsize n_cells = sw_census_lay_out_blocks (count->layout, size, NULL);

    count->n_cells_in_all += size > LAST_WHOLE_LAYER ? 2 * n_cells : n_cells;
    if (size + 1 < count->max_length)
      room[size % 2] = MAX (room[size % 2], n_cells);
  }
  for (guint i = 0; i < G_N_ELEMENTS (room); i++) {
    count->tables[i].block_starts = g_new (gsize, count->layout->n_rims);
    count->tables[i].cells = allocate_cells (room[i]);
    if (count->tables[i].cells == NULL) {
      g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_MEMORY, "no-memory");
      return FALSE;
    }
  }

  return TRUE;
}

gboolean
sw_census_count_exactly (const SwCensusLayout *layout, guint max_length, const SwMonitor *monitor,
                         SwTally *by_length, GError **error)
{
  const guint n_whole_layers = MIN (max_length, LAST_WHOLE_LAYER + 1);
  Count count = { .layout = layout, .monitor = monitor, .max_length = max_length };

  const gboolean finished =
      allocate_tables (&count, error) &&
      fill_layers (&count, 0, n_whole_layers, 0, by_length, error) &&
      (max_length == n_whole_layers || fill_layers_in_halves (&count, by_length, error));

  for (guint i = 0; i < G_N_ELEMENTS (count.tables); i++) {
    g_free (count.tables[i].block_starts);
    free (count.tables[i].cells);
  }

  return finished;
}
