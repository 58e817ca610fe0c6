#include "app/recover/letter-picker.h"

#include "app/model/memory-edits.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "recall/letters.h"

#include <glib/gi18n.h>

enum {
  PICTURE_SIZE = 84,
};

struct _SwLetterPicker {
  SwPane parent_instance;

  GtkLabel *intro;
  GtkFlowBox *letters;

  /* The one whose letters are shown. */
  const SwGrid *grid;
};

G_DEFINE_FINAL_TYPE (SwLetterPicker, sw_letter_picker, SW_TYPE_PANE)

/* Its shape alone, which reads as a letter more easily than numbered dots do. */
static GtkWidget *
make_cell (const SwGrid *grid, const SwLetter *letter, guint index)
{
  const SwScene scene = { .marks.sure = sw_pattern_get_shape (&letter->pattern, grid) };
  const char caption[] = { letter->character, '\0' };
  GtkWidget *button = sw_picture_button_new (sw_picture_new (grid, &scene, PICTURE_SIZE), caption);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "letters.choose");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void
refresh (SwLetterPicker *self)
{
  const SwGrid *grid = sw_pane_get_query (self)->grid;
  GtkFlowBoxChild *cell;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || grid == self->grid)
    return;

  g_autoptr (GArray) letters = sw_list_letters (grid);
  self->grid = grid;
  sw_widget_release_focus (GTK_WIDGET (self->letters));
  while ((cell = gtk_flow_box_get_child_at_index (self->letters, 0)) != NULL)
    gtk_flow_box_remove (self->letters, GTK_WIDGET (cell));
  for (guint i = 0; i < letters->len; i++)
    gtk_flow_box_append (self->letters, make_cell (grid, &g_array_index (letters, SwLetter, i), i));
  gtk_label_set_label (
      self->intro,
      letters->len > 0
          ? _ ("Choose the one that your pattern looked like. It need not be exact: mirrored, turned and backwards versions are considered too.")
          : _ ("No letter or digit fits this grid."));
}

static void
choose (GtkWidget *widget, const char *action, GVariant *index)
{
  g_autoptr (GArray) letters = sw_list_letters (SW_LETTER_PICKER (widget)->grid);

  gtk_widget_activate_action (widget, "recover.back", NULL);
  sw_workspace_add_guess (sw_pane_get_workspace (widget),
                          &g_array_index (letters, SwLetter, g_variant_get_uint32 (index)).pattern);
}

static void
sw_letter_picker_class_init (SwLetterPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "letters.choose", "u", choose);

  sw_template_set (widget_class, "letter-picker");
  gtk_widget_class_bind_template_child (widget_class, SwLetterPicker, intro);
  gtk_widget_class_bind_template_child (widget_class, SwLetterPicker, letters);
}

static void
sw_letter_picker_init (SwLetterPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, refresh, "workspace.query");
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
