#include "app/recover/welcome.h"

#include "app/widgets/continue-offer.h"
#include "app/widgets/widget-utils.h"

struct _SwWelcome {
  SwPane parent_instance;
};

G_DEFINE_FINAL_TYPE (SwWelcome, sw_welcome, SW_TYPE_PANE)

static void
on_no_shape (SwWelcome *self)
{
  sw_recovery_start_from_questions (sw_pane_get_recovery (self));
}

static void
sw_welcome_class_init (SwWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_CONTINUE_OFFER);
  sw_template_set (widget_class, "welcome");
  gtk_widget_class_bind_template_callback (widget_class, on_no_shape);
}

static void
sw_welcome_init (SwWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
