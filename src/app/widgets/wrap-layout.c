#include "app/widgets/wrap-layout.h"

#include "app/widgets/widget-utils.h"

/* Returns the room taken within `width`; places the children too, if asked. */
static GtkRequisition
flow (GtkWidget *widget, int width, gboolean place)
{
  const gboolean right_to_left = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkRequisition taken = { 0, 0 };
  GtkAllocation box = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkRequisition size;

    if (!gtk_widget_should_layout (child))
      continue;

    gtk_widget_get_preferred_size (child, NULL, &size);
    box.x += box.width;
    if (box.x > 0 && box.x + size.width > width)
      box = (GtkAllocation){ .y = taken.height };
    box.width = MIN (size.width, width);
    box.height = size.height;
    taken.width = MAX (taken.width, box.x + box.width);
    taken.height = MAX (taken.height, box.y + box.height);

    if (place)
      sw_widget_place (child, (GtkAllocation){ right_to_left ? width - box.x - box.width : box.x,
                                               box.y, box.width, box.height });
  }

  return taken;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = 0;
    *natural = flow (widget, G_MAXSHORT, FALSE).width;
  } else {
    *minimum = *natural = flow (widget, for_size < 0 ? G_MAXSHORT : for_size, FALSE).height;
  }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  flow (widget, width, TRUE);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkLayoutManager *
sw_wrap_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
