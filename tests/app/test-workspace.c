/* What a window shows, and what its listeners are told, with no window. */

#include "app/model/workspace.h"
#include "support/literals.h"

/* The letter Z, which can be drawn in four ways. */
static const char *const Z = "0-2-6-8";

static void
draw (SwWorkspace *workspace, const char *chains)
{
  const SwShape shape = sw_test_shape (sw_grid_get_default (), chains);

  sw_document_mark (sw_workspace_get_document (workspace), &shape, SW_MARK_SURE);
}

static void
choose_first (SwWorkspace *workspace)
{
  SwWayList *ways = sw_workspace_get_answer (workspace)->ways;

  while (sw_way_list_get_length (ways) == 0)
    g_main_context_iteration (NULL, TRUE);

  g_autoptr (SwWayItem) first = g_list_model_get_item (G_LIST_MODEL (ways), 0);
  sw_workspace_choose (workspace, first);
}

static SwWorkspace *
new_workspace_with (const char *chains)
{
  g_autoptr (SwDocument) puzzle = sw_document_new (SW_WORK_PUZZLE, sw_grid_get_default ());
  SwWorkspace *workspace = sw_workspace_new (puzzle);

  draw (workspace, chains);
  return workspace;
}

static void
note_property (GPtrArray *names, GParamSpec *pspec)
{
  g_ptr_array_add (names, (gpointer) pspec->name);
}

static GPtrArray *
listen (SwWorkspace *workspace)
{
  GPtrArray *names = g_ptr_array_new ();

  g_signal_connect_swapped (workspace, "notify", G_CALLBACK (note_property), names);
  return names;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Returns: the names heard since the last call, in alphabetical order, until the next call. */
static const char *
take_heard (GPtrArray *names)
{
  static char text[256];

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  g_autofree char *joined = g_strjoinv (" ", (char **) names->pdata);
  g_strlcpy (text, joined, sizeof text);
  g_ptr_array_set_size (names, 0);
  return text;
}

static void
test_setters_notify_once (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with (Z);
  g_autoptr (GPtrArray) heard = listen (workspace);

  for (guint round = 0; round < 2; round++) {
    sw_workspace_set_panel_open (workspace, TRUE);
    g_object_set (workspace, "typing", TRUE, "order", SW_ORDER_DOTS, NULL);
    g_assert_cmpstr (take_heard (heard), ==, round == 0 ? "order panel-open pen typing ways" : "");
  }
}

static void
test_edits_say_what_changed (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with (Z);
  g_autoptr (GPtrArray) heard = listen (workspace);
  SwQuery query = *sw_workspace_get_query (workspace);

  query.clues.no_jumps = TRUE;
  sw_document_set_query (sw_workspace_get_document (workspace), &query);
  g_assert_cmpstr (take_heard (heard), ==, "query ways");

  choose_first (workspace);
  g_assert_cmpstr (take_heard (heard), ==, "chosen");
  draw (workspace, "8-5");
  g_assert_cmpstr (take_heard (heard), ==, "chosen query ways");
}

static void
check_is_cleared (SwWorkspace *workspace)
{
  g_assert_null (sw_workspace_get_chosen (workspace));
  g_assert_cmpint (sw_workspace_get_view (workspace)->pen, ==, SW_TOOL_LINE);
  g_assert_cmpuint (sw_way_list_get_length (sw_workspace_get_answer (workspace)->ways), ==, 0);
}

static void
test_listeners_see_a_whole_edit (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with (Z);

  sw_workspace_set_pen (workspace, SW_TOOL_ERASE);
  choose_first (workspace);

  g_signal_connect (workspace, "notify", G_CALLBACK (check_is_cleared), NULL);
  g_signal_connect (workspace, "answered", G_CALLBACK (check_is_cleared), NULL);
  sw_workspace_ask_instead (workspace, &(SwShape){ 0 }, &(SwClues){ 0 });
  check_is_cleared (workspace);
}

static void
test_modes_and_choice_exclude_each_other (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with (Z);

  choose_first (workspace);
  sw_workspace_set_typing (workspace, TRUE);
  g_assert_null (sw_workspace_get_chosen (workspace));

  choose_first (workspace);
  sw_workspace_set_panel_open (workspace, TRUE);
  g_assert_null (sw_workspace_get_chosen (workspace));
  g_assert_cmpint (sw_workspace_get_view (workspace)->pen, ==, SW_TOOL_PICK);
  sw_workspace_set_panel_open (workspace, FALSE);
  g_assert_cmpint (sw_workspace_get_view (workspace)->pen, ==, SW_TOOL_LINE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workspace/setters-notify-once", test_setters_notify_once);
  g_test_add_func ("/workspace/edits-say-what-changed", test_edits_say_what_changed);
  g_test_add_func ("/workspace/listeners-see-a-whole-edit", test_listeners_see_a_whole_edit);
  g_test_add_func ("/workspace/modes-and-choice-exclude-each-other",
                   test_modes_and_choice_exclude_each_other);
  return g_test_run ();
}
