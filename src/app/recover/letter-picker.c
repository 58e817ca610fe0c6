#include "app/recover/letter-picker.h"

#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "recall/letters.h"

enum {
  PICTURE_SIZE = 64,
};

struct _SwLetterPicker {
  SwRecoverView parent_instance;

  GtkFlowBox *cells;
  GtkWidget *none;
  /* The one whose letters are shown. */
  const SwGrid *grid;
};

G_DEFINE_FINAL_TYPE (SwLetterPicker, sw_letter_picker, SW_TYPE_RECOVER_VIEW)

/* A button's name is its character. */
static SwLetterSet
get_letter (GtkWidget *button)
{
  return sw_letter_set_of (*gtk_widget_get_name (button));
}

static void
on_letter_clicked (SwLetterPicker *self, GtkWidget *button)
{
  SwQuery query = *sw_recover_view_get_query (self);

  query.memory.letters ^= get_letter (button);
  sw_document_set_query (sw_recover_view_get_document (self), &query);
}

/* Its shape alone, which reads as a letter more easily than numbered dots do. */
static void
add_cell (SwLetterPicker *self, const SwLetter *letter)
{
  const SwScene scene = { .marks.sure = sw_pattern_get_shape (&letter->pattern, self->grid) };
  const char caption[] = { letter->character, '\0' };
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", caption, "child", box, NULL);

  gtk_box_append (box, sw_picture_new (self->grid, &scene, PICTURE_SIZE));
  gtk_box_append (box, gtk_label_new (caption));
  gtk_widget_add_css_class (button, "card");
  sw_widget_set_label (button, caption);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_letter_clicked), self);
  gtk_flow_box_append (self->cells, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                  "focusable", FALSE, NULL));
}

static void
use_grid (SwLetterPicker *self, const SwGrid *grid)
{
  g_autoptr (GArray) letters = sw_list_letters (grid);
  GtkFlowBoxChild *cell;

  self->grid = grid;
  sw_widget_release_focus (GTK_WIDGET (self->cells));
  while ((cell = gtk_flow_box_get_child_at_index (self->cells, 0)) != NULL)
    gtk_flow_box_remove (self->cells, GTK_WIDGET (cell));
  for (guint i = 0; i < letters->len; i++)
    add_cell (self, &g_array_index (letters, SwLetter, i));
  gtk_widget_set_visible (self->none, letters->len == 0);
}

static void
sw_letter_picker_refresh (SwRecoverView *view)
{
  SwLetterPicker *self = SW_LETTER_PICKER (view);
  const SwQuery *query = sw_recover_view_get_query (self);
  GtkFlowBoxChild *cell;

  if (query->grid != self->grid)
    use_grid (self, query->grid);
  for (int i = 0; (cell = gtk_flow_box_get_child_at_index (self->cells, i)) != NULL; i++) {
    GtkWidget *button = gtk_flow_box_child_get_child (cell);

    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  (query->memory.letters & get_letter (button)) != 0);
  }
}

static void
sw_letter_picker_class_init (SwLetterPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_RECOVER_VIEW_CLASS (klass)->refresh = sw_letter_picker_refresh;
  sw_template_set (widget_class, "letter-picker");
  gtk_widget_class_bind_template_child (widget_class, SwLetterPicker, cells);
  gtk_widget_class_bind_template_child (widget_class, SwLetterPicker, none);
}

static void
sw_letter_picker_init (SwLetterPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
