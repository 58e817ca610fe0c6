#include "app/recover/phone-rows.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"
#include "phrases/phone-advice.h"
#include "phrases/phone-phrases.h"
#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>

enum {
  /* Far more than a phone allows in a year. A file may hold thousands, which would stall the page.
   */
  MAX_ROWS = 400,
};

/* An open dialog about the log. */
typedef struct {
  SwRowList *list;
  guint revision;
  /* Whichever of these it needs. */
  guint entry;
  GtkSpinButton *number;
  GtkWidget *units;
} Asking;

/* A number that was typed counts even if the focus has not left it. */
static guint
read_number (const Asking *asking)
{
  gtk_spin_button_update (asking->number);
  return gtk_spin_button_get_value_as_int (asking->number);
}

static guint
read_unit (const Asking *asking)
{
  static const guint seconds[] = { 1, 60, 60 * 60, 24 * 60 * 60 };
  guint unit = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (asking->units);
       !gtk_check_button_get_active (GTK_CHECK_BUTTON (button));
       button = gtk_widget_get_next_sibling (button))
    unit++;
  return seconds[unit];
}

static void
on_response (SwAlert *alert, const char *response, const Asking *asking)
{
  if (g_str_equal (response, "close"))
    return;

  g_auto (SwWork) work = sw_recover_view_copy_work (asking->list);
  SwRecovery *recovery = sw_recover_view_get_recovery (asking->list);
  const gboolean is_same_log = asking->revision == sw_recovery_get_revision (recovery);

  if (g_str_equal (response, "wait"))
    sw_log_read_screen (&work.log, read_number (asking) * read_unit (asking), sw_now ());
  else if (g_str_equal (response, "no-wait"))
    sw_log_read_screen (&work.log, 0, sw_now ());
  else if (g_str_equal (response, "count"))
    sw_log_set_count (&work.log, read_number (asking), sw_now ());
  else if (g_str_equal (response, "no-count"))
    sw_log_forget_count (&work.log);
  else if (g_str_equal (response, "earlier") && is_same_log)
    sw_log_make_earlier (&work.log, asking->entry);
  else if (is_same_log)
    sw_log_take_back (&work.log, asking->entry);
  sw_document_edit (sw_recovery_get_document (recovery), &work);
}

static void
ask (SwAlert *alert, Asking asking)
{
  asking.revision = sw_recovery_get_revision (sw_recover_view_get_recovery (asking.list));

  GClosure *closure = g_cclosure_new (G_CALLBACK (on_response), g_memdup2 (&asking, sizeof asking),
                                      sw_closure_free_data);
  g_object_watch_closure (G_OBJECT (asking.list), closure);
  g_signal_connect_closure (alert, "response", closure, FALSE);
  sw_compat_alert_present (alert, GTK_WIDGET (asking.list));
  if (asking.number == NULL)
    return;

  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (asking.number)), "activates-default", TRUE,
                NULL);
  gtk_widget_grab_focus (GTK_WIDGET (asking.number));
}

static void
ask_about_screen (SwRowList *list)
{
  g_autoptr (GtkBuilder) parts = sw_builder_new ("phone-answers");
  SwAlert *alert = sw_compat_alert_new (
      _ ("What Does the Screen Say?"),
      _ ("Look at the phone now. If it says to try again later, enter how long."),
      GTK_WIDGET (gtk_builder_get_object (parts, "wait")), _ ("_Cancel"));

  sw_compat_alert_add_response (alert, "no-wait", _ ("I Can _Try Now"), ADW_RESPONSE_DEFAULT);
  sw_compat_alert_add_response (alert, "wait", _ ("_Start the Wait"), ADW_RESPONSE_SUGGESTED);
  ask (alert, (Asking){ list, .number = GTK_SPIN_BUTTON (gtk_builder_get_object (parts, "length")),
                        .units = GTK_WIDGET (gtk_builder_get_object (parts, "units")) });
}

static void
ask_for_count (SwRowList *list)
{
  g_autoptr (GtkBuilder) parts = sw_builder_new ("phone-answers");
  GtkSpinButton *count = GTK_SPIN_BUTTON (gtk_builder_get_object (parts, "count"));
  SwAlert *alert = sw_compat_alert_new (
      _ ("How Many Wrong Tries So Far?"),
      _ ("Count all since the phone was last unlocked, even repeats and other people’s. If in doubt, say more."),
      GTK_WIDGET (count), _ ("_Cancel"));

  gtk_spin_button_set_range (count, 0, SW_MAX_WRONG_TRIES);
  gtk_spin_button_set_value (
      count, sw_log_get_status (&sw_recover_view_get_work (list)->log, sw_now ()).n_wrong_tries);
  sw_compat_alert_add_response (alert, "no-count", _ ("_Don’t Know"), ADW_RESPONSE_DEFAULT);
  sw_compat_alert_add_response (alert, "count", _ ("_Set"), ADW_RESPONSE_SUGGESTED);
  ask (alert, (Asking){ list, .number = count });
}

