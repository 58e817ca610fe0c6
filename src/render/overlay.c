#include "render/overlay.h"

#include "core/naming.h"
#include "render/lettering.h"

#include <math.h>

/* In dot spacings. */
static const double MOVE_WIDTH = 0.036;
static const double ARROW_LENGTH = 0.17;
static const double ARROW_SETBACK = 0.48;
static const double FINGER_RADIUS = 0.3;

static const double FAINT = 0.25;

/* Small pictures give more of their room to the numerals. */
static double
get_disc_radius (const SwGeometry *geometry)
{
  return CLAMP (8.5 / geometry->spacing, 0.175, 0.26);
}

/* How far the middle of a move lies to its left. Jumps that overlap are always nested, as a jump
 * passes used dots only; so they differ in span, and a height for each span keeps them apart.
 * Spans take turns on either side, to stay low enough to miss the next row of dots. */
static double
get_bulge (const SwGeometry *geometry, SwLine move)
{
  static const double heights[SW_MAX_SIDE - 1] = { 0, 0.4, -0.44, 0.5, -0.54 };
  const SwGrid *grid = geometry->grid;
  const int row = sw_grid_row (grid, move.from);
  const int column = sw_grid_column (grid, move.from);
  const int rows_down = sw_grid_row (grid, move.to) - row;
  const int columns_right = sw_grid_column (grid, move.to) - column;
  /* A cross product: the side of the move on which the grid's centre lies. */
  const int centre_side = columns_right * ((int) grid->rows - 1 - 2 * row) -
                          rows_down * ((int) grid->columns - 1 - 2 * column);
  /* Lines through the centre have no outside, and spread round it. */
  const gboolean is_slanted = rows_down != 0 && columns_right != 0;
  const gboolean left_is_outwards =
      centre_side != 0 ? centre_side > 0 : (move.from < move.to) != is_slanted;
  double height = heights[sw_dot_set_size (grid->between[move.from][move.to])];

  /* Other dots lie closer to a knight's line than to any other. */
  if (sw_grid_is_knight_move (grid, move.from, move.to))
    height *= 0.75;

  return (left_is_outwards ? height : -height) * geometry->spacing;
}

/* Every move is a quadratic Bézier curve. */
typedef struct {
  SwPoint from;
  SwPoint control;
  SwPoint to;
} Curve;

static Curve
get_curve (const SwGeometry *geometry, SwLine move)
{
  const SwPoint from = sw_geometry_locate (geometry, move.from);
  const SwPoint to = sw_geometry_locate (geometry, move.to);
  const SwPoint middle = sw_point_between (from, to, 0.5);
  const double pull = 2 * get_bulge (geometry, move) / sw_point_distance (from, to);

  return (
      Curve){ from, { middle.x + (to.y - from.y) * pull, middle.y - (to.x - from.x) * pull }, to };
}

/* Its first part, by de Casteljau's construction. */
static Curve
cut_curve (const Curve *curve, double fraction)
{
  const SwPoint control = sw_point_between (curve->from, curve->control, fraction);

  return (Curve){ curve->from, control,
                  sw_point_between (control, sw_point_between (curve->control, curve->to, fraction),
                                    fraction) };
}

SwPoint
sw_overlay_locate_on_move (const SwGeometry *geometry, SwLine move, double fraction)
{
  const Curve curve = get_curve (geometry, move);

  return cut_curve (&curve, fraction).to;
}

static void
add_arrowhead (const SwPainter *painter, const Curve *up_to_arrow)
{
  const SwPoint centre = up_to_arrow->to;
  const double half = MAX (ARROW_LENGTH * painter->geometry.spacing, 6.5) / 2;
  const double scale = half / sw_point_distance (up_to_arrow->control, centre);
  const SwPoint ahead = { (centre.x - up_to_arrow->control.x) * scale,
                          (centre.y - up_to_arrow->control.y) * scale };
  const SwPoint aside = { ahead.y * 0.9, -ahead.x * 0.9 };

  cairo_move_to (painter->cr, centre.x + ahead.x * 1.2, centre.y + ahead.y * 1.2);
  cairo_line_to (painter->cr, centre.x - ahead.x + aside.x, centre.y - ahead.y + aside.y);
  cairo_line_to (painter->cr, centre.x - ahead.x - aside.x, centre.y - ahead.y - aside.y);
  cairo_close_path (painter->cr);
}

static SwColour
get_colour (const SwPainter *painter, const SwPattern *pattern, double place)
{
  return sw_palette_get_order_colour (painter->palette, place / MAX (pattern->length - 1, 1));
}

