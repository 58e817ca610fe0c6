/* The kinds of pattern that people choose far more often than their single steps would suggest. */
#pragma once

#include "core/cost.h"
#include "core/counted-habits.h"

typedef enum {
  SW_FAMILY_NONE,
  /* Chosen by two or more of the people counted. On 3×3 the only other members are the images of
   * these, which have no family of their own. */
  SW_FAMILY_COMMON,
  /* A likely pattern of 3×3, drawn larger. */
  SW_FAMILY_ENLARGED,
  /* The same, drawn no larger than on 3×3. */
  SW_FAMILY_SAME_SIZE,
  /* Straight runs, each of which goes on to the edge or to a used dot. */
  SW_FAMILY_STRAIGHT,
  /* Row after row, or column after column. */
  SW_FAMILY_SNAKE,
  /* Round the edge and inwards, or the reverse. */
  SW_FAMILY_SPIRAL,
  SW_N_FAMILIES,
} SwFamily;

/* Takes a pattern that is legal under both sets of rules, with a part of its chance. */
typedef void (*SwMemberFunc) (const SwPattern *pattern, SwFamily family, double chance,
                              gpointer user_data);

/* Both visit the members of a grid's families, some of them more than once. The chances add up to
 * less than 1, and the step costs share out the rest. */
void sw_families_visit_3x3 (SwMemberFunc visit, gpointer user_data);
/* For any other grid. `small` are the members on 3×3, in likely order. */
void sw_families_visit (const SwGrid *grid, const SwScored *small, guint n_small,
                        SwMemberFunc visit, gpointer user_data);
