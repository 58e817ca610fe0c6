#include "export/measures.h"

#include "phrases/numbers.h"
#include "phrases/recall-phrases.h"
#include "phrases/study-phrases.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>
#include <math.h>

/* A table, and the studies of its columns. */
typedef struct {
  SwFigureTable *table;
  const SwStudy *studies;
  guint n_studies;
  SwNaming naming;
} Builder;

/* Adds a row, in which each cell is the new string that `cell` makes of that column's `study`. */
#define ADD_ROW(builder, label, cell)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char **cells = sw_figure_table_add_row ((builder)->table, label)->cells;                 \
                                                                                                   \
    for (const SwStudy *study = (builder)->studies;                                                \
         study < (builder)->studies + (builder)->n_studies; study++)                               \
      *cells++ = sw_chart_keep (&(builder)->table->chart, cell);                                   \
  }                                                                                                \
  G_STMT_END

static const char *const feature_labels[SW_N_FEATURES] = {
  [SW_FEATURE_DOTS] = NC_ ("mean", "Dots"),
  [SW_FEATURE_STROKE_LENGTH] = NC_ ("mean", "Stroke length"),
  [SW_FEATURE_CROSSINGS] = NC_ ("mean", "Crossings"),
  [SW_FEATURE_KNIGHT_MOVES] = NC_ ("mean", "Knight moves"),
  [SW_FEATURE_JUMPS] = NC_ ("mean", "Jumps"),
};

static const char *
keep (const Builder *builder, char *text)
{
  return sw_chart_keep (&builder->table->chart, text);
}

static void
begin_table (Builder *builder, const char *title, const char *note)
{
  builder->table = sw_figure_table_new (builder->n_studies, title);
  builder->table->chart.note = note;
  for (guint i = 0; i < builder->n_studies; i++)
    builder->table->header.cells[i] =
        keep (builder, sw_describe_group (builder->studies[i].group_name));
}

static void
add_heading (const Builder *builder, const char *heading)
{
  sw_figure_table_add_row (builder->table, heading);
}

static const char *
label_tries (const Builder *builder, guint tries)
{
  return keep (builder, g_strdup_printf (ngettext ("In %u try", "In %u tries", tries), tries));
}

static char *
format_number (const char *mark, double number)
{
  return isnan (number) ? g_strdup ("–") : g_strdup_printf ("%s%.2f", mark, number);
}

static char *
format_mean (SwSummary summary)
{
  return isnan (summary.deviation)
             ? format_number ("", summary.mean)
             : g_strdup_printf ("%.2f (%.2f)", summary.mean, summary.deviation);
}

/* "18.7% (16.2–21.4)" */
static char *
format_interval (double share, guint64 n_people)
{
  const SwInterval interval = sw_find_wilson_interval (share, n_people);
  g_autofree char *figure = sw_format_share (share, 1);

  return isnan (share)
             ? g_steal_pointer (&figure)
             : g_strdup_printf ("%s (%.1f–%.1f)", figure, 100 * interval.low, 100 * interval.high);
}

static char *
format_part (guint64 part, guint64 whole)
{
  return format_interval (sw_divide (part, whole), whole);
}

/* "718 (31.0%)" */
static char *
format_count (guint64 part, guint64 whole)
{
  g_autofree char *number = sw_format_grouped (part);
  g_autofree char *share = sw_format_share (sw_divide (part, whole), 1);

  return whole > 0 ? g_strdup_printf ("%s (%s)", number, share) : g_steal_pointer (&number);
}

static void
tabulate_features (Builder *builder)
{
  begin_table (builder, _ ("Measures"), NULL);
  ADD_ROW (builder, C_ ("number of", "Patterns"), sw_format_grouped (study->n_people));
  ADD_ROW (builder, _ ("Different patterns"), sw_format_grouped (study->n_distinct));
  ADD_ROW (builder, _ ("Rows left out"), sw_format_grouped (study->n_skipped));
  add_heading (builder, _ ("Mean (standard deviation)"));
  for (SwFeature feature = 0; feature < SW_N_FEATURES; feature++)
    ADD_ROW (builder, g_dpgettext2 (NULL, "mean", feature_labels[feature]),
             format_mean (study->features[feature]));
  add_heading (builder, _ ("Median"));
  for (SwFeature feature = 0; feature < SW_N_FEATURES; feature++)
    ADD_ROW (builder, g_dpgettext2 (NULL, "mean", feature_labels[feature]),
             format_number ("", study->features[feature].median));
}

