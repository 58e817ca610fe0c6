#include "export/study-charts.h"

#include "export/axes.h"
#include "export/measures.h"
#include "phone/waits.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"
#include "phrases/study-phrases.h"
#include "phrases/writer.h"
#include "render/heat-maps.h"
#include "render/thumbnails.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  THUMBNAILS_IN_A_ROW = 5,
};

G_STATIC_ASSERT ((int) SW_MAX_COMPARED_GROUPS <= (int) SW_N_SERIES_COLOURS);
G_STATIC_ASSERT (SW_MAX_COMPARED_GROUPS *THUMBNAILS_IN_A_ROW <= SW_MAX_THUMBNAILS);
G_STATIC_ASSERT ((int) SW_MAX_CURVE_POINTS <= (int) SW_MAX_PLOT_POINTS);

static gboolean
has_groups (const SwComparison *comparison)
{
  return comparison->n_groups > 1;
}

static double
get_share (const SwStudy *study, guint64 n_people)
{
  return (double) n_people / (double) study->n_people;
}

/* A text alternative has a line that says what the chart is, and then one for each part of it. */
static void G_GNUC_PRINTF (2, 3) describe (SwChart *chart, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  chart->description = sw_chart_keep (
      chart, chart->description != NULL ? g_strconcat (chart->description, "\n", line, NULL)
                                        : g_steal_pointer (&line));
}

static void
append_to_list (GString *list, const char *item)
{
  if (list->len > 0)
    /* Translators: it goes between the items of a list, which may hold commas themselves. */
    g_string_append (list, C_ ("list", "; "));
  g_string_append (list, item);
}

/* `counts` has the number of people for each dot. */
static void
add_heat_map (SwHeatMaps *maps, const char *caption, guint colour, const SwStudy *study,
              const guint64 *counts)
{
  SwHeatMap *map = &maps->maps[maps->n_maps++];
  g_autoptr (GString) shares = g_string_new (NULL);
  SwDot commonest = 0;

  map->caption = sw_chart_keep (&maps->chart, g_strdup (caption));
  map->colour = colour;
  for (guint dot = 0; dot < study->grid->n_dots; dot++) {
    map->shares[dot] = get_share (study, counts[dot]);
    map->labels[dot] = sw_chart_keep (&maps->chart, sw_format_share (map->shares[dot], 0));
    append_to_list (shares, map->labels[dot]);
    if (counts[dot] > counts[commonest])
      commonest = dot;
  }

  g_autofree char *place = sw_describe_dot (study->grid, commonest);

  /* Translators: “First dot. Commonest: Row 1, column 1. Row by row: 43%; 10%; …”. */
  describe (&maps->chart, _ ("%s. Commonest: %s. Row by row: %s."), caption, place, shares->str);
}

static void
add_heat_maps (GPtrArray *charts, const SwComparison *comparison)
{
  const SwStudy *studies = comparison->studies;

  if (!has_groups (comparison)) {
    SwHeatMaps *both = sw_heat_maps_new (studies->grid, _ ("Where patterns start and end"));

    describe (&both->chart, "%s", _ ("Heat maps of the first and last dots."));
    add_heat_map (both, _ ("First dot"), 0, studies, studies->starts);
    add_heat_map (both, _ ("Last dot"), 0, studies, studies->ends);
    both->chart.note = _ ("Each dot shows the share of the patterns that start, or end, there.");
    g_ptr_array_add (charts, both);
    return;
  }

  SwHeatMaps *starts = sw_heat_maps_new (studies->grid, _ ("Where patterns start"));
  SwHeatMaps *ends = sw_heat_maps_new (studies->grid, _ ("Where patterns end"));

  describe (&starts->chart, "%s", _ ("Heat maps of the first dot, by group."));
  describe (&ends->chart, "%s", _ ("Heat maps of the last dot, by group."));
  for (guint i = 0; i < comparison->n_studies; i++) {
    g_autofree char *name = sw_describe_group (studies[i].group_name);

    add_heat_map (starts, name, i, &studies[i], studies[i].starts);
    add_heat_map (ends, name, i, &studies[i], studies[i].ends);
  }
  g_ptr_array_add (charts, starts);
  g_ptr_array_add (charts, ends);
}

