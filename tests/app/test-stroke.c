/* Presses, drags and keys as edits, with no board. */

#include "app/model/stroke.h"
#include "support/literals.h"

static SwGeometry geometry;

static SwShape
shape (const char *chains)
{
  return sw_test_shape (geometry.grid, chains);
}

static SwStroke
stroke_with (SwTool tool, const char *marked)
{
  return (SwStroke){ .tool = tool, .marked = shape (marked), .anchor = SW_NO_DOT };
}

static SwPoint
at (SwDot dot)
{
  return sw_geometry_locate (&geometry, dot);
}

/* One motion event for each dot after the first. */
static SwEdit
drag (SwStroke *stroke, SwPattern path)
{
  sw_stroke_press (stroke, at (path.dots[0]));
  for (guint i = 1; i < path.length; i++)
    sw_stroke_move (stroke, &geometry, at (path.dots[i]));
  return sw_stroke_release (stroke, &geometry);
}

static void
assert_marks (SwEdit edit, SwMark mark, const char *chains)
{
  const SwShape expected = shape (chains);

  g_assert_cmpint (edit.kind, ==, SW_EDIT_MARK);
  g_assert_cmpint (edit.mark, ==, mark);
  g_assert_true (sw_shape_equal (&edit.segments, &expected));
}

static void
assert_pattern (SwEdit edit, SwPattern expected)
{
  g_assert_cmpint (edit.kind, ==, SW_EDIT_PATTERN);
  g_assert_true (sw_pattern_equal (&edit.pattern, &expected));
}

static void
test_drag (void)
{
  SwStroke line = stroke_with (SW_TOOL_LINE, ""), maybe = stroke_with (SW_TOOL_MAYBE, "");

  assert_marks (drag (&line, SW_PATTERN (0, 2, 6)), SW_MARK_SURE, "0-1-2-4-6");
  assert_marks (drag (&line, SW_PATTERN (7, 8)), SW_MARK_SURE, "7-8");
  assert_marks (drag (&maybe, SW_PATTERN (0, 5)), SW_MARK_MAYBE, "0-5");
}

static void
test_chain_of_presses (void)
{
  SwStroke stroke = stroke_with (SW_TOOL_LINE, "");

  assert_marks (drag (&stroke, SW_PATTERN (0)), SW_MARK_SURE, "");
  g_assert_cmpint (sw_stroke_get_band_start (&stroke, &geometry), ==, 0);

  /* A finger that wobbles has still tapped. */
  sw_stroke_press (&stroke, at (2));
  sw_stroke_move (&stroke, &geometry, sw_point_between (at (2), at (5), 0.2));
  assert_marks (sw_stroke_release (&stroke, &geometry), SW_MARK_SURE, "0-2");

  g_assert_cmpint (drag (&stroke, SW_PATTERN (2)).kind, ==, SW_EDIT_NONE);
  g_assert_false (sw_stroke_cancel (&stroke));
}

static void
test_cancel (void)
{
  SwStroke stroke = stroke_with (SW_TOOL_LINE, "");

  sw_stroke_press (&stroke, at (0));
  sw_stroke_move (&stroke, &geometry, at (2));
  g_assert_true (sw_stroke_cancel (&stroke));
  sw_stroke_move (&stroke, &geometry, at (8));
  g_assert_cmpint (sw_stroke_release (&stroke, &geometry).kind, ==, SW_EDIT_NONE);
}

static void
test_erase (void)
{
  SwStroke eraser = stroke_with (SW_TOOL_ERASE, "0-2-8"), pen = stroke_with (SW_TOOL_LINE, "0-2-8");

  sw_stroke_press (&eraser, sw_point_between (at (0), at (1), 0.5));
  assert_marks (sw_stroke_release (&eraser, &geometry), SW_MARK_NONE, "0-1");
  assert_marks (drag (&eraser, SW_PATTERN (2, 8)), SW_MARK_NONE, "2-8");

  assert_marks (sw_stroke_delete (&pen, geometry.grid, 2), SW_MARK_NONE, "1-2-5");
  sw_stroke_tap (&pen, geometry.grid, 5);
  assert_marks (sw_stroke_delete (&pen, geometry.grid, 2), SW_MARK_NONE, "2-5");
}

static void
test_pattern (void)
{
  SwStroke stroke = stroke_with (SW_TOOL_PATTERN, "");

  assert_pattern (drag (&stroke, SW_PATTERN (1, 2, 0, 6)), SW_PATTERN (1, 2, 0, 3, 6));

  sw_stroke_tap (&stroke, geometry.grid, 0);
  assert_pattern (sw_stroke_tap (&stroke, geometry.grid, 8), SW_PATTERN (0, 4, 8));
  assert_pattern (sw_stroke_delete (&stroke, geometry.grid, 3), SW_PATTERN (0, 4));
}

static void
test_pick (void)
{
  SwStroke stroke = stroke_with (SW_TOOL_PICK, "");
  const SwEdit edit = drag (&stroke, SW_PATTERN (7));

  g_assert_cmpint (edit.kind, ==, SW_EDIT_PICK);
  g_assert_cmpint (edit.dot, ==, 7);
  g_assert_cmpint (edit.lifted_at, ==, 7);

  const SwEdit dragged = drag (&stroke, SW_PATTERN (7, 4, 2));
  g_assert_cmpint (dragged.kind, ==, SW_EDIT_PICK);
  g_assert_cmpint (dragged.dot, ==, 7);
  g_assert_cmpint (dragged.lifted_at, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  geometry = sw_geometry_fit (sw_grid_get_default (), 300, 300);
  g_test_add_func ("/stroke/drag", test_drag);
  g_test_add_func ("/stroke/chain-of-presses", test_chain_of_presses);
  g_test_add_func ("/stroke/cancel", test_cancel);
  g_test_add_func ("/stroke/erase", test_erase);
  g_test_add_func ("/stroke/pattern", test_pattern);
  g_test_add_func ("/stroke/pick", test_pick);
  return g_test_run ();
}
