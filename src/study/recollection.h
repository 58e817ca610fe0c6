/* How well people remembered their patterns, and how Recover would have served those who did not.
 */
#pragma once

#include "recall/recall.h"
#include "study/data-set.h"

enum {
  SW_N_RECOVERY_LIMITS = 2,
};

/* The lengths of Recover's list that are reported: 5 and 20. */
extern const guint sw_recovery_limits[SW_N_RECOVERY_LIMITS];

/* Numbers of people, of those who made at least one attempt. */
typedef struct {
  guint64 n_people;
  guint64 n_right_at_first;
  guint64 n_right_at_any;
  guint64 n_with_wrong_attempt;
  /* Of those, how many Recover lists the pattern of within each limit. */
  guint64 n_recovered[SW_N_RECOVERY_LIMITS];
  /* Numbers of wrong attempts, in all and by their kind of slip. */
  guint64 n_wrong_attempts;
  guint64 slips[SW_N_DIFFERENCES];
} SwRecollection;

/* `set` has attempts. It runs Recover for each person with a wrong one, on every core.
 * Returns: (transfer full): one for each group, or NULL when cancelled. */
SwRecollection *sw_recollections_find (const SwDataSet *set, const SwMonitor *monitor,
                                       GError **error);
