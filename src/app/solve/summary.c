#include "app/solve/summary.h"

#include "phrases/clue-phrases.h"
#include "phrases/next-tries.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"

#include <glib/gi18n.h>
#include <math.h>

static void
add_sentence (SwSummary *summary, const char *sentence)
{
  sw_append_sentence (summary->note, sentence);
}

static void
offer (SwSummary *summary, const char *label, const char *action)
{
  summary->remedy_label = label;
  summary->remedy_action = action;
}

static void
explain_no_way (SwSummary *summary, const SwAnswer *answer, const SwQuery *query)
{
  const SwClues *clues = &query->clues;
  const SwReason reason = answer->findings.diagnosis.reason;
  g_autofree char *conflict = sw_explain_conflict (clues);

  /* No shape could mend this, so it comes before any fault of the shape. */
  if (conflict != NULL) {
    add_sentence (summary, conflict);
    if (sw_clues_find_conflict (clues) == SW_CONFLICT_ONLY_TOO_MANY)
      offer (summary, _ ("Let It Use Just Some of Them"), "solve.loosen-only");
    return;
  }
  if (!answer->findings.diagnosed)
    return;

  add_sentence (summary, reason == SW_REASON_CLUES && sw_marks_is_empty (&query->marks)
                             ? _ ("They cannot all be right. Remove the one you are least sure of.")
                             : sw_describe_reason (reason));
  if (reason == SW_REASON_ALL_TRIED) {
    g_free (summary->heading);
    summary->heading = g_strdup (_ ("No way left to try"));
  } else if (reason == SW_REASON_RULES) {
    offer (summary, _ ("Use LineageOS’s Rules"), "win.lineage-rules");
  } else if (answer->last_stroke_is_pattern) {
    offer (summary, _ ("Keep Only the Last Stroke"), "win.keep-last-stroke");
  }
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

    add_sentence (summary, interval);
  } else if (count->kind == SW_COUNT_AT_LEAST) {
    add_sentence (
        summary,
        count->tally == 0
            ? _ ("It found no way, but could not rule one out. More clues would narrow it down.")
            : _ ("There may be more than the search could count."));
  }
}

static void
explain_share (SwSummary *summary, double share, gboolean has_shape)
{
  /* With more than five ways it is never all, and never none. */
  const double percent = MIN (round (share * 100), 99);
  g_autofree char *cover = g_strdup_printf (
      has_shape
          ? _ ("The first five cover about %.0f%% of the likelihood, if the shape is right.")
          : _ ("The first five cover about %.0f%% of the likelihood, if the clues are right."),
      percent);

  if (percent > 0)
    add_sentence (summary, cover);
  else if (has_shape)
    add_sentence (
        summary,
        _ ("The first five cover under one per cent of the likelihood, if the shape is right."));
  else
    add_sentence (
        summary,
        _ ("The first five cover under one per cent of the likelihood, if the clues are right."));
}

static void
explain_order (SwSummary *summary, const SwAnswer *answer, SwOrder order, gboolean has_shape)
{
  const double share = answer->share_of_first_five;

  if (sw_count_to_double (&answer->findings.count) <= 1)
    return;

  if (order == SW_ORDER_DOTS)
    add_sentence (summary, _ ("In dot order."));
  else
    add_sentence (summary, answer->findings.order_is_proved
                               ? _ ("Likeliest first.")
                               : _ ("Likeliest first, approximately."));

  if (order == SW_ORDER_LIKELY && share >= 0 && answer->findings.count.tally > 5)
    explain_share (summary, share, has_shape);
}

