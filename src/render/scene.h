/* The one picture that boards, thumbnails and sheets all show. */
#pragma once

#include "core/naming.h"
#include "core/query.h"
#include "render/painter.h"
#include "search/similar.h"

/* A plain value. Any part that is all zeros is left out. */
typedef struct {
  SwMarks marks;
  /* For a similar shape: what is new in it, and what it has lost. */
  SwShape added;
  SwShape removed;
  /* A pattern to trace, or its first dots. It is faint, and lies under the other. */
  SwPattern guide;
  SwPattern pattern;
  /* Whether a finger is on the pattern, and how far it has come. */
  gboolean replaying;
  double moves_made;
  SwClues clues;
  /* Dots that the user has chosen. */
  SwDotSet lit;
  /* Dots to point out. */
  SwDotSet ringed;
  /* Dots that were wrong. */
  SwDotSet crossed;
  gboolean show_names;
  SwNaming naming;
} SwScene;

/* A solution of a similar shape, with how that differs from `original`. */
SwScene sw_scene_of_similar (const SwMarks *original, const SwSimilar *similar);

/* It paints no background, and leaves the state of `painter->cr` as it was. */
void sw_scene_draw (const SwScene *scene, const SwPainter *painter);
/* The line from the last dot of a stroke to the finger. */
void sw_scene_draw_rubber_band (const SwPainter *painter, SwDot from, SwPoint to);