/* `shares` is indexed by length. */
static void
add_lengths (SwPlot *plot, SwSeries *series, const double *shares)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint slot = 0; slot < plot->x_axis.n_ticks; slot++) {
    const guint length = SW_MIN_PATTERN_LENGTH + slot;
    const char *share = sw_chart_keep (&plot->chart, sw_format_share (shares[length], 0));
    g_autofree char *item =
        g_strdup_printf (ngettext ("%u dot: %s", "%u dots: %s", length), length, share);

    series->points[series->n_points++] = (SwPlotPoint){ .y = shares[length], .label = share };
    if (shares[length] > 0)
      append_to_list (list, item);
  }
  /* Translators: the name of a group, and a list of its figures. */
  describe (&plot->chart, C_ ("chart", "%s. %s."), series->name, list->str);
}

static SwPlot *
plot_lengths (const SwComparison *comparison)
{
  const SwOrderings *orderings = &comparison->orderings;
  const guint n_dots = orderings->grid->n_dots;
  SwPlot *plot = sw_plot_new (SW_PLOT_BARS, _ ("How long patterns are"));
  double shares[SW_MAX_DOTS + 1] = { 0 };

  describe (&plot->chart, "%s", _ ("Chart of lengths, beside those of random patterns."));
  sw_plot_add_length_axis (plot, orderings->grid);
  for (guint i = 0; i < comparison->n_studies; i++) {
    const SwStudy *study = &comparison->studies[i];
    g_autofree char *name = sw_describe_group (study->group_name);
    SwSeries *series = sw_plot_add_series (plot, name != NULL ? name : _ ("Chosen by people"));

    series->colour = i;
    for (guint length = SW_MIN_PATTERN_LENGTH; length <= n_dots; length++)
      shares[length] = get_share (study, study->lengths[length]);
    add_lengths (plot, series, shares);
  }

  SwSeries *random = sw_plot_add_series (plot, orderings->total.legal.kind == SW_COUNT_EXACT
                                                   ? _ ("Chosen at random")
                                                   : _ ("Chosen at random (estimate)"));

  random->is_reference = TRUE;
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= n_dots; length++)
    shares[length] = sw_count_to_double (&orderings->by_length[length].legal) /
                     sw_count_to_double (&orderings->total.legal);
  add_lengths (plot, random, shares);
  sw_plot_fit_y_axis (plot, SW_SCALE_SHARES);
  plot->chart.note = _ ("In a choice at random, every legal pattern is equally likely.");
  return plot;
}

static void
add_thumbnails (SwThumbnails *thumbnails, const SwStudy *study, guint at_most, SwNaming naming)
{
  SwChart *chart = &thumbnails->chart;
  const char *name = sw_chart_keep (chart, sw_describe_group (study->group_name));

  if (name != NULL)
    describe (chart, "%s", name);
  for (guint i = 0; i < MIN (study->n_commonest, at_most); i++) {
    const SwChoice *choice = &study->commonest[i];
    const SwCount count = sw_count_exact (choice->count);
    g_autofree char *number = sw_format_grouped (choice->count);
    g_autofree char *dots = sw_write_pattern (&choice->pattern, naming);
    SwThumbnailCell *cell = &thumbnails->cells[thumbnails->n_cells++];

    *cell = (SwThumbnailCell){
      .heading = i == 0 ? name : NULL,
      .pattern = choice->pattern,
      .caption = sw_chart_keep (chart, sw_format_share (get_share (study, choice->count), 1)),
      .detail = sw_chart_keep (
          chart,
          g_strdup_printf (
              /* Translators: how often a pattern was chosen. */
              ngettext ("%s time", "%s times", sw_count_get_plural_number (&count)), number)),
    };
    /* Translators: “Dots 0,3,6,7: 2.2%, 51 times.” */
    describe (chart, _ ("Dots %s: %s, %s."), dots, cell->caption, cell->detail);
  }
}

