#include "cli/command.h"
#include "cli/notes.h"
#include "export/findings.h"
#include "phrases/json.h"
#include "phrases/writer.h"
#include "search/similar.h"

#include <glib/gi18n.h>

enum {
  PAGE_SIZE = 1000,
  DEFAULT_JSON_LIMIT = 1000,
};

/* One record's answer, printed a page at a time so that memory does not grow with it. */
typedef struct {
  const SwTask *task;
  SwCursor *cursor;
  guint64 limit;
  /* With those of similar shapes. */
  guint64 n_printed;
  SwFindings findings;
} Listing;

static guint64
choose_limit (const SwOptions *options)
{
  if (options->limit != 0)
    return options->limit;
  if (options->near)
    return SW_DEFAULT_NEAR_LIMIT;
  if (options->json)
    return DEFAULT_JSON_LIMIT;
  return options->order == SW_ORDER_LIKELY ? SW_MAX_LISTED : G_MAXUINT64;
}

static GArray *
next_page (Listing *listing, GError **error)
{
  return sw_findings_list (&listing->findings, listing->cursor,
                           MIN (listing->limit - listing->n_printed, PAGE_SIZE),
                           listing->task->monitor, error);
}

static void
append_pattern (Listing *listing, const SwPattern *pattern)
{
  const SwTask *task = listing->task;

  if (task->options->json) {
    sw_json_pattern (task->line, NULL, pattern, task->naming);
  } else if (task->options->lines) {
    sw_append_pattern (task->line, pattern, task->naming);
    g_string_append_c (task->line, '\n');
  } else {
    g_string_append (task->line, listing->n_printed > 0 ? ",[" : "[");
    sw_append_pattern (task->line, pattern, task->naming);
    g_string_append_c (task->line, ']');
  }
  listing->n_printed++;
}

/* The last character stays behind, since the JSON writer places its commas by it. */
static void
print_so_far (GString *line)
{
  if (line->len == 0)
    return;

  const char last = line->str[line->len - 1];

  sw_console_print (g_string_truncate (line, line->len - 1)->str);
  g_string_append_c (g_string_truncate (line, 0), last);
}

static gboolean
list_solutions (Listing *listing, GArray *first_page, GError **error)
{
  for (GArray *next = g_array_ref (first_page); next != NULL; next = next_page (listing, error)) {
    g_autoptr (GArray) page = next;

    for (guint i = 0; i < page->len; i++)
      append_pattern (listing, &g_array_index (page, SwPattern, i));
    if (listing->n_printed == listing->limit || listing->findings.listing != SW_CURSOR_MORE)
      return TRUE;
    print_so_far (listing->task->line);
  }
  return FALSE;
}

static void
append_similar_json (const SwTask *task, const SwSimilar *similar)
{
  static const char *const changes[] = {
    [SW_CHANGE_ADDED] = "added",       [SW_CHANGE_REMOVED] = "removed",
    [SW_CHANGE_MOVED] = "moved",       [SW_CHANGE_TURNED] = "turned",
    [SW_CHANGE_MIRRORED] = "mirrored", [SW_CHANGE_SHIFTED] = "shifted",
  };

  sw_json_begin_object (task->line, NULL);
  sw_json_pattern (task->line, "pattern", &similar->pattern, task->naming);
  sw_json_string (task->line, "change", changes[similar->change.kind]);
  sw_json_end_object (task->line);
}

static gboolean
list_similar (Listing *listing, GError **error)
{
  const SwTask *task = listing->task;
  const guint room = MIN (listing->limit - listing->n_printed, SW_MAX_LISTED);

  if (room == 0)
    return TRUE;

  g_autoptr (GArray) pool = sw_find_similar (task->query, room, task->monitor, error);

  for (guint i = 0; pool != NULL && i < pool->len; i++)
    if (task->options->json)
      append_similar_json (task, &g_array_index (pool, SwSimilar, i));
    else
      append_pattern (listing, &g_array_index (pool, SwSimilar, i).pattern);
  return pool != NULL;
}

