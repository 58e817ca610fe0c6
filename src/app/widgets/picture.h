/* A widget that shows a scene, in the desktop's colour scheme and with the user's dot names. */
#pragma once

#include "render/scene.h"

#include <gtk/gtk.h>

#define SW_TYPE_PICTURE (sw_picture_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwPicture, sw_picture, SW, PICTURE, GtkWidget)

struct _SwPictureClass {
  GtkWidgetClass parent_class;

  /* `scene` is a copy, which a subclass may change before it chains up. */
  void (*draw) (SwPicture *self, SwScene *scene, const SwPainter *painter);
};

/* Returns: (transfer floating): a square of at least `size` pixels, with a copy of `scene`. */
GtkWidget *sw_picture_new (const SwGrid *grid, const SwScene *scene, int size);
/* Copies `scene`. */
void sw_picture_set_scene (SwPicture *self, const SwGrid *grid, const SwScene *scene);
/* Returns: (transfer none) */
const SwScene *sw_picture_get_scene (SwPicture *self);
SwGeometry sw_picture_get_geometry (SwPicture *self);
/* For a subclass, while it is allocated: keeps the scene out of the lowest `height` pixels. */
void sw_picture_set_footer_height (SwPicture *self, int height);

/* Returns: (transfer none): the palette of the desktop's colour scheme. */
const SwPalette *sw_picture_get_palette (void);
/* Redraws `widget` whenever that changes. */
void sw_picture_follow_palette (GtkWidget *widget);
