/* Pictures on white, for files and paper: one scene alone, or a sheet of captioned scenes. */
#pragma once

#include "render/picture-file.h"
#include "render/scene.h"

enum {
  SW_MAX_SHEET_CELLS = 1000,
};

/* All strings are plain text, and are copied. */
typedef struct SwSheet SwSheet;

/* `head` stands at the top, beside the title and the details. With a NULL title it is the whole
 * picture, and takes no cells. With a title, `head` may be NULL. Returns: (transfer full) */
SwSheet *sw_sheet_new (const SwGrid *grid, const SwScene *head, const char *title,
                       const char *details);
void sw_sheet_free (SwSheet *sheet);

/* Gives each caption a box to tick in every format, and not only in a PDF. */
void sw_sheet_add_tick_boxes (SwSheet *sheet);
/* The next cell starts a new row, under this heading. */
void sw_sheet_add_heading (SwSheet *sheet, const char *heading);
/* At most SW_MAX_SHEET_CELLS times. */
void sw_sheet_add_cell (SwSheet *sheet, const SwScene *scene, const char *caption,
                        const char *detail);

/* A PDF is cut into A4 pages, with a box to tick beside each caption. Blocks, on any thread, and
 * leaves `stream` open. */
gboolean sw_sheet_write (const SwSheet *sheet, SwPictureFormat format, GOutputStream *stream,
                         const SwMonitor *monitor, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSheet, sw_sheet_free)
