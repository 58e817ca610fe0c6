/* The board on which guesses are drawn. At rest it shows the likely dots and lines. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_GUESS_PANE (sw_guess_pane_get_type ())
G_DECLARE_FINAL_TYPE (SwGuessPane, sw_guess_pane, SW, GUESS_PANE, SwPane)

/* Returns: (transfer none) */
GtkWidget *sw_guess_pane_get_board (SwGuessPane *self);
