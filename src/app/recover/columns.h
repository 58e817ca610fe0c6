/* The layout of a step: a "card", and a "side" that scrolls beside it. In a small window the two
 * scroll together, and the card's "picture" then gets a fixed share of the height, so that its dots
 * stay put when the words change. The three properties are write-only, for templates. */
#pragma once

#include "app/recover/recover-view.h"

#define SW_TYPE_COLUMNS (sw_columns_get_type ())
G_DECLARE_FINAL_TYPE (SwColumns, sw_columns, SW, COLUMNS, SwRecoverView)

void sw_columns_scroll_to_top (SwColumns *self);
