#include "render/sheet-pages.h"

#include <math.h>
#include <pango/pangocairo.h>

static const double GAP = 10;
static const double PADDING = 8;
static const double CORNER_RADIUS = 7;
static const double LONE_PICTURE_SIZE = 360;
static const double HEAD_SIZE = 130;
static const double HEAD_GAP = 20;
static const double HEADING_HEIGHT = 38;
static const double TICK_BOX_SIZE = 11;
static const double HANDWRITING_HEIGHT = 20;

static const SwColour WHITE = 0xffffff;
static const SwColour QUIET_INK = 0x5e5c64;
static const SwColour OUTLINE = 0xd5d4d8;

typedef struct {
  double size;
  gboolean is_strong;
} TextStyle;

static const TextStyle TITLE = { 19, TRUE };
static const TextStyle DETAILS = { 10, FALSE };
static const TextStyle HEADING = { 13, TRUE };
static const TextStyle CAPTION = { 10, TRUE };
static const TextStyle SMALL_PRINT = { 8, FALSE };

static const SwPalette *
get_palette (void)
{
  return sw_palette_get (FALSE, FALSE);
}

static PangoLayout *
new_text (const char *text, TextStyle style, double width)
{
  PangoContext *context = sw_picture_file_new_type (
      style.size, style.is_strong ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* Returns its height. With a NULL `cr` it only measures. */
static double
put_text (cairo_t *cr, const char *text, TextStyle style, SwPoint corner, double width)
{
  g_autoptr (PangoLayout) layout = new_text (text, style, width);
  int height = 0;

  if (cr != NULL) {
    sw_set_colour (cr, style.is_strong ? get_palette ()->ink : QUIET_INK, 1);
    cairo_move_to (cr, corner.x, corner.y);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
  }
  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

static void
draw_outline (cairo_t *cr, SwPoint corner, double width, double height, double radius,
              SwColour colour)
{
  sw_add_rounded_rectangle (cr, corner, width, height, radius);
  sw_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 0.75);
  cairo_stroke (cr);
}

static void
draw_scene (cairo_t *cr, const SwGrid *grid, const SwScene *scene, SwPoint corner, double width,
            double height)
{
  /* The scene's least line widths and type sizes are meant for pixels, which are smaller. */
  const double pixels_per_point = 1.5;
  const SwPainter painter = {
    cr, sw_geometry_fit (grid, width * pixels_per_point, height * pixels_per_point), get_palette ()
  };

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, 1 / pixels_per_point, 1 / pixels_per_point);
  sw_scene_draw (scene, &painter);
  cairo_restore (cr);
}

/* Returns where it ends. With a NULL `cr` it only measures. */
static double
put_head (const SwSheet *sheet, cairo_t *cr)
{
  const double head_size = sheet->has_head ? HEAD_SIZE : 0;
  const double x = SW_PAGE_MARGIN + (sheet->has_head ? HEAD_SIZE + HEAD_GAP : 0);
  const double width = SW_A4_WIDTH - SW_PAGE_MARGIN - x;
  const double title_height = put_text (NULL, sheet->title, TITLE, (SwPoint){ 0 }, width) + PADDING;
  const double text_height =
      title_height + put_text (NULL, sheet->details, DETAILS, (SwPoint){ 0 }, width);
  const double y = SW_PAGE_MARGIN + MAX (head_size - text_height, 0) / 2;

  if (cr != NULL && sheet->has_head)
    draw_scene (cr, sheet->grid, &sheet->head, (SwPoint){ SW_PAGE_MARGIN, SW_PAGE_MARGIN },
                HEAD_SIZE, HEAD_SIZE);
  if (cr != NULL) {
    put_text (cr, sheet->title, TITLE, (SwPoint){ x, y }, width);
    put_text (cr, sheet->details, DETAILS, (SwPoint){ x, y + title_height }, width);
  }
  return SW_PAGE_MARGIN + MAX (head_size, text_height);
}

static const SwSheetCell *
get_cell (const SwSheetPages *pages, guint index)
{
  return &g_array_index (pages->sheet->cells, SwSheetCell, index);
}

/* Returns their height. With a NULL `cr` it only measures. */
static double
put_captions (const SwSheetPages *pages, const SwSheetCell *cell, cairo_t *cr, SwPoint corner)
{
  const gboolean has_box = cell->form == SW_TICK_BOX_AND_LINE ||
                           (cell->form == SW_TICK_BOX_ON_PAPER && pages->is_for_paper);
  const double indent = has_box ? TICK_BOX_SIZE + PADDING * 0.75 : 0;
  const double width = pages->cell_width - 2 * PADDING;
  const double height = put_text (cr, cell->caption, CAPTION,
                                  (SwPoint){ corner.x + indent, corner.y }, width - indent) +
                        2;

  if (cr != NULL && has_box)
    draw_outline (cr, (SwPoint){ corner.x, corner.y + 1 }, TICK_BOX_SIZE, TICK_BOX_SIZE, 2,
                  QUIET_INK);
  return height +
         put_text (cr, cell->detail, SMALL_PRINT, (SwPoint){ corner.x, corner.y + height }, width);
}

/* Returns the number of columns. */
static guint
size_cells (SwSheetPages *pages)
{
  const SwGrid *grid = pages->sheet->grid;
  const guint n_cells = pages->sheet->cells->len;
  const guint across_a4 = n_cells <= 3 || MAX (grid->rows, grid->columns) > 4 ? 3 : 4;

  pages->cell_width = (SW_A4_WIDTH - 2 * SW_PAGE_MARGIN + GAP) / across_a4 - GAP;
  pages->picture_height = pages->cell_width * MIN (1, (grid->rows + 0.5) / (grid->columns + 0.5));
  for (guint i = 0; i < n_cells; i++) {
    const SwSheetCell *cell = get_cell (pages, i);
    const double height = pages->picture_height + put_captions (pages, cell, NULL, (SwPoint){ 0 }) +
                          (cell->form == SW_TICK_BOX_AND_LINE ? HANDWRITING_HEIGHT : 0) + PADDING;

    pages->cell_heights[cell->form] = fmax (pages->cell_heights[cell->form], height);
  }

  /* One long page stays about square, and so far within cairo's 32,767 pixels a side. */
  return pages->is_for_paper ? across_a4 : MAX (across_a4, (guint) ceil (sqrt (n_cells)));
}

static void
place_cells (SwSheetPages *pages, guint n_columns)
{
  double bottom = put_head (pages->sheet, NULL);
  double top = 0;
  guint column = 0;

  for (guint i = 0; i < pages->sheet->cells->len; i++, column++) {
    const gboolean has_heading = get_cell (pages, i)->heading != NULL;
    const double height = pages->cell_heights[get_cell (pages, i)->form];

    if (i == 0 || has_heading || column == n_columns) {
      const double room_above = has_heading ? HEADING_HEIGHT : 0;

      column = 0;
      top = bottom + GAP + room_above;
      if (pages->is_for_paper && top + height > SW_A4_HEIGHT - SW_PAGE_MARGIN) {
        pages->n_pages++;
        top = SW_PAGE_MARGIN + room_above;
      }
      bottom = top + height;
    }
    pages->places[i] =
        (SwCellPlace){ pages->n_pages - 1,
                       { SW_PAGE_MARGIN + column * (pages->cell_width + GAP), top } };
  }

  pages->width = 2 * SW_PAGE_MARGIN + n_columns * (pages->cell_width + GAP) - GAP;
  pages->height = pages->is_for_paper ? SW_A4_HEIGHT : bottom + SW_PAGE_MARGIN;
}

SwSheetPages
sw_sheet_pages_lay_out (const SwSheet *sheet, gboolean is_for_paper)
{
  SwSheetPages pages = {
    .sheet = sheet,
    .is_for_paper = is_for_paper,
    .width = LONE_PICTURE_SIZE,
    .height = LONE_PICTURE_SIZE,
    .n_pages = 1,
    .places = g_new0 (SwCellPlace, sheet->cells->len),
  };

  if (sheet->title != NULL)
    place_cells (&pages, size_cells (&pages));
  return pages;
}

void
sw_sheet_pages_clear (SwSheetPages *pages)
{
  g_clear_pointer (&pages->places, g_free);
}

void
sw_sheet_pages_begin_page (const SwSheetPages *pages, cairo_t *cr, guint page)
{
  const SwSheet *sheet = pages->sheet;

  sw_set_colour (cr, WHITE, 1);
  cairo_paint (cr);

  if (sheet->title == NULL)
    draw_scene (cr, sheet->grid, &sheet->head, (SwPoint){ 0 }, pages->width, pages->height);
  else if (page == 0)
    put_head (sheet, cr);

  if (pages->n_pages > 1) {
    g_autofree char *number = g_strdup_printf ("%u / %u", page + 1, pages->n_pages);

    put_text (cr, number, SMALL_PRINT,
              (SwPoint){ SW_PAGE_MARGIN, pages->height - SW_PAGE_MARGIN + PADDING },
              pages->cell_width);
  }
}

void
sw_sheet_pages_draw_cell (const SwSheetPages *pages, cairo_t *cr, guint index)
{
  const SwSheetCell *cell = get_cell (pages, index);
  const SwPoint corner = pages->places[index].corner;
  const double height = pages->cell_heights[cell->form];

  if (cell->heading != NULL)
    put_text (cr, cell->heading, HEADING, (SwPoint){ corner.x, corner.y - 2 * HEADING.size },
              pages->width - 2 * SW_PAGE_MARGIN);
  draw_outline (cr, corner, pages->cell_width, height, CORNER_RADIUS, OUTLINE);
  if (cell->form == SW_TICK_BOX_AND_LINE)
    draw_outline (cr, (SwPoint){ corner.x + PADDING, corner.y + height - PADDING },
                  pages->cell_width - 2 * PADDING, 0, 0, QUIET_INK);
  draw_scene (cr, pages->sheet->grid, &cell->scene,
              (SwPoint){ corner.x + PADDING / 2, corner.y + PADDING / 2 },
              pages->cell_width - PADDING, pages->picture_height - PADDING);
  put_captions (pages, cell, cr, (SwPoint){ corner.x + PADDING, corner.y + pages->picture_height });
}
