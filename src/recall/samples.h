/* Random patterns, to estimate what the patterns that were not weighed add up to. */
#pragma once

#include "search/plan.h"

typedef struct {
  SwPattern pattern;
  /* log₂ of the chance that one draw gives this very pattern. */
  double log_chance;
} SwRandomPattern;

/* Walks through `plan` at random, with each step about as likely as people make it. Every solution
 * can be drawn. Returns FALSE if the walk came to a dead end, which still counts as a draw. */
gboolean sw_draw_sample (const SwPlan *plan, GRand *rand, SwRandomPattern *sample);
