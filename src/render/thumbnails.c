#include "render/thumbnails.h"

#include "render/scene.h"

#include <math.h>

/* In pixels between dots: any closer, and the numerals of a pattern would touch. */
static const double LEAST_SPACING = 26;
/* In pixels. A picture grows no taller, unless its dots would be too close. */
static const double USUAL_HEIGHT = 128;
static const double GAP = 10;
static const double TILE_GAP = 6;
static const double TILE_RADIUS = 9;

/* A faint ground, without which the dots of neighbouring pictures would run together. */
static void
draw_tile (const SwCanvas *canvas, SwPoint corner, SwSize size)
{
  sw_add_rounded_rectangle (canvas->cr, corner, size.width, size.height, TILE_RADIUS);
  sw_set_colour (canvas->cr, canvas->palette->ink, 0.05);
  cairo_fill (canvas->cr);
}

static void
draw_illegal_move (const SwPainter *painter, SwLine move)
{
  const SwGeometry *geometry = &painter->geometry;
  const SwPoint from = sw_geometry_locate (geometry, move.from);
  const SwPoint to = sw_geometry_locate (geometry, move.to);
  const SwPoint passed = sw_geometry_locate (geometry, geometry->grid->towards[move.from][move.to]);
  const SwColour colour = painter->palette->order[0];
  const double dashes[] = { 4, 3 };

  cairo_set_dash (painter->cr, dashes, G_N_ELEMENTS (dashes), 0);
  sw_painter_add_line (painter, from, to);
  sw_painter_stroke (painter, colour, 1, 0.045);
  cairo_set_dash (painter->cr, NULL, 0, 0);
  sw_painter_add_circle (painter, to, 0.13);
  sw_painter_fill (painter, colour, 1);
  sw_painter_add_cross (painter, passed, 0.2);
  sw_painter_stroke (painter, colour, 1, 0.07);
}

static void
draw_picture (const SwThumbnailCell *cell, const SwPainter *painter)
{
  SwScene scene = { .pattern = cell->pattern };

  if (cell->is_illegal) {
    const SwDot to = cell->pattern.dots[--scene.pattern.length];

    draw_illegal_move (painter, (SwLine){ sw_pattern_get_last (&scene.pattern), to });
  }
  scene.marks.sure = sw_pattern_get_shape (&scene.pattern, painter->geometry.grid);
  sw_scene_draw (&scene, painter);
}

/* Returns its height. */
static double
draw_cell (const SwGrid *grid, const SwThumbnailCell *cell, const SwCanvas *canvas, SwPoint corner,
           double width)
{
  const double spacing = MIN ((width - TILE_GAP) / (grid->columns + 0.2),
                              MAX (USUAL_HEIGHT / (grid->rows + 0.2), LEAST_SPACING));
  double height = spacing * (grid->rows + 0.2);
  const double tile_width = spacing * (grid->columns + 0.2);
  SwPainter painter = { canvas->cr, sw_geometry_fit (grid, width, height), canvas->palette };
  SwLabel label = { cell->caption, SW_TEXT_BODY, width - GAP, FALSE, 0.5 };

  painter.geometry.origin.x += corner.x;
  painter.geometry.origin.y += corner.y;
  draw_tile (canvas, (SwPoint){ corner.x + (width - tile_width) / 2, corner.y },
             (SwSize){ tile_width, height });
  draw_picture (cell, &painter);
  height += TILE_GAP / 2;

  height += sw_canvas_put_label (canvas, &label, corner.x + width / 2, corner.y + height).height;
  if (cell->detail != NULL) {
    label.text = cell->detail;
    label.style = SW_TEXT_QUIET;
    height += sw_canvas_put_label (canvas, &label, corner.x + width / 2, corner.y + height).height;
  }
  return height;
}

static double
draw_thumbnails (const SwChart *chart, const SwCanvas *canvas)
{
  const SwThumbnails *thumbnails = (const SwThumbnails *) chart;
  const guint n_columns = sw_canvas_count_columns (
      canvas, thumbnails->n_columns, LEAST_SPACING * (thumbnails->grid->columns + 0.2) + TILE_GAP);
  const double width = canvas->width / n_columns;
  double top = 0;
  double bottom = 0;

  for (guint i = 0, column = 0; i < thumbnails->n_cells; i++, column++) {
    const SwThumbnailCell *cell = &thumbnails->cells[i];

    if (i > 0 && (column == n_columns || cell->heading != NULL)) {
      column = 0;
      top = bottom + GAP;
    }
    if (cell->heading != NULL) {
      const SwLabel heading = { cell->heading, SW_TEXT_BODY, canvas->width, TRUE, 0 };

      top += sw_canvas_put_label (canvas, &heading, 0, top).height + TILE_GAP;
    }
    bottom = fmax (bottom, top + draw_cell (thumbnails->grid, cell, canvas,
                                            (SwPoint){ column * width, top }, width));
  }
  return bottom;
}

SwThumbnails *
sw_thumbnails_new (const SwGrid *grid, guint n_columns, const char *title)
{
  SwThumbnails *thumbnails =
      (SwThumbnails *) sw_chart_new (sizeof (SwThumbnails), draw_thumbnails, title);

  thumbnails->grid = grid;
  thumbnails->n_columns = n_columns;
  return thumbnails;
}
