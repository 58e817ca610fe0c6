/* One strip of the scale of tries in render/scale.h. Strips line up if they are as wide
 * as each other. */
#pragma once

#include "core/count.h"

#include <gtk/gtk.h>

#define SW_TYPE_SCALE_STRIP (sw_scale_strip_get_type ())
G_DECLARE_FINAL_TYPE (SwScaleStrip, sw_scale_strip, SW, SCALE_STRIP, GtkWidget)

/* Both return (transfer floating). A bar says nothing to a screen reader, so its number must also
 * stand beside it as text. */
GtkWidget *sw_scale_strip_new_bar (const SwCount *n_tries);
GtkWidget *sw_scale_strip_new_key (void);
