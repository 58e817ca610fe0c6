#include "app/solve/summary.h"

#include "phrases/clue-phrases.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"
#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

static void
offer (SwSummary *summary, const char *label, const char *action)
{
  summary->remedy_label = label;
  summary->remedy_action = action;
}

static void
explain_no_way (SwSummary *summary, const SwAnswer *answer, const SwClues *clues)
{
  const SwReason reason = answer->findings.diagnosis.reason;
  const SwClueSet at_fault = answer->clues_at_fault;
  g_autofree char *conflict = sw_explain_conflict (clues);

  if (at_fault != 0) {
    g_autofree char *blame = sw_blame_clues (clues, at_fault);

    sw_append_sentence (summary->finding, blame);
    /* Of several, only the user knows which is wrong. */
    if ((at_fault & (at_fault - 1)) == 0)
      offer (summary, _ ("Remove That Clue"), "win.remove-clues-at-fault");
  }

  /* No shape could mend this, so it comes before any fault of the shape. */
  if (conflict != NULL) {
    sw_append_sentence (summary->finding, conflict);
    if (sw_clues_find_conflict (clues) == SW_CONFLICT_ONLY_TOO_MANY)
      offer (summary, _ ("Let It Use Just Some of Them"), "win.loosen-only");
  } else if (at_fault == 0) {
    sw_append_sentence (summary->finding, sw_describe_reason (reason));
    if (reason == SW_REASON_RULES)
      offer (summary, _ ("Use LineageOS’s Rules"), "win.lineage-rules");
    else if (answer->last_stroke_is_pattern)
      offer (summary, _ ("Keep Only the Last Stroke"), "win.keep-last-stroke");
  }
}

static void
explain_exposure (SwSummary *summary, const SwCount *count, const SwQuery *query)
{
  const gboolean is_whole_shape = !sw_query_is_partial (query) &&
                                  sw_shape_is_empty (&query->marks.maybe) &&
                                  sw_clues_is_empty (&query->clues);
  const char *exposure = sw_describe_exposure (query->grid, count, is_whole_shape);

  if (exposure != NULL)
    sw_append_sentence (summary->finding, exposure);
}

static void
explain_count (SwSummary *summary, const SwCount *count)
{
  if (count->kind == SW_COUNT_ESTIMATE) {
    const guint digits = sw_count_get_significant_digits (count);
    g_autofree char *low = sw_format_approximate (count->low, digits);
    g_autofree char *high = sw_format_approximate (count->high, digits);
    g_autofree char *interval =
        g_strdup_printf (_ ("An estimate: %s to %s, with 95%% confidence."), low, high);

    sw_append_sentence (summary->caveats, interval);
  } else if (count->kind == SW_COUNT_AT_LEAST && count->tally == 0) {
    sw_append_sentence (
        summary->finding,
        _ ("It found no way, but could not rule one out. More clues would narrow it down."));
  } else if (count->kind == SW_COUNT_AT_LEAST) {
    sw_append_sentence (summary->caveats, _ ("There may be more than the search could count."));
  }
}

static void
explain_order (SwSummary *summary, const SwAnswer *answer, SwOrder order)
{
  /* With more than five ways it is never all. */
  const double percent = MIN (round (answer->share_of_first_five * 100), 99);

  if (sw_count_to_double (&answer->findings.count) <= 1)
    return;

  if (order == SW_ORDER_DOTS)
    g_string_assign (summary->order, _ ("In dot order."));
  else if (!answer->findings.order_is_proved)
    g_string_assign (summary->order, _ ("Likeliest first, approximately."));
  else if (percent > 0 && answer->findings.count.tally > 5)
    g_string_printf (summary->order,
                     _ ("Likeliest first. The first five cover about %.0f%% of the likelihood."),
                     percent);
  else
    g_string_assign (summary->order, _ ("Likeliest first."));
}

static void
explain_listing (SwSummary *summary, const SwAnswer *answer)
{
  const guint n_listed = sw_way_list_get_length (answer->ways);
  const double n_ways = sw_count_to_double (&answer->findings.count);
  const gboolean cut_short = answer->findings.listing == SW_CURSOR_GAVE_UP && n_ways > n_listed;

  if (cut_short || n_ways > SW_MAX_LISTED) {
    g_autofree char *most = sw_format_grouped (cut_short ? n_listed : SW_MAX_LISTED);
    g_autofree char *limit = g_strdup_printf (_ ("The list stops at %s."), most);

    sw_append_sentence (summary->caveats, limit);
  }
}

/* The heading when nothing is drawn. */
static char *
describe_fitting (const SwCount *count)
{
  const gulong n = sw_count_get_plural_number (count);
  g_autofree char *number = sw_format_count_number (count);

  if (count->kind == SW_COUNT_ESTIMATE)
    return g_strdup_printf (
        ngettext ("About %s pattern fits the clues", "About %s patterns fit the clues", n), number);
  if (count->tally == 0)
    return count->kind == SW_COUNT_EXACT ? g_strdup (_ ("No pattern fits the clues"))
                                         : sw_describe_ways (count);
  if (count->kind == SW_COUNT_AT_LEAST)
    return g_strdup_printf (
        ngettext ("At least %s pattern fits the clues", "At least %s patterns fit the clues", n),
        number);
  return g_strdup_printf (ngettext ("%s pattern fits the clues", "%s patterns fit the clues", n),
                          number);
}

SwSummary
sw_summarize (SwWorkspace *workspace)
{
  const SwAnswer *answer = sw_workspace_get_answer (workspace);
  const SwCount *count = &answer->findings.count;
  const SwQuery *query = sw_workspace_get_query (workspace);
  const gboolean slow = sw_solver_get_slow_runner (sw_workspace_get_solver (workspace)) != NULL;
  SwSummary summary = { .is_estimate = answer->findings.counted && count->kind != SW_COUNT_EXACT,
                        .finding = g_string_new (""),
                        .caveats = g_string_new (""),
                        .order = g_string_new ("") };

  if (!answer->findings.counted)
    summary.heading = g_strdup (answer->stopped ? _ ("Search stopped")
                                : slow          ? _ ("Searching…")
                                                : "");
  else if (sw_marks_is_empty (&query->marks))
    summary.heading = describe_fitting (count);
  else
    summary.heading = sw_describe_ways (count);

  if (answer->stopped) {
    sw_append_sentence (summary.finding, _ ("You stopped the search before it was done."));
    offer (&summary, _ ("Search Again"), "win.search-again");
  } else if (answer->findings.diagnosed) {
    explain_no_way (&summary, answer, &query->clues);
  } else if (answer->findings.counted) {
    explain_exposure (&summary, count, query);
    explain_count (&summary, count);
    explain_listing (&summary, answer);
    explain_order (&summary, answer, sw_workspace_get_view (workspace)->order);
  }
  return summary;
}

void
sw_summary_clear (SwSummary *summary)
{
  g_clear_pointer (&summary->heading, g_free);
  g_string_free (g_steal_pointer (&summary->finding), TRUE);
  g_string_free (g_steal_pointer (&summary->caveats), TRUE);
  g_string_free (g_steal_pointer (&summary->order), TRUE);
}
