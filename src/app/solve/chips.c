#include "app/solve/chips.h"

#include "app/solve/clue-list.h"
#include "app/widgets/widget-utils.h"
#include "app/widgets/wrap-layout.h"

#include <glib/gi18n.h>

struct _SwChips {
  SwPane parent_instance;

  /* Chips wrap where there is room, and otherwise keep to one line that scrolls. */
  GtkWidget *wrapped;
  GtkWidget *in_line;
};

G_DEFINE_FINAL_TYPE (SwChips, sw_chips, SW_TYPE_PANE)

static GtkActionable *
add_chip (GtkWidget *box, const char *words, const char *icon_name, const char *purpose)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "child", content, "tooltip-text", purpose, NULL);

  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "label", words, "ellipsize",
                                         PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (content, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, purpose, -1);
  gtk_box_append (GTK_BOX (box), chip);
  return GTK_ACTIONABLE (chip);
}

static void
refresh (SwChips *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const guint n_tried = sw_query_get_n_tried (query);
  GtkWidget *box = sw_pane_is_tight (self) ? self->in_line : self->wrapped;

  sw_widget_remove_children (self->wrapped);
  sw_widget_remove_children (self->in_line);

  if (n_tried > 0) {
    g_autofree char *words = g_strdup_printf (ngettext ("%u tried", "%u tried", n_tried), n_tried);
    GtkActionable *chip = add_chip (box, words, "go-next-symbolic", _ ("Show the Tried Patterns"));

    gtk_actionable_set_action_target (chip, "s", "tried");
    gtk_actionable_set_action_name (chip, "win.list");
  }
  for (SwChip clue = 0; clue < SW_N_CHIPS; clue++) {
    g_autofree char *words = sw_chip_describe (clue, query);
    GtkActionable *chip =
        words != NULL ? add_chip (box, words, "window-close-symbolic", _ ("Remove This Clue"))
                      : NULL;

    if (chip != NULL) {
      gtk_actionable_set_action_target (chip, "u", clue);
      gtk_actionable_set_action_name (chip, "chips.remove");
    }
  }

  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (box) != NULL);
}

static void
remove_clue (GtkWidget *widget, const char *action, GVariant *clue)
{
  SwWorkspace *workspace = sw_pane_get_workspace (widget);
  SwQuery query = *sw_workspace_get_query (workspace);

  sw_chip_remove (g_variant_get_uint32 (clue), &query);
  sw_document_set_query (sw_workspace_get_document (workspace), &query);
}

static void
sw_chips_class_init (SwChipsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "chips.remove", "u", remove_clue);
  sw_template_set (widget_class, "chips");
  gtk_widget_class_bind_template_child (widget_class, SwChips, wrapped);
  gtk_widget_class_bind_template_child (widget_class, SwChips, in_line);
}

static void
sw_chips_init (SwChips *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->wrapped, sw_wrap_layout_new ());
  sw_pane_watch (self, refresh, "tight", "workspace.query");
}
