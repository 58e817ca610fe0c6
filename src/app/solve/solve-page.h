/* The board, its answer, and the panel of clues and tries beside or over them. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_SOLVE_PAGE (sw_solve_page_get_type ())
G_DECLARE_FINAL_TYPE (SwSolvePage, sw_solve_page, SW, SOLVE_PAGE, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_solve_page_attach (SwSolvePage *self, SwWorkspace *workspace);
/* Whether there is room for the panel beside the board; if not, it is a sheet over it. */
void sw_solve_page_set_has_sidebar (SwSolvePage *self, gboolean has_sidebar);
void sw_solve_page_show_tries (SwSolvePage *self);
