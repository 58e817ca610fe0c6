/* What all charts share. A chart holds its figures and its words, already translated, and lays
 * itself out for any width, so the window and exported files draw it with the same code.
 *
 * A chart is filled in by its maker and never changed after that, so threads can share it. */
#pragma once

#include "render/canvas.h"

typedef struct SwChart SwChart;

/* Returns the height taken. */
typedef double (*SwChartDrawFunc) (const SwChart *chart, const SwCanvas *canvas);

/* The first member of each kind of chart. All strings are plain text, and belong to the chart. */
struct SwChart {
  SwChartDrawFunc draw;
  GPtrArray *strings;
  /* Whoever shows the chart puts the title above it, and the note (nullable) below. */
  const char *title;
  const char *note;
  /* The text alternative: what the chart shows, for someone who cannot see it. */
  const char *description;
};

/* For the kinds of chart. `size` is that of the whole struct, and `title` is copied.
 * Returns: (transfer full): otherwise all zeros. */
SwChart *sw_chart_new (gsize size, SwChartDrawFunc draw, const char *title);
/* Returns: (transfer full) */
SwChart *sw_chart_ref (SwChart *chart);
void sw_chart_unref (SwChart *chart);
/* Returns: (transfer full) (element-type SwChart): an empty list that owns its charts. */
GPtrArray *sw_chart_list_new (void);

/* Takes `text` (transfer full). Returns: (transfer none): `text`, which lasts as long as `chart`.
 */
const char *sw_chart_keep (SwChart *chart, char *text);

/* Paints no background, and leaves the state of `canvas->cr` as it was. Returns the height taken.
 */
double sw_chart_draw (const SwChart *chart, const SwCanvas *canvas);
/* The same height, with nothing drawn. */
double sw_chart_measure (const SwChart *chart, PangoContext *type, double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwChart, sw_chart_unref)
