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

/* Returns: (transfer none): it lasts as long as `chart`. */
static const char *
name_study (SwChart *chart, const SwStudy *study)
{
  return study->group_name != NULL ? sw_chart_keep (chart, sw_describe_group (study->group_name))
                                   : _ ("Chosen by people");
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
    map->shares[dot] = sw_divide (counts[dot], study->n_people);
    map->labels[dot] = sw_chart_keep (&maps->chart, sw_format_share (map->shares[dot], 0));
    append_to_list (shares, map->labels[dot]);
    if (counts[dot] > counts[commonest])
      commonest = dot;
  }

  g_autofree char *place = sw_describe_dot (study->grid, commonest);

  /* Translators: “First dot. Commonest: Row 1, column 1. Row by row: 43%; 10%; …”. */
  describe (&maps->chart, _ ("%s. Commonest: %s. Row by row: %s."), caption, place, shares->str);
}

typedef enum {
  FIRST_DOTS = 1 << 0,
  LAST_DOTS = 1 << 1,
} Dots;

static SwChart *
chart_dots (const SwComparison *comparison, Dots dots)
{
  const SwStudy *studies = comparison->studies;
  const gboolean has_both = dots == (FIRST_DOTS | LAST_DOTS);
  const char *title = dots == FIRST_DOTS ? _ ("Where patterns start") : _ ("Where patterns end");
  SwHeatMaps *maps =
      sw_heat_maps_new (studies->grid, has_both ? _ ("Where patterns start and end") : title);

  if (has_both) {
    describe (&maps->chart, "%s", _ ("Heat maps of the first and last dots."));
    add_heat_map (maps, _ ("First dot"), 0, studies, studies->starts);
    add_heat_map (maps, _ ("Last dot"), 0, studies, studies->ends);
    maps->chart.note = _ ("Each dot shows the share of the patterns that start, or end, there.");
    return &maps->chart;
  }

  describe (&maps->chart, "%s",
            dots == FIRST_DOTS ? _ ("Heat maps of the first dot, by group.")
                               : _ ("Heat maps of the last dot, by group."));
  for (guint i = 0; i < comparison->n_studies; i++)
    add_heat_map (maps, name_study (&maps->chart, &studies[i]), i, &studies[i],
                  dots == FIRST_DOTS ? studies[i].starts : studies[i].ends);
  return &maps->chart;
}

/* With its interval, if it is a share of `n_people` and they are more than 0. */
static SwPlotPoint
plot_share (double share, guint64 n_people)
{
  const SwInterval interval =
      n_people > 0 ? sw_find_wilson_interval (share, n_people) : (SwInterval){ share, share };

  return (SwPlotPoint){ .y = share, .low = interval.low, .high = interval.high };
}

/* `shares` is indexed by length. */
static void
add_lengths (SwPlot *plot, SwSeries *series, const double *shares, guint64 n_people)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint slot = 0; slot < plot->x_axis.n_ticks; slot++) {
    const guint length = SW_MIN_PATTERN_LENGTH + slot;
    const char *share = sw_chart_keep (&plot->chart, sw_format_share (shares[length], 0));
    g_autofree char *item =
        g_strdup_printf (ngettext ("%u dot: %s", "%u dots: %s", length), length, share);

    series->points[slot] = plot_share (shares[length], n_people);
    series->points[series->n_points++].label = share;
    if (shares[length] > 0)
      append_to_list (list, item);
  }
  /* Translators: the name of a group, and a list of its figures. */
  describe (&plot->chart, C_ ("chart", "%s. %s."), series->name, list->str);
}

static SwChart *
chart_lengths (const SwComparison *comparison)
{
  const SwOrderings *orderings = &comparison->orderings;
  const guint n_dots = orderings->grid->n_dots;
  SwPlot *plot = sw_plot_new (SW_PLOT_BARS, _ ("How long patterns are"));
  double shares[SW_MAX_DOTS + 1] = { 0 };

  describe (&plot->chart, "%s", _ ("Chart of lengths, beside those of random patterns."));
  sw_plot_add_length_axis (plot, orderings->grid);
  for (guint i = 0; i < comparison->n_studies; i++) {
    const SwStudy *study = &comparison->studies[i];
    SwSeries *series = sw_plot_add_series (plot, name_study (&plot->chart, study));

    series->colour = i;
    for (guint length = SW_MIN_PATTERN_LENGTH; length <= n_dots; length++)
      shares[length] = sw_divide (study->lengths[length], study->n_people);
    add_lengths (plot, series, shares, study->n_people);
  }

  SwSeries *random = sw_plot_add_series (plot, orderings->total.legal.kind == SW_COUNT_EXACT
                                                   ? _ ("Chosen at random")
                                                   : _ ("Chosen at random (estimate)"));

  random->is_reference = TRUE;
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= n_dots; length++)
    shares[length] = sw_count_to_double (&orderings->by_length[length].legal) /
                     sw_count_to_double (&orderings->total.legal);
  add_lengths (plot, random, shares, 0);
  sw_plot_fit_y_axis (plot, SW_SCALE_SHARES);
  plot->chart.note =
      /* xgettext:no-c-format */
      _ ("Whiskers or bands are 95% intervals. In a choice at random, every legal pattern is equally likely.");
  return &plot->chart;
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
      .caption =
          sw_chart_keep (chart, sw_format_share (sw_divide (choice->count, study->n_people), 1)),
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

