/* The Recover page. Emits "pattern-found" (const SwPattern *, gboolean practise) to hand that to
 * Rate. */
#pragma once

#include "app/model/document.h"

#include "app/widgets/pane.h"

#define SW_TYPE_RECOVER_PAGE (sw_recover_page_get_type ())
G_DECLARE_FINAL_TYPE (SwRecoverPage, sw_recover_page, SW, RECOVER_PAGE, SwPane)

/* Returns: (transfer floating) */
GtkWidget *sw_recover_page_new (SwDocument *search);
/* `puzzle` is on the search's grid. */
void sw_recover_page_take_shape (SwRecoverPage *self, const SwQuery *puzzle);
