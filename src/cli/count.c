#include "cli/command.h"
#include "phrases/json.h"
#include "phrases/numbers.h"

#include <glib/gi18n.h>

static gboolean
answer (const SwTask *task, GError **error)
{
  SwCount count;

  if (!(task->options->exact ? sw_count_solutions_exactly
                             : sw_count_solutions) (task->query, task->monitor, &count, error))
    return FALSE;

  if (task->options->json) {
    sw_json_begin_object (task->line, NULL);
    sw_json_count (task->line, "count", &count);
    sw_json_end_object (task->line);
  } else {
    g_autofree char *text = sw_format_count_plain (&count);

    g_string_append (task->line, text);
  }
  sw_console_print_line (task->line);
  return TRUE;
}

const SwCommand sw_count_command = {
  .name = "count",
  .summary = N_ ("Count the patterns that leave a shape"),
  .examples = "swipeways-cli count --partial --start 0 0-4-8\n"
              "swipeways-cli count --grid 4 --partial '{}'\n"
              "swipeways-cli count --json --file shapes.txt\n",
  .takes = SW_TAKES_SHAPES,
  .options =
      SW_OPTION_LABELS | SW_OPTION_JSON | SW_OPTION_EXACT | SW_OPTION_LENGTH | SW_OPTION_CLUES,
  .answer = answer,
};
