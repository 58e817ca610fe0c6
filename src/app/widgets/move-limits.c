#include "app/widgets/move-limits.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"
#include "phrases/clue-phrases.h"

#include <glib/gi18n.h>

enum {
  N_COLUMNS = 2,
  ICON_SIZE = 24,
  /* A popover takes its height from the least width, which would be one letter to a line. */
  MIN_TITLE_CHARACTERS = 10,
};

static const char *const meanings[SW_N_CLUES] = {
  [SW_CLUE_NO_KNIGHT_MOVES] = N_ ("Only rows, columns and diagonals"),
  [SW_CLUE_NO_JUMPS] = N_ ("Never back over a used dot"),
  [SW_CLUE_NO_DIAGONALS] = N_ ("Only rows and columns"),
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

static void
emit_changed (SwMoveLimits *self)
{
  g_signal_emit (self, changed_signal, 0);
}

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

  sw_widget_call_soon (self, emit_changed);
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
  emit_changed (self);
}

/* Its picture is resources/icons/clue-NAME-symbolic.svg. */
static GtkToggleButton *
add_toggle (SwMoveLimits *self, int place, const char *name, const char *title, const char *meaning)
{
  g_autofree char *icon_name = g_strdup_printf ("clue-%s-symbolic", name);
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "hexpand", FALSE,
                                    "tooltip-text", meaning, NULL);

  gtk_box_append (content, sw_icon_new (icon_name, ICON_SIZE));
  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "label", title, "hexpand", TRUE, "xalign",
                                         0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                         "width-chars", MIN_TITLE_CHARACTERS, NULL));
  gtk_widget_add_css_class (toggle, "clue-button");
  sw_widget_set_label (toggle, title);
  gtk_grid_attach (self->table, toggle, place % N_COLUMNS, place / N_COLUMNS, 1, 1);
  sw_signal_follow (toggle, "clicked", on_toggle_clicked, self);
  return GTK_TOGGLE_BUTTON (toggle);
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
  self->neighbours_only = add_toggle (self, place++, "neighbours", _ ("Neighbouring dots only"),
                                      _ ("Each move goes to a dot beside the last"));
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    SwClues alone = { 0 };

    if (sw_clue_get_info (clue)->kind != SW_VALUE_SWITCH)
      continue;

    sw_clues_set (&alone, clue, &(SwClueValue){ .is_on = TRUE });
    g_autofree char *title = sw_describe_clue (&alone, clue);
    self->toggles[clue] =
        add_toggle (self, place++, sw_clue_get_info (clue)->option, title, _ (meanings[clue]));
  }
}

void
sw_move_limits_show (SwMoveLimits *self, const SwGrid *grid, const SwClues *clues)
{
  g_return_if_fail (SW_IS_MOVE_LIMITS (self) && grid != NULL && clues != NULL);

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
  g_return_if_fail (SW_IS_MOVE_LIMITS (self) && clues != NULL);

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
