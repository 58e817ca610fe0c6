/* A grid view keeps about a hundred thumbnails bound, styled and measured, of which a dozen are in
 * sight. So a thumbnail is one widget, with no labels: its size follows from the font alone, and
 * its captions are laid out only when it is painted. */

#include "app/solve/thumbnail.h"

#include "app/widgets/dot-labels.h"
#include "phrases/next-tries.h"
#include "phrases/phrases.h"

#include <glib/gi18n.h>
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
  CAPTION_WAIT,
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
  [CAPTION_WAIT] = { PANGO_WEIGHT_NORMAL, 0.82, 1 },
};

struct _SwThumbnail {
  SwPicture parent_instance;

  /* NULL for one that is left out. */
  char *captions[N_CAPTIONS];
  /* Only similar shapes have long titles. */
  gboolean title_wraps;
  gboolean in_strip;
  guint side;
  guint position;
};

G_DEFINE_FINAL_TYPE (SwThumbnail, sw_thumbnail, SW_TYPE_PICTURE)

static gboolean
wraps (SwThumbnail *self, Caption caption)
{
  return caption == CAPTION_TITLE && self->title_wraps;
}

/* Returns: (transfer full) */
static PangoLayout *
lay_out (SwThumbnail *self, Caption caption, int width)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->captions[caption]);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (styles[caption].weight));
  pango_attr_list_insert (attributes, pango_attr_scale_new (styles[caption].scale));
  pango_layout_set_attributes (layout, attributes);
  if (wraps (self, caption)) {
    pango_layout_set_width (layout, width * PANGO_SCALE);
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  }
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
get_caption_height (SwThumbnail *self, Caption caption, int width)
{
  int height = 0;

  if (wraps (self, caption)) {
    g_autoptr (PangoLayout) layout = lay_out (self, caption, width);

    pango_layout_get_pixel_size (layout, NULL, &height);
  } else if (self->captions[caption] != NULL) {
    height = (int) ceil (measure_font (self, GTK_ORIENTATION_VERTICAL) * styles[caption].scale);
  }
  return height;
}

static int
get_captions_height (SwThumbnail *self, int width)
{
  int height = 0;

  for (Caption caption = 0; caption < N_CAPTIONS; caption++)
    height += get_caption_height (self, caption, width);
  return height;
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

    *minimum = picture_height + get_captions_height (self, width);
  }
  *natural = *minimum;
}

static void
sw_thumbnail_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  sw_picture_set_footer_height (SW_PICTURE (widget),
                                get_captions_height (SW_THUMBNAIL (widget), width));
}

/* Centred, and made smaller if it would not fit. */
static void
paint_caption (SwThumbnail *self, GtkSnapshot *snapshot, Caption caption, int top)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const SwColour ink = sw_picture_get_palette ()->ink;
  const GdkRGBA colour = { (float) (ink >> 16) / 255, (float) (ink >> 8 & 0xff) / 255,
                           (float) (ink & 0xff) / 255, styles[caption].opacity };
  g_autoptr (PangoLayout) layout = lay_out (self, caption, width);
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
  const int width = gtk_widget_get_width (widget);
  int top = gtk_widget_get_height (widget) - get_captions_height (self, width);

  GTK_WIDGET_CLASS (sw_thumbnail_parent_class)->snapshot (widget, snapshot);
  for (Caption caption = 0; caption < N_CAPTIONS; caption++) {
    if (self->captions[caption] != NULL)
      paint_caption (self, snapshot, caption, top);
    top += get_caption_height (self, caption, width);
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
sw_way_get_title (const SwWay *way)
{
  if (way->kind == SW_WAY_SIMILAR)
    return g_strdup (sw_describe_change (&way->change));
  if (way->kind == SW_WAY_TRIED)
    /* Translators: the title of the first, second… pattern that was tried. */
    /* Translators: “Tried 3” is the third pattern that was tried, not a count. */
    return g_strdup_printf (_ ("Tried %u"), way->position + 1);
  return sw_describe_way (way->position + 1);
}

/* Takes `text` (transfer full) (nullable). */
static void
set_caption (SwThumbnail *self, Caption caption, char *text)
{
  if ((text == NULL) != (self->captions[caption] == NULL))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  g_free (self->captions[caption]);
  self->captions[caption] = text;
}

char *
sw_thumbnail_show (SwThumbnail *self, const SwWay *way, const SwQuery *query)
{
  const guint side = MAX (way->grid->rows, way->grid->columns);
  g_autofree char *dots = sw_label_pattern (way->grid, &way->scene.pattern);

  if (side != self->side || self->title_wraps || way->kind == SW_WAY_SIMILAR)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->side = side;
  self->title_wraps = way->kind == SW_WAY_SIMILAR;
  self->position = way->position;
  sw_picture_set_scene (SW_PICTURE (self), way->grid, &way->scene);
  set_caption (self, CAPTION_TITLE, sw_way_get_title (way));
  set_caption (self, CAPTION_START,
               self->in_strip ? NULL : sw_describe_start (way->grid, &way->scene.pattern));
  set_caption (self, CAPTION_WAIT,
               way->kind != SW_WAY_TRIED ? sw_next_try_caption (query, way->position) : NULL);

  char *label = g_strjoin (sw_label_get_separator (), self->captions[CAPTION_TITLE], dots,
                           self->captions[CAPTION_WAIT], NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->in_strip ? "" : self->captions[CAPTION_START], -1);
  return label;
}

guint
sw_thumbnail_get_position (SwThumbnail *self)
{
  return self->position;
}
