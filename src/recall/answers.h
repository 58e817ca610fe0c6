/* How well patterns agree with the owner's answers, any of which may be wrong. */
#pragma once

#include "core/memory.h"
#include "recall/orbit.h"

/* The answers, compiled. Each number is log₂ of a ratio of chances, and a pattern's add up to 0 if
 * it agrees with every answer, and otherwise to less. */
typedef struct {
  const SwGrid *grid;
  /* Whether any answer is more than "don't know". */
  gboolean says_something;
  /* That of a pattern with no dots or segments. Each one that it has then adds its own. */
  float constant;
  SwLanes dots[SW_MAX_DOTS];
  SwLanes segments[SW_MAX_SEGMENTS];
  /* For the start and the heading together, by the first two dots. */
  SwLanes openings[SW_MAX_DOTS][SW_MAX_DOTS];
  SwLanes ends[SW_MAX_DOTS];
  float lengths[SW_MAX_DOTS + 1];
  /* By whether the pattern has one. */
  float diagonal[2];
  float crossing[2];
} SwAnswerWeights;

/* Returns: (transfer full): free with g_free(). */
SwAnswerWeights *sw_answer_weights_new (const SwSymmetries *symmetries, const SwMemory *memory);
/* Adds to `log_weights`, for each image of `orbit`. */
void sw_answer_weights_apply (const SwAnswerWeights *weights, const SwOrbit *orbit,
                              SwLanes *log_weights);

/* The chance that an owner whose pattern has `real` dots says `said`, up to a constant. */
double sw_weigh_said_length (guint said, guint real);
