#include "census/census.h"
#include "cli/command.h"
#include "phrases/json.h"
#include "phrases/numbers.h"

#include <glib/gi18n.h>

/* Counts by length or by number of ways, and what JSON calls their parts. */
typedef struct {
  const char *rows_key;
  const char *index_key;
  const SwCount *counts;
  guint first;
  guint last;
  SwCount total;
} Table;

static void
print_row (GString *line, const SwCount *count)
{
  g_autofree char *text = sw_format_count_plain (count);

  g_string_append_printf (line, "\t%s", text);
  sw_console_print_line (line);
}

static void
print_json (GString *line, const Table *table)
{
  sw_json_begin_object (line, NULL);
  sw_json_begin_array (line, table->rows_key);
  for (guint i = table->first; i <= table->last; i++) {
    sw_json_begin_object (line, NULL);
    sw_json_integer (line, table->index_key, i);
    sw_json_count (line, "count", &table->counts[i]);
    sw_json_end_object (line);
  }
  sw_json_end_array (line);
  sw_json_count (line, "total", &table->total);
  sw_json_end_object (line);
  sw_console_print_line (line);
}

static void
print_table (const SwTask *task, const Table *table)
{
  if (task->options->json) {
    print_json (task->line, table);
    return;
  }

  for (guint i = table->first; i <= table->last; i++) {
    g_string_append_printf (task->line, "%u", i);
    print_row (task->line, &table->counts[i]);
  }
  print_row (g_string_append (task->line, "total"), &table->total);
}

static gboolean
answer_ways (const SwTask *task, GError **error)
{
  g_autofree SwCount *counts = g_new (SwCount, SW_WAYS_CENSUS_MAX_WAYS + 1);
  SwWaysCensus census;

  if (!sw_census_take_ways (task->query->grid, task->monitor, &census, error))
    return FALSE;

  for (guint n_ways = 1; n_ways <= census.most_ways; n_ways++)
    counts[n_ways] = sw_count_exact (census.shapes_with[n_ways]);
  print_table (task, &(Table){ "shapes", "ways", counts, 1, census.most_ways,
                               sw_count_exact (census.n_shapes) });

  return TRUE;
}

static gboolean
answer_lengths (const SwTask *task, GError **error)
{
  const SwGrid *grid = task->query->grid;
  const SwClues *asked = &task->options->clues;
  const guint last = asked->max_length != 0 ? MIN (asked->max_length, grid->n_dots) : grid->n_dots;
  /* "--length -3" can only be asking for the lengths that are too short for a pattern. */
  const guint usual_first = last >= SW_MIN_PATTERN_LENGTH ? SW_MIN_PATTERN_LENGTH : 1;
  const guint first = asked->min_length != 0 ? asked->min_length : usual_first;
  const SwCensusFunc take = task->options->exact ? sw_census_take_exactly : sw_census_take;
  SwCensus census;

  if (!take (grid, task->query->rules, first, last, task->monitor, &census, error))
    return FALSE;

  print_table (task, &(Table){ "patterns", "length", census.by_length, first, last, census.total });
  return TRUE;
}

static gboolean
answer (const SwTask *task, GError **error)
{
  return task->options->ways ? answer_ways (task, error) : answer_lengths (task, error);
}

static gboolean
check (const SwOptions *options, GError **error)
{
  if (options->ways && options->grid->n_dots > SW_WAYS_CENSUS_MAX_DOTS)
    return sw_usage_fail (error, _ ("--ways needs a grid of at most nine dots"));
  if (options->ways && !sw_clues_is_empty (&options->clues))
    return sw_usage_fail (error, _ ("Choose one of --ways and --length"));
  return TRUE;
}

const SwCommand sw_census_command = {
  .name = "census",
  .summary = N_ ("Count all the patterns of a grid, by length"),
  .examples = "swipeways-cli census --grid 4\n"
              "swipeways-cli census --grid 6 --length 4-9 --exact\n"
              "swipeways-cli census --ways\n",
  .takes = SW_TAKES_NOTHING,
  .options = SW_OPTION_JSON | SW_OPTION_EXACT | SW_OPTION_WAYS | SW_OPTION_LENGTH,
  .check = check,
  .answer = answer,
};
