#include "export/measures.h"

#include "phrases/numbers.h"
#include "phrases/study-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

/* `index` says which of several like measures. Returns: (transfer full) */
typedef char *(*FormatFunc) (const SwStudy *study, guint index);

typedef struct {
  SwFigureTable *table;
  const SwStudy *studies;
} Builder;

static char *
format_group (const SwStudy *study, guint index)
{
  return sw_describe_group (study->group_name);
}

static char *
format_size (const SwStudy *study, guint index)
{
  const guint64 sizes[] = { study->n_people, study->n_distinct, study->n_skipped };

  return sw_format_grouped (sizes[index]);
}

static char *
format_mean (const SwStudy *study, guint mean)
{
  return isnan (study->means[mean]) ? g_strdup ("–") : g_strdup_printf ("%.2f", study->means[mean]);
}

static char *
format_informed (const SwStudy *study, guint tries)
{
  return sw_format_share (sw_curve_get_share (&study->informed, tries), 1);
}

static char *
format_stranger (const SwStudy *study, guint tries)
{
  return sw_format_share (sw_curve_get_share (&study->stranger, tries), 1);
}

static char *
format_entropy (const SwStudy *study, guint alpha)
{
  const SwEntropy *entropy = &study->entropy[alpha];

  /* Rounding can leave the 0 bits of a single pattern just below 0. */
  return isnan (entropy->bits) ? g_strdup ("–")
                               : g_strdup_printf ("%s%.2f", entropy->sample_is_too_small ? "*" : "",
                                                  fabs (entropy->bits));
}

static SwFigureRow *
add_row (const Builder *builder, const char *label, FormatFunc format, guint index)
{
  SwFigureRow *row = sw_figure_table_add_row (builder->table, label, FALSE);

  for (guint i = 0; i < builder->table->n_columns; i++)
    row->cells[i] = sw_chart_keep (&builder->table->chart, format (&builder->studies[i], index));
  return row;
}

static void
add_means (const Builder *builder)
{
  static const char *const names[SW_N_MEANS] = {
    [SW_MEAN_DOTS] = NC_ ("mean", "Dots"),
    [SW_MEAN_STROKE_LENGTH] = NC_ ("mean", "Stroke length"),
    [SW_MEAN_CROSSINGS] = NC_ ("mean", "Crossings"),
    [SW_MEAN_KNIGHT_MOVES] = NC_ ("mean", "Knight moves"),
    [SW_MEAN_JUMPS] = NC_ ("mean", "Jumps"),
  };

  sw_figure_table_add_row (builder->table, _ ("The mean for a pattern"), TRUE);
  for (SwMean mean = 0; mean < SW_N_MEANS; mean++)
    add_row (builder, g_dpgettext2 (NULL, "mean", names[mean]), format_mean, mean);
}

static void
add_guessing (const Builder *builder, const char *heading, FormatFunc format)
{
  sw_figure_table_add_row (builder->table, heading, TRUE);
  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++) {
    const guint tries = sw_reported_tries[i];
    g_autofree char *label = g_strdup_printf (ngettext ("In %u try", "In %u tries", tries), tries);

    add_row (builder, label, format, tries);
  }
}

static void
add_entropies (const Builder *builder)
{
  SwChart *chart = &builder->table->chart;
  const char *meaning = _ (
      "Partial guessing entropy is how hard the easiest share α of the patterns is to guess. One bit more is twice as hard.");
  const char *warning = NULL;

  sw_figure_table_add_row (builder->table, _ ("Partial guessing entropy, in bits"), TRUE);
  for (guint alpha = 0; alpha < SW_N_ALPHAS; alpha++) {
    g_autofree char *label = g_strdup_printf ("α = %.1f", sw_alpha_percents[alpha] / 100.0);

    add_row (builder, label, format_entropy, alpha);
    for (guint i = 0; i < builder->table->n_columns; i++)
      if (builder->studies[i].entropy[alpha].sample_is_too_small)
        warning = _ (
            "* The sample is too small for this figure, which rests on patterns seen only once.");
  }
  chart->note = sw_chart_keep (chart, g_strjoin ("\n", meaning, warning, NULL));
}

SwFigureTable *
sw_tabulate_measures (const SwStudy *studies, guint n_studies)
{
  const Builder builder = { sw_figure_table_new (n_studies, _ ("Measures")), studies };

  if (n_studies > 1)
    add_row (&builder, "", format_group, 0)->is_heading = TRUE;
  add_row (&builder, C_ ("number of", "Patterns"), format_size, 0);
  add_row (&builder, _ ("Different patterns"), format_size, 1);
  add_row (&builder, _ ("Rows left out"), format_size, 2);
  add_means (&builder);
  add_guessing (&builder, _ ("Guessed by someone who knows this data"), format_informed);
  add_guessing (&builder,
                studies->stranger_is_approximate
                    ? _ ("Guessed by a stranger, in Swipeways’ order (approximate)")
                    : _ ("Guessed by a stranger, in Swipeways’ order"),
                format_stranger);
  add_entropies (&builder);
  return builder.table;
}
