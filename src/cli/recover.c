#include "cli/command.h"
#include "cli/notes.h"
#include "cli/recover-report.h"
#include "phrases/json.h"
#include "phrases/recall-phrases.h"
#include "phrases/writer.h"
#include "saved/memory-text.h"

#include <glib/gi18n.h>

enum {
  DEFAULT_LIMIT = 20,
};

static gboolean
check (const SwOptions *options, GError **error)
{
  return options->limit <= SW_RECALL_MAX_LIMIT ||
         sw_usage_fail (error, _ ("--limit takes a whole number from 1 to 1000 here"));
}

static void
print_json (const SwTask *task, const SwRecall *recall)
{
  GString *line = task->line;

  sw_json_begin_object (line);
  sw_json_key (line, "patterns");
  sw_json_begin_array (line);
  for (guint i = 0; i < recall->candidates->len; i++)
    sw_json_pattern (line, &sw_recall_get_candidate (recall, i)->pattern, task->naming);
  sw_json_end_array (line);

  sw_json_key (line, "chances");
  sw_json_begin_array (line);
  for (guint i = 0; i < recall->candidates->len; i++)
    sw_json_chance (line, sw_recall_get_candidate (recall, i)->chance);
  sw_json_end_array (line);

  sw_json_key (line, "question");
  if (recall->has_question) {
    g_autofree char *id = sw_write_question (task->query->grid, recall->question, task->naming);

    sw_json_string (line, id);
  } else {
    g_string_append (line, "null");
  }

  if (recall->is_approximate) {
    sw_json_key (line, "order");
    sw_json_string (line, "approximate");
  }
  if (recall->candidates->len == 0) {
    sw_json_key (line, "reason");
    sw_json_string (line, sw_reason_to_string (recall->why_empty));
  }
  sw_json_end_object (line);
  sw_console_print_line (line);
}

static void
print_lines (const SwTask *task, const SwRecall *recall)
{
  for (guint i = 0; i < recall->candidates->len; i++) {
    sw_append_pattern (task->line, &sw_recall_get_candidate (recall, i)->pattern, task->naming);
    sw_console_print_line (task->line);
  }
  if (recall->is_approximate && recall->candidates->len > 0)
    sw_console_note (SW_NOWHERE, "%s", _ ("The order is approximate"));
}

static gboolean
answer (const SwTask *task, GError **error)
{
  const SwOptions *options = task->options;
  g_autoptr (SwRecall) recall = sw_recall (
      task->query, options->limit != 0 ? options->limit : DEFAULT_LIMIT, task->monitor, error);

  if (recall == NULL)
    return FALSE;

  const gboolean is_empty = recall->candidates->len == 0;

  if (options->json) {
    print_json (task, recall);
  } else if (options->lines) {
    print_lines (task, recall);
  } else if (is_empty) {
    g_autofree char *report = g_strconcat (sw_describe_empty_recall (recall), "\n", NULL);

    sw_console_print_prose (report);
  } else {
    sw_print_recovery_report (task, recall);
  }

  if (is_empty && (options->json || options->lines))
    sw_console_note (SW_NOWHERE, "%s", sw_describe_empty_recall (recall));
  return TRUE;
}

const SwCommand sw_recover_command = {
  .name = "recover",
  .summary = N_ ("Find a forgotten pattern from guesses that failed"),
  .examples = "swipeways-cli recover 2,1,3,4,5,7,6 2,1,0,3,4,5,8,7\n"
              "swipeways-cli recover --guess 0,3,6,7 --answer start=0,2 --answer dot:4=no\n"
              "swipeways-cli recover --shape 0-2-4-7 --tried 0,1,2,4,7 --lines\n"
              "swipeways-cli recover --file mine.swipeways --json\n",
  .takes = SW_TAKES_GUESSES,
  .options = SW_OPTION_LABELS | SW_OPTION_LIMIT | SW_OPTION_LINES | SW_OPTION_JSON |
             SW_OPTION_LENGTH | SW_OPTION_CLUES | SW_OPTION_MEMORY,
  .check = check,
  .answer = answer,
};
