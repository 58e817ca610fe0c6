/* One way, with its captions. */
#pragma once

#include "app/model/way-list.h"
#include "app/widgets/picture.h"

#define SW_TYPE_THUMBNAIL (sw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (SwThumbnail, sw_thumbnail, SW, THUMBNAIL, SwPicture)

/* In a strip its height is given and its width follows; in a grid, the other way round.
 * Returns: (transfer floating) */
GtkWidget *sw_thumbnail_new (gboolean in_strip);
/* Copies `way`. Returns: (transfer full): what a screen reader says of it. */
char *sw_thumbnail_show (SwThumbnail *self, const SwWay *way);