static void
ask_to_take_back (GtkWidget *button, gpointer index)
{
  SwRowList *list = SW_ROW_LIST (gtk_widget_get_ancestor (button, SW_TYPE_ROW_LIST));
  const SwEntry *entry =
      sw_log_get_entry (&sw_recover_view_get_work (list)->log, GPOINTER_TO_UINT (index));
  SwAlert *alert = sw_compat_alert_new (
      _ ("Take Back This Entry?"),
      entry->kind == SW_ENTRY_TRY
          ? _ ("Do so only if you never made this try, or it worked, since the phone counts them all. If you made it before this search, choose It Was Earlier: it then starts no wait.")
          : _ ("Do so only if it was entered by mistake. The phone still counts every try that was made on it."),
      NULL, _ ("_Cancel"));

  if (entry->kind == SW_ENTRY_TRY)
    sw_compat_alert_add_response (alert, "earlier", _ ("It Was _Earlier"), ADW_RESPONSE_DEFAULT);
  sw_compat_alert_add_response (alert, "take-back", _ ("_Take Back"), ADW_RESPONSE_DESTRUCTIVE);
  ask (alert, (Asking){ list, .entry = GPOINTER_TO_UINT (index) });
}

static void
add_question (SwRowList *list, const char *title, const char *answer, void (*asks) (SwRowList *))
{
  AdwActionRow *row = sw_row_list_add (list, NULL, title, NULL);

  sw_row_add_value (row, answer);
  sw_row_add_arrow (row);
  sw_signal_follow (row, "activated", asks, list);
}

/* Returns: (transfer full): the last reading, unless a try has made it out of date. */
static char *
describe_screen (const SwLog *log)
{
  const SwEntry *reading = sw_log_find_last (log, SW_ENTRY_SCREEN);
  const SwEntry *last_try = sw_log_find_last (log, SW_ENTRY_TRY);

  if (reading == NULL)
    return g_strdup (C_ ("what the screen says", "Not said"));
  if (last_try != NULL && last_try > reading)
    return g_strdup (_ ("Not said since the last try"));
  if (reading->amount == 0)
    return g_strdup (_ ("I can try"));

  g_autofree char *duration = sw_describe_duration (reading->amount);
  return g_strdup_printf (_ ("Wait %s"), duration);
}

void
sw_fill_phone_questions (SwRowList *list)
{
  const SwLog *log = &sw_recover_view_get_work (list)->log;
  const SwPhoneStatus status = sw_log_get_status (log, sw_now ());
  g_autofree char *screen = describe_screen (log);
  g_autofree char *count = sw_describe_wrong_tries (&status);

  add_question (list, _ ("Its screen says"), screen, ask_about_screen);
  add_question (list, _ ("Wrong tries so far"), count, ask_for_count);
}

void
sw_fill_log (SwRowList *list)
{
  const SwLog *log = &sw_recover_view_get_work (list)->log;
  const guint n_entries = sw_log_get_n_entries (log);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  for (guint i = n_entries; i-- > n_entries - MIN (n_entries, MAX_ROWS);) {
    const SwEntry *entry = sw_log_get_entry (log, i);
    g_autofree char *title = sw_describe_entry (entry);
    g_autofree char *time = sw_describe_entry_time (entry, now);
    /* Translators: the name of a button. The two are such as "Wrong try" and "At 21:04". */
    g_autofree char *name = g_strdup_printf (_ ("Take Back… %s. %s"), title, time);
    AdwActionRow *row = sw_row_list_add (
        list, sw_entry_is_try (entry) ? &(SwScene){ .pattern = entry->pattern } : NULL, title,
        time);

    g_signal_connect (sw_row_add_button (row, _ ("Take Back…"), name), "clicked",
                      G_CALLBACK (ask_to_take_back), GUINT_TO_POINTER (i));
  }
  if (n_entries == 0)
    sw_row_list_add (list, NULL, _ ("Nothing yet"), NULL);
}

static void
add_advice (SwRowList *list, GArray *(*list_advice) (SwPhoneKind kind))
{
  g_autoptr (GArray) advice = list_advice (sw_recover_view_get_work (list)->log.kind);

  for (guint i = 0; i < advice->len; i++)
    sw_row_list_add (list, NULL, g_array_index (advice, SwAdvice, i).title,
                     g_array_index (advice, SwAdvice, i).text);
}

void
sw_fill_other_ways (SwRowList *list)
{
  add_advice (list, sw_list_other_ways_in);
}

void
sw_fill_cautions (SwRowList *list)
{
  add_advice (list, sw_list_cautions);
}