static SwChart *
chart_commonest (const SwComparison *comparison, SwNaming naming)
{
  SwThumbnails *thumbnails = sw_thumbnails_new (comparison->orderings.grid, THUMBNAILS_IN_A_ROW,
                                                _ ("The commonest patterns"));

  describe (&thumbnails->chart, "%s", _ ("Pictures of the commonest patterns."));
  for (guint i = 0; i < comparison->n_studies; i++)
    add_thumbnails (thumbnails, &comparison->studies[i],
                    comparison->n_studies > 1 ? THUMBNAILS_IN_A_ROW : SW_N_COMMONEST, naming);
  thumbnails->chart.note = _ ("The numbers show the order of drawing.");
  return &thumbnails->chart;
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
  const Curves curves = {
    sw_plot_new (SW_PLOT_LINES, title),
    MAX (comparison->studies->stranger.n_points, sw_curve_find_point (SW_TRY_LIMIT) + 1),
  };
  SwPlot *plot = curves.plot;

  describe (&plot->chart, "%s", _ ("Curves of the share guessed against the number of tries."));
  plot->x_title = _ ("Tries, on a logarithmic scale");
  for (guint tries = 1; tries <= sw_curve_get_tries (curves.n_points - 1); tries *= 10)
    sw_plot_add_tick (plot, &plot->x_axis, place_tries (&curves, tries), sw_format_grouped (tries));
  plot->marker.place = place_tries (&curves, SW_TRY_LIMIT);
  plot->marker.label = sw_chart_keep (
      &plot->chart,
      g_strdup_printf (ngettext ("Phone’s limit: %u try", "Phone’s limit: %u tries", SW_TRY_LIMIT),
                       SW_TRY_LIMIT));
  return curves;
}

