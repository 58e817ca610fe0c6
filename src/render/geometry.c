#include "render/geometry.h"

#include <math.h>

/* In dot spacings. A knight move on 3×3 misses other dots by 0.45, so it can be dragged. */
static const double MARGIN = 0.6;
static const double CATCH_RADIUS = 0.3;
static const double RUB_RADIUS = 0.12;

double
sw_point_distance (SwPoint a, SwPoint b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

SwPoint
sw_point_between (SwPoint a, SwPoint b, double fraction)
{
  return (SwPoint){ a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction };
}

static SwPoint
closest_on_line (SwPoint point, SwPoint from, SwPoint to)
{
  const SwPoint way = { to.x - from.x, to.y - from.y };
  const double length_squared = way.x * way.x + way.y * way.y;

  if (length_squared == 0)
    return from;

  const double along = ((point.x - from.x) * way.x + (point.y - from.y) * way.y) / length_squared;
  return sw_point_between (from, to, CLAMP (along, 0, 1));
}

SwGeometry
sw_geometry_fit (const SwGrid *grid, double width, double height)
{
  const double spacing = MAX (
      MIN (width / (grid->columns - 1 + 2 * MARGIN), height / (grid->rows - 1 + 2 * MARGIN)), 1);

  return (SwGeometry){
    .grid = grid,
    .origin = { (width - spacing * (grid->columns - 1)) / 2,
                (height - spacing * (grid->rows - 1)) / 2 },
    .spacing = spacing,
  };
}

SwPoint
sw_geometry_locate (const SwGeometry *geometry, SwDot dot)
{
  return (SwPoint){ geometry->origin.x + geometry->spacing * sw_grid_column (geometry->grid, dot),
                    geometry->origin.y + geometry->spacing * sw_grid_row (geometry->grid, dot) };
}

SwDot
sw_geometry_find_nearest_dot (const SwGeometry *geometry, SwPoint point)
{
  const double row = round ((point.y - geometry->origin.y) / geometry->spacing);
  const double column = round ((point.x - geometry->origin.x) / geometry->spacing);

  return sw_grid_dot_at (geometry->grid, (int) CLAMP (row, 0, geometry->grid->rows - 1),
                         (int) CLAMP (column, 0, geometry->grid->columns - 1));
}

SwPattern
sw_geometry_catch_dots (const SwGeometry *geometry, SwPoint from, SwPoint to)
{
  SwPattern caught = { 0 };
  double travelled[SW_MAX_DOTS] = { 0 };

  for (guint dot = 0; dot < geometry->grid->n_dots; dot++) {
    const SwPoint centre = sw_geometry_locate (geometry, dot);
    const SwPoint closest = closest_on_line (centre, from, to);

    if (sw_point_distance (centre, closest) > CATCH_RADIUS * geometry->spacing)
      continue;

    guint place = caught.length++;
    travelled[dot] = sw_point_distance (from, closest);
    for (; place > 0 && travelled[caught.dots[place - 1]] > travelled[dot]; place--)
      caught.dots[place] = caught.dots[place - 1];
    caught.dots[place] = dot;
  }

  return caught;
}

static SwSegment
find_segment_within (const SwGeometry *geometry, const SwShape *segments, SwPoint point,
                     double radius)
{
  SwSegment nearest = SW_NO_SEGMENT;
  double least = radius * geometry->spacing;

  SW_FOR_EACH_SEGMENT (segment, segments) {
    const SwLine ends = geometry->grid->segment_ends[segment];
    const double distance =
        sw_point_distance (point, closest_on_line (point, sw_geometry_locate (geometry, ends.from),
                                                   sw_geometry_locate (geometry, ends.to)));

    if (distance < least) {
      least = distance;
      nearest = segment;
    }
  }

  return nearest;
}

SwSegment
sw_geometry_find_segment (const SwGeometry *geometry, const SwShape *segments, SwPoint point)
{
  return find_segment_within (geometry, segments, point, CATCH_RADIUS);
}

SwShape
sw_geometry_rub_segments (const SwGeometry *geometry, const SwShape *segments, SwPoint from,
                          SwPoint to)
{
  /* Steps of one radius cannot hop over a segment. */
  const guint n_steps =
      1 + (guint) (sw_point_distance (from, to) / (RUB_RADIUS * geometry->spacing));
  SwShape rubbed = { 0 };

  for (guint step = 0; step <= n_steps; step++) {
    const SwPoint point = sw_point_between (from, to, (double) step / n_steps);
    const SwSegment segment = find_segment_within (geometry, segments, point, RUB_RADIUS);

    if (segment != SW_NO_SEGMENT && sw_geometry_catch_dots (geometry, point, point).length == 0)
      sw_shape_add (&rubbed, segment);
  }

  return rubbed;
}
