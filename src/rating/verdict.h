/* The one word that sums up a pattern. docs/strength.md has the rules. */
#pragma once

#include "core/monitor.h"
#include "core/pattern.h"

typedef enum {
  SW_VERDICT_VERY_WEAK,
  SW_VERDICT_WEAK,
  SW_VERDICT_FAIR,
  SW_VERDICT_HARD_TO_GUESS,
} SwVerdict;

/* The highest guess numbers that get the first three: the tries that a current phone allows, and
 * those that an older one allows in a week and in about five years. */
enum {
  SW_MAX_VERY_WEAK = 20,
  SW_MAX_WEAK = 139,
  SW_MAX_FAIR = 1800,
};

/* Why a pattern is Fair at best, whatever its guess number. Only the first that holds is given. */
typedef enum {
  SW_PLAIN_NOT,
  SW_PLAIN_SHORT,
  SW_PLAIN_FEW_LINES,
  SW_PLAIN_REPEATING,
  /* Not said of a pattern that is itself among the first SW_MAX_FAIR. */
  SW_PLAIN_COPY,
} SwPlainness;

enum {
  SW_MAX_SHORT_LENGTH = 5,
};

typedef struct {
  SwVerdict verdict;
  SwPlainness plainness;
} SwJudgement;

/* `pattern` is legal. The first calls for a grid take some milliseconds, and the rest about a
 * microsecond. Safe on any thread. Fails only when cancelled. */
gboolean sw_judge_pattern (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                           const SwMonitor *monitor, SwJudgement *judgement, GError **error);

/* For programs: "very-weak", "weak", "fair" or "hard". */
const char *sw_verdict_get_id (SwVerdict verdict);
