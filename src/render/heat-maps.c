#include "render/heat-maps.h"

#include <math.h>

/* In lines of text. */
static const double LEAST_SPACING = 2.1;
static const double MOST_SPACING = 3.2;
static const double GAP = 1;

/* Even a dot that nobody chose must show. */
static const double FAINTEST = 0.07;

/* Black or white, whichever reads better on `colour` laid over the paper with this alpha. */
static SwColour
choose_label_colour (SwColour colour, double alpha, SwColour paper)
{
  /* The weights of blue, green and red in WCAG's luminance, and where the two contrasts meet. */
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  const double even_luminance = 0.18;
  double luminance = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++) {
    const double channel = alpha * (colour >> 8 * i & 0xff) + (1 - alpha) * (paper >> 8 * i & 0xff);

    luminance += weights[i] * pow (channel / 255, 2.2);
  }
  return luminance > even_luminance ? 0x000000 : 0xffffff;
}

static double
find_greatest_share (const SwHeatMaps *maps)
{
  double greatest = G_MINDOUBLE;

  for (guint i = 0; i < maps->n_maps; i++)
    for (guint dot = 0; dot < maps->grid->n_dots; dot++)
      greatest = fmax (greatest, maps->maps[i].shares[dot]);
  return greatest;
}

static void
draw_map (const SwHeatMaps *maps, const SwHeatMap *map, const SwCanvas *canvas,
          const SwGeometry *geometry)
{
  const SwColour colour = canvas->palette->series[map->colour];
  const double greatest = find_greatest_share (maps);

  for (guint dot = 0; dot < maps->grid->n_dots; dot++) {
    const SwPoint centre = sw_geometry_locate (geometry, dot);
    const double alpha = FAINTEST + (1 - FAINTEST) * map->shares[dot] / greatest;

    cairo_arc (canvas->cr, centre.x, centre.y, geometry->spacing * 0.47, 0, 2 * G_PI);
    sw_set_colour (canvas->cr, colour, alpha);
    cairo_fill (canvas->cr);
    sw_canvas_put_centred (canvas, &(SwLabel){ .text = map->labels[dot], .style = SW_TEXT_SMALL },
                           choose_label_colour (colour, alpha, canvas->palette->paper), centre);
  }
}

static double
draw_heat_maps (const SwChart *chart, const SwCanvas *canvas)
{
  const SwHeatMaps *maps = (const SwHeatMaps *) chart;
  const SwGrid *grid = maps->grid;
  const double line = sw_canvas_get_line_height (canvas);
  const guint n_columns =
      sw_canvas_count_columns (canvas, maps->n_maps, (grid->columns * LEAST_SPACING + GAP) * line);
  const double width = canvas->width / n_columns;
  const double spacing = MIN ((width - GAP * line) / grid->columns, MOST_SPACING * line);
  const double height = 1.3 * line + grid->rows * spacing;
  double top = 0;

  for (guint i = 0; i < maps->n_maps; i++) {
    const double middle = (i % n_columns + 0.5) * width;

    if (i > 0 && i % n_columns == 0)
      top += height + GAP * line;

    const SwGeometry geometry = {
      grid, { middle - (grid->columns - 1) * spacing / 2, top + 1.3 * line + spacing / 2 }, spacing
    };

    sw_canvas_put_label (
        canvas, &(SwLabel){ maps->maps[i].caption, SW_TEXT_BODY, width - GAP * line, TRUE, 0.5 },
        middle, top);
    draw_map (maps, &maps->maps[i], canvas, &geometry);
  }
  return top + height;
}

SwHeatMaps *
sw_heat_maps_new (const SwGrid *grid, const char *title)
{
  SwHeatMaps *maps = (SwHeatMaps *) sw_chart_new (sizeof (SwHeatMaps), draw_heat_maps, title);

  maps->grid = grid;
  return maps;
}
