#include "app/page.h"

G_DEFINE_INTERFACE (SwPage, sw_page, GTK_TYPE_WIDGET)

static guint commands_changed_signal;

static SwPageCommands
get_no_commands (SwPage *self)
{
  return 0;
}

static void
sw_page_default_init (SwPageInterface *interface)
{
  interface->get_commands = get_no_commands;
  commands_changed_signal = g_signal_new ("commands-changed", SW_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
}

void
sw_page_commands_changed (SwPage *self)
{
  g_signal_emit (self, commands_changed_signal, 0);
}
