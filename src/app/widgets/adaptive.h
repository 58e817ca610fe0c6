/* A bin that picks a form for its size, and emits "form-changed" in time for its child to adapt.
 * Breakpoints do this from libadwaita 1.4 on; leaflets, before that, are deprecated since. */
#pragma once

#include <adwaita.h>

typedef enum {
  SW_FORM_WIDE,
  /* Side by side, with little room. */
  SW_FORM_LANDSCAPE,
  /* One above the other. */
  SW_FORM_PORTRAIT,
} SwForm;

#define SW_TYPE_ADAPTIVE (sw_adaptive_get_type ())
G_DECLARE_FINAL_TYPE (SwAdaptive, sw_adaptive, SW, ADAPTIVE, AdwBin)

SwForm sw_adaptive_get_form (SwAdaptive *self);
