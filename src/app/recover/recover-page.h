/* The page that leads an owner to a forgotten pattern. Its parts show the workspace's SwRecovery,
 * and use its actions: "recover.wrong", "recover.worked" and "recover.take-back" for tries,
 * "recover.show" with "tries", "other-ways" or "letters" for a view that covers the search, and
 * "recover.back". */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_RECOVER_PAGE (sw_recover_page_get_type ())
G_DECLARE_FINAL_TYPE (SwRecoverPage, sw_recover_page, SW, RECOVER_PAGE, SwPane)

/* Brings up the tries and waits. */
void sw_recover_page_show_tries (SwRecoverPage *self);
/* Brings up the board, and gives it the focus. */
void sw_recover_page_show_board (SwRecoverPage *self);
