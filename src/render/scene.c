#include "render/scene.h"

#include "render/badges.h"
#include "render/lettering.h"
#include "render/overlay.h"

/* In dot spacings. */
static const double SHAPE_WIDTH = 0.15;
static const double DOT_RADIUS = 0.05;
static const double LIT_RADIUS = 0.13;
static const double HALO_RADIUS = 0.27;
static const double RING_RADIUS = 0.19;
static const double RING_RADIUS_BY_DISC = 0.32;
static const double NAME_OFFSET = 0.24;
static const double NAME_OFFSET_BY_DISC = 0.31;

static void
add_segments (const SwPainter *painter, const SwShape *shape)
{
  SW_FOR_EACH_SEGMENT (segment, shape) {
    const SwLine ends = painter->geometry.grid->segment_ends[segment];

    sw_painter_add_line (painter, sw_geometry_locate (&painter->geometry, ends.from),
                         sw_geometry_locate (&painter->geometry, ends.to));
  }
}

static void
draw_dashed (const SwPainter *painter, const SwShape *shape, SwColour colour, double width,
             double dash)
{
  const double dashes[] = { dash * painter->geometry.spacing,
                            dash * painter->geometry.spacing * 0.6 };

  cairo_save (painter->cr);
  cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (painter->cr, dashes, G_N_ELEMENTS (dashes), 0);
  add_segments (painter, shape);
  sw_painter_stroke (painter, colour, 1, width);
  cairo_restore (painter->cr);
}

static void
draw_absent (const SwPainter *painter, const SwShape *absent)
{
  add_segments (painter, absent);
  sw_painter_stroke (painter, painter->palette->dot, 0.5, 0.02);

  SW_FOR_EACH_SEGMENT (segment, absent) {
    const SwLine ends = painter->geometry.grid->segment_ends[segment];

    sw_painter_add_cross (painter, sw_overlay_locate_on_move (&painter->geometry, ends, 0.5), 0.06);
  }
  sw_painter_stroke (painter, painter->palette->ink, 1, 0.025);
}

static void
draw_shape (const SwScene *scene, const SwPainter *painter)
{
  const SwPalette *palette = painter->palette;
  const SwColour colour =
      scene->pattern.length > 0 || scene->guide.length > 0 ? palette->soft_shape : palette->shape;

  draw_dashed (painter, &scene->removed, palette->dot, 0.04, 0.08);
  draw_absent (painter, &scene->marks.absent);
  draw_dashed (painter, &scene->marks.maybe, colour, SHAPE_WIDTH * 0.75, 0.147);
  add_segments (painter, &scene->marks.sure);
  sw_painter_stroke (painter, colour, 1, SHAPE_WIDTH);
  add_segments (painter, &scene->added);
  sw_painter_stroke (painter, palette->soft_added, 1, SHAPE_WIDTH * 2);
}

/* The rim sets it off from a line of the same colour. */
static void
light_dots (const SwPainter *painter, SwDotSet dots)
{
  SW_FOR_EACH_DOT (dot, dots) {
    const SwPoint centre = sw_geometry_locate (&painter->geometry, dot);

    sw_painter_add_circle (painter, centre, HALO_RADIUS);
    sw_painter_fill (painter, painter->palette->shape, 0.3);
    sw_painter_add_circle (painter, centre, LIT_RADIUS * 1.25);
    sw_painter_fill (painter, painter->palette->paper, 1);
    sw_painter_add_circle (painter, centre, LIT_RADIUS);
    sw_painter_fill (painter, painter->palette->series[0], 1);
  }
}

