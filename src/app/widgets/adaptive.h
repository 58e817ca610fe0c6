/* A bin that sets its read-only property "form" from its size, in time for its child to adapt.
 * It has the style class "small-window" unless it is wide, and "roomy" when as wide as a projector.
 * Breakpoints do this from libadwaita 1.4 on; leaflets, before that, are deprecated since. */
#pragma once

#include <adwaita.h>

typedef enum {
  SW_FORM_WIDE,
  /* Side by side, with little width to spare. */
  SW_FORM_MEDIUM,
  /* Side by side, with little height either. */
  SW_FORM_SHORT,
  /* One above the other. */
  SW_FORM_PORTRAIT,
} SwForm;

#define SW_TYPE_FORM (sw_form_get_type ())
GType sw_form_get_type (void);

#define SW_TYPE_ADAPTIVE (sw_adaptive_get_type ())
G_DECLARE_FINAL_TYPE (SwAdaptive, sw_adaptive, SW, ADAPTIVE, AdwBin)

SwForm sw_adaptive_get_form (SwAdaptive *self);
