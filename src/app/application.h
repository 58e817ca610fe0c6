/* The process: it opens windows and files, and quits. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_APPLICATION (sw_application_get_type ())
G_DECLARE_FINAL_TYPE (SwApplication, sw_application, SW, APPLICATION, AdwApplication)

/* Returns: (transfer full) */
SwApplication *sw_application_new (void);
