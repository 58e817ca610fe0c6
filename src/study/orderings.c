#include "study/orderings.h"

static SwCount
approximately (double value)
{
  return sw_count_estimate (value, value, value);
}

static SwCount
multiply (const SwCount *count, guint factor)
{
  SwTally product;

  return count->kind == SW_COUNT_EXACT && !__builtin_mul_overflow (count->tally, factor, &product)
             ? sw_count_exact (product)
             : approximately (sw_count_to_double (count) * factor);
}

static SwCount
add (const SwCount *a, const SwCount *b)
{
  SwTally sum;

  return a->kind == SW_COUNT_EXACT && b->kind == SW_COUNT_EXACT &&
                 !__builtin_add_overflow (a->tally, b->tally, &sum)
             ? sw_count_exact (sum)
             : approximately (sw_count_to_double (a) + sw_count_to_double (b));
}

static SwOrderingCounts
divide_orderings (const SwCount *all, const SwCount *legal)
{
  const double whole = sw_count_to_double (all);
  const SwCount illegal =
      legal->kind == SW_COUNT_EXACT
          ? sw_count_exact (all->tally - legal->tally)
          : sw_count_estimate (whole - legal->estimate, whole - legal->high, whole - legal->low);

  return (SwOrderingCounts){ *all, illegal, *legal };
}

/* The first such move in dot order, which runs along the top row or down the left side. */
static void
find_jump (SwOrderings *orderings)
{
  orderings->passed = SW_NO_DOT;
  for (guint to = 1; to < orderings->grid->n_dots && orderings->passed == SW_NO_DOT; to++) {
    const SwDotSet required = sw_rules_required_dots (orderings->rules, orderings->grid, 0, to);

    if (required != 0) {
      orderings->jump = (SwLine){ 0, to };
      orderings->passed = sw_dot_set_first (required);
    }
  }
}

gboolean
sw_orderings_count (const SwGrid *grid, SwRules rules, const SwMonitor *monitor,
                    SwOrderings *orderings, GError **error)
{
  SwCount of_length = sw_count_exact (1);
  SwCount total = sw_count_exact (0);
  SwCensus census;

  if (!sw_census_take (grid, rules, SW_MIN_PATTERN_LENGTH, grid->n_dots, monitor, &census, error))
    return FALSE;

  *orderings = (SwOrderings){ .grid = grid, .rules = rules };
  for (guint length = 1; length <= grid->n_dots; length++) {
    of_length = multiply (&of_length, grid->n_dots - length + 1);
    if (length >= SW_MIN_PATTERN_LENGTH) {
      orderings->by_length[length] = divide_orderings (&of_length, &census.by_length[length]);
      total = add (&total, &of_length);
    }
  }
  orderings->total = divide_orderings (&total, &census.total);
  find_jump (orderings);
  return TRUE;
}
