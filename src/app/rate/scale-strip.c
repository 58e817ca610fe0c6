#include "app/rate/scale-strip.h"

#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "phrases/rating-phrases.h"
#include "render/scale.h"

#include <math.h>

enum {
  MIN_WIDTH = 200,
};

struct _SwScaleStrip {
  GtkWidget parent_instance;

  SwCount n_tries;
  /* NULL for a bar. */
  GStrv captions;
};

G_DEFINE_FINAL_TYPE (SwScaleStrip, sw_scale_strip, GTK_TYPE_WIDGET)

static SwScale
get_scale (SwScaleStrip *self, int width)
{
  SwScale scale = { .width = width, .palette = sw_picture_get_palette () };

  for (SwVerdict verdict = 0; verdict < SW_VERDICT_HARD_TO_GUESS; verdict++) {
    scale.limits[verdict] = sw_verdict_get_most_tries (verdict);
    scale.captions[verdict] = self->captions != NULL ? self->captions[verdict] : NULL;
  }
  return scale;
}

/* The scale runs from left to right in every language. Returns: (transfer full) */
static PangoLayout *
create_layout (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_create_pango_context (widget);

  pango_context_set_base_dir (context, PANGO_DIRECTION_LTR);
  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  return layout;
}

static void
sw_scale_strip_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  SwScaleStrip *self = SW_SCALE_STRIP (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = MIN_WIDTH;
  } else if (self->captions == NULL) {
    *minimum = *natural = SW_SCALE_BAR_HEIGHT;
  } else {
    const SwScale scale = get_scale (self, for_size >= 0 ? for_size : G_MAXINT16);
    g_autoptr (PangoLayout) layout = create_layout (widget);

    *minimum = *natural = (int) ceil (sw_scale_measure_key (&scale, layout));
  }
}

static GtkSizeRequestMode
sw_scale_strip_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_scale_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwScaleStrip *self = SW_SCALE_STRIP (widget);
  const SwScale scale = get_scale (self, gtk_widget_get_width (widget));
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, scale.width, gtk_widget_get_height (widget)));

  if (self->captions == NULL) {
    sw_scale_draw_bar (&scale, cr, &self->n_tries);
  } else {
    g_autoptr (PangoLayout) layout = create_layout (widget);

    sw_scale_draw_key (&scale, cr, layout);
  }
  cairo_destroy (cr);
}

static void
sw_scale_strip_finalize (GObject *object)
{
  g_strfreev (SW_SCALE_STRIP (object)->captions);

  G_OBJECT_CLASS (sw_scale_strip_parent_class)->finalize (object);
}

static void
sw_scale_strip_class_init (SwScaleStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_scale_strip_finalize;
  widget_class->measure = sw_scale_strip_measure;
  widget_class->get_request_mode = sw_scale_strip_get_request_mode;
  widget_class->snapshot = sw_scale_strip_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sw_scale_strip_init (SwScaleStrip *self)
{
  sw_picture_follow_palette (GTK_WIDGET (self));
}

GtkWidget *
sw_scale_strip_new_bar (const SwCount *n_tries)
{
  SwScaleStrip *self = g_object_new (SW_TYPE_SCALE_STRIP, NULL);

  self->n_tries = *n_tries;
  return GTK_WIDGET (self);
}

GtkWidget *
sw_scale_strip_new_key (void)
{
  SwScaleStrip *self =
      g_object_new (SW_TYPE_SCALE_STRIP, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  self->captions = g_new0 (char *, SW_SCALE_N_LIMITS + 1);
  for (SwVerdict verdict = 0; verdict < SW_VERDICT_HARD_TO_GUESS; verdict++)
    self->captions[verdict] = sw_describe_most_tries (verdict);

  g_autofree char *label = g_strjoinv ("\n", self->captions);

  sw_widget_set_label (GTK_WIDGET (self), label);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  return GTK_WIDGET (self);
}
