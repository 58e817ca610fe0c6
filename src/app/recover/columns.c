#include "app/recover/columns.h"

#include "app/recover/press-guard.h"
#include "app/widgets/board.h"
#include "app/widgets/scroll-bin.h"
#include "app/widgets/widget-utils.h"

enum {
  /* In pixels, for each row of dots: room for a finger. */
  MIN_ROW_HEIGHT = 40,
};

/* It leaves room for the whole of a card on a phone. */
static const double PICTURE_SHARE = 0.46;
static const double MAX_PICTURE_SHARE = 0.75;

typedef enum {
  PROP_CARD = 1,
  PROP_SIDE,
  PROP_PICTURE,
} Property;

struct _SwColumns {
  SwRecoverView parent_instance;

  SwScrollBin *scroller;
  GtkBox *box;
  AdwBin *card_slot;
  SwScrollBin *side_scroller;
  GtkWidget *picture;
};

G_DEFINE_FINAL_TYPE (SwColumns, sw_columns, SW_TYPE_RECOVER_VIEW)

static gboolean
is_small (SwColumns *self)
{
  return sw_recover_view_get_form (self) >= SW_FORM_SHORT;
}

static void
sw_columns_refresh (SwRecoverView *view)
{
  SwColumns *self = SW_COLUMNS (view);
  const gboolean is_portrait = sw_recover_view_get_form (self) == SW_FORM_PORTRAIT;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->box), is_portrait
                                                                  ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_set_homogeneous (self->box, !is_portrait);
  gtk_widget_set_valign (GTK_WIDGET (self->card_slot),
                         is_small (self) ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->card_slot), !is_small (self));
  sw_scroll_bin_set_scrolls (self->scroller, is_small (self));
  sw_scroll_bin_set_scrolls (self->side_scroller, !is_small (self));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwColumns *self = SW_COLUMNS (widget);
  const int least = MIN_ROW_HEIGHT * (int) sw_recover_view_get_query (self)->grid->rows;
  const int share = MIN (width, (int) (height * PICTURE_SHARE));
  const int most = (int) (height * MAX_PICTURE_SHARE);

  gtk_widget_set_size_request (self->picture, -1,
                               is_small (self) ? MIN (MAX (share, least), most) : -1);
  sw_widget_place (GTK_WIDGET (self->scroller), (GtkAllocation){ 0, 0, width, height });
}

/* A scrolled window steals any finger that moves, so it is told to let go of one that lands on a
 * board. This sees the touch before it does. */
static gboolean
on_event (SwColumns *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN)
    sw_scroll_bin_set_follows_finger (self->scroller, !SW_IS_BOARD (sw_event_pick (event)));
  return GDK_EVENT_PROPAGATE;
}

static void
sw_columns_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwColumns *self = SW_COLUMNS (object);

  if (id == PROP_CARD)
    adw_bin_set_child (self->card_slot, g_value_get_object (value));
  else if (id == PROP_SIDE)
    g_object_set_property (G_OBJECT (self->side_scroller), "content", value);
  else
    self->picture = g_value_get_object (value);
}

static void
sw_columns_class_init (SwColumnsClass *klass)
{
  static const char *const names[] = { "card", "side", "picture" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_RECOVER_VIEW_CLASS (klass)->refresh = sw_columns_refresh;
  G_OBJECT_CLASS (klass)->set_property = sw_columns_set_property;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_object_class_install_property (
        G_OBJECT_CLASS (klass), PROP_CARD + i,
        g_param_spec_object (names[i], NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));

  g_type_ensure (SW_TYPE_SCROLL_BIN);
  sw_template_set (widget_class, "columns");
  gtk_widget_class_bind_template_child (widget_class, SwColumns, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwColumns, box);
  gtk_widget_class_bind_template_child (widget_class, SwColumns, card_slot);
  gtk_widget_class_bind_template_child (widget_class, SwColumns, side_scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
}

static void
sw_columns_init (SwColumns *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}

void
sw_columns_scroll_to_top (SwColumns *self)
{
  sw_scroll_bin_scroll_to_top (self->scroller);
  sw_scroll_bin_scroll_to_top (self->side_scroller);
}