static gboolean
print_json (Listing *listing, GArray *first_page, GError **error)
{
  const SwFindings *findings = &listing->findings;
  GString *line = listing->task->line;

  sw_json_begin_object (line, NULL);
  sw_json_count (line, "count", &findings->count);
  sw_json_begin_array (line, "patterns");
  if (!list_solutions (listing, first_page, error))
    return FALSE;
  sw_json_end_array (line);

  if (findings->diagnosed)
    sw_json_string (line, "reason", sw_reason_to_string (findings->diagnosis.reason));
  if (listing->n_printed > 0 && !findings->order_is_proved)
    sw_json_string (line, "order", "approximate");
  if (listing->task->options->near) {
    sw_json_begin_array (line, "similar");
    if (!list_similar (listing, error))
      return FALSE;
    sw_json_end_array (line);
  }
  sw_json_end_object (line);
  sw_console_print_line (line);
  return TRUE;
}

static gboolean
print_plain (Listing *listing, GArray *first_page, GError **error)
{
  const SwOptions *options = listing->task->options;
  GString *line = g_string_assign (listing->task->line, options->lines ? "" : "{");

  if (!list_solutions (listing, first_page, error) ||
      (options->near && !list_similar (listing, error)))
    return FALSE;

  if (listing->n_printed == 0 && !listing->findings.diagnosed)
    g_string_assign (line, "unknown\n");
  else if (!options->lines)
    g_string_append (line, "}\n");
  sw_console_print (line->str);
  g_string_truncate (line, 0);
  return TRUE;
}

static void
remark_on_list (const Listing *listing)
{
  const SwTask *task = listing->task;
  const SwFindings *findings = &listing->findings;
  const SwCursorState state = findings->listing;

  if (findings->diagnosed)
    sw_note_no_solution (task->position, task->query, task->naming, findings->diagnosis.reason);
  if (state == SW_CURSOR_GAVE_UP && !sw_findings_has_all (findings) &&
      listing->n_printed < listing->limit)
    sw_console_complain (
        SW_EXIT_FAILED, task->position,
        findings->n_listed == 0
            ? _ ("The search gave up before it found a solution. More clues would help")
            : _ ("The search gave up, so there may be more solutions. More clues would help"));
  else if (state == SW_CURSOR_MORE && task->options->limit == 0 && !task->options->json)
    sw_console_note (task->position, _ ("The list stops at %u. Use --limit to change that"),
                     (guint) listing->limit);

  if (findings->n_listed > 0 && !findings->order_is_proved)
    sw_console_note (task->position, "%s", _ ("The order is approximate"));
  if (task->options->near && sw_query_is_partial (task->query))
    sw_console_note (task->position, "%s",
                     _ ("A partial shape has no similar shapes, so --near adds nothing"));
}

static gboolean
answer (const SwTask *task, GError **error)
{
  const SwOptions *options = task->options;
  g_autoptr (SwCursor) cursor = sw_cursor_new (task->query, options->order);
  Listing listing = { task, cursor, choose_limit (options), .findings = SW_NO_FINDINGS };
  g_autoptr (GArray) first_page = next_page (&listing, error);

  if (first_page == NULL)
    return FALSE;
  /* Counting is a search of its own, and a plain list needs it only to tell "none" from "unknown".
   */
  if ((options->json || first_page->len == 0) &&
      !sw_findings_complete (&listing.findings, task->query, options->exact, task->monitor, error))
    return FALSE;
  if (!(options->json ? print_json : print_plain) (&listing, first_page, error))
    return FALSE;

  remark_on_list (&listing);
  return TRUE;
}

static void
introduce (const SwOptions *options, guint index)
{
  if (options->lines && index > 0)
    sw_console_print ("\n");
}

const SwCommand sw_solve_command = {
  .name = "solve",
  .summary = N_ ("List the patterns that leave a shape"),
  .examples = "swipeways-cli solve 0-2-4-7\n"
              "swipeways-cli solve --near --lines --labels 1 1-3-5-8\n"
              "swipeways-cli solve --partial --start 0 --length 5-6 --order likely --limit 20 4-8\n"
              "swipeways-cli solve --file mine.swipeways --tried 0,1,2,4,7\n",
  .takes = SW_TAKES_SHAPES,
  .options = SW_OPTION_LABELS | SW_OPTION_ORDER | SW_OPTION_NEAR | SW_OPTION_LIMIT |
             SW_OPTION_LINES | SW_OPTION_JSON | SW_OPTION_EXACT | SW_OPTION_LENGTH |
             SW_OPTION_CLUES,
  .introduce = introduce,
  .answer = answer,
};
