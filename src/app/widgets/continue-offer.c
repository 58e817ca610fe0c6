#include "app/widgets/continue-offer.h"

#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _SwContinueOffer {
  AdwBin parent_instance;

  GtkWidget *button;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SwContinueOffer, sw_continue_offer, ADW_TYPE_BIN)

static void
show_name (SwContinueOffer *self)
{
  g_autoptr (GFile) file = sw_preferences_get_last_search ();

  if (file == NULL)
    return;

  g_autofree char *name = sw_file_get_display_name (file);
  /* Translators: %s is the name of the file in which a search for a pattern was saved. */
  g_autofree char *offer = g_strdup_printf (_ ("Continue with %s"), name);

  gtk_label_set_label (self->label, offer);
  sw_widget_set_label (self->button, offer);
}

static void
sw_continue_offer_class_init (SwContinueOfferClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sw_template_set (widget_class, "continue-offer");
  gtk_widget_class_bind_template_child (widget_class, SwContinueOffer, button);
  gtk_widget_class_bind_template_child (widget_class, SwContinueOffer, label);
}

static void
sw_continue_offer_init (SwContinueOffer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_signal_follow (sw_preferences_get (), "changed::last-search", show_name, self);
  show_name (self);
}
