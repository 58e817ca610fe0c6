#include "app/recover/later-tries.h"

#include "app/model/memory-edits.h"
#include "app/model/signals.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "phrases/recall-phrases.h"

#include <glib/gi18n.h>

enum {
  /* A phone allows this many with no wait. */
  N_SUMMED = 5,
  /* In pixels: a picture has this much for each row of dots, and a margin. */
  ROW_SIZE = 12,
  MARGIN = 72,
};

struct _SwLaterTries {
  SwPane parent_instance;

  GtkLabel *together;
  GtkGrid *tiles;
};

G_DEFINE_FINAL_TYPE (SwLaterTries, sw_later_tries, SW_TYPE_PANE)

static guint chosen_signal;

static GtkWidget *
make_tile (SwLaterTries *self, const SwCandidate *candidate, guint index)
{
  const SwGrid *grid = sw_pane_get_query (self)->grid;
  g_autofree char *chance = sw_describe_chance (candidate->chance);
  g_autofree char *grounds = sw_describe_grounds (
      &candidate->grounds, sw_recovery_get_ranked_memory (sw_pane_get_recovery (self)));
  g_autofree char *dots = sw_label_pattern (grid, &candidate->pattern);
  g_autofree char *title = g_strdup_printf (_ ("Suggestion %u"), index + 1);
  g_autofree char *name = g_strjoin (sw_label_get_separator (), title, chance, grounds, dots, NULL);
  GtkBox *tile =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "tooltip-text", grounds,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *picture = sw_picture_new (grid, &(SwScene){ .pattern = candidate->pattern }, 0);
  GtkWidget *button = gtk_button_new_with_label (_ ("More Like This"));

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "later.choose");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_widget_set_tooltip_text (button, _ ("Add This to Your Guesses"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name, -1);
  gtk_widget_set_size_request (picture, -1, MARGIN + ROW_SIZE * (int) grid->rows);
  gtk_box_append (tile, picture);
  gtk_box_append (tile, g_object_new (GTK_TYPE_LABEL, "label", chance, "wrap", TRUE, "justify",
                                      GTK_JUSTIFY_CENTER, "vexpand", TRUE, NULL));
  gtk_box_append (tile, button);
  gtk_widget_add_css_class (GTK_WIDGET (tile), "card");
  gtk_widget_add_css_class (GTK_WIDGET (tile), "later-try");
  sw_widget_set_label (GTK_WIDGET (tile), name);
  return GTK_WIDGET (tile);
}

static void
refresh (SwLaterTries *self)
{
  const SwRecall *recall = sw_recovery_get_recall (sw_pane_get_recovery (self));
  const guint n_candidates = recall != NULL ? recall->candidates->len : 0;
  const int n_columns = sw_pane_get_form (self) == SW_FORM_WIDE ? 3 : 2;

  sw_widget_remove_children (GTK_WIDGET (self->tiles));
  gtk_widget_set_visible (GTK_WIDGET (self), n_candidates > 1);
  if (n_candidates <= 1)
    return;

  g_autofree char *together = sw_describe_first_candidates (recall, N_SUMMED);
  gtk_label_set_label (self->together, together);
  for (int place = 0; place < (int) n_candidates - 1; place++)
    gtk_grid_attach (self->tiles,
                     make_tile (self, sw_recall_get_candidate (recall, place + 1), place + 1),
                     place % n_columns, place / n_columns, 1, 1);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *index)
{
  SwRecovery *recovery = sw_pane_get_recovery (widget);
  const SwPattern pattern =
      sw_recall_get_candidate (sw_recovery_get_recall (recovery), g_variant_get_uint32 (index))
          ->pattern;

  if (!sw_recovery_accept_press (recovery, SW_PRESS_ON_PATTERN, sw_get_double_click_ms ()))
    return;

  sw_workspace_add_guess (sw_pane_get_workspace (widget), &pattern);
  g_signal_emit (widget, chosen_signal, 0);
}

static void
sw_later_tries_class_init (SwLaterTriesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = sw_signal_new (klass, "chosen");
  gtk_widget_class_install_action (widget_class, "later.choose", "u", choose);

  sw_template_set (widget_class, "later-tries");
  gtk_widget_class_bind_template_child (widget_class, SwLaterTries, together);
  gtk_widget_class_bind_template_child (widget_class, SwLaterTries, tiles);
}

static void
sw_later_tries_init (SwLaterTries *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, refresh, "form", "workspace.recovery.recall");
}
