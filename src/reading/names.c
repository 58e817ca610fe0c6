#include "reading/names.h"

SwNamingChoice
sw_naming_choose (const SwNamingEvidence *input, const SwNamingEvidence *clues, const SwGrid *grid)
{
  const guint from_0 = input->n_records[SW_NAMING_FROM_0] + clues->n_records[SW_NAMING_FROM_0];
  const guint from_1 = input->n_records[SW_NAMING_FROM_1] + clues->n_records[SW_NAMING_FROM_1];
  const gboolean is_tied = from_0 == from_1 && from_0 > 0;
  /* Numbers or letters is for the input to say, if it can. */
  const guint *own = sw_naming_evidence_is_empty (input) ? clues->n_records : input->n_records;

  if (own[SW_NAMING_LETTERS] > MAX (own[SW_NAMING_FROM_0], own[SW_NAMING_FROM_1]))
    return (SwNamingChoice){ .naming = SW_NAMING_LETTERS };
  if (from_1 > from_0)
    return (SwNamingChoice){ .naming = SW_NAMING_FROM_1, .is_inferred_from_1 = TRUE };

  /* Only 3×3 is commonly numbered like a keypad. */
  return (SwNamingChoice){ .naming = SW_NAMING_FROM_0,
                           .fits_from_1 = is_tied,
                           .is_ambiguous = is_tied && grid == sw_grid_get_default () };
}
