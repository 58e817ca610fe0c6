#include "app/recover/sent-shape.h"

#include "app/compat.h"
#include "app/model/memory-edits.h"
#include "app/notice-area.h"
#include "app/recover/recover-view.h"
#include "search/solve.h"

#include <glib/gi18n.h>

enum {
  /* With more than this, nobody has tried them all. */
  MAX_WAYS = 100,
};

typedef struct {
  SwJob parent;
  SwQuery puzzle;
  GArray *ways;
  /* Whether the shape has a way, but none that fits them. */
  gboolean has_bad_clues;
} ShapeJob;

static void
on_response (SwRecoverView *page, const char *response, GObject *alert)
{
  const GArray *ways = g_object_get_data (alert, "ways");
  g_auto (SwWork) work = sw_recover_view_copy_work (page);

  if (!g_str_equal (response, "failed") || work.query.grid != g_object_get_data (alert, "grid"))
    return;

  /* Those in the log are the same tries, told again. */
  for (guint i = 0; i < ways->len; i++)
    if (!sw_log_has_pattern (&work.log, &g_array_index (ways, SwPattern, i)))
      sw_log_add_failed_guess (&work.log, &g_array_index (ways, SwPattern, i), sw_now ());
  sw_document_edit (sw_recover_view_get_document (page), &work);
}

static void
ask (GtkWidget *page, GArray *ways)
{
  g_autofree char *body = g_strdup_printf (
      ngettext (
          "There is %u way to draw this shape.",
          "There are %u ways to draw this shape. If you tried only some, choose No, and draw those on the second step.",
          ways->len),
      ways->len);
  SwAlert *alert =
      sw_compat_alert_new (_ ("Have You Tried Every Way on the Phone?"), body, NULL, _ ("_No"));

  sw_compat_alert_add_response (alert, "failed", _ ("_Yes, All Failed"), ADW_RESPONSE_DEFAULT);
  g_object_set_data (G_OBJECT (alert), "grid", (gpointer) sw_recover_view_get_query (page)->grid);
  g_object_set_data_full (G_OBJECT (alert), "ways", g_array_ref (ways),
                          (GDestroyNotify) g_array_unref);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_response), page, G_CONNECT_SWAPPED);
  sw_compat_alert_present (alert, page);
}

/* Returns: (transfer full) (element-type SwPattern): NULL when cancelled. */
static GArray *
list_ways (const SwQuery *puzzle, const SwMonitor *monitor, GError **error)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (puzzle, SW_ORDER_DOTS);

  return sw_cursor_next_page (cursor, MAX_WAYS + 1, monitor, error);
}

static gboolean
examine (SwJob *job, const SwMonitor *monitor, GError **error)
{
  ShapeJob *sent = (ShapeJob *) job;
  SwQuery bare = sent->puzzle;

  sent->ways = list_ways (&sent->puzzle, monitor, error);
  if (sent->ways == NULL || sent->ways->len > 0)
    return sent->ways != NULL;

  bare.clues = (SwClues){ 0 };
  g_autoptr (GArray) without_clues = list_ways (&bare, monitor, error);
  sent->has_bad_clues = without_clues != NULL && without_clues->len > 0;
  return without_clues != NULL;
}

/* Clues are certain on Recover, where those that the shape contradicts would rule it out. */
static void
take (SwJob *job, GObject *page, const GError *error)
{
  ShapeJob *sent = (ShapeJob *) job;
  SwQuery query = *sw_recover_view_get_query (page);

  if (sent->has_bad_clues)
    sent->puzzle.clues = (SwClues){ 0 };
  sw_query_take_shape (&query, &sent->puzzle);
  sw_document_set_query (sw_recover_view_get_document (page), &query);
  sw_give_notice (GTK_WIDGET (page),
                  sent->has_bad_clues
                      ? _ ("Shape added without its clues, which rule out every way to draw it")
                  : sw_clues_is_empty (&sent->puzzle.clues)
                      ? _ ("Shape added to what you remember")
                      : _ ("Shape added, with its clues as things that you are sure of"));
  if (sent->ways != NULL && sent->ways->len > 0 && sent->ways->len <= MAX_WAYS)
    ask (GTK_WIDGET (page), sent->ways);
}

static void
clear (SwJob *job)
{
  g_clear_pointer (&((ShapeJob *) job)->ways, g_array_unref);
}

void
sw_receive_shape (SwRunner *runner, const SwQuery *puzzle, SwRules rules)
{
  static const SwJobType type = { sizeof (ShapeJob), examine, take, clear };

  g_return_if_fail (puzzle->tried == NULL);

  ShapeJob *job = (ShapeJob *) sw_job_new (&type);
  job->puzzle = *puzzle;
  job->puzzle.rules = rules;
  sw_runner_start (runner, &job->parent);
}
