/* The thumbnails of the list on show. Selecting one chooses it. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/adaptive.h"

#define SW_TYPE_GALLERY (sw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (SwGallery, sw_gallery, SW, GALLERY, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_gallery_attach (SwGallery *self, SwWorkspace *workspace);
void sw_gallery_set_form (SwGallery *self, SwForm form);
