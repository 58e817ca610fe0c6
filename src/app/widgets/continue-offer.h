/* "Continue with NAME", and a button that forgets the file. It is visible only while there is a
 * saved search that is not open. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_CONTINUE_OFFER (sw_continue_offer_get_type ())
G_DECLARE_FINAL_TYPE (SwContinueOffer, sw_continue_offer, SW, CONTINUE_OFFER, AdwBin)
