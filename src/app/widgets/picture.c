#include "app/widgets/picture.h"

#include "app/model/preferences.h"
#include "app/model/signals.h"

#include <adwaita.h>

/* In pixels. Any closer, and names would collide with the numbers of a pattern. */
static const double MIN_SPACING_FOR_NAMES = 44;
static const int MAX_SMALL_AREA = 300 * 300;

typedef struct {
  const SwGrid *grid;
  SwScene scene;
  int footer_height;
} SwPicturePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SwPicture, sw_picture, GTK_TYPE_WIDGET)

static int
get_scene_height (SwPicture *self)
{
  const SwPicturePrivate *priv = sw_picture_get_instance_private (self);

  return MAX (gtk_widget_get_height (GTK_WIDGET (self)) - priv->footer_height, 0);
}

static void
draw_scene (SwPicture *self, SwScene *scene, const SwPainter *painter)
{
  sw_scene_draw (scene, painter);
}

static void
paint (SwPicture *self, cairo_t *cr)
{
  const SwPainter painter = { cr, sw_picture_get_geometry (self), sw_picture_get_palette () };
  SwScene scene = *sw_picture_get_scene (self);

  if (!scene.show_names && painter.geometry.spacing >= MIN_SPACING_FOR_NAMES)
    scene.show_names = sw_preferences_get_naming (painter.geometry.grid, &scene.naming);
  SW_PICTURE_GET_CLASS (self)->draw (self, &scene, &painter);
}

static void
paint_as_pixels (SwPicture *self, cairo_t *cr, int width, int height)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *pixels =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (pixels, scale, scale);

  cairo_t *pixels_cr = cairo_create (pixels);

  paint (self, pixels_cr);
  cairo_destroy (pixels_cr);
  cairo_set_source_surface (cr, pixels, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (pixels);
}

/* GTK's other renderers keep a drawing as a texture, but its cairo renderer makes every stroke
 * again in each frame of a scroll. A small picture is therefore given to that one as pixels. */
static void
sw_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwPicture *self = SW_PICTURE (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = get_scene_height (self);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  if (width * height <= MAX_SMALL_AREA &&
      GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    paint_as_pixels (self, cr, width, height);
  else
    paint (self, cr);
  cairo_destroy (cr);

  GTK_WIDGET_CLASS (sw_picture_parent_class)->snapshot (widget, snapshot);
}

static void
sw_picture_class_init (SwPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->draw = draw_scene;
  widget_class->snapshot = sw_picture_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sw_picture_init (SwPicture *self)
{
  SwPicturePrivate *priv = sw_picture_get_instance_private (self);

  priv->grid = sw_grid_get_default ();
  sw_picture_follow_palette (GTK_WIDGET (self));
  sw_signal_follow (sw_preferences_get (), "changed::dot-naming", gtk_widget_queue_draw, self);
}

GtkWidget *
sw_picture_new (const SwGrid *grid, const SwScene *scene, int size)
{
  SwPicture *self =
      g_object_new (SW_TYPE_PICTURE, "width-request", size, "height-request", size, NULL);

  sw_picture_set_scene (self, grid, scene);
  return GTK_WIDGET (self);
}

void
sw_picture_set_scene (SwPicture *self, const SwGrid *grid, const SwScene *scene)
{
  g_return_if_fail (SW_IS_PICTURE (self) && grid != NULL && scene != NULL);

  SwPicturePrivate *priv = sw_picture_get_instance_private (self);

  priv->grid = grid;
  priv->scene = *scene;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const SwScene *
sw_picture_get_scene (SwPicture *self)
{
  g_return_val_if_fail (SW_IS_PICTURE (self), NULL);

  const SwPicturePrivate *priv = sw_picture_get_instance_private (self);

  return &priv->scene;
}

SwGeometry
sw_picture_get_geometry (SwPicture *self)
{
  g_return_val_if_fail (SW_IS_PICTURE (self), (SwGeometry){ 0 });

  const SwPicturePrivate *priv = sw_picture_get_instance_private (self);

  return sw_geometry_fit (priv->grid, gtk_widget_get_width (GTK_WIDGET (self)),
                          get_scene_height (self));
}

void
sw_picture_set_footer_height (SwPicture *self, int height)
{
  g_return_if_fail (SW_IS_PICTURE (self) && height >= 0);

  SwPicturePrivate *priv = sw_picture_get_instance_private (self);

  priv->footer_height = height;
}

const SwPalette *
sw_picture_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return sw_palette_get (adw_style_manager_get_dark (style),
                         adw_style_manager_get_high_contrast (style));
}

void
sw_picture_follow_palette (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  sw_signal_follow (style, "notify::dark", gtk_widget_queue_draw, widget);
  sw_signal_follow (style, "notify::high-contrast", gtk_widget_queue_draw, widget);
}
