#include "render/sheet-pages.h"

static void
clear_cell (gpointer data)
{
  SwSheetCell *cell = data;

  g_free (cell->heading);
  g_free (cell->caption);
  g_free (cell->detail);
}

SwSheet *
sw_sheet_new (const SwGrid *grid, const SwScene *head, const char *title, const char *details)
{
  SwSheet *sheet = g_new (SwSheet, 1);

  *sheet = (SwSheet){
    .grid = grid,
    .has_head = head != NULL,
    .title = g_strdup (title),
    .details = g_strdup (details != NULL ? details : ""),
    .cells = g_array_new (FALSE, FALSE, sizeof (SwSheetCell)),
  };
  if (head != NULL)
    sheet->head = *head;
  g_array_set_clear_func (sheet->cells, clear_cell);
  return sheet;
}

void
sw_sheet_free (SwSheet *sheet)
{
  g_free (sheet->title);
  g_free (sheet->details);
  g_free (sheet->pending_heading);
  g_array_unref (sheet->cells);
  g_free (sheet);
}

void
sw_sheet_set_cell_form (SwSheet *sheet, SwCellForm form)
{
  sheet->cell_form = form;
}

void
sw_sheet_add_heading (SwSheet *sheet, const char *heading)
{
  g_free (sheet->pending_heading);
  sheet->pending_heading = g_strdup (heading);
}

void
sw_sheet_add_cell (SwSheet *sheet, const SwScene *scene, const char *caption, const char *detail)
{
  g_return_if_fail (sheet->title != NULL && sheet->cells->len < SW_MAX_SHEET_CELLS);

  const SwSheetCell cell = { *scene, g_steal_pointer (&sheet->pending_heading), g_strdup (caption),
                             g_strdup (detail), sheet->cell_form };

  g_array_append_val (sheet->cells, cell);
}

static void
draw_pages (cairo_t *cr, gconstpointer data, const SwMonitor *monitor)
{
  const SwSheetPages *pages = data;
  const guint n_cells = pages->sheet->cells->len;

  sw_sheet_pages_begin_page (pages, cr, 0);
  for (guint i = 0;
       i < n_cells && cairo_status (cr) == CAIRO_STATUS_SUCCESS && sw_monitor_check (monitor, NULL);
       i++) {
    if (i > 0 && pages->places[i].page != pages->places[i - 1].page) {
      cairo_show_page (cr);
      sw_sheet_pages_begin_page (pages, cr, pages->places[i].page);
    }
    sw_sheet_pages_draw_cell (pages, cr, i);
    /* Encoding, which cannot be followed, takes the rest. */
    sw_monitor_report (monitor, 0.8 * (i + 1) / n_cells);
  }
}

GBytes *
sw_sheet_to_bytes (const SwSheet *sheet, SwPictureFormat format, const SwMonitor *monitor,
                   GError **error)
{
  g_auto (SwSheetPages) pages = sw_sheet_pages_lay_out (sheet, format == SW_PICTURE_PDF);
  const SwPictureFile file = { format, pages.width, pages.height, draw_pages, &pages };

  return sw_picture_file_make (&file, monitor, error);
}
