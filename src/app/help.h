/* The Help window: a short page for each page of the main window. */
#pragma once

#include <gtk/gtk.h>

/* Opens over `parent`, at the help for the page named `page_name`, as `win.page` names them. */
void sw_help_show (GtkWindow *parent, const char *page_name);
