/* The window's one place for notices: a bar under the header, which takes room of its own and so
 * hides nothing. A notice stays until it is closed or replaced, or the work or the page changes. No
 * timer takes it away, since that would move the page under the user's hand.
 *
 * AdwToast lies over the pages' buttons, and AdwBanner needs libadwaita 1.3. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_NOTICE_AREA (sw_notice_area_get_type ())
G_DECLARE_FINAL_TYPE (SwNoticeArea, sw_notice_area, SW, NOTICE_AREA, AdwBin)

void sw_notice_area_dismiss (SwNoticeArea *self);

/* Shows `message`, which is plain text, in the window of `source`, and has a screen reader say it.
 * Call it after the edit that it is about. */
void sw_give_notice (GtkWidget *source, const char *message);
/* For a page that now shows something else, though no document has changed. */
void sw_withdraw_notice (GtkWidget *source);
/* As sw_give_notice(), with a button that activates `action`, such as "win.undo" or
 * "recover.show::log", on `source`. Its label may have a mnemonic. */
void sw_give_notice_with_button (GtkWidget *source, const char *message, const char *label,
                                 const char *action);
