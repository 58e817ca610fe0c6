#include "app/recover/tile.h"

#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"

enum {
  /* In pixels: the picture has this much for each row of dots, and a margin. */
  ROW_SIZE = 12,
  MARGIN = 40,
};

GtkWidget *
sw_tile_new (const SwTile *tile)
{
  const int size = MARGIN + ROW_SIZE * (int) MAX (tile->grid->rows, tile->grid->columns);
  g_autofree char *dots = sw_label_pattern (tile->grid, &tile->scene.pattern);
  g_autofree char *name =
      g_strjoin (sw_label_get_separator (), tile->caption, *dots != '\0' ? dots : NULL, NULL);
  GtkGrid *card = g_object_new (GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                    "tooltip-text", tile->removal, "has-frame", FALSE, "halign",
                                    GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), tile->detailed_action);
  sw_widget_set_label (button, tile->removal);
  gtk_grid_attach (card, sw_picture_new (tile->grid, &tile->scene, size), 0, 0, 1, 1);
  gtk_grid_attach (card, button, 0, 0, 1, 1);
  gtk_grid_attach (card, gtk_label_new (tile->caption), 0, 1, 1, 1);
  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gtk_widget_add_css_class (GTK_WIDGET (card), "tile");
  sw_widget_set_label (GTK_WIDGET (card), name);
  return GTK_WIDGET (card);
}
