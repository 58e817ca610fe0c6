/* What the clues "move" and "joins" imply about the order of a pattern's dots. */
#pragma once

#include "core/query.h"

typedef struct {
  /* The dots that these clues name. */
  SwDotSet dots;
  /* For each dot, those that stand next to it in every solution. */
  SwDotSet partners[SW_MAX_DOTS];
  /* For each dot, those that come before it in every solution. */
  SwDotSet earlier[SW_MAX_DOTS];
  /* The dots that come before some other, and so cannot be last. */
  SwDotSet leading;
} SwStrands;

/* Fills `strands`, which must be all zeros. Returns FALSE if the clues contradict each other. */
gboolean sw_strands_find (SwStrands *strands, const SwQuery *query);
