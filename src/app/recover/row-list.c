#include "app/recover/row-list.h"

#include "app/model/signals.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"

enum {
  /* In pixels: a picture has this much for each row of dots, and a margin. */
  ROW_SIZE = 10,
  MARGIN = 30,
};

struct _SwRowList {
  SwRecoverView parent_instance;

  GtkListBox *list;
  guint n_rows;
  /* Of the search that the rows show. */
  guint revision;
};

G_DEFINE_FINAL_TYPE (SwRowList, sw_row_list, SW_TYPE_RECOVER_VIEW)

static guint fill_signal;

static void
sw_row_list_refresh (SwRecoverView *view)
{
  SwRowList *self = SW_ROW_LIST (view);
  const guint revision = sw_recovery_get_revision (sw_recover_view_get_recovery (self));
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  int place = focus != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (focus)) : -1;

  /* A list that comes back into view may have times in it, which are told from today. */
  if (revision == self->revision && gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->revision = revision;
  self->n_rows = 0;
  sw_list_box_clear (self->list);
  g_signal_emit (self, fill_signal, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->n_rows > 0);
  place = MIN (place, (int) self->n_rows - 1);
  if (place >= 0)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, place)));
}

static void
sw_row_list_class_init (SwRowListClass *klass)
{
  SW_RECOVER_VIEW_CLASS (klass)->refresh = sw_row_list_refresh;
  fill_signal = sw_signal_new (klass, "fill");
}

static void
sw_row_list_init (SwRowList *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self, NULL, -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

AdwActionRow *
sw_row_list_add (SwRowList *self, const SwScene *scene, const char *title, const char *subtitle)
{
  const SwGrid *grid = sw_recover_view_get_query (self)->grid;
  const int size = MARGIN + ROW_SIZE * (int) MAX (grid->rows, grid->columns);
  AdwActionRow *row = sw_row_new (title, subtitle);

  if (scene != NULL)
    adw_action_row_add_prefix (row, sw_picture_new (grid, scene, size));
  if (scene != NULL && scene->pattern.length > 0) {
    g_autofree char *dots = sw_label_pattern (grid, &scene->pattern);
    g_autofree char *name = g_strjoin (sw_label_get_separator (), title, dots, NULL);

    gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    sw_widget_set_label (GTK_WIDGET (row), name);
  }
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  self->n_rows++;
  return row;
}

guint
sw_row_list_count (SwRowList *self)
{
  return self->n_rows;
}

GtkWidget *
sw_row_add_button (AdwActionRow *row, const char *label, const char *name)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "has-frame", label != NULL, NULL);

  /* Given as a child, since a button's own label would be its name. */
  gtk_button_set_child (GTK_BUTTON (button), label != NULL
                                                 ? gtk_label_new (label)
                                                 : sw_icon_new ("window-close-symbolic", -1));
  gtk_widget_add_css_class (button, label != NULL ? "text-button" : "image-button");
  sw_widget_set_label (button, name);
  adw_action_row_add_suffix (row, button);
  return button;
}

static void
apply_edit (GtkWidget *control, const SwQuery *query)
{
  GtkWidget *list = gtk_widget_get_ancestor (control, SW_TYPE_ROW_LIST);

  sw_document_set_query (sw_recover_view_get_document (list), query);
}

void
sw_row_offer_edit (gpointer control, const SwQuery *query)
{
  g_return_if_fail (query->tried == NULL);

  g_signal_connect_data (control, GTK_IS_BUTTON (control) ? "clicked" : "activated",
                         G_CALLBACK (apply_edit), g_memdup2 (query, sizeof *query),
                         sw_closure_free_data, 0);
}
