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
wait_for_ways (SwWorkspace *workspace)
{
  while (sw_way_list_get_length (sw_workspace_get_shown_ways (workspace)) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static SwWay
choose_first (SwWorkspace *workspace)
{
  wait_for_ways (workspace);
  const SwWay way = sw_way_list_get_way (sw_workspace_get_shown_ways (workspace), 0);

  sw_workspace_choose (workspace, &way);
  return way;
}

static SwWorkspace *
new_workspace_with (const char *chains)
{
  SwWorkspace *workspace = sw_workspace_new (sw_grid_get_default ());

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
    sw_workspace_set_pen (workspace, SW_TOOL_MAYBE);
    sw_workspace_set_list (workspace, SW_WAY_SIMILAR);
    sw_workspace_set_panel_open (workspace, TRUE);
    g_object_set (workspace, "typing", TRUE, NULL);
    g_assert_cmpstr (take_heard (heard), ==,
                     round == 0 ? "list panel-open pen shown-ways typing" : "");
  }
  sw_workspace_set_order (workspace, SW_ORDER_DOTS);
  sw_workspace_set_order (workspace, SW_ORDER_DOTS);
  g_assert_cmpstr (take_heard (heard), ==, "order shown-ways");
}

static void
test_edits_say_what_changed (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with (Z);
  g_autoptr (GPtrArray) heard = listen (workspace);
  SwQuery query = *sw_workspace_get_query (workspace);

  query.clues.no_jumps = TRUE;
  sw_document_set_query (sw_workspace_get_document (workspace), &query);
  g_assert_cmpstr (take_heard (heard), ==, "query shown-ways");

  choose_first (workspace);
  g_assert_cmpstr (take_heard (heard), ==, "chosen has-chosen");
  draw (workspace, "8-5");
  g_assert_cmpstr (take_heard (heard), ==, "chosen has-chosen marks query shown-ways");
}

static void
check_is_cleared (SwWorkspace *workspace)
{
  g_assert_null (sw_workspace_get_chosen (workspace));
  g_assert_cmpint (sw_workspace_get_view (workspace)->pen, ==, SW_TOOL_LINE);
  g_assert_cmpint (sw_workspace_get_view (workspace)->list, ==, SW_WAY_SOLUTION);
  g_assert_true (sw_workspace_get_shown_ways (workspace) ==
                 sw_workspace_get_answer (workspace)->lists[SW_WAY_SOLUTION]);
  g_assert_cmpuint (sw_way_list_get_length (sw_workspace_get_shown_ways (workspace)), ==, 0);
}

static void
test_listeners_see_a_whole_edit (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with (Z);

  sw_workspace_set_pen (workspace, SW_TOOL_ERASE);
  sw_workspace_set_list (workspace, SW_WAY_SIMILAR);
  choose_first (workspace);

  g_signal_connect (workspace, "notify", G_CALLBACK (check_is_cleared), NULL);
  g_signal_connect_swapped (sw_workspace_get_solver (workspace), "notify::answer",
                            G_CALLBACK (check_is_cleared), workspace);
  sw_document_set_marks (sw_workspace_get_document (workspace), &(SwMarks){ 0 });
  check_is_cleared (workspace);
}

static void
test_modes_and_choice_exclude_each_other (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with (Z);

  choose_first (workspace);
  sw_workspace_set_typing (workspace, TRUE);
  g_assert_null (sw_workspace_get_chosen (workspace));
}

static void
test_similar_shapes_stand_in (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with ("0-1-4-3-0");

  g_assert_cmpint (choose_first (workspace).kind, ==, SW_WAY_SIMILAR);
  g_assert_cmpint (sw_workspace_get_view (workspace)->list, ==, SW_WAY_SOLUTION);
}

static void
test_a_try_moves_on (void)
{
  g_autoptr (SwWorkspace) workspace = new_workspace_with (Z);
  const SwWay first = choose_first (workspace);

  sw_workspace_try_chosen (workspace, 0);
  g_assert_true (sw_query_was_tried (sw_workspace_get_query (workspace), &first.scene.pattern));
  wait_for_ways (workspace);
  g_assert_false (
      sw_pattern_equal (&sw_workspace_get_chosen (workspace)->scene.pattern, &first.scene.pattern));

  /* The second half of a double click, however slow. */
  sw_workspace_try_chosen (workspace, G_MAXINT);
  g_assert_cmpuint (sw_query_get_n_tried (sw_workspace_get_query (workspace)), ==, 1);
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
  g_test_add_func ("/workspace/similar-shapes-stand-in", test_similar_shapes_stand_in);
  g_test_add_func ("/workspace/a-try-moves-on", test_a_try_moves_on);
  return g_test_run ();
}
