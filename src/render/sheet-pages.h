/* Where everything on a sheet goes, and drawing it there. Lengths are in points. */
#pragma once

#include "render/sheet.h"

typedef struct {
  SwScene scene;
  /* (nullable): above the row that this cell starts. */
  char *heading;
  char *caption;
  char *detail;
  SwCellForm form;
} SwSheetCell;

struct SwSheet {
  const SwGrid *grid;
  gboolean has_head;
  SwScene head;
  /* (nullable) */
  char *title;
  char *details;
  /* (element-type SwSheetCell) */
  GArray *cells;
  /* (nullable): for the next cell. */
  char *pending_heading;
  SwCellForm cell_form;
};

typedef struct {
  guint page;
  SwPoint corner;
} SwCellPlace;

typedef struct {
  const SwSheet *sheet;
  gboolean is_for_paper;
  double width;
  double height;
  guint n_pages;
  double cell_width;
  double picture_height;
  /* For each form, so that the cells of one are alike. */
  double cell_heights[SW_NO_TICK_BOX + 1];
  /* One for each cell. */
  SwCellPlace *places;
} SwSheetPages;

/* Borrows `sheet`. Off paper there is one page, as large as it needs to be. */
SwSheetPages sw_sheet_pages_lay_out (const SwSheet *sheet, gboolean is_for_paper);
void sw_sheet_pages_clear (SwSheetPages *pages);

/* The white ground, the head on the first page, and the page number. */
void sw_sheet_pages_begin_page (const SwSheetPages *pages, cairo_t *cr, guint page);
void sw_sheet_pages_draw_cell (const SwSheetPages *pages, cairo_t *cr, guint index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwSheetPages, sw_sheet_pages_clear)
