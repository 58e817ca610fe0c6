#include "app/solve/chips.h"

#include "app/widgets/chip.h"
#include "app/widgets/widget-utils.h"
#include "app/widgets/wrap-layout.h"
#include "phrases/clue-phrases.h"

#include <glib/gi18n.h>

/* Each SwClue is a chip too. */
typedef enum {
  CHIP_PARTIAL = SW_N_CLUES,
  /* Stands for no knight moves and no jumps together. */
  CHIP_NEIGHBOURS,
  CHIP_RULES,
  N_CHIPS,
} Chip;

struct _SwChips {
  SwPane parent_instance;

  /* Chips wrap where there is room, and otherwise keep to one line that scrolls. */
  GtkWidget *wrapped;
  GtkWidget *in_line;
};

G_DEFINE_FINAL_TYPE (SwChips, sw_chips, SW_TYPE_PANE)

/* Returns: (transfer full) (nullable): NULL if the query has no such chip. */
static char *
describe_chip (Chip chip, const SwQuery *query)
{
  const SwClue clue = (SwClue) chip;
  const gboolean neighbours_only = query->clues.no_knight_moves && query->clues.no_jumps;

  if (chip == CHIP_PARTIAL)
    return query->partial ? g_strdup (_ ("There may be more lines")) : NULL;
  if (chip == CHIP_NEIGHBOURS)
    return neighbours_only ? g_strdup (_ ("Neighbouring dots only")) : NULL;
  if (chip == CHIP_RULES)
    return query->rules == SW_RULES_LINEAGE ? g_strdup (_ ("LineageOS’s rules")) : NULL;
  if (neighbours_only && (clue == SW_CLUE_NO_KNIGHT_MOVES || clue == SW_CLUE_NO_JUMPS))
    return NULL;
  return sw_describe_clue (&query->clues, clue);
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

    gtk_box_append (GTK_BOX (box), sw_chip_new (words, "go-next-symbolic",
                                                _ ("Show the Tried Patterns"), "win.list::tried"));
  }
  for (Chip clue = 0; clue < N_CHIPS; clue++) {
    g_autofree char *words = describe_chip (clue, query);
    g_autofree char *action = g_strdup_printf ("chips.remove(%d)", clue);

    if (words != NULL)
      gtk_box_append (GTK_BOX (box),
                      sw_chip_new (words, "window-close-symbolic", _ ("Remove This Clue"), action));
  }

  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (box) != NULL);
}

static void
remove_clue (GtkWidget *widget, const char *action, GVariant *target)
{
  const Chip chip = g_variant_get_int32 (target);
  SwQuery query = *sw_pane_get_query (widget);

  if (chip == CHIP_PARTIAL)
    query.partial = FALSE;
  else if (chip == CHIP_NEIGHBOURS)
    query.clues.no_knight_moves = query.clues.no_jumps = FALSE;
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
}

static void
sw_chips_init (SwChips *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->wrapped, sw_wrap_layout_new ());
  sw_pane_watch (self, refresh, "tight", "workspace.query");
}
