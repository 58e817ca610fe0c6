#include "app/solve/way-actions.h"

#include "app/model/signals.h"
#include "app/widgets/actions.h"
#include "app/widgets/widget-utils.h"

static void
mark_tried (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  sw_workspace_try_chosen (workspace, sw_get_double_click_ms ());
}

/* An edit drops the chosen way, so these two work on a copy. */
static void
put_back (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const SwWay way = *sw_workspace_get_chosen (workspace);

  sw_document_remove_tried (sw_workspace_get_document (workspace), &way.scene.pattern);
}

static void
use_shape (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const SwWay way = *sw_workspace_get_chosen (workspace);

  sw_document_set_marks (sw_workspace_get_document (workspace), &way.scene.marks);
}

static void
close_way (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  sw_workspace_choose (workspace, NULL);
}

static void
update_actions (GtkApplicationWindow *window, GParamSpec *pspec, SwWorkspace *workspace)
{
  const SwWay *way = sw_workspace_get_chosen (workspace);

  sw_action_set_enabled (window, "mark-tried", way != NULL && way->kind != SW_WAY_TRIED);
  sw_action_set_enabled (window, "put-back", way != NULL && way->kind == SW_WAY_TRIED);
  sw_action_set_enabled (window, "use-shape", way != NULL && way->kind == SW_WAY_SIMILAR);
}

void
sw_way_actions_install (GtkApplicationWindow *window, SwWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { .name = "mark-tried", .activate = mark_tried },
    { .name = "put-back", .activate = put_back },
    { .name = "use-shape", .activate = use_shape },
    { .name = "close-way", .activate = close_way },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries),
                                   workspace);
  sw_signal_follow (workspace, "notify::chosen", update_actions, window);
  update_actions (window, NULL, workspace);
}
