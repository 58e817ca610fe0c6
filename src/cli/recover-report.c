#include "cli/recover-report.h"

#include "cli/text-picture.h"
#include "phrases/phone-advice.h"
#include "phrases/phone-phrases.h"
#include "phrases/question-phrases.h"
#include "phrases/rating-phrases.h"
#include "phrases/recall-phrases.h"
#include "phrases/writer.h"
#include "saved/memory-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  /* The report gives the joint chance of this many patterns. */
  FEW_TRIES = 5,
};

static void
append_heading (GString *text, const char *heading)
{
  g_string_append_printf (text, "%s%s\n", text->len > 0 ? "\n" : "", heading);
}

static void
append_line (GString *text, const char *line)
{
  g_string_append_printf (text, "  %s\n", line);
}

static void
append_names (GString *text, const SwGrid *grid, SwNaming naming)
{
  append_heading (text, _ ("The dots are named like this:"));
  for (SwDot dot = 0; dot < grid->n_dots; dot++)
    g_string_append_printf (text, "%4s%s", sw_naming_name_dot (naming, dot).text,
                            (dot + 1) % grid->columns == 0 ? "\n" : "");
}

/* The reasons refer to the guesses by these numbers. */
static void
append_guesses (GString *text, const SwQuery *query, SwNaming naming)
{
  if (query->memory.n_guesses > 0)
    append_heading (text, _ ("Your guesses:"));
  for (guint i = 0; i < query->memory.n_guesses; i++) {
    const SwPattern *guess = &query->memory.guesses[i];
    g_autofree char *dots = sw_write_pattern (guess, naming);

    g_string_append_printf (text, "%4u. ", i + 1);
    g_string_append_printf (
        text,
        /* Translators: %s is a pattern, such as 0,1,2,5. */
        sw_query_was_tried (query, guess) ? _ ("%s (failed)") : _ ("%s (not tried yet)"), dots);
    g_string_append_c (text, '\n');
  }
}

static void
append_phone (GString *text, const SwReportedPhone *phone)
{
  const SwPhoneStatus *status = &phone->status;
  g_autofree char *count = sw_describe_count_of_tries (status);
  g_autofree char *stop = sw_advice_to_paragraph (sw_advise_stopping ());
  g_autofree char *erasing = sw_advice_to_paragraph (sw_warn_of_erasing (status->kind));
  g_autoptr (GArray) other_ways = sw_list_other_ways_in (status->kind);

  append_heading (text, _ ("Before you try:"));
  if (status->n_wrong_tries < SW_TRIES_BEFORE_A_WAIT + (guint) status->is_at_least)
    append_line (text, stop);
  append_line (text, count);
  if (phone->is_count_assumed)
    append_line (
        text,
        _ ("That assumes no other tries than those given. If there were more, give the whole count with --wrong-tries."));
  if (sw_describe_try_limit (status) != NULL)
    append_line (text, sw_describe_try_limit (status));
  append_line (text, erasing);

  append_heading (text, _ ("Other ways in:"));
  /* The first is the fingerprint, which is above if it can still work. */
  for (guint i = 1; i < other_ways->len; i++)
    append_line (text, g_array_index (other_ways, SwAdvice, i).title);
}

static void
append_first (GString *text, const SwTask *task, const SwPattern *pattern,
              const SwReportedPhone *phone)
{
  g_autofree char *number = sw_describe_try (&phone->status);
  g_autofree char *readiness = sw_describe_readiness (&phone->status, phone->now);
  g_autofree char *dots = sw_write_pattern (pattern, task->naming);
  g_autofree char *heading =
      g_strdup_printf (_ ("Try %s next. Here its dots are numbered in the order drawn:"), dots);

  append_heading (text, heading);
  g_string_append_c (text, '\n');
  sw_append_text_picture (text, task->query->grid, pattern);
  g_string_append_printf (text, "\n  %s · %s\n", number, readiness);
}

static int
find_widest_pattern (const SwRecall *recall, SwNaming naming)
{
  gsize widest = 0;

  for (guint i = 0; i < recall->candidates->len; i++) {
    g_autofree char *dots =
        sw_write_pattern (&sw_recall_get_candidate (recall, i)->pattern, naming);

    widest = MAX (widest, strlen (dots));
  }
  return (int) widest;
}