/* `n_people` is 0 for a curve that has no interval. */
static SwSeries *
add_curve (const Curves *curves, const char *name, const SwCurve *curve, guint64 n_people)
{
  SwSeries *series = sw_plot_add_series (curves->plot, name);
  g_autoptr (GString) list = g_string_new (NULL);

  series->colour = (curves->plot->n_series - 1) % SW_N_SERIES_COLOURS;
  series->n_points = MIN (curve->n_points, curves->n_points);
  for (guint point = 0; point < series->n_points; point++) {
    const guint tries = sw_curve_get_tries (point);

    series->points[point] = plot_share (curve->shares[point], n_people);
    series->points[point].x = place_tries (curves, tries);
    if (tries == 1 || tries == SW_TRY_LIMIT || point + 1 == series->n_points) {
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
static SwChart *
finish_curves (const Curves *curves, const SwComparison *comparison, const char *note)
{
  const double n_patterns = sw_count_to_double (&comparison->orderings.total.legal);
  SwChart *chart = &curves->plot->chart;
  SwCurve random = sw_curve_new (SW_MAX_CURVE_TRIES);

  for (guint point = 0; point < random.n_points; point++)
    random.shares[point] = MIN (sw_curve_get_tries (point) / n_patterns, 1);
  add_curve (curves, _ ("If chosen at random"), &random, 0)->is_reference = TRUE;
  sw_plot_fit_y_axis (curves->plot, SW_SCALE_SHARES);
  chart->note = sw_chart_keep (
      chart, g_strjoin ("\n", note, _ ("The limit is that of Android 16 QPR2 and later."), NULL));
  return chart;
}

static SwChart *
chart_model (const SwComparison *built_in)
{
  const SwStudy *study = built_in->studies;
  const Curves curves = begin_curves (built_in, _ ("How many are guessed"));

  add_curve (&curves, _ ("Counted"), &study->informed, 0);
  add_curve (&curves, _ ("The model’s estimate"), &study->stranger, 0);
  return finish_curves (
      &curves, built_in,
      _ ("The guesser tries the likeliest patterns first. The counted curve ends at the 30 commonest; the other is what Swipeways’ model expects."));
}

/* In the order of a sheet. The tables follow, in that of SwTable. */
typedef enum {
  STARTS,
  ENDS,
  LENGTHS,
  COMMONEST,
  GUESSED,
  SUCCESS,
  TRAINED,
  FIRST_TABLE
} Part;

/* `guesser` is GUESSED, SUCCESS or TRAINED. */
static const char *
name_guesser (const SwStudy *study, Part guesser)
{
  if (guesser == GUESSED)
    return sw_describe_stranger (study);
  return guesser == SUCCESS ? _ ("Guessed by someone who knows this data")
                            : _ ("Guessed by someone who knows the training set");
}

/* One who is tested on the data that they learnt from has no interval. */
static void
add_guesser (const Curves *curves, const char *name, const SwStudy *study, Part guesser)
{
  if (guesser == SUCCESS)
    add_curve (curves, name, &study->informed, 0);
  else
    add_curve (curves, name, guesser == GUESSED ? &study->stranger : &study->trained,
               study->n_people);
}

static SwChart *
chart_guessers (const SwComparison *of_one)
{
  const SwStudy *study = of_one->studies;
  const Curves curves = begin_curves (of_one, _ ("How many are guessed"));

  for (Part guesser = GUESSED; guesser <= (study->trained.n_points > 0 ? TRAINED : SUCCESS);
       guesser++)
    add_guesser (&curves, name_guesser (study, guesser), study, guesser);
  return finish_curves (
      &curves, of_one,
      /* xgettext:no-c-format */
      _ ("Bands are 95% intervals. Someone who knows the data tries its commonest first, and so does better than any real guesser could."));
}

static SwChart *
chart_groups (const SwComparison *comparison, Part guesser)
{
  const SwStudy *first = comparison->studies;
  const Curves curves = begin_curves (comparison, name_guesser (first, guesser));
  /* xgettext:no-c-format */
  const char *note = _ ("Bands are 95% intervals.");

  if (guesser == SUCCESS)
    note = _ (
        "This guesser tries each group’s commonest patterns first, so a smaller group looks weaker.");
  for (const SwStudy *study = first; study < first + comparison->n_studies; study++)
    add_guesser (&curves, name_study (&curves.plot->chart, study), study, guesser);
  return finish_curves (&curves, comparison, note);
}

const char *const sw_chart_names[] = {
  "starts",   "ends",      "lengths", "commonest", "guessed", "success", "trained",
  "measures", "intervals", "tests",   "entropy",   "recall",  NULL,
};

static SwChart *
make_part (Part part, const SwComparison *comparison, SwNaming naming)
{
  switch (part) {
  case STARTS:
  case ENDS:
    return chart_dots (comparison, part == STARTS ? FIRST_DOTS : LAST_DOTS);
  case LENGTHS:
    return chart_lengths (comparison);
  case COMMONEST:
    return chart_commonest (comparison, naming);
  case GUESSED:
    return comparison->n_studies > 1 ? chart_groups (comparison, part)
                                     : chart_guessers (comparison);
  case SUCCESS:
    return chart_groups (comparison, part);
  case TRAINED:
    return comparison->studies->trained.n_points > 0 ? chart_groups (comparison, part) : NULL;
  default:
    return (SwChart *) sw_tabulate (part - FIRST_TABLE, comparison->studies, comparison->n_studies,
                                    naming);
  }
}

SwChartSheet *
sw_chart_sheet_of_built_in (const SwComparison *built_in, SwNaming naming)
{
  GPtrArray *charts = sw_chart_list_new ();

  g_ptr_array_add (charts, chart_dots (built_in, FIRST_DOTS | LAST_DOTS));
  g_ptr_array_add (charts, chart_commonest (built_in, naming));
  g_ptr_array_add (charts, chart_lengths (built_in));
  g_ptr_array_add (charts, chart_model (built_in));
  return sw_chart_sheet_new (g_strdup (_ ("What people choose")), sw_credit_counts (built_in),
                             charts);
}

SwChartSheet *
sw_chart_sheet_of_data_set (const char *title, const SwComparison *comparison, SwNaming naming)
{
  g_return_val_if_fail (comparison->n_studies > 0, NULL);

  g_autofree char *size = sw_describe_comparison (comparison);
  g_autofree char *findings = sw_describe_findings (comparison->studies, comparison->n_studies);
  const gboolean is_one = comparison->n_studies == 1;
  GPtrArray *charts = sw_chart_list_new ();

  /* One group's heat maps fit in one chart, and so do its curves. */
  if (is_one)
    g_ptr_array_add (charts, chart_dots (comparison, FIRST_DOTS | LAST_DOTS));
  for (Part part = is_one ? LENGTHS : STARTS; sw_chart_names[part] != NULL; part++) {
    SwChart *chart = is_one && (part == SUCCESS || part == TRAINED)
                         ? NULL
                         : make_part (part, comparison, naming);

    /* Whoever names columns of attempts came for that table. */
    if (chart != NULL)
      g_ptr_array_insert (charts, part == FIRST_TABLE + SW_TABLE_RECALL ? 0 : -1, chart);
  }
  return sw_chart_sheet_new (g_utf8_make_valid (title != NULL ? title : _ ("Data set"), -1),
                             g_strjoin ("\n", size, findings, NULL), charts);
}

SwChartSheet *
sw_chart_sheet_of_one (const char *name, const char *title, const SwComparison *comparison,
                       SwNaming naming)
{
  g_return_val_if_fail (g_strv_contains (sw_chart_names, name) && comparison->n_studies > 0, NULL);

  Part part = 0;

  while (!g_str_equal (sw_chart_names[part], name))
    part++;

  SwChart *chart = make_part (part, comparison, naming);
  g_autoptr (GPtrArray) charts = sw_chart_list_new ();

  if (chart == NULL)
    return NULL;
  g_ptr_array_add (charts, chart);
  return sw_chart_sheet_new (title != NULL ? g_utf8_make_valid (title, -1) : NULL, NULL,
                             g_steal_pointer (&charts));
}
