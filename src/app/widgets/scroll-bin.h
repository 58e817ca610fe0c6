/* Holds "content", which scrolls up and down while "scrolls" is set, and otherwise has all the
 * height that it needs. Both properties are write-only.
 *
 * GTK_POLICY_NEVER will not do for that: a scrolled window measures its child's height without
 * regard to the width, which is wrong for anything that wraps. Nor will taking the content out
 * of the scrolled window: with a new parent, its buttons would lose their actions in GTK 4.8. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_SCROLL_BIN (sw_scroll_bin_get_type ())
G_DECLARE_FINAL_TYPE (SwScrollBin, sw_scroll_bin, SW, SCROLL_BIN, AdwBin)

void sw_scroll_bin_set_scrolls (SwScrollBin *self, gboolean scrolls);
void sw_scroll_bin_scroll_to_top (SwScrollBin *self);
/* Whether a finger that moves scrolls it. If so, no child keeps that finger. */
void sw_scroll_bin_set_follows_finger (SwScrollBin *self, gboolean follows_finger);
