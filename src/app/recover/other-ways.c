#include "app/recover/other-ways.h"

#include "app/widgets/widget-utils.h"

struct _SwOtherWays {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SwOtherWays, sw_other_ways, ADW_TYPE_BIN)

static void
sw_other_ways_class_init (SwOtherWaysClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sw_template_set (widget_class, "other-ways");
}

static void
sw_other_ways_init (SwOtherWays *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
