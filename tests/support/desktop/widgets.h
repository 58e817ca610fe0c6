/* Finds this program's widgets as a person does: by what they say, and only if they are shown. */
#pragma once

#include <gtk/gtk.h>

#include "render/geometry.h"

/* Keeps GTK, here or in a program started from here, from looking for what the session lacks. */
void sw_widgets_set_environment (void);
/* Does that, and starts GTK on the session's display, with GNOME's font and title buttons, and no
 * animations. */
void sw_widgets_init (void);
/* Handles the input sent so far, and paints what it changed. */
void sw_widgets_settle (void);

/* The widgets shown in `top`, or in every window if that is NULL, in tree order.
 * Returns: (transfer container) (element-type GtkWidget) */
GPtrArray *sw_widgets_list (GtkWidget *top);
/* Its accessible label, or else its text, or else its tooltip.
 * Returns: (transfer full): "" if it has none */
char *sw_widget_dup_name (GtkWidget *widget);

/* In these, `name` may hold the wildcards * and ?. Later windows are searched first. */

/* Returns: (transfer container) (element-type GtkWidget) */
GPtrArray *sw_widgets_list_named (const char *name);
/* Returns: (transfer none) (nullable) */
GtkWidget *sw_widgets_look_for (const char *name);
/* Waits until it is shown. Returns: (transfer none) */
GtkWidget *sw_widgets_find (const char *name);
void sw_widgets_wait_until_gone (const char *name);
guint sw_widgets_count (const char *name);
/* Activates a button in the instant that it appears, before a search that ends could take it away.
 */
void sw_widgets_click_at_once (const char *name);

/* Where it lies on its toplevel window's surface. */
graphene_rect_t sw_widget_get_bounds (GtkWidget *widget);
SwPoint sw_widget_get_centre (GtkWidget *widget);
/* Whether a press on its centre would reach it, rather than something over it or nothing. */
gboolean sw_widget_is_reachable (GtkWidget *widget);
