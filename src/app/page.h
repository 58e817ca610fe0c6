/* What the window asks of the page in view. Undo, Redo, Back, Copy, Export and Print go to that
 * page alone, and are disabled while it does not offer them. A page leaves NULL the functions that
 * it never needs.
 *
 * Emits "commands-changed" when get_commands() may have a new result. */
#pragma once

#include "app/files/export-job.h"

#include <gtk/gtk.h>

typedef enum {
  SW_PAGE_UNDO = 1 << 0,
  SW_PAGE_REDO = 1 << 1,
  SW_PAGE_COPY_TEXT = 1 << 2,
  SW_PAGE_COPY_SHAPE = 1 << 3,
  SW_PAGE_COPY_IMAGE = 1 << 4,
  /* And Print, which takes the first picture on offer, or the preferred one. */
  SW_PAGE_EXPORT = 1 << 5,
  SW_PAGE_BACK = 1 << 6,
} SwPageCommands;

#define SW_TYPE_PAGE (sw_page_get_type ())
G_DECLARE_INTERFACE (SwPage, sw_page, SW, PAGE, GtkWidget)

struct _SwPageInterface {
  GTypeInterface parent_interface;

  /* What the page can do at this moment. A command's functions are called only while it is set. */
  SwPageCommands (*get_commands) (SwPage *self);

  /* The header bar shows Undo and Redo on the pages that have these. */
  void (*undo) (SwPage *self);
  void (*redo) (SwPage *self);
  /* Leaves a view within the page. The header bar shows Back while this is on offer. */
  void (*go_back) (SwPage *self);

  /* Sets `notice` (transfer none) to what the user is then told, such as "Pattern copied".
   * Returns: (transfer full): the text for the clipboard. */
  char *(*copy_text) (SwPage *self, const char **notice);
  /* Returns: (transfer full): the shape on the board, as text. */
  char *(*copy_shape) (SwPage *self);
  /* Returns: (transfer full): a job that makes a PNG. */
  SwExportJob *(*copy_image) (SwPage *self);

  /* Fills in `offer`, which starts zeroed, with at least one subject. */
  void (*offer_exports) (SwPage *self, SwExportOffer *offer);
  /* `choice` names a subject that is on offer. Returns: (transfer full) */
  SwExportJob *(*make_export) (SwPage *self, const SwExportChoice *choice);

  /* Optional. Receives what is opened, dropped or pasted while the page is in view, unless that is
   * a saved file. Without this function, the text is read as a shape for Solve.
   * `name` (nullable) is its file's, for display. */
  void (*take_text) (SwPage *self, GBytes *text, const char *name);
};

/* For a page to call on itself. */
void sw_page_commands_changed (SwPage *self);
