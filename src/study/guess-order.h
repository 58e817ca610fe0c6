/* The first patterns that a stranger tries, who has never seen the people to be guessed. */
#pragma once

#include "core/monitor.h"
#include "study/data-set.h"

/* Immutable. */
typedef struct {
  /* (element-type SwPattern): in the order of trying. */
  GArray *patterns;
  /* For sw_guess_order_look_up(). */
  GHashTable *numbers;
  /* How many tries the order speaks for. It is fewer than usual only if the search gave up. */
  guint reach;
  /* Whether the search proved that no likelier pattern is missing. */
  gboolean is_proved;
} SwGuessOrder;

/* Lists the likeliest patterns: 10,000 on up to nine dots, and 1,000 on larger grids.
 * Returns: (transfer full): NULL when cancelled. */
SwGuessOrder *sw_guess_order_new (const SwGrid *grid, SwRules rules, const SwMonitor *monitor,
                                  GError **error);
/* The patterns of the one group of `training`, commonest first and likeliest first among equals,
 * and then the rest of `likely`. It reaches as far as that does. Returns: (transfer full) */
SwGuessOrder *sw_guess_order_new_trained (const SwGuessOrder *likely, const SwDataSet *training);
void sw_guess_order_free (SwGuessOrder *order);

/* The guess number of `pattern`, from 1, or G_MAXUINT if it is not listed. */
guint sw_guess_order_look_up (const SwGuessOrder *order, const SwPattern *pattern);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGuessOrder, sw_guess_order_free)
