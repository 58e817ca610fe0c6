#include "search/suggest.h"
#include "cli/command.h"
#include "phrases/json.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

static void
print_pattern (const SwTask *task, const SwPattern *pattern)
{
  GString *line = task->line;

  if (task->options->json) {
    sw_json_begin_object (line, NULL);
    sw_json_pattern (line, "pattern", pattern, task->naming);
    sw_json_end_object (line);
  } else {
    sw_append_pattern (line, pattern, task->naming);
    if (!task->options->lines)
      g_string_append_c (g_string_prepend_c (line, '['), ']');
  }
  sw_console_print_line (line);
}

static gboolean
answer (const SwTask *task, GError **error)
{
  SwQuery query = *task->query;

  query.partial = TRUE;

  g_autoptr (SwSuggester) suggester = sw_suggester_new (&query, NULL, NULL);

  for (guint64 i = 0; i < MAX (task->options->limit, 1); i++) {
    SwPattern pattern;

    if (!sw_suggester_draw (suggester, task->monitor, &pattern, error))
      return FALSE;
    print_pattern (task, &pattern);
  }
  return TRUE;
}

const SwCommand sw_suggest_command = {
  .name = "suggest",
  .summary = N_ ("Draw a pattern at random from all that fit the clues"),
  .examples = "swipeways-cli suggest --length 6-7 --no-knight-moves --no-jumps\n"
              "swipeways-cli suggest --grid 4 --limit 5\n",
  .takes = SW_TAKES_NOTHING,
  .options = SW_OPTION_LABELS | SW_OPTION_LIMIT | SW_OPTION_LINES | SW_OPTION_JSON |
             SW_OPTION_LENGTH | SW_OPTION_CLUES,
  .answer = answer,
};
