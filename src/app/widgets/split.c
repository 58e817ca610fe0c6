#include "app/widgets/split.h"

#include "app/widgets/widget-utils.h"

enum {
  /* About what the tools under a board take. */
  TOOLS_HEIGHT = 56,
};

static const double PORTRAIT_BOARD_SHARE = 0.56;

struct _SwSplit {
  GtkWidget parent_instance;
  SwForm form;
};

G_DEFINE_FINAL_TYPE (SwSplit, sw_split, GTK_TYPE_WIDGET)

static int
get_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
sw_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  const gboolean along =
      (SW_SPLIT (widget)->form == SW_FORM_PORTRAIT) == (orientation == GTK_ORIENTATION_VERTICAL);
  const int board =
      get_minimum (gtk_widget_get_first_child (widget), orientation, along ? for_size : -1);
  const int answer =
      get_minimum (gtk_widget_get_last_child (widget), orientation, along ? for_size : -1);

  *minimum = *natural = along ? board + answer : MAX (board, answer);
}

/* The board gets `wanted` unless either child cannot then fit. */
static int
share_out (GtkWidget *widget, GtkOrientation orientation, int for_size, int total, int wanted)
{
  const int most = total - get_minimum (gtk_widget_get_last_child (widget), orientation, for_size);
  const int least = get_minimum (gtk_widget_get_first_child (widget), orientation, for_size);

  return MAX (MIN (wanted, most), least);
}

static void
sw_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation board = { 0, 0, width, height };
  GtkAllocation answer = board;

  if (SW_SPLIT (widget)->form == SW_FORM_PORTRAIT) {
    board.height = share_out (widget, GTK_ORIENTATION_VERTICAL, width, height,
                              MIN ((int) (height * PORTRAIT_BOARD_SHARE), width + TOOLS_HEIGHT));
    answer.y = board.height;
    answer.height = height - board.height;
  } else {
    board.width =
        share_out (widget, GTK_ORIENTATION_HORIZONTAL, -1, width, MIN (width / 2, height));
    answer.width = width - board.width;
    if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
      board.x = answer.width;
    else
      answer.x = board.width;
  }

  sw_widget_place (gtk_widget_get_first_child (widget), board);
  sw_widget_place (gtk_widget_get_last_child (widget), answer);
}

static GtkSizeRequestMode
sw_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sw_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SW_SPLIT (object)->form = g_value_get_enum (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
sw_split_dispose (GObject *object)
{
  sw_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (sw_split_parent_class)->dispose (object);
}

static void
sw_split_class_init (SwSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_split_dispose;
  G_OBJECT_CLASS (klass)->set_property = sw_split_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_enum ("form", NULL, NULL, SW_TYPE_FORM, SW_FORM_WIDE, G_PARAM_WRITABLE));
  widget_class->measure = sw_split_measure;
  widget_class->size_allocate = sw_split_size_allocate;
  widget_class->get_request_mode = sw_split_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "split");
}

static void
sw_split_init (SwSplit *self)
{
}
