/* Where a grid's dots lie in a rectangle, and which of them a finger means. */
#pragma once

#include "core/pattern.h"

typedef struct {
  double x;
  double y;
} SwPoint;

typedef struct {
  const SwGrid *grid;
  /* The centre of dot 0. */
  SwPoint origin;
  /* Between neighbouring dots. Everything drawn is sized as a fraction of it. */
  double spacing;
} SwGeometry;

/* Centres the grid, with room round it for the arcs of jumps. */
SwGeometry sw_geometry_fit (const SwGrid *grid, double width, double height);
SwPoint sw_geometry_locate (const SwGeometry *geometry, SwDot dot);

SwDot sw_geometry_find_nearest_dot (const SwGeometry *geometry, SwPoint point);
/* The dots that a finger catches on the straight way between two points, in the order met. */
SwPattern sw_geometry_catch_dots (const SwGeometry *geometry, SwPoint from, SwPoint to);
/* The nearest of `segments` within a finger's reach, or SW_NO_SEGMENT. */
SwSegment sw_geometry_find_segment (const SwGeometry *geometry, const SwShape *segments,
                                    SwPoint point);
/* Those of `segments` that an eraser rubs between two points. It spares their ends, where several
 * meet. */
SwShape sw_geometry_rub_segments (const SwGeometry *geometry, const SwShape *segments, SwPoint from,
                                  SwPoint to);

double sw_point_distance (SwPoint a, SwPoint b);
/* `fraction` 0 is `a`, and 1 is `b`. */
SwPoint sw_point_between (SwPoint a, SwPoint b, double fraction);
