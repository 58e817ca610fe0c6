#include "cli/study-report.h"

#include "export/measures.h"
#include "phrases/study-phrases.h"

#include <glib/gi18n.h>

enum {
  /* In columns of the terminal. They are enough for most tables, which then line up. */
  LEAST_LABEL_WIDTH = 24,
  LEAST_CELL_WIDTH = 18,
};

static int
count_columns (const char *text)
{
  int n_columns = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_iszerowidth (g_utf8_get_char (text)))
      n_columns += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return n_columns;
}

/* `widths` are those of the label and of each cell. */
static void
append_row (GString *text, const SwFigureRow *row, const int *widths, guint n_cells)
{
  g_string_append_printf (text, "  %s%*s", row->label, widths[0] - count_columns (row->label), "");
  for (guint i = 0; i < n_cells; i++)
    g_string_append_printf (text, " %*s%s", widths[i + 1] - count_columns (row->cells[i]), "",
                            row->cells[i]);
  g_string_append_c (text, '\n');
}

static void
append_table (GString *text, const SwFigureTable *table)
{
  int widths[1 + SW_MAX_FIGURE_COLUMNS] = { LEAST_LABEL_WIDTH };

  for (guint i = 0; i <= table->n_rows; i++) {
    const SwFigureRow *row = i < table->n_rows ? &table->rows[i] : &table->header;

    for (guint cell = 0; sw_figure_row_has_cells (row) && cell < table->n_columns; cell++) {
      const int width = MAX (count_columns (row->cells[cell]) + 1, LEAST_CELL_WIDTH);

      widths[0] = MAX (widths[0], count_columns (row->label));
      widths[cell + 1] = MAX (widths[cell + 1], width);
    }
  }

  g_string_append_printf (text, "\n%s\n", table->chart.title);
  if (sw_figure_row_has_cells (&table->header))
    append_row (text, &table->header, widths, table->n_columns);
  for (const SwFigureRow *row = table->rows; row < table->rows + table->n_rows; row++)
    if (sw_figure_row_has_cells (row))
      append_row (text, row, widths, table->n_columns);
    else
      g_string_append_printf (text, "%s\n", row->label);
  if (table->chart.note != NULL)
    g_string_append_printf (text, "%s\n", table->chart.note);
}

void
sw_print_study_report (const SwTask *task, const SwStudy *studies, guint n_studies)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *findings = sw_describe_findings (studies, n_studies);

  if (task->options->title != NULL)
    g_string_append_printf (text, "%s\n", task->options->title);
  g_string_append_printf (text, _ ("Patterns on %u × %u"), studies->grid->rows,
                          studies->grid->columns);
  g_string_append_c (text, '\n');
  if (findings != NULL)
    g_string_append_printf (text, "\n%s\n", findings);
  for (SwTable which = 0; which < SW_N_TABLES; which++) {
    g_autoptr (SwChart) table = (SwChart *) sw_tabulate (which, studies, n_studies, task->naming);

    if (table != NULL)
      append_table (text, sw_figure_table_from_chart (table));
  }
  sw_console_print_prose (text->str);
}
