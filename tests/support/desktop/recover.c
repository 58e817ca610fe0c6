#include "support/desktop/recover.h"

#include "phrases/question-phrases.h"

SwRecovery *
sw_recover_get_model (void)
{
  return sw_workspace_get_recovery (sw_app_get_workspace ());
}

void
sw_recover_open (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  sw_user_press ("Recover");
  sw_widgets_find ("Guess");
}

void
sw_recover_guess (const char *dots, const char *verdict)
{
  sw_user_draw ("Guess", dots);
  sw_user_press (verdict);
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
  sw_recover_wait_for_next ();
  sw_user_press ("Other Questions");
  sw_user_press (topic == SW_TOPIC_DOT    ? "Did it touch a certain dot?"
                 : topic == SW_TOPIC_LINE ? "Did it have a certain line?"
                                          : sw_describe_topic (topic));
}
