/* A pill with a few words and an icon. Its parent needs the style class "chips". */
#pragma once

#include <gtk/gtk.h>

/* `purpose` is its tooltip, and says what `detailed_action` does. Returns: (transfer floating) */
GtkWidget *sw_chip_new (const char *words, const char *icon_name, const char *purpose,
                        const char *detailed_action);
