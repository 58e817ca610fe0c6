#include "cli/study-report.h"

#include "export/measures.h"
#include "phrases/json.h"
#include "phrases/numbers.h"
#include "phrases/study-phrases.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

enum {
  /* In columns of the terminal. */
  LABEL_WIDTH = 24,
  FIGURE_WIDTH = 10,
  SHARE_WIDTH = 8,
  LONGEST_BAR = 30,
  JSON_DECIMALS = 6,
};

static int
count_columns (const char *text)
{
  int n_columns = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_iszerowidth (g_utf8_get_char (text)))
      n_columns += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return n_columns;
}

/* To the right of `width` columns, and after at least one space. */
static void
append_aligned (GString *text, const char *figure, int width)
{
  g_string_append_printf (text, "%*s%s", MAX (width - count_columns (figure), 1), "", figure);
}

static void
append_figure (GString *text, const char *label, const char *figure)
{
  g_string_append_printf (text, "  %s", label);
  append_aligned (text, figure, LABEL_WIDTH + FIGURE_WIDTH - count_columns (label));
}

static void
append_heading (GString *text, const char *heading)
{
  g_string_append_printf (text, "\n%s\n", heading);
}

static void
append_measures (GString *text, const SwStudy *study)
{
  SwFigureTable *table = sw_tabulate_measures (study, 1);

  for (guint i = 0; i < table->n_rows; i++) {
    if (table->rows[i].is_heading) {
      append_heading (text, table->rows[i].label);
    } else {
      append_figure (text, table->rows[i].label, table->rows[i].cells[0]);
      g_string_append_c (text, '\n');
    }
    /* With no pattern, all but the first rows would be dashes. */
    if (study->n_people == 0 && table->rows[i + 1].is_heading)
      break;
  }

  g_auto (GStrv) notes = g_strsplit (table->chart.note, "\n", -1);

  for (guint i = 0; study->n_people > 0 && notes[i] != NULL; i++)
    g_string_append_printf (text, "  %s\n", notes[i]);
  sw_chart_unref (&table->chart);
}

static void
append_share (GString *text, const SwStudy *study, guint64 count)
{
  g_autofree char *share = sw_format_share ((double) count / (double) study->n_people, 1);

  append_aligned (text, share, SHARE_WIDTH);
}

static void
append_count (GString *text, const SwStudy *study, const char *label, guint64 count)
{
  g_autofree char *number = sw_format_grouped (count);

  append_figure (text, label, number);
  append_share (text, study, count);
}

static void
append_lengths (GString *text, const SwStudy *study)
{
  guint64 most = 0;

  for (guint length = 0; length <= study->grid->n_dots; length++)
    most = MAX (most, study->lengths[length]);

  append_heading (text, _ ("How long patterns are"));
  for (guint length = 0; length <= study->grid->n_dots; length++) {
    if (study->lengths[length] == 0)
      continue;

    g_autofree char *label = sw_describe_length (length);

    append_count (text, study, label, study->lengths[length]);
    g_string_append (text, "  ");
    for (guint64 i = 0; i * most < study->lengths[length] * LONGEST_BAR; i++)
      g_string_append_c (text, '#');
    g_string_append_c (text, '\n');
  }
}

/* Laid out as the grid is. */
static void
append_dots (GString *text, const SwStudy *study, const char *heading, const guint64 *counts)
{
  append_heading (text, heading);
  for (guint dot = 0; dot < study->grid->n_dots; dot++) {
    append_share (text, study, counts[dot]);
    if ((dot + 1) % study->grid->columns == 0)
      g_string_append_c (text, '\n');
  }
}

static void
append_commonest (GString *text, const SwStudy *study, SwNaming naming)
{
  append_heading (text, _ ("The commonest patterns"));
  for (guint i = 0; i < study->n_commonest; i++) {
    g_autofree char *dots = sw_write_pattern (&study->commonest[i].pattern, naming);

    append_count (text, study, dots, study->commonest[i].count);
    g_string_append_c (text, '\n');
  }
}

void
sw_print_study_report (const SwTask *task, const SwStudy *study, gboolean is_first)
{
  g_autoptr (GString) text = g_string_new (is_first ? "" : "\n\n");
  g_autofree char *group = sw_describe_group (study->group_name);

  if (group != NULL)
    g_string_append_printf (text, _ ("Group “%s”, on %u × %u"), group, study->grid->rows,
                            study->grid->columns);
  else
    g_string_append_printf (text, _ ("Patterns on %u × %u"), study->grid->rows,
                            study->grid->columns);
  g_string_append_c (text, '\n');

  append_measures (text, study);
  if (study->n_people > 0) {
    append_lengths (text, study);
    append_dots (text, study, _ ("Where patterns start"), study->starts);
    append_dots (text, study, _ ("Where patterns end"), study->ends);
    append_commonest (text, study, task->naming);
  }
  sw_console_print_prose (text->str);
}

