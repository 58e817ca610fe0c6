/* Hands a PDF to the desktop's print dialog, without writing it to any disk. */
#pragma once

#include <gtk/gtk.h>

/* Returns at once. The user is told of any failure. */
void sw_print_pdf (GtkWindow *window, GBytes *pdf);
