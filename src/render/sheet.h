/* Pictures on white, for files and paper: one scene alone, or a sheet of captioned scenes. */
#pragma once

#include "render/picture-file.h"
#include "render/scene.h"

enum {
  SW_MAX_SHEET_CELLS = 1000,
};

/* What a cell has for a pen. */
typedef enum {
  SW_TICK_BOX_ON_PAPER,
  /* In every format, with a line at the foot to write on. */
  SW_TICK_BOX_AND_LINE,
  SW_NO_TICK_BOX,
} SwCellForm;

/* All strings are plain text, and are copied. */
typedef struct SwSheet SwSheet;

/* `head` stands at the top, beside the title and the details. With a NULL title it is the whole
 * picture, and takes no cells. With a title, `head` may be NULL. Returns: (transfer full) */
SwSheet *sw_sheet_new (const SwGrid *grid, const SwScene *head, const char *title,
                       const char *details);
void sw_sheet_free (SwSheet *sheet);

/* The cells added from now on have this. A sheet starts with SW_TICK_BOX_ON_PAPER. */
void sw_sheet_set_cell_form (SwSheet *sheet, SwCellForm form);
/* The next cell starts a new row, under this heading. */
void sw_sheet_add_heading (SwSheet *sheet, const char *heading);
/* At most SW_MAX_SHEET_CELLS times. */
void sw_sheet_add_cell (SwSheet *sheet, const SwScene *scene, const char *caption,
                        const char *detail);

/* A PDF is cut into A4 pages. Blocks, on any thread.
 * Returns: (transfer full): the contents of the file, or NULL when cancelled. */
GBytes *sw_sheet_to_bytes (const SwSheet *sheet, SwPictureFormat format, const SwMonitor *monitor,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSheet, sw_sheet_free)
