#include "app/widgets/direction-picker.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"
#include "phrases/clue-phrases.h"

enum {
  CENTRE_DOT = 4,
  SPACING = 3,
};

struct _SwDirectionPicker {
  AdwBin parent_instance;

  GtkToggleButton *arrows[SW_N_DIRECTIONS];
};

G_DEFINE_FINAL_TYPE (SwDirectionPicker, sw_direction_picker, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_arrow_clicked (SwDirectionPicker *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* One icon serves all eight: the style sheet turns it, by the direction's name. */
static GtkWidget *
make_arrow (SwDirectionPicker *self, SwDirection direction)
{
  GtkWidget *arrow = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "clue-direction-symbolic",
                                   "tooltip-text", sw_describe_direction (direction), NULL);

  gtk_widget_add_css_class (arrow, "clue-button");
  gtk_widget_add_css_class (arrow, sw_direction_get_name (direction));
  sw_widget_set_label (arrow, sw_describe_direction (direction));
  sw_signal_follow (arrow, "clicked", on_arrow_clicked, self);
  self->arrows[direction] = GTK_TOGGLE_BUTTON (arrow);
  return arrow;
}

static void
sw_direction_picker_class_init (SwDirectionPickerClass *klass)
{
  changed_signal = sw_signal_new (klass, "changed");
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "compass");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

/* Each arrow lies where it would lead from the centre of a 3×3 grid. */
static void
sw_direction_picker_init (SwDirectionPicker *self)
{
  const SwGrid *grid = sw_grid_get (3, 3);
  GtkGrid *table = g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", SPACING,
                                 "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  for (SwDot dot = 0; dot < grid->n_dots; dot++) {
    GtkWidget *cell = dot == CENTRE_DOT
                          ? sw_icon_new ("media-record-symbolic", -1)
                          : make_arrow (self, sw_grid_get_direction (grid, CENTRE_DOT, dot));

    gtk_grid_attach (table, cell, sw_grid_column (grid, dot), sw_grid_row (grid, dot), 1, 1);
  }
  /* Left is left, whichever way the text runs. */
  gtk_widget_set_direction (GTK_WIDGET (table), GTK_TEXT_DIR_LTR);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (table));
}

SwDirections
sw_direction_picker_get_directions (SwDirectionPicker *self)
{
  g_return_val_if_fail (SW_IS_DIRECTION_PICKER (self), 0);

  SwDirections directions = 0;

  for (SwDirection direction = 0; direction < SW_N_DIRECTIONS; direction++)
    if (gtk_toggle_button_get_active (self->arrows[direction]))
      directions |= 1U << direction;
  return directions;
}

void
sw_direction_picker_set_directions (SwDirectionPicker *self, SwDirections directions)
{
  g_return_if_fail (SW_IS_DIRECTION_PICKER (self));

  for (SwDirection direction = 0; direction < SW_N_DIRECTIONS; direction++)
    gtk_toggle_button_set_active (self->arrows[direction],
                                  sw_directions_has (directions, direction));
}
