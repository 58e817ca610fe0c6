#include "render/lettering.h"

PangoLayout *
sw_lettering_new (cairo_t *cr, SwLettering lettering, double size)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, "Adwaita Sans,Cantarell,Sans");
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  if (lettering == SW_LETTERING_ORDER)
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  else
    pango_font_description_set_style (font, PANGO_STYLE_ITALIC);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);

  return layout;
}

void
sw_lettering_show (cairo_t *cr, PangoLayout *layout, const char *text, SwPoint centre)
{
  PangoRectangle ink;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (cr, centre.x - (ink.x + ink.width / 2.0) / PANGO_SCALE,
                 centre.y - (ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