static void
tabulate_guessing (Builder *builder)
{
  begin_table (builder,
               /* xgettext:no-c-format */
               _ ("How many are guessed, with 95% intervals"), NULL);
  add_heading (builder, sw_describe_stranger (builder->studies));
  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++)
    ADD_ROW (builder, label_tries (builder, sw_reported_tries[i]),
             format_interval (sw_curve_get_share (&study->stranger, sw_reported_tries[i]),
                              study->n_people));
  if (builder->studies->trained.n_points == 0)
    return;

  add_heading (builder, _ ("Guessed by someone who knows the training set"));
  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++)
    ADD_ROW (builder, label_tries (builder, sw_reported_tries[i]),
             format_interval (sw_curve_get_share (&study->trained, sw_reported_tries[i]),
                              study->n_people));
}

static const SwVariety *
get_variety (const SwStudy *study, gboolean at_equal_size)
{
  return at_equal_size ? &study->equal_variety : &study->variety;
}

/* Returns whether it marked a figure. */
static gboolean
add_variety (const Builder *builder, gboolean at_equal_size)
{
  gboolean has_mark = FALSE;

  add_heading (builder, at_equal_size ? _ ("Guessed by someone who knows the sample, at equal size")
                                      : _ ("Guessed by someone who knows this data"));
  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++)
    ADD_ROW (builder, label_tries (builder, sw_reported_tries[i]),
             sw_format_share (get_variety (study, at_equal_size)->success[i], 1));

  add_heading (builder, at_equal_size ? _ ("Partial guessing entropy, at equal size")
                                      : _ ("Partial guessing entropy, in bits"));
  for (guint alpha = 0; alpha < SW_N_ALPHAS; alpha++) {
    g_autofree char *label = g_strdup_printf ("α = %.1f", sw_alpha_percents[alpha] / 100.0);

    ADD_ROW (builder, label,
             format_number (get_variety (study, at_equal_size)->is_too_small[alpha] ? "*" : "",
                            get_variety (study, at_equal_size)->entropy[alpha]));
    for (guint i = 0; i < builder->n_studies; i++)
      has_mark |= get_variety (&builder->studies[i], at_equal_size)->is_too_small[alpha];
  }
  return has_mark;
}

static void
tabulate_variety (Builder *builder)
{
  const SwStudy *first = builder->studies;
  GString *note = g_string_new (_ (
      "Partial guessing entropy is how hard the easiest share α of the patterns is to guess. One bit more is twice as hard."));

  begin_table (builder, _ ("How varied the patterns are"), NULL);

  gboolean has_mark = add_variety (builder, FALSE);

  if (first->group_name != NULL) {
    g_autofree char *size = sw_format_grouped (first->equal_size);

    has_mark |= add_variety (builder, TRUE);
    g_string_append_c (note, '\n');
    g_string_append_printf (
        note,
        /* Translators: %u is 3 or more, and %s is a number of patterns. */
        _ ("A smaller group looks weaker, so compare groups at equal size: the median of %u random samples, each as large as the smallest group (%s)."),
        first->n_samples, size);
  }
  if (has_mark)
    g_string_append_printf (
        note, "\n%s",
        _ ("* The sample is too small for this figure, which rests on patterns seen only once."));
  builder->table->chart.note = keep (builder, g_string_free (note, FALSE));
}

static void
tabulate_tests (Builder *builder)
{
  g_autofree char *first =
      sw_describe_group (builder->studies[builder->n_studies - 1].tested_against);

  if (first == NULL)
    return;

  /* Translators: %s is the name of a group. */
  g_autofree char *title = g_strdup_printf (_ ("Tests against “%s”"), first);

  begin_table (
      builder, title,
      _ ("The tests are two-sided: Fisher’s exact test for the share guessed, and Mann and Whitney’s for the dots. They are not corrected for several comparisons."));
  add_heading (builder, _ ("The share that a stranger guesses"));
  ADD_ROW (builder, label_tries (builder, SW_TESTED_TRIES),
           sw_format_p (study->tested_against != NULL ? study->guessed_test.p : NAN));
  add_heading (builder, _ ("How long patterns are"));
  ADD_ROW (builder, C_ ("mean", "Dots"),
           sw_format_p (study->tested_against != NULL ? study->dots_test.p : NAN));
}