static void
write_integer (GString *json, const char *key, guint64 number)
{
  sw_json_key (json, key);
  sw_json_integer (json, (gint64) number);
}

static void
write_number_key (GString *json, guint number)
{
  char key[16];

  g_snprintf (key, sizeof key, "%u", number);
  sw_json_key (json, key);
}

static void
write_lengths (GString *json, const SwStudy *study)
{
  sw_json_key (json, "lengths");
  sw_json_begin_object (json);
  for (guint length = 0; length <= study->grid->n_dots; length++)
    if (study->lengths[length] > 0) {
      write_number_key (json, length);
      sw_json_integer (json, (gint64) study->lengths[length]);
    }
  sw_json_end_object (json);
}

static void
write_dots (GString *json, const char *key, const SwGrid *grid, const guint64 *counts)
{
  sw_json_key (json, key);
  sw_json_begin_array (json);
  for (guint dot = 0; dot < grid->n_dots; dot++)
    sw_json_integer (json, (gint64) counts[dot]);
  sw_json_end_array (json);
}

static void
write_commonest (GString *json, const SwStudy *study, SwNaming naming)
{
  sw_json_key (json, "commonest");
  sw_json_begin_array (json);
  for (guint i = 0; i < study->n_commonest; i++) {
    sw_json_begin_object (json);
    sw_json_key (json, "pattern");
    sw_json_pattern (json, &study->commonest[i].pattern, naming);
    write_integer (json, "count", study->commonest[i].count);
    sw_json_end_object (json);
  }
  sw_json_end_array (json);
}

static void
write_means (GString *json, const SwStudy *study)
{
  static const char *const keys[SW_N_MEANS] = {
    [SW_MEAN_DOTS] = "dots",           [SW_MEAN_STROKE_LENGTH] = "stroke_length",
    [SW_MEAN_CROSSINGS] = "crossings", [SW_MEAN_KNIGHT_MOVES] = "knight_moves",
    [SW_MEAN_JUMPS] = "jumps",
  };

  sw_json_key (json, "means");
  sw_json_begin_object (json);
  for (SwMean mean = 0; mean < SW_N_MEANS; mean++) {
    sw_json_key (json, keys[mean]);
    sw_json_decimal (json, study->means[mean], JSON_DECIMALS);
  }
  sw_json_end_object (json);
}

static void
write_curve (GString *json, const char *key, const SwCurve *curve)
{
  sw_json_key (json, key);
  sw_json_begin_object (json);
  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++) {
    write_number_key (json, sw_reported_tries[i]);
    sw_json_decimal (json, sw_curve_get_share (curve, sw_reported_tries[i]), JSON_DECIMALS);
  }
  sw_json_end_object (json);
}

static void
write_entropy (GString *json, const SwStudy *study)
{
  sw_json_key (json, "entropy");
  sw_json_begin_object (json);
  for (guint i = 0; i < SW_N_ALPHAS; i++) {
    char key[G_ASCII_DTOSTR_BUF_SIZE];

    sw_json_key (json, g_ascii_formatd (key, sizeof key, "%g", sw_alpha_percents[i] / 100.0));
    sw_json_decimal (json, study->entropy[i].bits, JSON_DECIMALS);
  }
  sw_json_end_object (json);
}

void
sw_print_study_json (const SwTask *task, const SwStudy *study)
{
  GString *json = task->line;

  sw_json_begin_object (json);
  if (study->group_name != NULL) {
    sw_json_key (json, "group");
    sw_json_string (json, study->group_name);
  }
  write_integer (json, "patterns", study->n_people);
  write_integer (json, "distinct", study->n_distinct);
  write_integer (json, "skipped", study->n_skipped);
  write_lengths (json, study);
  write_dots (json, "starts", study->grid, study->starts);
  write_dots (json, "ends", study->grid, study->ends);
  write_commonest (json, study, task->naming);
  write_means (json, study);
  write_curve (json, "success", &study->informed);
  write_curve (json, "guessed", &study->stranger);
  write_entropy (json, study);
  if (study->stranger_is_approximate) {
    sw_json_key (json, "order");
    sw_json_string (json, "approximate");
  }
  sw_json_end_object (json);
  sw_console_print_line (json);
}
