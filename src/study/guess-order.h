/* The first patterns that a stranger tries, who knows only Swipeways' model of people's habits. */
#pragma once

#include "core/monitor.h"
#include "core/pattern.h"

/* Immutable. */
typedef struct SwGuessOrder SwGuessOrder;

/* Lists the likeliest patterns: 10,000 on up to nine dots, and 1,000 on larger grids.
 * Returns: (transfer full): NULL when cancelled. */
SwGuessOrder *sw_guess_order_new (const SwGrid *grid, SwRules rules, const SwMonitor *monitor,
                                  GError **error);
void sw_guess_order_free (SwGuessOrder *order);

/* How many tries the order speaks for. It is fewer than those only if the search gave up. */
guint sw_guess_order_get_reach (const SwGuessOrder *order);
/* Whether the search proved that no likelier pattern is missing. */
gboolean sw_guess_order_is_proved (const SwGuessOrder *order);
/* Returns: (transfer none) (element-type SwPattern): likeliest first. */
const GArray *sw_guess_order_get_patterns (const SwGuessOrder *order);
/* The guess number of `pattern`, from 1, or 0 if it is not listed. */
guint sw_guess_order_look_up (const SwGuessOrder *order, const SwPattern *pattern);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGuessOrder, sw_guess_order_free)
