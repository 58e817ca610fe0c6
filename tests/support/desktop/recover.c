#include "support/desktop/recover.h"

#include "app/recover/question-card.h"
#include "app/recover/recover-page.h"

SwRecovery *
sw_recover_get_model (void)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (GTK_WIDGET (sw_app_get_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (SW_IS_RECOVER_PAGE (widgets->pdata[i]))
      return sw_recover_view_get_recovery (widgets->pdata[i]);
  g_assert_not_reached ();
}

const SwWork *
sw_recover_get_work (void)
{
  return sw_document_get_work (sw_app_get_search ());
}

SwPhoneStatus
sw_recover_get_status (void)
{
  return sw_log_get_status (&sw_recover_get_work ()->log, sw_now ());
}

void
sw_recover_open (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  sw_user_press ("Recover");
  sw_widgets_find ("Steps");
}

void
sw_recover_guess (const char *dots, const char *verdict)
{
  sw_user_draw ("Guess", dots);
  sw_user_press (verdict);
}

void
sw_recover_start_trying (void)
{
  sw_recover_open ();
  sw_user_press ("2 Memory");
  sw_recover_guess ("0-2-6-7", "Yes, It Failed");
  sw_user_press ("Find My Pattern");
  sw_recover_wait_for_next ();
}

SwPattern
sw_recover_wait_for_next (void)
{
  SW_WAIT_UNTIL (!sw_recovery_is_busy (sw_recover_get_model ()));
  sw_widgets_settle ();
  return sw_app_get_scene (sw_widgets_find ("Try this next. *"))->pattern;
}

void
sw_recover_choose_topic (SwTopic topic)
{
  sw_user_press ("Add a Detail…");
  sw_user_press (sw_describe_open_topic (topic));
}
