#include "render/canvas.h"

#include <math.h>

static const double QUIET_ALPHA = 0.78;

static PangoLayout *
new_layout (const SwCanvas *canvas, const SwLabel *label)
{
  static const double scales[] = {
    [SW_TEXT_BODY] = 1,     [SW_TEXT_STRONG] = 1,   [SW_TEXT_TITLE] = 1.8,
    [SW_TEXT_SMALL] = 0.84, [SW_TEXT_QUIET] = 0.84,
  };
  PangoLayout *layout = pango_layout_new (canvas->type);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (scales[label->style]));
  if (label->style == SW_TEXT_STRONG || label->style == SW_TEXT_TITLE)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, label->text, -1);

  if (label->max_width > 0) {
    pango_layout_set_width (layout, pango_units_from_double (label->max_width));
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize (layout,
                                label->is_cut_short ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    if (label->align > 0)
      pango_layout_set_alignment (layout,
                                  label->align < 1 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT);
  }
  return layout;
}

static SwSize
get_size (PangoLayout *layout)
{
  PangoRectangle box;

  pango_layout_get_extents (layout, NULL, &box);
  return (SwSize){ pango_units_to_double (box.width), pango_units_to_double (box.height) };
}

/* `corner` is that of the text itself, which need not fill the layout's width. */
static void
show_layout (const SwCanvas *canvas, PangoLayout *layout, SwPoint corner)
{
  PangoRectangle box;

  pango_layout_get_extents (layout, NULL, &box);
  cairo_move_to (canvas->cr, round (corner.x - pango_units_to_double (box.x)), round (corner.y));
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
}

SwCanvas
sw_canvas_new_for_measuring (PangoContext *type, double width)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  const SwCanvas canvas = { cairo_create (nowhere), type, sw_palette_get (FALSE, FALSE), width };

  cairo_surface_destroy (nowhere);
  return canvas;
}

double
sw_canvas_get_line_height (const SwCanvas *canvas)
{
  return sw_canvas_measure_label (canvas, &(SwLabel){ .text = "0" }).height;
}

SwSize
sw_canvas_measure_label (const SwCanvas *canvas, const SwLabel *label)
{
  g_autoptr (PangoLayout) layout = new_layout (canvas, label);

  return get_size (layout);
}

SwSize
sw_canvas_put_label (const SwCanvas *canvas, const SwLabel *label, double x, double y)
{
  g_autoptr (PangoLayout) layout = new_layout (canvas, label);
  const SwSize size = get_size (layout);
  /* The last label of an axis is centred on the very edge, and must move in. */
  const double left = MAX (MIN (x - label->align * size.width, canvas->width - size.width), 0);

  sw_set_colour (canvas->cr, canvas->palette->ink, label->style == SW_TEXT_QUIET ? QUIET_ALPHA : 1);
  show_layout (canvas, layout, (SwPoint){ left, y });
  return size;
}

void
sw_canvas_put_centred (const SwCanvas *canvas, const SwLabel *label, SwColour colour,
                       SwPoint centre)
{
  g_autoptr (PangoLayout) layout = new_layout (canvas, label);
  const SwSize size = get_size (layout);

  sw_set_colour (canvas->cr, colour, 1);
  show_layout (canvas, layout, (SwPoint){ centre.x - size.width / 2, centre.y - size.height / 2 });
}

void
sw_canvas_put_rule (const SwCanvas *canvas, double left, double right, double y, double alpha)
{
  sw_set_colour (canvas->cr, canvas->palette->ink, alpha);
  cairo_rectangle (canvas->cr, left, round (y), right - left, 1);
  cairo_fill (canvas->cr);
}

guint
sw_canvas_count_columns (const SwCanvas *canvas, guint n_cells, double least_width)
{
  const guint most = MAX ((guint) (canvas->width / least_width), 1);
  const guint n_rows = MAX ((n_cells + most - 1) / most, 1);

  return MAX ((n_cells + n_rows - 1) / n_rows, 1);
}
