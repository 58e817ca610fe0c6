/* The base of the Recover page and of its parts. A part finds the search through the page, and
 * keeps up with it in refresh(), which is called whenever the part comes into view and, while it is
 * there, soon after any change. That is never inside a click, so it may destroy buttons.
 *
 * `view` is an instance of any subclass. */
#pragma once

#include "app/model/recovery.h"
#include "app/widgets/adaptive.h"
#include "app/widgets/width-first-bin.h"

#define SW_TYPE_RECOVER_VIEW (sw_recover_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwRecoverView, sw_recover_view, SW, RECOVER_VIEW, SwWidthFirstBin)

struct _SwRecoverViewClass {
  SwWidthFirstBinClass parent_class;

  void (*refresh) (SwRecoverView *self);
};

/* For the page, once. The window binds its "form". */
void sw_recover_view_follow (gpointer view, SwDocument *search);
SwForm sw_recover_view_get_form (gpointer view);
/* These return (transfer none). */
SwRecovery *sw_recover_view_get_recovery (gpointer view);
#define sw_recover_view_get_document(view)                                                         \
  sw_recovery_get_document (sw_recover_view_get_recovery (view))
#define sw_recover_view_get_work(view) sw_document_get_work (sw_recover_view_get_document (view))
#define sw_recover_view_get_query(view) sw_document_get_query (sw_recover_view_get_document (view))

/* Returns a copy of the work, to edit. It needs sw_work_clear(). */
SwWork sw_recover_view_copy_work (gpointer view);
/* Adds a drawing to `memory`, or else gives notice that there is no room for it. */
gboolean sw_recover_view_add_drawing (gpointer view, SwMemory *memory, SwDrawingKind kind,
                                      const SwPattern *pattern);
