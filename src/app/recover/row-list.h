/* A boxed list about the search. Whenever that has changed it is emptied, and emits "fill". Its
 * owner gives it an accessible label. */
#pragma once

#include "app/recover/recover-view.h"
#include "render/scene.h"

#define SW_TYPE_ROW_LIST (sw_row_list_get_type ())
G_DECLARE_FINAL_TYPE (SwRowList, sw_row_list, SW, ROW_LIST, SwRecoverView)

/* A row of plain text, after a picture of `scene`. That and `subtitle` may be NULL.
 * Returns: (transfer none) */
AdwActionRow *sw_row_list_add (SwRowList *self, const SwScene *scene, const char *title,
                               const char *subtitle);
guint sw_row_list_count (SwRowList *self);
/* Ends `row` with a button, whose `label` is NULL for a cross. A screen reader calls it `name`.
 * Returns: (transfer none) */
GtkWidget *sw_row_add_button (AdwActionRow *row, const char *label, const char *name);
/* Pressing `control`, a row of the list or its button, will make a copy of `query` the search's. */
void sw_row_offer_edit (gpointer control, const SwQuery *query);
