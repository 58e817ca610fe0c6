#include "render/badges.h"

#include "core/naming.h"
#include "render/lettering.h"
#include "render/overlay.h"

typedef enum {
  BADGE_FIRST,
  BADGE_LAST,
  BADGE_USED,
  BADGE_ALLOWED,
  BADGE_UNUSED,
  BADGE_OPENING,
} Badge;

/* In dot spacings, but never too small to read. */
static double
get_radius (const SwPainter *painter)
{
  return CLAMP (8 / painter->geometry.spacing, 0.09, 0.2);
}

static SwPoint
draw_disc (const SwPainter *painter, Badge badge, SwDot dot)
{
  static const SwPoint corners[] = {
    [BADGE_FIRST] = { -1, -1 }, [BADGE_LAST] = { 1, 1 },     [BADGE_USED] = { 1, -1 },
    [BADGE_UNUSED] = { 0, 0 },  [BADGE_OPENING] = { -1, 1 }, [BADGE_ALLOWED] = { 1, -1 },
  };
  const SwPalette *palette = painter->palette;
  const SwColour colours[] = {
    [BADGE_FIRST] = palette->order[0],   [BADGE_LAST] = palette->order[2],
    [BADGE_USED] = palette->added,       [BADGE_UNUSED] = palette->dot,
    [BADGE_OPENING] = palette->order[1], [BADGE_ALLOWED] = palette->added,
  };
  const double offset = (get_radius (painter) + 0.05) * painter->geometry.spacing;
  const SwPoint centre = sw_geometry_locate (&painter->geometry, dot);
  const SwPoint place = { centre.x + corners[badge].x * offset,
                          centre.y + corners[badge].y * offset };

  sw_painter_add_circle (painter, place, get_radius (painter));
  sw_painter_fill (painter, colours[badge], 1);
  return place;
}

static void
draw_symbol (const SwPainter *painter, Badge badge, SwPoint at)
{
  cairo_t *cr = painter->cr;
  const double radius = get_radius (painter);
  const double unit = radius * painter->geometry.spacing / 2;

  switch (badge) {
  case BADGE_FIRST:
    cairo_move_to (cr, at.x - unit * 0.7, at.y - unit);
    cairo_line_to (cr, at.x + unit * 1.15, at.y);
    cairo_line_to (cr, at.x - unit * 0.7, at.y + unit);
    sw_painter_fill (painter, painter->palette->paper, 1);
    break;
  case BADGE_LAST:
    cairo_rectangle (cr, at.x - unit * 0.8, at.y - unit * 0.8, unit * 1.6, unit * 1.6);
    sw_painter_fill (painter, painter->palette->paper, 1);
    break;
  case BADGE_USED:
    cairo_move_to (cr, at.x - unit, at.y);
    cairo_line_to (cr, at.x - unit * 0.3, at.y + unit * 0.75);
    cairo_line_to (cr, at.x + unit, at.y - unit * 0.7);
    sw_painter_stroke (painter, painter->palette->paper, 1, radius / 4);
    break;
  case BADGE_ALLOWED:
    sw_painter_add_circle (painter, at, radius / 2);
    sw_painter_stroke (painter, painter->palette->paper, 1, radius / 4);
    break;
  default:
    sw_painter_add_cross (painter, at, radius * 0.4);
    sw_painter_stroke (painter, painter->palette->paper, 1, radius / 4);
  }
}

static void
draw_opening (const SwPainter *painter, const SwPattern *prefix)
{
  g_autoptr (PangoLayout) numerals = sw_lettering_new (
      painter->cr, SW_LETTERING_ORDER, get_radius (painter) * painter->geometry.spacing * 1.4);

  for (guint i = 0; i < prefix->length; i++) {
    const SwPoint centre = draw_disc (painter, BADGE_OPENING, prefix->dots[i]);
    const SwDotName place = sw_naming_name_dot (SW_NAMING_FROM_1, i);

    sw_set_colour (painter->cr, painter->palette->paper, 1);
    sw_lettering_show (painter->cr, numerals, place.text, centre);
  }
}

