#include "app/model/stroke.h"

/* In dot spacings: a finger that strays no further has tapped. */
static const double TAP_TOLERANCE = 0.25;

static const SwEdit no_edit = { .kind = SW_EDIT_NONE };

static SwEdit
mark_edit (SwShape segments, SwMark mark)
{
  return (SwEdit){ .kind = SW_EDIT_MARK, .segments = segments, .mark = mark };
}

static SwEdit
pattern_edit (const SwStroke *stroke)
{
  return (SwEdit){ .kind = SW_EDIT_PATTERN, .pattern = stroke->pattern, .lifted = stroke->dragged };
}

SwMark
sw_stroke_get_mark (const SwStroke *stroke)
{
  if (stroke->tool == SW_TOOL_ERASE)
    return SW_MARK_NONE;
  return stroke->tool == SW_TOOL_MAYBE ? SW_MARK_MAYBE : SW_MARK_SURE;
}

gboolean
sw_stroke_cancel (SwStroke *stroke)
{
  const gboolean was_active = stroke->pressed || stroke->anchor != SW_NO_DOT;

  *stroke = (SwStroke){
    .tool = stroke->tool, .rules = stroke->rules, .marked = stroke->marked, .anchor = SW_NO_DOT
  };
  return was_active;
}

void
sw_stroke_press (SwStroke *stroke, SwPoint point)
{
  stroke->pressed = TRUE;
  stroke->start = stroke->finger = point;
}

static void
reach_dot (SwStroke *stroke, const SwGrid *grid, SwDot dot)
{
  if (stroke->tool == SW_TOOL_PATTERN &&
      !sw_pattern_extend (&stroke->pattern, grid, stroke->rules, dot))
    return;

  if (stroke->tool != SW_TOOL_PATTERN && stroke->anchor != SW_NO_DOT)
    sw_shape_add_line (&stroke->segments, grid, stroke->anchor, dot);
  stroke->anchor = dot;
}

/* A drag is a stroke of its own, so it ends any chain of presses. */
static void
begin_drag (SwStroke *stroke, const SwGeometry *geometry)
{
  stroke->dragged = TRUE;
  stroke->anchor = SW_NO_DOT;
  stroke->pattern.length = 0;
  stroke->finger = stroke->start;
  if (stroke->tool != SW_TOOL_ERASE)
    reach_dot (stroke, geometry->grid, sw_geometry_find_nearest_dot (geometry, stroke->start));
}

void
sw_stroke_move (SwStroke *stroke, const SwGeometry *geometry, SwPoint point)
{
  if (!stroke->pressed)
    return;

  if (!stroke->dragged && stroke->tool != SW_TOOL_PICK &&
      sw_point_distance (stroke->start, point) > TAP_TOLERANCE * geometry->spacing)
    begin_drag (stroke, geometry);

  if (stroke->dragged && stroke->tool == SW_TOOL_ERASE) {
    const SwShape rubbed =
        sw_geometry_rub_segments (geometry, &stroke->marked, stroke->finger, point);

    stroke->segments = sw_shape_union (&stroke->segments, &rubbed);
  } else if (stroke->dragged) {
    const SwPattern caught = sw_geometry_catch_dots (geometry, stroke->finger, point);

    for (guint i = 0; i < caught.length; i++)
      reach_dot (stroke, geometry->grid, caught.dots[i]);
  }
  stroke->finger = point;
}

static SwEdit
erase_at (const SwStroke *stroke, const SwGeometry *geometry)
{
  const SwSegment segment = sw_geometry_find_segment (geometry, &stroke->marked, stroke->start);
  SwShape segments = { 0 };

  if (segment != SW_NO_SEGMENT)
    sw_shape_add (&segments, segment);
  return mark_edit (segments, SW_MARK_NONE);
}

SwEdit
sw_stroke_release (SwStroke *stroke, const SwGeometry *geometry)
{
  SwEdit edit;

  if (!stroke->pressed)
    return no_edit;

  stroke->pressed = FALSE;
  if (stroke->tool == SW_TOOL_PICK)
    return (SwEdit){ .kind = SW_EDIT_PICK,
                     .dot = sw_geometry_find_nearest_dot (geometry, stroke->start),
                     .lifted_at = sw_geometry_find_nearest_dot (geometry, stroke->finger) };
  if (!stroke->dragged && stroke->tool != SW_TOOL_ERASE)
    return sw_stroke_tap (stroke, geometry->grid,
                          sw_geometry_find_nearest_dot (geometry, stroke->start));

  if (!stroke->dragged)
    edit = erase_at (stroke, geometry);
  else if (stroke->tool == SW_TOOL_PATTERN)
    edit = pattern_edit (stroke);
  else
    edit = mark_edit (stroke->segments, sw_stroke_get_mark (stroke));
  sw_stroke_cancel (stroke);

  return edit;
}

SwEdit
sw_stroke_tap (SwStroke *stroke, const SwGrid *grid, SwDot dot)
{
  g_return_val_if_fail (dot < grid->n_dots, no_edit);

  if (stroke->tool == SW_TOOL_PICK)
    return (SwEdit){ .kind = SW_EDIT_PICK, .dot = dot, .lifted_at = dot };

  if (dot == stroke->anchor) {
    sw_stroke_cancel (stroke);
    return no_edit;
  }

  reach_dot (stroke, grid, dot);
  if (stroke->tool == SW_TOOL_PATTERN)
    return pattern_edit (stroke);

  const SwEdit edit = mark_edit (stroke->segments, sw_stroke_get_mark (stroke));
  stroke->segments = (SwShape){ 0 };
  return edit;
}

SwEdit
sw_stroke_delete (SwStroke *stroke, const SwGrid *grid, SwDot dot)
{
  g_return_val_if_fail (dot < grid->n_dots, no_edit);

  SwShape segments = { 0 };

  if (stroke->tool == SW_TOOL_PICK || stroke->pressed)
    return no_edit;

  if (stroke->tool == SW_TOOL_PATTERN) {
    if (stroke->pattern.length > 0)
      stroke->pattern.length--;
    stroke->anchor = sw_pattern_get_last (&stroke->pattern);
    return pattern_edit (stroke);
  }

  if (stroke->anchor != SW_NO_DOT && stroke->anchor != dot) {
    sw_shape_add_line (&segments, grid, stroke->anchor, dot);
  } else {
    SW_FOR_EACH_DOT (neighbour, sw_shape_get_neighbours (&stroke->marked, grid, dot))
      sw_shape_add_line (&segments, grid, dot, neighbour);
  }
  sw_stroke_cancel (stroke);

  return mark_edit (segments, SW_MARK_NONE);
}

SwDot
sw_stroke_get_band_start (const SwStroke *stroke, const SwGeometry *geometry)
{
  if (stroke->anchor != SW_NO_DOT || !stroke->pressed)
    return stroke->anchor;

  return stroke->tool == SW_TOOL_ERASE ? SW_NO_DOT
                                       : sw_geometry_find_nearest_dot (geometry, stroke->start);
}
