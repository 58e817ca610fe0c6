#include "cli/command.h"
#include "cli/notes.h"
#include "cli/recover-report.h"
#include "phrases/json.h"
#include "phrases/recall-phrases.h"
#include "phrases/writer.h"
#include "saved/log-text.h"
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

static gboolean
has_saved_search (const SwTask *task)
{
  return task->saved != NULL && task->saved->kind == SW_WORK_SEARCH;
}

/* The command line's tries follow the file's. Their times are not known, and their patterns are
 * not needed, since the task's query has struck them off. */
static gboolean
make_log (const SwTask *task, SwLog *log, GError **error)
{
  const SwOptions *options = task->options;
  const guint n_listed = (task->failed_guesses != NULL ? task->failed_guesses->len : 0) +
                         (options->tried != NULL ? g_strv_length (options->tried) : 0);
  g_autofree SwEntry *tries = g_new (SwEntry, n_listed);
  guint count = 0;

  for (guint i = 0; i < n_listed; i++)
    tries[i] = (SwEntry){ .kind = SW_ENTRY_TRY };
  if (has_saved_search (task))
    sw_log_assign (log, &task->saved->log);
  else
    sw_log_set_count (log, 0, 0);
  if (!sw_log_append (log, tries, n_listed))
    return sw_usage_fail (error, _ ("There are more tried patterns than the limit of 10,000"));
  if (options->wrong_tries == NULL)
    return TRUE;
  if (!sw_parse_amount (options->wrong_tries, SW_MAX_WRONG_TRIES, &count, error))
    return sw_usage_blame_option ("--wrong-tries", error);

  sw_log_set_count (log, count, 0);
  return TRUE;
}

static void
print_json (const SwTask *task, const SwRecall *recall, const SwPhoneStatus *status)
{
  g_autofree char *question =
      recall->has_question ? sw_write_question (task->query->grid, recall->question, task->naming)
                           : NULL;
  g_autofree char *wait_end = sw_write_time (status->wait_end);
  GString *line = task->line;

  sw_json_begin_object (line, NULL);
  sw_json_begin_array (line, "patterns");
  for (guint i = 0; i < recall->candidates->len; i++)
    sw_json_pattern (line, NULL, &sw_recall_get_candidate (recall, i)->pattern, task->naming);
  sw_json_end_array (line);

  sw_json_begin_array (line, "chances");
  for (guint i = 0; i < recall->candidates->len; i++)
    sw_json_chance (line, NULL, sw_recall_get_candidate (recall, i)->chance);
  sw_json_end_array (line);

  sw_json_string (line, "question", question);
  sw_json_integer (line, "wrong_tries", status->n_wrong_tries);
  sw_json_string (line, "next_try_at", wait_end);

  if (recall->is_approximate)
    sw_json_string (line, "order", "approximate");
  if (recall->candidates->len == 0)
    sw_json_string (line, "reason", sw_reason_to_string (recall->why_empty));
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
  g_auto (SwLog) log = { 0 };
  g_autoptr (SwRecall) recall = NULL;

  if (make_log (task, &log, error))
    recall = sw_recall (task->query, options->limit != 0 ? options->limit : DEFAULT_LIMIT,
                        task->monitor, error);
  if (recall == NULL)
    return FALSE;

  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const SwReportedPhone phone = {
    sw_log_get_status (&log, g_date_time_to_unix (now)),
    now,
    .is_count_assumed = options->wrong_tries == NULL && !has_saved_search (task),
  };

  if (options->json)
    print_json (task, recall, &phone.status);
  else if (options->lines)
    print_lines (task, recall);
  else
    sw_print_recovery_report (task, recall, &phone);

  if (recall->candidates->len == 0 && (options->json || options->lines))
    sw_console_note (SW_NOWHERE, "%s", sw_describe_empty_recall (recall));
  if (phone.status.is_misdated && options->json)
    sw_console_note (SW_NOWHERE, "%s",
                     _ ("The last entry is dated in the future, so go by the phone’s screen."));
  return TRUE;
}

const SwCommand sw_recover_command = {
  .name = "recover",
  .summary = N_ ("Find a forgotten pattern from guesses that failed"),
  .examples =
      "swipeways-cli recover 2,1,3,4,5,7,6 2,1,0,3,4,5,8,7\n"
      "swipeways-cli recover --guess 0,3,6,7 --answer start=0,2 --answer dot:4=no\n"
      "swipeways-cli recover --wrong-tries 7 --letter M,W --old 0,1,2,4,6 --skip 6,3,0,4,2,5,8\n"
      "swipeways-cli recover --shape 0-2-4-7 --tried 0,1,2,4,7 --lines\n"
      "swipeways-cli recover --file mine.swipeways --json\n",
  .takes = SW_TAKES_GUESSES,
  .options = SW_OPTION_LABELS | SW_OPTION_LIMIT | SW_OPTION_LINES | SW_OPTION_JSON |
             SW_OPTION_LENGTH | SW_OPTION_CLUES | SW_OPTION_MEMORY,
  .check = check,
  .answer = answer,
};