static SwThumbnails *
chart_commonest (const SwComparison *comparison, SwNaming naming)
{
  SwThumbnails *thumbnails = sw_thumbnails_new (comparison->orderings.grid, THUMBNAILS_IN_A_ROW,
                                                _ ("The commonest patterns"));

  describe (&thumbnails->chart, "%s", _ ("Pictures of the commonest patterns."));
  for (guint i = 0; i < comparison->n_studies; i++)
    add_thumbnails (thumbnails, &comparison->studies[i],
                    has_groups (comparison) ? THUMBNAILS_IN_A_ROW : SW_N_COMMONEST, naming);
  thumbnails->chart.note = _ ("The numbers show the order of drawing.");
  return thumbnails;
}

static guint
count_allowed_tries (void)
{
  guint n_tries = 1;

  while (isfinite (sw_wait_after_wrong_try (SW_SCHEDULE_CURRENT, n_tries)))
    n_tries++;
  return n_tries;
}

/* A plot of curves that end together, where the stranger's order does. */
typedef struct {
  SwPlot *plot;
  guint n_points;
} Curves;

static double
place_tries (const Curves *curves, guint tries)
{
  return log (tries) / log (sw_curve_get_tries (curves->n_points - 1));
}

static Curves
begin_curves (const SwComparison *comparison, const char *title)
{
  const guint n_allowed = count_allowed_tries ();
  const Curves curves = {
    sw_plot_new (SW_PLOT_LINES, title),
    MAX (comparison->studies->stranger.n_points, sw_curve_find_point (n_allowed) + 1),
  };
  SwPlot *plot = curves.plot;

  describe (&plot->chart, "%s", _ ("Curves of the share guessed against the number of tries."));
  plot->x_title = _ ("Tries, on a logarithmic scale");
  for (guint tries = 1; tries <= sw_curve_get_tries (curves.n_points - 1); tries *= 10)
    sw_plot_add_tick (plot, &plot->x_axis, place_tries (&curves, tries), sw_format_grouped (tries));
  plot->marker.place = place_tries (&curves, n_allowed);
  plot->marker.label = sw_chart_keep (
      &plot->chart,
      g_strdup_printf (ngettext ("Phone’s limit: %u try", "Phone’s limit: %u tries", n_allowed),
                       n_allowed));
  return curves;
}

static SwSeries *
add_curve (const Curves *curves, const char *name, guint colour, const SwCurve *curve)
{
  SwSeries *series = sw_plot_add_series (curves->plot, name);
  g_autoptr (GString) list = g_string_new (NULL);

  series->colour = colour;
  series->n_points = MIN (curve->n_points, curves->n_points);
  for (guint point = 0; point < series->n_points; point++) {
    const guint tries = sw_curve_get_tries (point);

    series->points[point] =
        (SwPlotPoint){ .x = place_tries (curves, tries), .y = curve->shares[point] };
    if (tries == 1 || tries == count_allowed_tries () || point + 1 == series->n_points) {
      g_autofree char *number = sw_format_grouped (tries);
      g_autofree char *share = sw_format_share (curve->shares[point], 1);
      g_autofree char *item =
          g_strdup_printf (ngettext ("%s try: %s", "%s tries: %s", tries), number, share);

      append_to_list (list, item);
    }
  }
  describe (&curves->plot->chart, C_ ("chart", "%s. %s."), name, list->str);
  return series;
}

