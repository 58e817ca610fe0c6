#include "app/count/cards.h"

#include "app/count/chart-view.h"
#include "app/widgets/widget-utils.h"
#include "render/figure-table.h"

#include <glib/gi18n.h>

enum {
  /* A table's labels are this many times as wide as a column of figures. */
  LABEL_SPAN = 2,
  MAX_COLUMNS_BESIDE_NARROW_LABELS = 3,
};

static GtkWidget *
new_label (const char *text, float xalign, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                   xalign > 0 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
sw_card_new (GtkWidget *content, const char *note)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);

  gtk_widget_set_css_classes (card, (const char *[]){ "card", "chart-card", "vertical", NULL });
  gtk_box_append (GTK_BOX (card), content);
  if (note != NULL)
    gtk_box_append (GTK_BOX (card), new_label (note, 0, "caption"));
  return card;
}

/* A screen reader cannot see which column a figure is in, so each says its group. */
static GtkWidget *
new_figure (const SwFigureTable *table, const SwFigureRow *row, guint column)
{
  GtkWidget *figure = new_label (row->cells[column], 1, row->is_heading ? "heading" : "numeric");

  if (row->is_heading) {
    gtk_label_set_lines (GTK_LABEL (figure), 2);
    gtk_label_set_ellipsize (GTK_LABEL (figure), PANGO_ELLIPSIZE_END);
    gtk_widget_set_tooltip_text (figure, row->cells[column]);
  } else if (table->rows[0].is_heading) {
    g_autofree char *name =
        g_strdup_printf (_ ("%s: %s"), table->rows[0].cells[column], row->cells[column]);

    sw_widget_set_label (figure, name);
  }
  return figure;
}

static GtkWidget *
new_table (const SwFigureTable *table, gboolean is_narrow)
{
  const int n_columns = (int) table->n_columns;
  const gboolean is_stacked = is_narrow && n_columns > MAX_COLUMNS_BESIDE_NARROW_LABELS;
  const int first = is_stacked ? 0 : LABEL_SPAN;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 3,
                                "row-spacing", 4, NULL);
  int y = 0;

  sw_widget_set_css_class (GTK_WIDGET (grid), "caption", is_stacked);
  for (guint i = 0; i < table->n_rows; i++) {
    const SwFigureRow *row = &table->rows[i];
    const gboolean has_figures = row->cells[0] != NULL;
    const gboolean label_is_alone = is_stacked || !has_figures;

    if (*row->label != '\0') {
      GtkWidget *label = new_label (row->label, 0, row->is_heading ? "heading" : NULL);

      gtk_widget_set_margin_top (label, row->is_heading ? 12 : 0);
      gtk_grid_attach (grid, label, 0, label_is_alone ? y++ : y,
                       label_is_alone ? first + n_columns : first, 1);
    }
    for (int column = 0; has_figures && column < n_columns; column++)
      gtk_grid_attach (grid, new_figure (table, row, column), first + column, y, 1, 1);
    y += has_figures;
    /* A narrow table is too tall for its first row to stay in view. */
    if (is_narrow && !has_figures && table->rows[0].is_heading) {
      for (int column = 0; column < n_columns; column++)
        gtk_grid_attach (grid, new_figure (table, &table->rows[0], column), first + column, y, 1,
                         1);
      y++;
    }
    if (row->is_heading)
      gtk_grid_attach (grid, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, y++,
                       first + n_columns, 1);
  }
  return GTK_WIDGET (grid);
}

void
sw_box_clear_cards (GtkBox *box)
{
  sw_widget_remove_children (GTK_WIDGET (box));
  /* GTK 4.8 notes that an empty box has a constant size. Unless the box has been measured since,
   * it keeps that note when cards come, and never asks how tall they are for their width. */
  gtk_widget_measure (GTK_WIDGET (box), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
}

void
sw_box_show_charts (GtkBox *box, const SwChartSheet *sheet, gboolean is_narrow)
{
  sw_box_clear_cards (box);
  for (guint i = 0; sheet != NULL && i < sheet->charts->len; i++) {
    SwChart *chart = sheet->charts->pdata[i];
    const SwFigureTable *table = sw_figure_table_from_chart (chart);
    GtkWidget *title = new_label (chart->title, 0, "heading");

    gtk_widget_set_margin_top (title, 9);
    gtk_box_append (box, title);
    gtk_box_append (
        box, sw_card_new (table != NULL ? new_table (table, is_narrow) : sw_chart_view_new (chart),
                          chart->note));
  }
}
