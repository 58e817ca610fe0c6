#include "app/solve/chips.h"

#include "app/widgets/widget-utils.h"
#include "app/widgets/wrap-layout.h"
#include "phrases/clue-phrases.h"

#include <glib/gi18n.h>

/* Each SwClue is a chip too. */
typedef enum {
  CHIP_PARTIAL = SW_N_CLUES,
  CHIP_RULES,
  N_CHIPS,
} Chip;

struct _SwChips {
  SwPane parent_instance;

  /* Chips wrap where there is room, and otherwise keep to one line that scrolls. Each box gets a
   * button for every Chip when it is first needed, and keeps them, so no edit ends a press. */
  GtkWidget *wrapped;
  GtkWidget *in_line;
  GtkWidget *scroller;
  GtkWidget *hint;
};

G_DEFINE_FINAL_TYPE (SwChips, sw_chips, SW_TYPE_PANE)

/* Returns: (transfer full) (nullable): NULL if the query has no such chip. */
static char *
describe_chip (Chip chip, const SwQuery *query)
{
  if (chip == CHIP_PARTIAL)
    return query->partial ? g_strdup (_ ("There may be more lines")) : NULL;
  if (chip == CHIP_RULES)
    return query->rules == SW_RULES_LINEAGE ? g_strdup (_ ("LineageOS’s rules")) : NULL;
  return sw_describe_clue (&query->clues, (SwClue) chip);
}

static GtkWidget *
make_button (Chip chip)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "tooltip-text",
                                    _ ("Remove This Clue"), NULL);

  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (content, sw_icon_new ("window-close-symbolic", -1));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", chip);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "chips.remove");
  return button;
}

static void
show_chips (SwChips *self, GtkWidget *box)
{
  if (gtk_widget_get_first_child (box) == NULL)
    for (Chip chip = 0; chip < N_CHIPS; chip++)
      gtk_box_append (GTK_BOX (box), make_button (chip));

  GtkWidget *button = gtk_widget_get_first_child (box);

  for (Chip chip = 0; chip < N_CHIPS; chip++, button = gtk_widget_get_next_sibling (button)) {
    g_autofree char *words = describe_chip (chip, sw_pane_get_query (self));

    gtk_widget_set_visible (button, words != NULL);
    if (words == NULL)
      continue;

    gtk_label_set_label (
        GTK_LABEL (gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)))), words);
    sw_widget_set_label (button, words);
    sw_widget_set_css_class (
        button, "at-fault",
        sw_clue_set_has (sw_pane_get_answer (self)->clues_at_fault, (SwClue) chip));
  }
}

/* While clues are given it keeps to one height, so that the dots stay under the finger. */
static void
refresh (SwChips *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const gboolean panel_open = sw_pane_get_view (self)->panel_open;
  const gboolean wraps = !panel_open && !sw_pane_is_tight (self);
  const gboolean has_chips =
      query->partial || query->rules == SW_RULES_LINEAGE || !sw_clues_is_empty (&query->clues);

  if (has_chips)
    show_chips (self, wraps ? self->wrapped : self->in_line);
  gtk_widget_set_visible (self->wrapped, has_chips && wraps);
  gtk_widget_set_visible (self->scroller, has_chips && !wraps);
  gtk_widget_set_visible (self->hint, !has_chips);
  gtk_widget_set_visible (GTK_WIDGET (self), has_chips || panel_open);
}

static void
remove_clue (GtkWidget *widget, const char *action, GVariant *target)
{
  const Chip chip = g_variant_get_int32 (target);
  SwQuery query = *sw_pane_get_query (widget);

  if (chip == CHIP_PARTIAL)
    query.partial = FALSE;
  else if (chip == CHIP_RULES)
    query.rules = SW_RULES_STRICT;
  else
    sw_clues_remove (&query.clues, (SwClue) chip);
  sw_document_set_query (sw_pane_get_document (widget), &query);
}

static void
sw_chips_class_init (SwChipsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "chips.remove", "i", remove_clue);
  sw_template_set (widget_class, "chips");
  gtk_widget_class_bind_template_child (widget_class, SwChips, wrapped);
  gtk_widget_class_bind_template_child (widget_class, SwChips, in_line);
  gtk_widget_class_bind_template_child (widget_class, SwChips, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwChips, hint);
}

static void
sw_chips_init (SwChips *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->wrapped, sw_wrap_layout_new ());
  sw_pane_watch (self, refresh, "tight", "workspace.panel-open", "workspace.answered");
}
