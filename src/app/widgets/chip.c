#include "app/widgets/chip.h"

GtkWidget *
sw_chip_new (const char *words, const char *icon_name, const char *purpose,
             const char *detailed_action)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "child", content, "tooltip-text", purpose, NULL);

  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "label", words, "ellipsize",
                                         PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (content, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, purpose, -1);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (chip), detailed_action);
  return chip;
}
