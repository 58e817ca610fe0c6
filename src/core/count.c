#include "core/count.h"

SwCount
sw_count_exact (SwTally tally)
{
  return (SwCount){ .kind = SW_COUNT_EXACT, .tally = tally };
}

SwCount
sw_count_at_least (SwTally tally)
{
  return (SwCount){ .kind = SW_COUNT_AT_LEAST, .tally = tally };
}

SwCount
sw_count_estimate (double estimate, double low, double high)
{
  return (SwCount){ .kind = SW_COUNT_ESTIMATE, .estimate = estimate, .low = low, .high = high };
}

double
sw_count_to_double (const SwCount *count)
{
  return count->kind == SW_COUNT_ESTIMATE ? count->estimate : (double) count->tally;
}

gboolean
sw_count_is_proved_zero (const SwCount *count)
{
  return count->kind == SW_COUNT_EXACT && count->tally == 0;
}
