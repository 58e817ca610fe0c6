/* The board, its answer, and the panel of clues and tries beside or over them. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_SOLVE_PAGE (sw_solve_page_get_type ())
G_DECLARE_FINAL_TYPE (SwSolvePage, sw_solve_page, SW, SOLVE_PAGE, SwPane)
