/* A picture that can be drawn on, by pointer, finger or keys. It keeps nothing that is drawn:
 *
 * "edited" (const SwEdit *) asks its owner to apply an edit, and to show the new scene.
 * "dismissed" is emitted instead while it is covered. */
#pragma once

#include "app/model/stroke.h"
#include "app/widgets/picture.h"

#define SW_TYPE_BOARD (sw_board_get_type ())
G_DECLARE_FINAL_TYPE (SwBoard, sw_board, SW, BOARD, SwPicture)

/* Copies `scene`. Patterns drawn on it follow `rules`. */
void sw_board_show (SwBoard *self, const SwGrid *grid, SwRules rules, const SwScene *scene);
void sw_board_set_tool (SwBoard *self, SwTool tool);
/* While something else lies on the board, a press only asks for that to go. */
void sw_board_set_covered (SwBoard *self, gboolean covered);
/* Drops a stroke or chain in progress. Returns whether there was one. */
gboolean sw_board_cancel (SwBoard *self);