static void
tabulate_recall (Builder *builder)
{
  if (builder->studies->recollection == NULL)
    return;

  begin_table (
      builder, _ ("How well patterns were remembered"),
      /* xgettext:no-c-format */
      _ ("Shares have their 95% intervals. Recover is given only a person’s wrong attempts, as guesses that failed."));
  ADD_ROW (builder, _ ("People with an attempt"),
           sw_format_grouped (study->recollection->n_people));
  ADD_ROW (builder, _ ("Right at their first attempt"),
           format_part (study->recollection->n_right_at_first, study->recollection->n_people));
  ADD_ROW (builder, _ ("Right at any attempt"),
           format_part (study->recollection->n_right_at_any, study->recollection->n_people));
  ADD_ROW (builder, _ ("With a wrong attempt"),
           sw_format_grouped (study->recollection->n_with_wrong_attempt));
  add_heading (builder, _ ("Of those, Recover would have found"));
  for (guint i = 0; i < SW_N_RECOVERY_LIMITS; i++)
    ADD_ROW (builder, label_tries (builder, sw_recovery_limits[i]),
             format_part (study->recollection->n_recovered[i],
                          study->recollection->n_with_wrong_attempt));

  add_heading (builder, _ ("Wrong attempts, by kind of slip"));
  ADD_ROW (builder, _ ("All kinds"), sw_format_grouped (study->recollection->n_wrong_attempts));
  for (SwDifference slip = 0; slip < SW_N_DIFFERENCES; slip++) {
    guint64 n_slips = 0;

    for (guint i = 0; i < builder->n_studies; i++)
      n_slips += builder->studies[i].recollection->slips[slip];
    if (n_slips > 0)
      ADD_ROW (builder, sw_describe_slip (slip),
               sw_format_grouped (study->recollection->slips[slip]));
  }
}

/* `counts` has the number of people for each dot. */
static char *
format_grid_row (const SwStudy *study, const guint64 *counts, guint row)
{
  GString *shares = g_string_new (NULL);

  for (guint dot = row * study->grid->columns; dot < (row + 1) * study->grid->columns; dot++) {
    g_autofree char *share = sw_format_share (sw_divide (counts[dot], study->n_people), 1);

    g_string_append_printf (shares, "%*s%s", MAX (6 - (int) g_utf8_strlen (share, -1), 1), "",
                            share);
  }
  return g_string_free (shares, FALSE);
}

static void
tabulate_lengths_and_dots (Builder *builder)
{
  const SwGrid *grid = builder->studies->grid;

  begin_table (builder, _ ("How long patterns are"), NULL);
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= grid->n_dots; length++) {
    guint64 n_people = 0;

    for (guint i = 0; i < builder->n_studies; i++)
      n_people += builder->studies[i].lengths[length];
    if (n_people > 0)
      ADD_ROW (builder, keep (builder, sw_describe_length (length)),
               format_count (study->lengths[length], study->n_people));
  }
  add_heading (builder, _ ("Where patterns start"));
  for (guint row = 0; row < grid->rows; row++)
    ADD_ROW (builder, "", format_grid_row (study, study->starts, row));
  add_heading (builder, _ ("Where patterns end"));
  for (guint row = 0; row < grid->rows; row++)
    ADD_ROW (builder, "", format_grid_row (study, study->ends, row));
}

static char *
format_choice (const SwStudy *study, guint place, SwNaming naming)
{
  if (place >= study->n_commonest)
    return g_strdup ("");

  g_autofree char *dots = sw_write_pattern (&study->commonest[place].pattern, naming);
  g_autofree char *count = format_count (study->commonest[place].count, study->n_people);

  return g_strdup_printf ("%s  %s", dots, count);
}

static void
tabulate_commonest (Builder *builder)
{
  guint n_places = 0;

  for (guint i = 0; i < builder->n_studies; i++)
    n_places = MAX (n_places, builder->studies[i].n_commonest);
  begin_table (builder, _ ("The commonest patterns"), NULL);
  for (guint place = 0; place < n_places; place++)
    ADD_ROW (builder, keep (builder, sw_format_grouped (place + 1)),
             format_choice (study, place, builder->naming));
}

SwFigureTable *
sw_tabulate (SwTable which, const SwStudy *studies, guint n_studies, SwNaming naming)
{
  static void (*const tabulators[SW_N_TABLES]) (Builder *) = {
    [SW_TABLE_FEATURES] = tabulate_features,
    [SW_TABLE_GUESSING] = tabulate_guessing,
    [SW_TABLE_VARIETY] = tabulate_variety,
    [SW_TABLE_TESTS] = tabulate_tests,
    [SW_TABLE_RECALL] = tabulate_recall,
    [SW_TABLE_LENGTHS_AND_DOTS] = tabulate_lengths_and_dots,
    [SW_TABLE_COMMONEST] = tabulate_commonest,
  };
  Builder builder = { NULL, studies, n_studies, naming };

  g_return_val_if_fail (n_studies > 0 && n_studies <= SW_MAX_FIGURE_COLUMNS, NULL);

  /* With no pattern in any group, the other tables would be all dashes. */
  if (which == SW_TABLE_FEATURES || studies->equal_size > 0)
    tabulators[which](&builder);
  return builder.table;
}