static void
draw_dots (const SwScene *scene, const SwPainter *painter)
{
  const SwGeometry *geometry = &painter->geometry;
  const SwDotSet bare = sw_grid_all_dots (geometry->grid) & ~sw_pattern_get_dots (&scene->pattern);
  const SwDotSet joined = sw_shape_get_dots (&scene->marks.sure, geometry->grid);
  const SwDotSet guided = sw_pattern_get_dots (&scene->guide);
  const double radius = MAX (DOT_RADIUS, 1.5 / geometry->spacing);

  SW_FOR_EACH_DOT (dot, bare & ~joined)
    sw_painter_add_circle (painter, sw_geometry_locate (geometry, dot), radius);
  sw_painter_fill (painter, painter->palette->dot, 1);

  SW_FOR_EACH_DOT (dot, bare & joined)
    sw_painter_add_circle (painter, sw_geometry_locate (geometry, dot), radius);
  sw_painter_fill (painter, painter->palette->ink, 1);

  SW_FOR_EACH_DOT (dot, scene->ringed)
    sw_painter_add_circle (painter, sw_geometry_locate (geometry, dot),
                           sw_dot_set_has (guided, dot) ? RING_RADIUS_BY_DISC : RING_RADIUS);
  sw_painter_stroke (painter, painter->palette->attention, 1, 0.03);
}

static void
draw_crosses (const SwScene *scene, const SwPainter *painter)
{
  SW_FOR_EACH_DOT (dot, scene->crossed) {
    const SwPoint centre = sw_geometry_locate (&painter->geometry, dot);

    sw_painter_add_circle (painter, centre, RING_RADIUS);
    sw_painter_fill (painter, painter->palette->ink, 1);
    sw_painter_add_cross (painter, centre, RING_RADIUS * 0.4);
    sw_painter_stroke (painter, painter->palette->paper, 1, 0.04);
  }
}

/* Names sit off the rows, columns and diagonals, where most lines run. */
static void
draw_names (const SwScene *scene, const SwPainter *painter)
{
  const SwGeometry *geometry = &painter->geometry;
  const SwNaming naming =
      sw_naming_fits (scene->naming, geometry->grid) ? scene->naming : SW_NAMING_FROM_0;
  const SwDotSet with_disc =
      sw_pattern_get_dots (&scene->pattern) | sw_pattern_get_dots (&scene->guide);
  g_autoptr (PangoLayout) names =
      sw_lettering_new (painter->cr, SW_LETTERING_NAME, CLAMP (geometry->spacing * 0.2, 8, 16));

  sw_set_colour (painter->cr, painter->palette->ink, 0.85);
  for (guint dot = 0; dot < geometry->grid->n_dots; dot++) {
    const SwPoint centre = sw_geometry_locate (geometry, dot);
    const SwDotName name = sw_naming_name_dot (naming, dot);
    const double offset =
        geometry->spacing * (sw_dot_set_has (with_disc, dot) ? NAME_OFFSET_BY_DISC : NAME_OFFSET);

    sw_lettering_show (painter->cr, names, name.text,
                       (SwPoint){ centre.x - offset * 0.46, centre.y + offset });
  }
}

SwScene
sw_scene_of_similar (const SwMarks *original, const SwSimilar *similar)
{
  const SwShape before = sw_marks_get_drawn (original);
  const SwShape after = sw_marks_get_drawn (&similar->marks);

  return (SwScene){
    .marks = similar->marks,
    .pattern = similar->pattern,
    .added = sw_shape_difference (&after, &before),
    .removed = sw_shape_difference (&before, &after),
  };
}

void
sw_scene_draw (const SwScene *scene, const SwPainter *painter)
{
  cairo_save (painter->cr);
  cairo_new_path (painter->cr);
  cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);

  draw_shape (scene, painter);
  draw_dots (scene, painter);
  light_dots (painter, scene->lit);
  if (scene->guide.length > 0)
    sw_overlay_draw_guide (painter, &scene->guide);
  if (scene->replaying && scene->pattern.length > 1)
    sw_overlay_draw_replay (painter, &scene->pattern, scene->moves_made);
  else if (scene->pattern.length > 0)
    sw_overlay_draw (painter, &scene->pattern);
  draw_crosses (scene, painter);
  sw_badges_draw (painter, &scene->clues);
  if (scene->show_names)
    draw_names (scene, painter);

  cairo_restore (painter->cr);
}

void
sw_scene_draw_rubber_band (const SwPainter *painter, SwDot from, SwPoint to)
{
  const SwPoint anchor = sw_geometry_locate (&painter->geometry, from);

  cairo_save (painter->cr);
  cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_ROUND);
  sw_painter_add_line (painter, anchor, to);
  sw_painter_stroke (painter, painter->palette->shape, 0.5, SHAPE_WIDTH * 0.6);
  cairo_restore (painter->cr);
}
