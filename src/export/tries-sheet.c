#include "export/tries-sheet.h"

#include "core/search-error.h"
#include "export/captions.h"
#include "phrases/phone-advice.h"
#include "phrases/phone-phrases.h"
#include "phrases/phrases.h"
#include "phrases/recall-phrases.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((guint) SW_MAX_SHEET_TRIES <= (guint) SW_RECALL_MAX_LIMIT);

static char *
explain (const SwPhoneStatus *status, const SwRecall *recall, GDateTime *now)
{
  g_autofree char *count = sw_describe_count_of_tries (status);
  g_autofree char *warning = sw_advice_to_paragraph (sw_warn_of_erasing (status->kind));
  const char *limit = sw_describe_try_limit (status);
  GString *text = g_string_new (count);

  if (status->wait_state == SW_WAIT_RUNNING) {
    g_autofree char *wait = sw_describe_present_wait (status, now);

    sw_append_sentence (text, wait);
  }
  if (limit != NULL)
    sw_append_sentence (text, limit);
  g_string_append_printf (
      text, "\n%s\n%s\n%s", warning,
      _ ("Try these in order. Tick each one that is wrong, and note the time on its line: the next wait runs from then. If the screen gives another wait, go by the screen."),
      sw_caption_notation ());
  sw_append_sentence (text, _ ("The chances are estimates."));
  if (recall->is_approximate)
    sw_append_sentence (text, _ ("On this grid, only some patterns were weighed."));
  return g_string_free (text, FALSE);
}

static void
add_pattern (SwSheet *sheet, const SwGrid *grid, const SwPictureRequest *request,
             const SwPattern *pattern, const char *caption, const char *detail)
{
  const SwScene scene = { .pattern = *pattern,
                          .show_names = request->show_names,
                          .naming = request->naming };
  g_autofree char *dots =
      request->show_names ? sw_caption_pattern (grid, pattern, &request->naming) : NULL;
  g_autofree char *lines = g_strjoin ("\n", detail, dots, NULL);

  sw_sheet_add_cell (sheet, &scene, caption, lines);
}

static void
add_next_tries (SwSheet *sheet, const SwQuery *query, const SwPictureRequest *request,
                const SwPhoneStatus *status, const SwRecall *recall)
{
  sw_sheet_set_cell_form (sheet, SW_TICK_BOX_AND_LINE);
  for (guint i = 0; i < recall->candidates->len; i++) {
    const SwCandidate *candidate = sw_recall_get_candidate (recall, i);
    const guint number = status->next_try + i;
    g_autofree char *caption = g_strdup_printf (_ ("Try %u"), number);
    g_autofree char *wait = sw_describe_wait_before (status, i);
    g_autofree char *chance = sw_describe_chance (candidate->chance);
    g_autofree char *grounds = sw_describe_grounds (&candidate->grounds, &query->memory);
    const char *warning =
        sw_phone_may_erase_at (status, number) ? sw_warn_of_erasing (status->kind).title : NULL;
    g_autofree char *detail = g_strjoin ("\n", wait, chance, grounds, NULL);
    g_autofree char *heading = g_strjoin ("\n", caption, warning, NULL);

    add_pattern (sheet, query->grid, request, &candidate->pattern, heading, detail);
  }
}

/* The latest first, since those are kept if there are too many. */
static void
add_failures (SwSheet *sheet, const SwWork *search, const SwPictureRequest *request, GDateTime *now)
{
  guint n_shown = 0;

  sw_sheet_set_cell_form (sheet, SW_NO_TICK_BOX);
  sw_sheet_add_heading (sheet, _ ("Already wrong: don’t try these again"));
  for (guint i = sw_log_get_n_entries (&search->log); i-- > 0 && n_shown < SW_MAX_SHEET_TRIES;) {
    const SwEntry *entry = sw_log_get_entry (&search->log, i);

    if (entry->pattern.length == 0)
      continue;

    g_autofree char *caption = sw_describe_entry (entry);
    g_autofree char *time = sw_describe_entry_time (entry, now);

    add_pattern (sheet, search->query.grid, request, &entry->pattern, caption, time);
    n_shown++;
  }
}

GBytes *
sw_export_tries (const SwWork *search, const SwPictureRequest *request, GDateTime *now,
                 const SwMonitor *monitor, GError **error)
{
  g_return_val_if_fail (search != NULL && request != NULL && now != NULL, NULL);
  g_return_val_if_fail (request->limit > 0 && request->limit <= SW_MAX_SHEET_TRIES, NULL);

  /* Drawing is the long part, and its progress should not have to start again from nothing. */
  const SwMonitor silent = sw_monitor_get_quiet (monitor);
  g_auto (SwQuery) query = sw_work_make_query (search);
  g_autoptr (SwRecall) recall = sw_recall (&query, request->limit, &silent, error);

  if (recall == NULL)
    return NULL;
  if (recall->candidates->len == 0) {
    g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_SOLUTION,
                         sw_describe_empty_recall (recall));
    return NULL;
  }

  const SwPhoneStatus status = sw_log_get_status (&search->log, g_date_time_to_unix (now));
  g_autofree char *date = sw_describe_date (now);
  /* Translators: the title of a sheet. %s is the date on which it was made. */
  g_autofree char *title = g_strdup_printf (_ ("Patterns to try, as of %s"), date);
  g_autofree char *details = explain (&status, recall, now);
  g_autoptr (SwSheet) sheet = sw_sheet_new (query.grid, NULL, title, details);

  add_next_tries (sheet, &query, request, &status, recall);
  add_failures (sheet, search, request, now);
  return sw_sheet_to_bytes (sheet, request->format, monitor, error);
}
