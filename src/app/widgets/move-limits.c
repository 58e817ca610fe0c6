#include "app/widgets/move-limits.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"

struct _SwMoveLimits {
  AdwBin parent_instance;

  GtkAdjustment *fewest;
  GtkAdjustment *most;
  GtkSwitch *neighbours_only;
  GtkSwitch *no_knight_moves;
  GtkSwitch *no_jumps;

  /* Set while it is the code, not the user, that changes a control. */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SwMoveLimits, sw_move_limits, ADW_TYPE_BIN)

static guint changed_signal;

/* Brings the other controls into line with the one that changed. */
static void
on_control_changed (SwMoveLimits *self, GParamSpec *pspec, GObject *control)
{
  const double fewest = gtk_adjustment_get_value (self->fewest);
  const double most = gtk_adjustment_get_value (self->most);

  if (self->updating)
    return;

  self->updating = TRUE;
  if (control == G_OBJECT (self->fewest))
    gtk_adjustment_set_value (self->most, MAX (fewest, most));
  else if (control == G_OBJECT (self->most))
    gtk_adjustment_set_value (self->fewest, MIN (fewest, most));
  else if (control == G_OBJECT (self->neighbours_only)) {
    gtk_switch_set_active (self->no_knight_moves, gtk_switch_get_active (self->neighbours_only));
    gtk_switch_set_active (self->no_jumps, gtk_switch_get_active (self->neighbours_only));
  }
  gtk_switch_set_active (self->neighbours_only, gtk_switch_get_active (self->no_knight_moves) &&
                                                    gtk_switch_get_active (self->no_jumps));
  self->updating = FALSE;

  g_signal_emit (self, changed_signal, 0);
}

static void
sw_move_limits_class_init (SwMoveLimitsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = sw_signal_new (klass, "changed");

  sw_template_set (widget_class, "move-limits");
  gtk_widget_class_bind_template_child (widget_class, SwMoveLimits, fewest);
  gtk_widget_class_bind_template_child (widget_class, SwMoveLimits, most);
  gtk_widget_class_bind_template_child (widget_class, SwMoveLimits, neighbours_only);
  gtk_widget_class_bind_template_child (widget_class, SwMoveLimits, no_knight_moves);
  gtk_widget_class_bind_template_child (widget_class, SwMoveLimits, no_jumps);
  gtk_widget_class_bind_template_callback (widget_class, on_control_changed);
}

static void
sw_move_limits_init (SwMoveLimits *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_move_limits_show (SwMoveLimits *self, const SwGrid *grid, const SwClues *clues)
{
  self->updating = TRUE;
  gtk_adjustment_set_upper (self->fewest, grid->n_dots);
  gtk_adjustment_set_upper (self->most, grid->n_dots);
  gtk_adjustment_set_value (self->fewest, clues->min_length);
  gtk_adjustment_set_value (self->most, clues->max_length != 0 ? clues->max_length : grid->n_dots);
  gtk_switch_set_active (self->no_knight_moves, clues->no_knight_moves);
  gtk_switch_set_active (self->no_jumps, clues->no_jumps);
  gtk_switch_set_active (self->neighbours_only, clues->no_knight_moves && clues->no_jumps);
  self->updating = FALSE;
}

void
sw_move_limits_read (SwMoveLimits *self, SwClues *clues)
{
  const guint fewest = (guint) gtk_adjustment_get_value (self->fewest);
  const guint most = (guint) gtk_adjustment_get_value (self->most);

  /* A limit that every pattern meets is no clue. */
  clues->min_length = fewest > SW_MIN_PATTERN_LENGTH ? fewest : 0;
  clues->max_length = most < gtk_adjustment_get_upper (self->most) ? most : 0;
  clues->no_knight_moves = gtk_switch_get_active (self->no_knight_moves);
  clues->no_jumps = gtk_switch_get_active (self->no_jumps);
}
