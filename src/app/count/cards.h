/* Charts and tables of figures as cards on a page. */
#pragma once

#include "render/chart-sheet.h"

#include <gtk/gtk.h>

/* Takes `content` (transfer floating), and puts `note` (nullable) under it.
 * Returns: (transfer floating) */
GtkWidget *sw_card_new (GtkWidget *content, const char *note);

/* Empties `box`, ready for new cards. */
void sw_box_clear_cards (GtkBox *box);
/* Replaces what `box` holds with a title and a card for each chart of `sheet` (nullable). Where
 * `is_narrow`, a table of several columns puts each label above its figures. */
void sw_box_show_charts (GtkBox *box, const SwChartSheet *sheet, gboolean is_narrow);
