#include "app/solve/way-actions.h"

#include "app/model/signals.h"
#include "app/widgets/actions.h"
#include "app/widgets/widget-utils.h"

static void
close_way (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  sw_workspace_choose (workspace, NULL);
}

void
sw_way_actions_install (GtkApplicationWindow *window, SwWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { .name = "close-way", .activate = close_way },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries),
                                   workspace);
}
