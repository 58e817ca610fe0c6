/* Why a query has no solution. */
#pragma once

#include "core/clues.h"

/* In the order in which they are tested. */
typedef enum {
  SW_REASON_ALL_TRIED,
  SW_REASON_CLUES,
  SW_REASON_EMPTY,
  SW_REASON_TOO_FEW_DOTS,
  SW_REASON_DISCONNECTED,
  SW_REASON_RULES,
  SW_REASON_NO_LOOSE_END,
  SW_REASON_CROWDED_DOT,
  SW_REASON_NO_ORDER,
} SwReason;

typedef struct {
  SwReason reason;
  /* The dots concerned, if any: the few that are touched, those cut off from the largest part, all
   * of a shape with no loose end, or the crowded ones. */
  SwDotSet dots;
} SwDiagnosis;

/* One bit for each SwClue. */
typedef guint32 SwClueSet;

static inline gboolean
sw_clue_set_has (SwClueSet clues, SwClue clue)
{
  return (clues >> clue & 1) != 0;
}
