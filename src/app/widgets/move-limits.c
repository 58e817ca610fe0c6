#include "app/widgets/move-limits.h"

#include "app/model/signals.h"
#include "app/widgets/clue-buttons.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  N_COLUMNS = 2,
};

struct _SwMoveLimits {
  AdwBin parent_instance;

  GtkAdjustment *fewest;
  GtkAdjustment *most;
  GtkGrid *table;

  /* Stands for no knight moves and no jumps together. */
  GtkToggleButton *neighbours_only;
  /* NULL for a clue that is more than on or off. */
  GtkToggleButton *toggles[SW_N_CLUES];
  /* Set while it is the code, not the user, that changes a number. */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SwMoveLimits, sw_move_limits, ADW_TYPE_BIN)

static guint changed_signal;

/* Pushes the other number along, if this one has passed it. */
static void
on_length_changed (SwMoveLimits *self, GtkAdjustment *changed)
{
  const double fewest = gtk_adjustment_get_value (self->fewest);
  const double most = gtk_adjustment_get_value (self->most);

  if (self->updating)
    return;

  self->updating = TRUE;
  if (changed == self->fewest)
    gtk_adjustment_set_value (self->most, MAX (fewest, most));
  else
    gtk_adjustment_set_value (self->fewest, MIN (fewest, most));
  self->updating = FALSE;

  g_signal_emit (self, changed_signal, 0);
}

static void
on_toggle_clicked (SwMoveLimits *self, GtkToggleButton *clicked)
{
  GtkToggleButton *no_knight_moves = self->toggles[SW_CLUE_NO_KNIGHT_MOVES];
  GtkToggleButton *no_jumps = self->toggles[SW_CLUE_NO_JUMPS];

  if (clicked == self->neighbours_only) {
    gtk_toggle_button_set_active (no_knight_moves, gtk_toggle_button_get_active (clicked));
    gtk_toggle_button_set_active (no_jumps, gtk_toggle_button_get_active (clicked));
  }
  gtk_toggle_button_set_active (self->neighbours_only,
                                gtk_toggle_button_get_active (no_knight_moves) &&
                                    gtk_toggle_button_get_active (no_jumps));
  g_signal_emit (self, changed_signal, 0);
}

static GtkToggleButton *
add_toggle (SwMoveLimits *self, GtkToggleButton *toggle, int place)
{
  gtk_grid_attach (self->table, GTK_WIDGET (toggle), place % N_COLUMNS, place / N_COLUMNS, 1, 1);
  sw_signal_follow (toggle, "clicked", on_toggle_clicked, self);
  return toggle;
}

static void
sw_move_limits_class_init (SwMoveLimitsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = sw_signal_new (klass, "changed");

  sw_template_set (widget_class, "move-limits");
  gtk_widget_class_bind_template_child (widget_class, SwMoveLimits, fewest);
  gtk_widget_class_bind_template_child (widget_class, SwMoveLimits, most);
  gtk_widget_class_bind_template_child (widget_class, SwMoveLimits, table);
  gtk_widget_class_bind_template_callback (widget_class, on_length_changed);
}

static void
sw_move_limits_init (SwMoveLimits *self)
{
  int place = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->neighbours_only = sw_clue_button_new_full (
      "clue-neighbours-symbolic", _ ("Neighbouring dots only"), GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->neighbours_only),
                               _ ("Each move goes to a dot beside the last"));
  add_toggle (self, self->neighbours_only, place++);
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (sw_clue_get_info (clue)->kind == SW_VALUE_SWITCH)
      self->toggles[clue] =
          add_toggle (self, sw_clue_button_new (clue, GTK_ORIENTATION_HORIZONTAL), place++);
}

void
sw_move_limits_show (SwMoveLimits *self, const SwGrid *grid, const SwClues *clues)
{
  self->updating = TRUE;
  gtk_adjustment_set_upper (self->fewest, grid->n_dots);
  gtk_adjustment_set_upper (self->most, grid->n_dots);
  gtk_adjustment_set_value (self->fewest, clues->min_length);
  gtk_adjustment_set_value (self->most, clues->max_length != 0 ? clues->max_length : grid->n_dots);
  self->updating = FALSE;

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (self->toggles[clue] != NULL)
      gtk_toggle_button_set_active (self->toggles[clue], sw_clues_has (clues, clue));
  gtk_toggle_button_set_active (self->neighbours_only, clues->no_knight_moves && clues->no_jumps);
}

void
sw_move_limits_read (SwMoveLimits *self, SwClues *clues)
{
  const guint fewest = (guint) gtk_adjustment_get_value (self->fewest);
  const guint most = (guint) gtk_adjustment_get_value (self->most);

  /* A limit that every pattern meets is no clue. */
  clues->min_length = fewest > SW_MIN_PATTERN_LENGTH ? fewest : 0;
  clues->max_length = most < gtk_adjustment_get_upper (self->most) ? most : 0;
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (self->toggles[clue] != NULL)
      sw_clues_set (clues, clue,
                    &(SwClueValue){ .is_on = gtk_toggle_button_get_active (self->toggles[clue]) });
}