static void
draw_move (const SwPainter *painter, SwLine move, double fraction, SwColour colour, double alpha)
{
  const SwGeometry *geometry = &painter->geometry;
  const Curve whole = get_curve (geometry, move);
  const Curve made = cut_curve (&whole, fraction);
  const gboolean is_jump = geometry->grid->between[move.from][move.to] != 0;
  /* Straight moves cross in their middles, so their arrowheads keep away from there. */
  const double arrow_at =
      is_jump ? 0.5
              : 1 - ARROW_SETBACK * geometry->spacing / sw_point_distance (whole.from, whole.to);

  if (is_jump) {
    const SwPoint first = sw_point_between (made.from, made.control, 2.0 / 3);
    const SwPoint second = sw_point_between (made.to, made.control, 2.0 / 3);

    cairo_move_to (painter->cr, made.from.x, made.from.y);
    cairo_curve_to (painter->cr, first.x, first.y, second.x, second.y, made.to.x, made.to.y);
  } else {
    sw_painter_add_line (painter, made.from, made.to);
  }
  sw_painter_stroke (painter, colour, alpha, MAX (MOVE_WIDTH, 1.5 / geometry->spacing));

  if (fraction >= arrow_at) {
    const Curve up_to_arrow = cut_curve (&whole, arrow_at);

    add_arrowhead (painter, &up_to_arrow);
    sw_painter_fill (painter, colour, alpha);
  }
}

static void
draw_moves (const SwPainter *painter, const SwPattern *pattern, double moves_made)
{
  for (guint i = 0; i + 1 < pattern->length; i++) {
    const SwLine move = { pattern->dots[i], pattern->dots[i + 1] };
    const SwColour colour = get_colour (painter, pattern, i + 0.5);

    if (moves_made < i + 1)
      draw_move (painter, move, 1, colour, FAINT);
    if (moves_made > i)
      draw_move (painter, move, MIN (moves_made - i, 1), colour, 1);
  }
}

static void
draw_discs (const SwPainter *painter, const SwPattern *pattern, double moves_made)
{
  const SwColour paper = painter->palette->paper;
  const double radius = get_disc_radius (&painter->geometry);
  const double numeral_size =
      radius * painter->geometry.spacing * (pattern->length < 10 ? 1.4 : 1.2);
  g_autoptr (PangoLayout) numerals =
      sw_lettering_new (painter->cr, SW_LETTERING_ORDER, numeral_size);

  for (guint i = 0; i < pattern->length; i++) {
    const SwPoint centre = sw_geometry_locate (&painter->geometry, pattern->dots[i]);
    const SwColour colour = get_colour (painter, pattern, i);
    const gboolean reached = i <= moves_made;
    const SwDotName place = sw_naming_name_dot (SW_NAMING_FROM_1, i);

    if (i == 0) {
      sw_painter_add_circle (painter, centre, radius * 1.38);
      sw_painter_fill (painter, colour, 1);
      sw_painter_add_circle (painter, centre, radius * 1.2);
      sw_painter_fill (painter, paper, 1);
    }
    sw_painter_add_circle (painter, centre, radius);
    sw_painter_fill (painter, colour, 1);
    if (!reached) {
      sw_painter_add_circle (painter, centre, radius * 0.9);
      sw_painter_fill (painter, paper, 1);
    }
    sw_set_colour (painter->cr, reached ? paper : colour, 1);
    sw_lettering_show (painter->cr, numerals, place.text, centre);
  }
}

void
sw_overlay_draw (const SwPainter *painter, const SwPattern *pattern)
{
  draw_moves (painter, pattern, pattern->length);
  draw_discs (painter, pattern, pattern->length);
}

void
sw_overlay_draw_guide (const SwPainter *painter, const SwPattern *pattern)
{
  draw_moves (painter, pattern, -1);
  draw_discs (painter, pattern, -1);
}

void
sw_overlay_draw_replay (const SwPainter *painter, const SwPattern *pattern, double moves_made)
{
  const guint index = MIN ((guint) moves_made, pattern->length - 2U);
  const SwLine move = { pattern->dots[index], pattern->dots[index + 1] };
  const SwPoint finger = sw_overlay_locate_on_move (&painter->geometry, move, moves_made - index);

  draw_moves (painter, pattern, moves_made);
  sw_painter_add_circle (painter, finger, FINGER_RADIUS);
  sw_painter_fill (painter, painter->palette->ink, 0.18);
  sw_painter_add_circle (painter, finger, FINGER_RADIUS);
  sw_painter_stroke (painter, painter->palette->ink, 0.7, 0.015);
  draw_discs (painter, pattern, moves_made);
}
