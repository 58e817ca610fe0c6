/* The Recover page: three steps, and the views that they lead to.
 * Emits "pattern-found" (const SwPattern *, gboolean practise) to hand that to Rate. */
#pragma once

#include "app/recover/recover-view.h"

#define SW_TYPE_RECOVER_PAGE (sw_recover_page_get_type ())
G_DECLARE_FINAL_TYPE (SwRecoverPage, sw_recover_page, SW, RECOVER_PAGE, SwRecoverView)

/* Returns: (transfer floating) */
GtkWidget *sw_recover_page_new (SwDocument *search);
/* Adds the shape and the clues of `puzzle`, which is on the search's grid, to what is remembered,
 * and asks whether its ways were tried. */
void sw_recover_page_take_shape (SwRecoverPage *self, const SwQuery *puzzle);
