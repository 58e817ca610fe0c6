#include "export/picture.h"

#include "export/captions.h"
#include "export/findings.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"
#include "reading/error.h"
#include "search/similar.h"

#include <glib/gi18n.h>

/* What the search found for a sheet. */
typedef struct {
  /* (element-type SwPattern) */
  GArray *solutions;
  /* (nullable) (element-type SwSimilar) */
  GArray *similar;
  SwFindings findings;
} Contents;

static void
contents_clear (Contents *contents)
{
  g_clear_pointer (&contents->solutions, g_array_unref);
  g_clear_pointer (&contents->similar, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contents, contents_clear)

gboolean
sw_picture_format_of_name (const char *name, SwPictureFormat *format)
{
  static const char *const endings[] = {
    [SW_PICTURE_SVG] = ".svg",
    [SW_PICTURE_PNG] = ".png",
    [SW_PICTURE_PDF] = ".pdf",
  };
  g_autofree char *lower_case = g_ascii_strdown (name, -1);

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (lower_case, endings[i])) {
      *format = i;
      return TRUE;
    }
  return FALSE;
}

static gboolean
check_sheet_limit (guint n_patterns, GError **error)
{
  return n_patterns <= SW_MAX_SHEET_CELLS ||
         sw_text_fail (error, SW_TEXT_ERROR_LIMIT, SW_NOWHERE, "%s",
                       _ ("There are more solutions than the limit of 1,000 on a sheet"));
}

static gboolean
search (const SwQuery *query, const SwPictureRequest *request, const SwMonitor *monitor,
        Contents *contents, GError **error)
{
  const guint wanted =
      MIN (request->limit != 0 ? request->limit : G_MAXUINT, SW_MAX_SHEET_CELLS + 1);
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, request->order);

  contents->solutions = sw_findings_list (&contents->findings, cursor, wanted, monitor, error);

  const guint n_found = contents->findings.n_listed;

  if (contents->solutions == NULL || !check_sheet_limit (n_found, error) ||
      !sw_findings_complete (&contents->findings, query, FALSE, monitor, error))
    return FALSE;
  if (!request->near || n_found == wanted)
    return TRUE;

  contents->similar = sw_find_similar (query, wanted - n_found, monitor, error);
  return contents->similar != NULL && check_sheet_limit (n_found + contents->similar->len, error);
}

static char *
explain (const SwQuery *query, const SwPictureRequest *request, const Contents *contents)
{
  const SwFindings *findings = &contents->findings;
  const guint n_shown = contents->solutions->len;
  const gboolean has_similar = contents->similar != NULL && contents->similar->len > 0;
  g_autofree char *clues = sw_caption_query (query);
  g_autofree char *number = sw_format_grouped (n_shown);
  GString *text = g_string_new (clues);

  if (findings->diagnosed)
    g_string_append_printf (text, "\n%s", sw_describe_reason (findings->diagnosis.reason));
  if (findings->count.kind == SW_COUNT_ESTIMATE)
    g_string_append_printf (text, "\n%s", _ ("The number of ways is an estimate."));
  if (n_shown > 0 && !sw_findings_has_all (findings))
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("Only %s is shown.", "Only %s are shown.", n_shown), number);
  if (n_shown > 1 && request->order == SW_ORDER_LIKELY)
    g_string_append_printf (text, "\n%s",
                            findings->order_is_proved
                                ? _ ("The likeliest come first.")
                                : _ ("The likeliest come first, in approximate order."));
  if (n_shown > 0 || has_similar)
    g_string_append_printf (text, "\n%s", sw_caption_notation ());
  if (has_similar)
    g_string_append_printf (
        text, "\n%s",
        _ ("In a similar shape, an added line is green and a removed one is dotted."));
  return g_string_free (text, FALSE);
}

static SwScene
scene_of (const SwPictureRequest *request, const SwMarks *marks)
{
  return (SwScene){ .marks = *marks, .show_names = request->show_names, .naming = request->naming };
}

static char *
caption_pattern (const SwGrid *grid, const SwPictureRequest *request, const SwPattern *pattern)
{
  return sw_caption_pattern (grid, pattern, request->show_names ? &request->naming : NULL);
}

static void
add_solutions (SwSheet *sheet, const SwQuery *query, const SwPictureRequest *request,
               const GArray *solutions)
{
  SwScene scene = scene_of (request, &query->marks);

  for (guint i = 0; i < solutions->len; i++) {
    scene.pattern = g_array_index (solutions, SwPattern, i);

    g_autofree char *caption = sw_describe_way (i + 1);
    g_autofree char *detail = caption_pattern (query->grid, request, &scene.pattern);

    sw_sheet_add_cell (sheet, &scene, caption, detail);
  }
}

static void
add_similar (SwSheet *sheet, const SwQuery *query, const SwPictureRequest *request,
             const Contents *contents)
{
  sw_sheet_add_heading (sheet, _ ("Similar shapes"));
  for (guint i = 0; i < contents->similar->len; i++) {
    const SwSimilar *similar = &g_array_index (contents->similar, SwSimilar, i);
    SwScene scene = sw_scene_of_similar (&query->marks, similar);
    /* Translators: the caption of a picture: the first, second… way to draw a similar shape. */
    g_autofree char *caption = g_strdup_printf (_ ("Similar %u"), i + 1);
    g_autofree char *dots = caption_pattern (query->grid, request, &similar->pattern);
    g_autofree char *detail = g_strconcat (sw_describe_change (&similar->change), "\n", dots, NULL);

    scene.show_names = request->show_names;
    scene.naming = request->naming;
    sw_sheet_add_cell (sheet, &scene, caption, detail);
  }
}

static SwSheet *
compose_solutions (const SwQuery *query, const SwPictureRequest *request, const SwMonitor *monitor,
                   GError **error)
{
  g_auto (Contents) contents = { .findings = SW_NO_FINDINGS };

  if (!search (query, request, monitor, &contents, error))
    return NULL;

  g_autofree char *title = sw_describe_ways (&contents.findings.count);
  g_autofree char *details = explain (query, request, &contents);
  SwScene head = scene_of (request, &query->marks);

  head.clues = query->clues;
  head.ringed = contents.findings.diagnosis.dots;

  SwSheet *sheet = sw_sheet_new (query->grid, &head, title, details);

  add_solutions (sheet, query, request, contents.solutions);
  if (contents.similar != NULL)
    add_similar (sheet, query, request, &contents);
  return sheet;
}

static SwSheet *
compose_alone (const SwQuery *query, const SwPictureRequest *request)
{
  SwScene scene = scene_of (request, &query->marks);

  if (request->subject == SW_SUBJECT_PATTERN) {
    scene.pattern = request->pattern;
    scene.marks = (SwMarks){ .sure = sw_pattern_get_shape (&request->pattern, query->grid) };
  }
  return sw_sheet_new (query->grid, &scene, NULL, NULL);
}

GBytes *
sw_export_picture (const SwQuery *query, const SwPictureRequest *request, const SwMonitor *monitor,
                   GError **error)
{
  g_return_val_if_fail (query != NULL && request != NULL, NULL);

  /* Drawing is the long part, and its progress should not have to start again from nothing. */
  const SwMonitor silent = sw_monitor_get_quiet (monitor);
  g_autoptr (SwSheet) sheet = request->subject == SW_SUBJECT_SOLUTIONS
                                  ? compose_solutions (query, request, &silent, error)
                                  : compose_alone (query, request);

  return sheet != NULL ? sw_sheet_to_bytes (sheet, request->format, monitor, error) : NULL;
}
