/* The one pattern to try next, with its chance, its reason and the wait before it. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_NEXT_CARD (sw_next_card_get_type ())
G_DECLARE_FINAL_TYPE (SwNextCard, sw_next_card, SW, NEXT_CARD, SwPane)