/* Adds the curve that patterns chosen at random would have, whatever the guesser did. */
static SwPlot *
finish_curves (const Curves *curves, const SwComparison *comparison, const char *note)
{
  const double n_patterns = sw_count_to_double (&comparison->orderings.total.legal);
  SwCurve random = sw_curve_new (SW_MAX_CURVE_TRIES);

  for (guint point = 0; point < random.n_points; point++)
    random.shares[point] = MIN (sw_curve_get_tries (point) / n_patterns, 1);
  add_curve (curves, _ ("If chosen at random"), 0, &random)->is_reference = TRUE;
  sw_plot_fit_y_axis (curves->plot, SW_SCALE_SHARES);
  curves->plot->chart.note = note;
  return curves->plot;
}

static SwPlot *
plot_guessing (const SwComparison *comparison)
{
  const SwStudy *study = comparison->studies;
  const Curves curves = begin_curves (comparison, _ ("How many are guessed"));

  if (comparison->is_built_in) {
    add_curve (&curves, _ ("Counted"), 0, &study->informed);
    add_curve (&curves, _ ("The model’s estimate"), 1, &study->stranger)->is_dashed = TRUE;
    return finish_curves (
        &curves, comparison,
        _ ("The guesser tries the likeliest patterns first. The counts hold only the 30 commonest; the dashed curve is what Swipeways’ model expects. The limit is that of phones updated since late 2025."));
  }

  add_curve (&curves, _ ("By someone who knows this data"), 0, &study->informed);
  add_curve (&curves,
             study->stranger_is_approximate ? _ ("By a stranger (approximate)")
                                            : _ ("By a stranger"),
             1, &study->stranger)
      ->is_dashed = TRUE;
  return finish_curves (
      &curves, comparison,
      _ ("The stranger tries patterns in Swipeways’ order. Someone who knows the data tries its commonest first, and so does better than any real guesser could. The limit is that of phones updated since late 2025."));
}

/* Two curves for each group would be too many for one plot. */
static void
add_guessing_by_group (GPtrArray *charts, const SwComparison *comparison)
{
  const Curves informed = begin_curves (comparison, _ ("Guessed by someone who knows this data"));
  const Curves stranger =
      begin_curves (comparison, comparison->studies->stranger_is_approximate
                                    ? _ ("Guessed by a stranger, in Swipeways’ order (approximate)")
                                    : _ ("Guessed by a stranger, in Swipeways’ order"));

  for (guint i = 0; i < comparison->n_studies; i++) {
    g_autofree char *name = sw_describe_group (comparison->studies[i].group_name);

    add_curve (&informed, name, i, &comparison->studies[i].informed);
    add_curve (&stranger, name, i, &comparison->studies[i].stranger);
  }
  g_ptr_array_add (charts,
                   finish_curves (&stranger, comparison,
                                  _ ("The limit is that of phones updated since late 2025.")));
  g_ptr_array_add (
      charts,
      finish_curves (
          &informed, comparison,
          _ ("This guesser tries each group’s commonest patterns first, so a smaller group looks weaker.")));
}

static GPtrArray *
chart_comparison (const SwComparison *comparison, SwNaming naming)
{
  GPtrArray *charts = sw_chart_list_new ();

  add_heat_maps (charts, comparison);
  g_ptr_array_add (charts, plot_lengths (comparison));
  g_ptr_array_add (charts, chart_commonest (comparison, naming));
  if (has_groups (comparison))
    add_guessing_by_group (charts, comparison);
  else
    g_ptr_array_add (charts, plot_guessing (comparison));
  return charts;
}

SwChartSheet *
sw_chart_sheet_of_built_in (const SwComparison *built_in, SwNaming naming)
{
  return sw_chart_sheet_new (g_strdup (_ ("What people choose")), sw_credit_counts (built_in),
                             chart_comparison (built_in, naming));
}

SwChartSheet *
sw_chart_sheet_of_data_set (const char *name, const SwComparison *comparison, SwNaming naming)
{
  GPtrArray *charts = chart_comparison (comparison, naming);

  g_ptr_array_add (charts, sw_tabulate_measures (comparison->studies, comparison->n_studies));
  return sw_chart_sheet_new (g_strdup (name != NULL ? name : _ ("Data set")),
                             sw_describe_comparison (comparison), charts);
}
