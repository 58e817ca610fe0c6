#include "app/widgets/adaptive.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"

enum {
  MIN_WIDTH = 360,
  MIN_HEIGHT = 340,
  LANDSCAPE_MIN_WIDTH = 620,
  WIDE_MIN_WIDTH = 920,
  WIDE_MIN_HEIGHT = 520,
};

struct _SwAdaptive {
  AdwBin parent_instance;
  SwForm form;
};

G_DEFINE_FINAL_TYPE (SwAdaptive, sw_adaptive, ADW_TYPE_BIN)

static guint form_changed_signal;

static SwForm
choose_form (int width, int height)
{
  if (width < LANDSCAPE_MIN_WIDTH || width < height)
    return SW_FORM_PORTRAIT;
  return width >= WIDE_MIN_WIDTH && height >= WIDE_MIN_HEIGHT ? SW_FORM_WIDE : SW_FORM_LANDSCAPE;
}

/* Not the child's size: one form's needs must not keep the window from shrinking to another. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwAdaptive *self = SW_ADAPTIVE (widget);
  const SwForm form = choose_form (width, height);

  if (form != self->form) {
    self->form = form;
    g_signal_emit (self, form_changed_signal, 0);
  }
  sw_widget_place (adw_bin_get_child (ADW_BIN (self)), (GtkAllocation){ 0, 0, width, height });
}

static void
sw_adaptive_class_init (SwAdaptiveClass *klass)
{
  form_changed_signal = sw_signal_new (klass, "form-changed");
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
