/* Turns presses, drags and keys on a board into edits. It knows nothing of the toolkit or of the
 * undo history, and is a plain value. */
#pragma once

#include "core/query.h"
#include "render/geometry.h"

typedef enum {
  SW_TOOL_LINE,
  SW_TOOL_MAYBE,
  SW_TOOL_ERASE,
  /* As on a phone: one stroke, gaps filled, no dot twice. */
  SW_TOOL_PATTERN,
  /* Single dots. */
  SW_TOOL_PICK,
} SwTool;

typedef enum {
  SW_EDIT_NONE,
  SW_EDIT_MARK,
  SW_EDIT_PATTERN,
  SW_EDIT_PICK,
} SwEditKind;

typedef struct {
  SwEditKind kind;
  SwShape segments;
  SwMark mark;
  SwPattern pattern;
  /* Whether a drag drew the pattern and has ended. After a press on a dot, more may follow. */
  gboolean lifted;
  /* The dot picked, and the one nearest to where the finger was lifted. */
  SwDot dot;
  SwDot lifted_at;
} SwEdit;

typedef struct {
  SwTool tool;
  SwRules rules;
  /* What an eraser can take. */
  SwShape marked;

  /* The dot that the next line starts from, or SW_NO_DOT. It outlasts a press, to make a chain. */
  SwDot anchor;
  /* The dots of that chain, or of the drag, for SW_TOOL_PATTERN. */
  SwPattern pattern;

  gboolean pressed;
  gboolean dragged;
  SwPoint start;
  SwPoint finger;
  /* What the drag has drawn or rubbed so far. */
  SwShape segments;
} SwStroke;

/* Drops the drag and the chain. Returns whether there was either. */
gboolean sw_stroke_cancel (SwStroke *stroke);

void sw_stroke_press (SwStroke *stroke, SwPoint point);
void sw_stroke_move (SwStroke *stroke, const SwGeometry *geometry, SwPoint point);
SwEdit sw_stroke_release (SwStroke *stroke, const SwGeometry *geometry);

/* A press and release on one dot. */
SwEdit sw_stroke_tap (SwStroke *stroke, const SwGrid *grid, SwDot dot);
/* Erases the line from the anchor to `dot`, or else all of its lines; shortens a pattern. */
SwEdit sw_stroke_delete (SwStroke *stroke, const SwGrid *grid, SwDot dot);

/* The mark that its tool gives. */
SwMark sw_stroke_get_mark (const SwStroke *stroke);
/* Where the rubber band starts, or SW_NO_DOT. */
SwDot sw_stroke_get_band_start (const SwStroke *stroke, const SwGeometry *geometry);
