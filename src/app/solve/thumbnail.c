#include "app/solve/thumbnail.h"

#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "phrases/next-tries.h"
#include "phrases/phrases.h"

#include <glib/gi18n.h>

enum {
  MIN_PICTURE_HEIGHT = 36,
  MIN_STRIP_WIDTH = 100,
  GRID_WIDTH_PER_COLUMN = 16,
  GRID_BASE_WIDTH = 84,
};

struct _SwThumbnail {
  GtkWidget parent_instance;

  SwPicture *picture;
  GtkWidget *captions;
  GtkLabel *title;
  GtkLabel *start;
  GtkLabel *wait;

  gboolean in_strip;
  guint side;
  guint position;
};

G_DEFINE_FINAL_TYPE (SwThumbnail, sw_thumbnail, GTK_TYPE_WIDGET)

static int
measure_captions (SwThumbnail *self, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (self->captions, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
sw_thumbnail_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  SwThumbnail *self = SW_THUMBNAIL (widget);
  const int least_width = MAX (
      self->in_strip ? MIN_STRIP_WIDTH : GRID_BASE_WIDTH + GRID_WIDTH_PER_COLUMN * (int) self->side,
      measure_captions (self, GTK_ORIENTATION_HORIZONTAL, -1));

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = self->in_strip ? MAX (least_width, for_size * 5 / 6) : least_width;
  } else {
    const int width = MAX (for_size, least_width);
    /* Small grids can spare some height, so that four ways fit a window. */
    const int picture_height = self->in_strip    ? MIN_PICTURE_HEIGHT
                               : self->side <= 3 ? width * 3 / 4
                                                 : width;

    *minimum = picture_height + measure_captions (self, GTK_ORIENTATION_VERTICAL, width);
  }
  *natural = *minimum;
}

static void
sw_thumbnail_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwThumbnail *self = SW_THUMBNAIL (widget);
  const int picture_height =
      MAX (height - measure_captions (self, GTK_ORIENTATION_VERTICAL, width), 0);

  sw_widget_place (GTK_WIDGET (self->picture), (GtkAllocation){ 0, 0, width, picture_height });
  sw_widget_place (self->captions, (GtkAllocation){ 0, picture_height, width, 0 });
}

static GtkSizeRequestMode
sw_thumbnail_get_request_mode (GtkWidget *widget)
{
  return SW_THUMBNAIL (widget)->in_strip ? GTK_SIZE_REQUEST_WIDTH_FOR_HEIGHT
                                         : GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_thumbnail_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_THUMBNAIL);

  G_OBJECT_CLASS (sw_thumbnail_parent_class)->dispose (object);
}

static void
sw_thumbnail_class_init (SwThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_thumbnail_dispose;
  widget_class->measure = sw_thumbnail_measure;
  widget_class->size_allocate = sw_thumbnail_size_allocate;
  widget_class->get_request_mode = sw_thumbnail_get_request_mode;

  g_type_ensure (SW_TYPE_PICTURE);
  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  sw_template_set (widget_class, "thumbnail");
  gtk_widget_class_bind_template_child (widget_class, SwThumbnail, picture);
  gtk_widget_class_bind_template_child (widget_class, SwThumbnail, captions);
  gtk_widget_class_bind_template_child (widget_class, SwThumbnail, title);
  gtk_widget_class_bind_template_child (widget_class, SwThumbnail, start);
  gtk_widget_class_bind_template_child (widget_class, SwThumbnail, wait);
}

static void
sw_thumbnail_init (SwThumbnail *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
    return g_strdup_printf (_ ("Tried %u"), way->position + 1);
  return sw_describe_way (way->position + 1);
}

char *
sw_thumbnail_show (SwThumbnail *self, const SwWay *way, const SwQuery *query)
{
  g_autofree char *title = sw_way_get_title (way);
  g_autofree char *start = sw_describe_start (way->grid, &way->scene.pattern);
  g_autofree char *wait =
      way->kind != SW_WAY_TRIED ? sw_next_try_caption (query, way->position) : NULL;
  g_autofree char *dots = sw_label_pattern (way->grid, &way->scene.pattern);
  char *label = g_strjoin (". ", title, dots, wait, NULL);

  self->position = way->position;
  self->side = MAX (way->grid->rows, way->grid->columns);
  sw_picture_set_scene (self->picture, way->grid, &way->scene);
  /* Only these titles are long, and a label that wraps is laid out again for every width. */
  gtk_label_set_wrap (self->title, way->kind == SW_WAY_SIMILAR);
  gtk_label_set_label (self->title, title);
  sw_label_show_text (self->start, self->in_strip ? NULL : start);
  sw_label_show_text (self->wait, wait);
  sw_widget_set_label (GTK_WIDGET (self), label);

  return label;
}

guint
sw_thumbnail_get_position (SwThumbnail *self)
{
  return self->position;
}
