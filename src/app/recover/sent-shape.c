#include "app/recover/sent-shape.h"

#include "app/compat.h"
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
  SwCursor *cursor;
  GArray *ways;
} WaysJob;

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
          "The shape has been added to what you remember. There is %u way to draw it.",
          "The shape has been added to what you remember. There are %u ways to draw it. If you tried only some, choose No, and draw those on the second step.",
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

static gboolean
list_ways (SwJob *job, const SwMonitor *monitor, GError **error)
{
  WaysJob *listing = (WaysJob *) job;

  listing->ways = sw_cursor_next_page (listing->cursor, MAX_WAYS + 1, monitor, error);
  return listing->ways != NULL;
}

static void
finish_listing (SwJob *job, GObject *page, const GError *error)
{
  GArray *ways = ((WaysJob *) job)->ways;

  if (ways != NULL && ways->len > 0 && ways->len <= MAX_WAYS)
    ask (GTK_WIDGET (page), ways);
  else
    sw_give_notice (GTK_WIDGET (page),
                    _ ("Shape added. On the second step, draw any patterns that you have tried"));
}

static void
clear_listing (SwJob *job)
{
  g_clear_pointer (&((WaysJob *) job)->cursor, sw_cursor_free);
  g_clear_pointer (&((WaysJob *) job)->ways, g_array_unref);
}

void
sw_ask_whether_ways_were_tried (SwRunner *runner, const SwQuery *puzzle, SwRules rules)
{
  static const SwJobType type = { sizeof (WaysJob), list_ways, finish_listing, clear_listing };
  WaysJob *job = (WaysJob *) sw_job_new (&type);
  SwQuery query = *puzzle;

  query.rules = rules;
  job->cursor = sw_cursor_new (&query, SW_ORDER_DOTS);
  sw_runner_start (runner, &job->parent);
}