/* Along `move`, from the fraction `start` of it to the fraction `end`. */
static void
add_arrow (const SwPainter *painter, SwLine move, double start, double end, gboolean has_head)
{
  enum {
    N_STEPS = 8
  };
  SwPoint tip = sw_overlay_locate_on_move (&painter->geometry, move, start);
  SwPoint before = tip;

  cairo_move_to (painter->cr, tip.x, tip.y);
  for (guint i = 1; i <= N_STEPS; i++) {
    before = tip;
    tip = sw_overlay_locate_on_move (&painter->geometry, move, start + (end - start) * i / N_STEPS);
    cairo_line_to (painter->cr, tip.x, tip.y);
  }

  const double scale =
      get_radius (painter) * painter->geometry.spacing * 0.7 / sw_point_distance (before, tip);
  const SwPoint back = { (before.x - tip.x) * scale, (before.y - tip.y) * scale };

  for (int side = -1; has_head && side <= 1; side += 2)
    sw_painter_add_line (
        painter, tip, (SwPoint){ tip.x + back.x + side * back.y, tip.y + back.y - side * back.x });
}

static void
add_arrows (const SwPainter *painter, const SwMoveSet *moves, gboolean either_way)
{
  const SwGeometry *geometry = &painter->geometry;

  for (guint from = 0; from < geometry->grid->n_dots; from++)
    SW_FOR_EACH_DOT (to, moves->to[from]) {
      const double gap = 0.18 * geometry->spacing /
                         sw_point_distance (sw_geometry_locate (geometry, from),
                                            sw_geometry_locate (geometry, to));

      add_arrow (painter, (SwLine){ from, to }, 0.5, 1 - gap, TRUE);
      add_arrow (painter, (SwLine){ from, to }, 0.5, gap, either_way);
    }
}

/* A short arrow for each direction of the heading, if there is just one dot that it can start from.
 */
static void
add_heading (const SwPainter *painter, const SwClues *clues)
{
  const SwGrid *grid = painter->geometry.grid;
  const SwDotSet starts =
      clues->prefix.length > 0 ? sw_dot_set_of (clues->prefix.dots[0]) : clues->start;

  if (sw_dot_set_size (starts) != 1)
    return;

  const SwDot first = sw_dot_set_first (starts);

  SW_FOR_EACH_DOT (next, sw_grid_all_dots (grid) & ~starts)
    if (grid->between[first][next] == 0 && !sw_grid_is_knight_move (grid, first, next) &&
        sw_directions_has (clues->heading, sw_grid_get_direction (grid, first, next)))
      add_arrow (painter, (SwLine){ first, next }, 0.2, 0.48, TRUE);
}

/* Outlined, so that they show on a drawn line as well as on the paper. */
static void
draw_moves (const SwPainter *painter, const SwClues *clues)
{
  const SwColour colours[] = { painter->palette->paper, painter->palette->ink };
  const double widths[] = { get_radius (painter) * 0.6, get_radius (painter) * 0.28 };

  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++) {
    add_heading (painter, clues);
    add_arrows (painter, &clues->moves, FALSE);
    add_arrows (painter, &clues->joins, TRUE);
    sw_painter_stroke (painter, colours[i], 1, widths[i]);
  }
}

void
sw_badges_draw (const SwPainter *painter, const SwClues *clues)
{
  const SwDotSet all = sw_grid_all_dots (painter->geometry.grid);
  const SwDotSet left_out =
      (clues->only != 0 ? all & ~clues->only : 0) | (clues->within != 0 ? all & ~clues->within : 0);
  const SwDotSet dots_with[] = {
    [BADGE_FIRST] = clues->start,
    [BADGE_LAST] = clues->end,
    [BADGE_USED] = clues->uses | clues->only,
    [BADGE_ALLOWED] = clues->within & ~(clues->uses | clues->only | clues->avoids | left_out),
    [BADGE_UNUSED] = clues->avoids | left_out,
  };

  if (clues->heading != 0 || sw_clues_has (clues, SW_CLUE_MOVES) ||
      sw_clues_has (clues, SW_CLUE_JOINS))
    draw_moves (painter, clues);
  for (Badge badge = BADGE_FIRST; badge <= BADGE_UNUSED; badge++)
    SW_FOR_EACH_DOT (dot, dots_with[badge])
      draw_symbol (painter, badge, draw_disc (painter, badge, dot));
  if (clues->prefix.length > 0)
    draw_opening (painter, &clues->prefix);
}
