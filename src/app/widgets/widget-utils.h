/* Small things that many widgets do. */
#pragma once

#include <adwaita.h>

/* Uses ui/NAME.ui as the class's template. */
void sw_template_set (GtkWidgetClass *widget_class, const char *name);
/* Builds ui/NAME.ui. Returns: (transfer full) */
GtkBuilder *sw_builder_new (const char *name);

int sw_get_double_click_ms (void);

/* Sets the name that a screen reader says. */
void sw_widget_set_label (GtkWidget *widget, const char *label);
void sw_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present);
/* Whether the focus of its window is nowhere, or on something that has gone. */
gboolean sw_widget_focus_is_lost (GtkWidget *widget);
/* Call before removing descendants: GTK 4.8 would go on believing that the focus is among them. */
void sw_widget_release_focus (GtkWidget *widget);
void sw_widget_remove_children (GtkWidget *widget);
/* Calls `method (widget)` before the next event, unless the widget has left its window by then.
 *
 * A spin button's edit must wait so. It takes typed text in the middle of a change of focus, and if
 * the edit destroys the widget that is getting the focus, GTK looks for its ancestors for ever. */
#define sw_widget_call_soon(widget, method)                                                        \
  sw_widget_call_soon_full (GTK_WIDGET (widget), G_CALLBACK (method))
void sw_widget_call_soon_full (GtkWidget *widget, GCallback method);
/* Allocates a child, larger than `box` if it cannot be that small. */
void sw_widget_place (GtkWidget *child, GtkAllocation box);
/* Tells the user, in a dialog, that something failed and why. Both texts are plain. */
void sw_widget_show_failure (GtkWidget *widget, const char *heading, const char *cause);

/* An icon that only adorns, and that a screen reader passes over. A `size` of -1 is the usual one.
 * Returns: (transfer floating) */
GtkWidget *sw_icon_new (const char *icon_name, int size);
/* Takes `picture` (transfer floating). Returns: (transfer floating) */
GtkWidget *sw_picture_button_new (GtkWidget *picture, const char *caption);
/* The popover is made when it is first opened, which shortens start-up. */
void sw_menu_button_offer (GtkMenuButton *button, GMenuModel *menu);
/* Hides the label while `text` is NULL. */
void sw_label_show_text (GtkLabel *label, const char *text);
/* Returns: (transfer floating): a row of plain text. `subtitle` may be NULL. */
AdwActionRow *sw_row_new (const char *title, const char *subtitle);
/* Ends the row with a value, which its spoken name includes. Returns: (transfer none): the label.
 */
GtkWidget *sw_row_add_value (AdwActionRow *row, const char *value);
/* Makes the row activatable, and gives it the arrow that says so. */
void sw_row_add_arrow (AdwActionRow *row);
void sw_list_box_clear (GtkListBox *list);

/* Valid UTF-8, whatever the name is. Returns: (transfer full) */
char *sw_file_get_display_name (GFile *file);
/* Adds a filter for a file chooser. `patterns` ends with NULL. Returns: (transfer none) */
GtkFileFilter *sw_file_filters_append (GListStore *filters, const char *name,
                                       const char *const *patterns);
