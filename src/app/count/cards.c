#include "app/count/cards.h"

#include "app/count/chart-view.h"
#include "app/widgets/widget-utils.h"
#include "render/figure-table.h"

#include <glib/gi18n.h>

enum {
  MAX_COLUMNS_BESIDE_LABELS = 3,
};

static GtkWidget *
new_label (const char *text, float xalign, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "yalign", 0.0,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                   xalign > 0 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
new_card (const SwChart *chart, GtkWidget *content)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);

  gtk_widget_set_css_classes (card, (const char *[]){ "card", "chart-card", "vertical", NULL });
  gtk_box_append (GTK_BOX (card), new_label (chart->title, 0, "title-4"));
  gtk_box_append (GTK_BOX (card), content);
  if (chart->note != NULL)
    gtk_box_append (GTK_BOX (card), new_label (chart->note, 0, "caption"));
  return card;
}

static GtkWidget *
new_column_name (const char *name)
{
  GtkWidget *label = new_label (name, 1, "caption-heading");

  gtk_label_set_lines (GTK_LABEL (label), 2);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_widget_set_tooltip_text (label, name);
  return label;
}

/* A screen reader cannot see which column a figure is in, so each says its group. */
static GtkWidget *
new_figure (const SwFigureTable *table, const char *cell, guint column)
{
  g_autoptr (GString) text = g_string_new (cell);

  /* Left to wrap, only some figures of a row would put their brackets underneath. */
  if (table->n_columns > 1)
    g_string_replace (text, " (", "\n(", 1);

  GtkWidget *figure = new_label (text->str, 1, "numeric");

  if (sw_figure_row_has_cells (&table->header)) {
    g_autofree char *name = g_strdup_printf (_ ("%s: %s"), table->header.cells[column], cell);

    sw_widget_set_label (figure, name);
  }
  return figure;
}

static GtkWidget *
new_table (const SwFigureTable *table, gboolean is_narrow)
{
  const int n_columns = (int) table->n_columns;
  const gboolean has_header = sw_figure_row_has_cells (&table->header);
  const gboolean is_crowded = n_columns > MAX_COLUMNS_BESIDE_LABELS;
  const int first = is_crowded || (is_narrow && n_columns > 1) ? 0 : 1;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 3,
                                "row-spacing", 4, NULL);
  int y = 0;

  sw_widget_set_css_class (GTK_WIDGET (grid), "caption", is_crowded);
  for (const SwFigureRow *row = table->rows; row < table->rows + table->n_rows; row++) {
    const gboolean has_cells = sw_figure_row_has_cells (row);
    const gboolean label_is_alone = first == 0 || !has_cells;
    GtkWidget *label = new_label (row->label, 0, has_cells ? NULL : "heading");

    /* Each section names the groups again, since a long table's top goes out of view. */
    if (has_cells && (row == table->rows || !sw_figure_row_has_cells (row - 1))) {
      for (int i = 0; has_header && i < n_columns; i++)
        gtk_grid_attach (grid, new_column_name (table->header.cells[i]), first + i, y, 1, 1);
      y += has_header;
      gtk_grid_attach (grid, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, y++,
                       first + n_columns, 1);
    }
    gtk_widget_set_margin_top (label, (!has_cells || label_is_alone) && y > 0 ? 12 : 0);
    gtk_grid_attach (grid, label, 0, label_is_alone ? y++ : y,
                     label_is_alone ? first + n_columns : 1, 1);
    for (int i = 0; has_cells && i < n_columns; i++)
      gtk_grid_attach (grid, new_figure (table, row->cells[i], i), first + i, y, 1, 1);
    y += has_cells;
  }
  return GTK_WIDGET (grid);
}

void
sw_grid_show_charts (GtkGrid *grid, const SwChartSheet *sheet, guint at_most, SwForm form)
{
  const int n_columns = form == SW_FORM_WIDE ? 2 : 1;

  sw_widget_remove_children (GTK_WIDGET (grid));
  /* GTK 4.8 notes that an empty grid has a constant size. Unless the grid has been measured since,
   * it keeps that note when cards come, and never asks how tall they are for their width. */
  gtk_widget_measure (GTK_WIDGET (grid), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  for (int i = 0; sheet != NULL && i < (int) MIN (sheet->charts->len, at_most); i++) {
    SwChart *chart = sheet->charts->pdata[i];
    const SwFigureTable *table = sw_figure_table_from_chart (chart);
    GtkWidget *content =
        table != NULL ? new_table (table, form == SW_FORM_PORTRAIT) : sw_chart_view_new (chart);
    GtkWidget *card = new_card (chart, content);

    /* A short table beside a long one would be mostly blank. */
    gtk_widget_set_valign (card, table != NULL ? GTK_ALIGN_START : GTK_ALIGN_FILL);
    gtk_grid_attach (grid, card, i % n_columns, i / n_columns, 1, 1);
  }
}

void
sw_box_follow_form (GtkBox *box, SwForm form)
{
  g_object_set (box, "homogeneous", form == SW_FORM_WIDE, "orientation",
                form == SW_FORM_WIDE ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
}