static void
explain_listing (SwSummary *summary, const SwAnswer *answer)
{
  const guint n_listed = sw_way_list_get_length (answer->lists[SW_WAY_SOLUTION]);
  const double n_ways = sw_count_to_double (&answer->findings.count);
  const gboolean cut_short = answer->findings.listing == SW_CURSOR_GAVE_UP && n_ways > n_listed;

  if (cut_short || n_ways > SW_MAX_LISTED) {
    g_autofree char *most = sw_format_grouped (cut_short ? n_listed : SW_MAX_LISTED);
    g_autofree char *limit = g_strdup_printf (_ ("The list stops at %s."), most);

    add_sentence (summary, limit);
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

/* A tried way that also breaks a clue counts for the clues. */
static void
explain_clues (SwSummary *summary, const SwAnswer *answer)
{
  const SwTally left = answer->without_tries.tally;
  SwCount gone = answer->of_shape;

  gone.tally -= MIN (left, gone.tally);
  gone.estimate -= (double) left;
  if (sw_count_to_double (&gone) < 1)
    return;

  const gulong n = sw_count_get_plural_number (&gone);
  g_autofree char *number = sw_format_count_number (&gone);
  g_autofree char *sentence = g_strdup_printf (
      gone.kind == SW_COUNT_EXACT
          ? ngettext ("The clues took away %s way.", "The clues took away %s ways.", n)
      : gone.kind == SW_COUNT_ESTIMATE
          ? ngettext ("The clues took away about %s way.", "The clues took away about %s ways.", n)
          : ngettext ("The clues took away at least %s way.",
                      "The clues took away at least %s ways.", n),
      number);

  sw_append_sentence (summary->taken_away, sentence);
}

static void
explain_tries (SwSummary *summary, const SwAnswer *answer)
{
  const guint n = (guint) (answer->without_tries.tally - answer->findings.count.tally);
  g_autofree char *number = sw_format_grouped (n);
  g_autofree char *sentence = g_strdup_printf (
      ngettext ("The tries took away %s way.", "The tries took away %s ways.", n), number);

  if (n > 0)
    sw_append_sentence (summary->taken_away, sentence);
}

static void
summarize_ways (SwSummary *summary, SwWorkspace *workspace)
{
  const SwAnswer *answer = sw_workspace_get_answer (workspace);
  const SwQuery *query = sw_workspace_get_query (workspace);
  const gboolean has_shape = !sw_marks_is_empty (&query->marks);

  if (!answer->findings.counted) {
    const gboolean slow = sw_solver_get_slow_runner (sw_workspace_get_solver (workspace)) != NULL;

    summary->heading = g_strdup (answer->stopped ? _ ("Search stopped")
                                 : slow          ? _ ("Searching…")
                                                 : "");
    return;
  }

  summary->heading = has_shape ? sw_describe_ways (&answer->findings.count)
                               : describe_fitting (&answer->findings.count);
  summary->is_estimate = answer->findings.count.kind != SW_COUNT_EXACT;
  if (answer->recounted && answer->without_tries.kind == SW_COUNT_EXACT) {
    explain_clues (summary, answer);
    explain_tries (summary, answer);
  }
  if (sw_answer_is_no_way (answer)) {
    explain_no_way (summary, answer, query);
  } else if (!answer->stopped) {
    if (!has_shape)
      add_sentence (summary, _ ("Nothing is drawn, so any shape counts."));
    explain_count (summary, &answer->findings.count);
    explain_order (summary, answer, sw_workspace_get_view (workspace)->order, has_shape);
    explain_listing (summary, answer);
    if (sw_query_get_n_tried (query) > 0 && (!has_shape || summary->is_estimate))
      add_sentence (summary, _ ("Tried ones are left out."));
  }
}

static void
summarize_similar (SwSummary *summary, SwWorkspace *workspace)
{
  const SwAnswer *answer = sw_workspace_get_answer (workspace);

  summary->heading = g_strdup (_ ("Similar shapes"));
  if (sw_query_is_partial (sw_workspace_get_query (workspace)) ||
      sw_query_is_blank (sw_workspace_get_query (workspace)))
    add_sentence (summary,
                  _ ("These need a whole shape to start from, with no more lines to come."));
  else if (answer->similar_searched && sw_way_list_get_length (answer->lists[SW_WAY_SIMILAR]) == 0)
    add_sentence (summary, _ ("None was found that can be drawn and fits the clues."));
  else {
    add_sentence (summary, _ ("One slip away from yours, likeliest first."));
    add_sentence (summary, _ ("Green lines are new, and dotted ones are gone."));
  }
}

static void
summarize_tried (SwSummary *summary, SwWorkspace *workspace)
{
  const guint n_tried = sw_query_get_n_tried (sw_workspace_get_query (workspace));
  g_autofree char *number = sw_format_grouped (n_tried);

  summary->heading =
      g_strdup_printf (ngettext ("%s pattern tried", "%s patterns tried", n_tried), number);
  add_sentence (
      summary,
      n_tried > 0
          ? _ ("Choose one to put it back among the ways. It then no longer counts as a wrong try.")
          : _ ("Choose a way and mark it as tried, or draw one that you tried earlier."));
  offer (summary, _ ("Draw a Pattern You Tried"), "win.drawing-tried");
}

SwSummary
sw_summarize (SwWorkspace *workspace, SwWayKind list)
{
  SwSummary summary = { .taken_away = g_string_new (""), .note = g_string_new ("") };

  if (list == SW_WAY_SOLUTION)
    summarize_ways (&summary, workspace);
  else if (list == SW_WAY_SIMILAR)
    summarize_similar (&summary, workspace);
  else
    summarize_tried (&summary, workspace);

  if (list != SW_WAY_TRIED && sw_workspace_get_answer (workspace)->stopped) {
    add_sentence (&summary, _ ("You stopped the search before it was done."));
    offer (&summary, _ ("Search Again"), "win.search-again");
  }

  if (list != SW_WAY_TRIED && sw_query_get_n_wrong_tries (sw_workspace_get_query (workspace)) > 0)
    summary.warning = sw_next_try_warn ();

  return summary;
}

void
sw_summary_clear (SwSummary *summary)
{
  g_clear_pointer (&summary->heading, g_free);
  g_string_free (g_steal_pointer (&summary->taken_away), TRUE);
  g_string_free (g_steal_pointer (&summary->note), TRUE);
}
