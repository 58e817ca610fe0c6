/* The board, its answer, and the panel of clues and tries beside or over them. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/adaptive.h"

#define SW_TYPE_SOLVE_PAGE (sw_solve_page_get_type ())
G_DECLARE_FINAL_TYPE (SwSolvePage, sw_solve_page, SW, SOLVE_PAGE, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_solve_page_attach (SwSolvePage *self, SwWorkspace *workspace);
void sw_solve_page_set_form (SwSolvePage *self, SwForm form);
void sw_solve_page_show_tries (SwSolvePage *self);
