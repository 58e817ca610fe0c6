#include "app/widgets/adaptive.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"

enum {
  SIDE_BY_SIDE_MIN_WIDTH = 620,
  WIDE_MIN_WIDTH = 860,
  ROOMY_MIN_WIDTH = 1500,
  SHORT_MAX_HEIGHT = 440,
};

struct _SwAdaptive {
  AdwBin parent_instance;
  SwForm form;
};

G_DEFINE_FINAL_TYPE (SwAdaptive, sw_adaptive, ADW_TYPE_BIN)

G_DEFINE_ENUM_TYPE (SwForm, sw_form, G_DEFINE_ENUM_VALUE (SW_FORM_WIDE, "wide"),
                    G_DEFINE_ENUM_VALUE (SW_FORM_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (SW_FORM_SHORT, "short"),
                    G_DEFINE_ENUM_VALUE (SW_FORM_PORTRAIT, "portrait"))

static SwForm
choose_form (int width, int height)
{
  if (width < SIDE_BY_SIDE_MIN_WIDTH || width * 5 < height * 4)
    return SW_FORM_PORTRAIT;
  if (height <= SHORT_MAX_HEIGHT)
    return SW_FORM_SHORT;
  return width >= WIDE_MIN_WIDTH ? SW_FORM_WIDE : SW_FORM_MEDIUM;
}

/* Not the child's size: one form's needs must not keep the window from shrinking to another. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

/* GTK would do so only in the next frame, and meanwhile mix sizes of the old style and the new. */
static void
forget_sizes (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child)) {
      gtk_widget_queue_resize (child);
      forget_sizes (child);
    }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwAdaptive *self = SW_ADAPTIVE (widget);
  const SwForm form = choose_form (width, height);

  sw_widget_set_css_class (widget, "roomy", width >= ROOMY_MIN_WIDTH);
  if (form != self->form) {
    self->form = form;
    sw_widget_set_css_class (widget, "small-window", form != SW_FORM_WIDE);
    g_object_notify (G_OBJECT (self), "form");
    forget_sizes (widget);
  }
  sw_widget_place (adw_bin_get_child (ADW_BIN (self)), (GtkAllocation){ 0, 0, width, height });
}

static void
sw_adaptive_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, SW_ADAPTIVE (object)->form);
}

static void
sw_adaptive_class_init (SwAdaptiveClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = sw_adaptive_get_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_enum ("form", NULL, NULL, SW_TYPE_FORM, SW_FORM_WIDE, SW_PARAM_READABLE));
}

static void
sw_adaptive_init (SwAdaptive *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

SwForm
sw_adaptive_get_form (SwAdaptive *self)
{
  return self->form;
}
