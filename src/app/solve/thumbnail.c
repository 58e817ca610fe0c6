/* A grid view keeps about a hundred thumbnails bound, styled and measured, of which a dozen are in
 * sight. So a thumbnail is one widget, with no labels: its size follows from the font alone, and
 * its captions are laid out only when it is painted. */

#include "app/solve/thumbnail.h"

#include "app/widgets/dot-labels.h"
#include "app/widgets/widget-utils.h"
#include "phrases/phrases.h"

#include <math.h>

enum {
  MIN_PICTURE_HEIGHT = 36,
  MIN_STRIP_WIDTH = 100,
  GRID_WIDTH_PER_COLUMN = 16,
  GRID_BASE_WIDTH = 84,
  /* So that large text widens the thumbnail. */
  MIN_WIDTH_IN_CHARACTERS = 14,
};

typedef enum {
  CAPTION_TITLE,
  CAPTION_START,
  N_CAPTIONS
} Caption;

/* As libadwaita's style classes "heading", "caption" and "dim-label". */
static const struct {
  PangoWeight weight;
  double scale;
  float opacity;
} styles[N_CAPTIONS] = {
  [CAPTION_TITLE] = { PANGO_WEIGHT_BOLD, 1, 1 },
  [CAPTION_START] = { PANGO_WEIGHT_NORMAL, 0.82, 0.7F },
};

struct _SwThumbnail {
  SwPicture parent_instance;

  /* NULL for one that is left out. */
  char *captions[N_CAPTIONS];
  gboolean in_strip;
  guint side;
};

G_DEFINE_FINAL_TYPE (SwThumbnail, sw_thumbnail, SW_TYPE_PICTURE)

/* Returns: (transfer full) */
static PangoLayout *
lay_out (SwThumbnail *self, Caption caption)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->captions[caption]);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (styles[caption].weight));
  pango_attr_list_insert (attributes, pango_attr_scale_new (styles[caption].scale));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

/* The width of an average character, or the height of a line, in the widget's font. */
static double
measure_font (SwThumbnail *self, GtkOrientation orientation)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (self)), NULL, NULL);
  const int size =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? pango_font_metrics_get_approximate_char_width (metrics)
          : pango_font_metrics_get_ascent (metrics) + pango_font_metrics_get_descent (metrics);

  pango_font_metrics_unref (metrics);
  return (double) size / PANGO_SCALE;
}

static int
get_caption_height (SwThumbnail *self, Caption caption)
{
  if (self->in_strip && caption == CAPTION_START)
    return 0;
  return (int) ceil (measure_font (self, GTK_ORIENTATION_VERTICAL) * styles[caption].scale);
}

static int
get_captions_height (SwThumbnail *self)
{
  return get_caption_height (self, CAPTION_TITLE) + get_caption_height (self, CAPTION_START);
}

static void
sw_thumbnail_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  SwThumbnail *self = SW_THUMBNAIL (widget);
  const int width_of_text =
      (int) (measure_font (self, GTK_ORIENTATION_HORIZONTAL) * MIN_WIDTH_IN_CHARACTERS);
  const int least_width = MAX (
      self->in_strip ? MIN_STRIP_WIDTH : GRID_BASE_WIDTH + GRID_WIDTH_PER_COLUMN * (int) self->side,
      width_of_text);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = self->in_strip ? MAX (least_width, for_size * 5 / 6) : least_width;
  } else {
    const int width = MAX (for_size, least_width);
    /* Small grids can spare some height, so that four ways fit a window. */
    const int picture_height = self->in_strip    ? MIN_PICTURE_HEIGHT
                               : self->side <= 3 ? width * 3 / 4
                                                 : width;

    *minimum = picture_height + get_captions_height (self);
  }
  *natural = *minimum;
}

static void
sw_thumbnail_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  sw_picture_set_footer_height (SW_PICTURE (widget), get_captions_height (SW_THUMBNAIL (widget)));
}

/* Centred, and made smaller if it would not fit. */
static void
paint_caption (SwThumbnail *self, GtkSnapshot *snapshot, Caption caption, int top)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const SwColour ink = sw_picture_get_palette ()->ink;
  const GdkRGBA colour = { (float) (ink >> 16) / 255, (float) (ink >> 8 & 0xff) / 255,
                           (float) (ink & 0xff) / 255, styles[caption].opacity };
  g_autoptr (PangoLayout) layout = lay_out (self, caption);
  PangoRectangle box;

  pango_layout_get_pixel_extents (layout, NULL, &box);
  const float scale = MIN ((float) width / (float) MAX (box.width, 1), 1);
  const int left = MAX (width - box.width, 0) / 2 - box.x;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (left, top));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
}

static void
sw_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwThumbnail *self = SW_THUMBNAIL (widget);
  int top = gtk_widget_get_height (widget) - get_captions_height (self);

  GTK_WIDGET_CLASS (sw_thumbnail_parent_class)->snapshot (widget, snapshot);
  for (Caption caption = 0; caption < N_CAPTIONS; caption++) {
    if (self->captions[caption] != NULL)
      paint_caption (self, snapshot, caption, top);
    top += get_caption_height (self, caption);
  }
}

static GtkSizeRequestMode
sw_thumbnail_get_request_mode (GtkWidget *widget)
{
  return SW_THUMBNAIL (widget)->in_strip ? GTK_SIZE_REQUEST_WIDTH_FOR_HEIGHT
                                         : GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_thumbnail_finalize (GObject *object)
{
  for (Caption caption = 0; caption < N_CAPTIONS; caption++)
    g_free (SW_THUMBNAIL (object)->captions[caption]);

  G_OBJECT_CLASS (sw_thumbnail_parent_class)->finalize (object);
}

static void
sw_thumbnail_class_init (SwThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_thumbnail_finalize;
  widget_class->measure = sw_thumbnail_measure;
  widget_class->size_allocate = sw_thumbnail_size_allocate;
  widget_class->snapshot = sw_thumbnail_snapshot;
  widget_class->get_request_mode = sw_thumbnail_get_request_mode;

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sw_thumbnail_init (SwThumbnail *self)
{
}

GtkWidget *
sw_thumbnail_new (gboolean in_strip)
{
  SwThumbnail *self = g_object_new (SW_TYPE_THUMBNAIL, NULL);

  self->in_strip = in_strip;
  return GTK_WIDGET (self);
}

char *
sw_thumbnail_show (SwThumbnail *self, const SwWay *way)
{
  g_return_val_if_fail (SW_IS_THUMBNAIL (self) && way != NULL, NULL);

  const guint side = MAX (way->grid->rows, way->grid->columns);
  g_autofree char *dots = sw_label_pattern (way->grid, &way->scene.pattern);

  if (side != self->side)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->side = side;
  sw_picture_set_scene (SW_PICTURE (self), way->grid, &way->scene);
  for (Caption caption = 0; caption < N_CAPTIONS; caption++)
    g_clear_pointer (&self->captions[caption], g_free);
  self->captions[CAPTION_TITLE] = sw_describe_way (way->position + 1);
  if (!self->in_strip)
    self->captions[CAPTION_START] = sw_describe_start (way->grid, &way->scene.pattern);

  char *label = g_strjoin (sw_label_get_separator (), self->captions[CAPTION_TITLE], dots, NULL);

  sw_widget_set_label (GTK_WIDGET (self), label);
  return label;
}