static void
append_list (GString *text, const SwTask *task, const SwRecall *recall, const SwPhoneStatus *status)
{
  const int width = find_widest_pattern (recall, task->naming);
  const guint n_few = MIN (recall->candidates->len, FEW_TRIES);

  append_heading (text, _ ("The likeliest patterns, each with its chance and the wait before it:"));
  for (guint i = 0; i < recall->candidates->len; i++) {
    const SwCandidate *candidate = sw_recall_get_candidate (recall, i);
    g_autofree char *dots = sw_write_pattern (&candidate->pattern, task->naming);
    g_autofree char *chance = sw_describe_chance (candidate->chance);
    g_autofree char *wait = sw_describe_wait_before (status, i);
    g_autofree char *why = sw_describe_grounds (&candidate->grounds, &task->query->memory);

    g_string_append_printf (text, "%4u. %-*s  %s · %s\n      %s\n", i + 1, width, dots, chance,
                            wait, why);
  }
  if (n_few > 1) {
    g_autofree char *joint = sw_describe_first_candidates (recall, n_few);

    append_heading (text, joint);
  }
}

static void
append_remarks (GString *text, const SwTask *task, const SwRecall *recall, SwSchedule schedule)
{
  g_autofree char *first =
      sw_write_pattern (&sw_recall_get_candidate (recall, 0)->pattern, task->naming);
  g_autofree char *waits = g_strdup_printf (
      /* Translators: %s is a range of versions, such as "Android 7 to 16". */
      _ ("The waits are those of %s. If the screen gives another, go by the screen."),
      sw_describe_schedule (schedule));
  g_autofree char *if_wrong = g_strdup_printf (
      _ ("If one of these is wrong, run this again and add it like so: --tried %s"), first);

  append_heading (text, _ ("About this list:"));
  append_line (text, _ ("The chances are estimates, checked only on simulated owners."));
  if (recall->is_approximate)
    append_line (text,
                 _ ("This grid has too many patterns to weigh all, so the order is approximate."));
  append_line (text, waits);
  append_line (text, if_wrong);
  if (task->options->wrong_tries != NULL)
    append_line (text, _ ("Raise --wrong-tries with each, since it is the whole count."));
  append_line (text, _ ("If you can see that one is not it, spend no try: add it with --skip."));
}

static void
append_second_look (GString *text, const SwTask *task)
{
  const SwMemory *memory = &task->query->memory;

  append_heading (text, _ ("The chances left are poor. Look again at those that you skipped:"));
  for (guint i = 0; i < memory->n_skips; i++) {
    g_autofree char *dots = sw_write_pattern (&memory->skips[i], task->naming);

    if (!sw_query_was_tried (task->query, &memory->skips[i]))
      append_line (text, dots);
  }
}

/* Returns: (transfer none): what may follow the equals sign, apart from "unknown". */
static const char *
describe_replies (SwTopic topic)
{
  if (sw_topic_is_yes_or_no (topic))
    return "yes|no";
  if (topic == SW_TOPIC_HEADING)
    return "up|down|left|right|up-left|up-right|down-left|down-right";
  return topic == SW_TOPIC_LENGTH ? "N" : _ ("DOTS");
}

static void
append_question (GString *text, const SwTask *task, const SwRecall *recall)
{
  const SwQuestion question = recall->question;
  g_autofree char *why = sw_describe_shared_dot (recall);
  const SwGrid *grid = task->query->grid;
  g_autofree char *words = sw_describe_question (grid, question, &task->naming);
  g_autofree char *id = sw_write_question (grid, question, task->naming);

  append_heading (text, _ ("To improve the list, answer this and run it again:"));
  if (why != NULL)
    append_line (text, why);
  append_line (text, words);
  g_string_append_printf (text, "    --answer %s=%s\n    --answer %s=unknown\n", id,
                          describe_replies (question.topic), id);
}

void
sw_print_recovery_report (const SwTask *task, const SwRecall *recall, const SwReportedPhone *phone)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (recall->candidates->len == 0) {
    append_heading (text, sw_describe_empty_recall (recall));
  } else {
    append_phone (text, phone);
    append_names (text, task->query->grid, task->naming);
    append_guesses (text, task->query, task->naming);
    append_first (text, task, &sw_recall_get_candidate (recall, 0)->pattern, phone);
    append_list (text, task, recall, &phone->status);
    append_remarks (text, task, recall, phone->status.schedule);
  }
  if (recall->offers_second_look)
    append_second_look (text, task);
  if (recall->has_question)
    append_question (text, task, recall);
  sw_console_print_prose (text->str);
}
