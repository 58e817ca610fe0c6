#include "app/widgets/width-first-bin.h"

G_DEFINE_TYPE (SwWidthFirstBin, sw_width_first_bin, ADW_TYPE_BIN)

/* Not the child's: GTK 4.8 can go on believing what it was told while the child was empty. */
static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  *minimum = *natural = 0;
  if (child == NULL)
    return;

  gtk_widget_measure (child, orientation, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1,
                      minimum, natural, NULL, NULL);
  /* Given no width, GTK wants the least height at any, and some content grows with its width. */
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size < 0 &&
      gtk_widget_get_request_mode (child) == GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH)
    *minimum = 0;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child != NULL && gtk_widget_should_layout (child))
    gtk_widget_allocate (child, width, height, -1, NULL);
}

static void
sw_width_first_bin_class_init (SwWidthFirstBinClass *klass)
{
}

static void
sw_width_first_bin_init (SwWidthFirstBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
