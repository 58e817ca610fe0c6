/* The thumbnails of the list on show. Selecting one chooses it. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_GALLERY (sw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (SwGallery, sw_gallery, SW, GALLERY, SwPane)
