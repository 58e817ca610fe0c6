/* Shows one passing notice at a time over its "content", where it hides no control, and has a
 * screen reader say it. A new notice replaces the last.
 *
 * AdwToast will not do: it always lies at the bottom centre, over the pages' buttons, and
 * dismissing one that is still sliding in crashes libadwaita 1.2. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_NOTICE_AREA (sw_notice_area_get_type ())
G_DECLARE_FINAL_TYPE (SwNoticeArea, sw_notice_area, SW, NOTICE_AREA, AdwBin)

/* `message` is plain text. With `undo_action` (nullable), such as "win.undo", the notice has an
 * Undo button, and stays longer. */
void sw_notice_area_show (SwNoticeArea *self, const char *message, const char *undo_action);
/* Whether the notice on show has an Undo button for that action. */
gboolean sw_notice_area_offers (SwNoticeArea *self, const char *undo_action);
void sw_notice_area_dismiss (SwNoticeArea *self);
