/* A piece of work, its history and its file. */

#include "app/tries.h"
#include "support/literals.h"

static void
count_change (guint *n_changes)
{
  (*n_changes)++;
}

static void
draw (SwDocument *document, const char *chains)
{
  const SwShape shape = sw_test_shape (sw_document_get_query (document)->grid, chains);

  sw_document_mark (document, &shape, SW_MARK_SURE);
}

static guint
count_lines (SwDocument *document)
{
  return sw_shape_size (&sw_document_get_query (document)->marks.sure);
}

static void
test_one_edit_is_one_undo (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_PUZZLE, sw_grid_get_default ());
  guint n_changes = 0;

  g_signal_connect_swapped (document, "changed", G_CALLBACK (count_change), &n_changes);
  draw (document, "0-2");
  draw (document, "2-4-7");
  /* These lines are there already. */
  draw (document, "1-2-4");
  g_assert_cmpuint (n_changes, ==, 2);

  sw_document_undo (document);
  g_assert_cmpuint (count_lines (document), ==, 2);
  sw_document_undo (document);
  g_assert_true (sw_query_is_blank (sw_document_get_query (document)));
  g_assert_false (sw_document_can_undo (document));
  sw_document_undo (document);
  g_assert_cmpuint (n_changes, ==, 4);

  sw_document_redo (document);
  g_assert_cmpuint (count_lines (document), ==, 2);
  draw (document, "6-7");
  g_assert_false (sw_document_can_redo (document));
}

static void
test_grid_of_a_puzzle_is_undone (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_PUZZLE, sw_grid_get_default ());
  const SwQuery larger = sw_query_on_grid (sw_grid_get (5, 5), SW_RULES_STRICT);

  draw (document, "0-2-4-7");
  g_autoptr (SwQuery) before = sw_query_copy (sw_document_get_query (document));
  sw_document_set_query (document, &larger);
  g_assert_true (sw_document_is_blank (document));

  sw_document_undo (document);
  g_assert_true (sw_query_equal (sw_document_get_query (document), before));
}

static void
test_undo_leaves_tries_alone (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_SEARCH, sw_grid_get_default ());

  draw (document, "0-2-4-7");
  draw (document, "7-8");
  sw_document_undo (document);
  sw_test_add_try (document, &SW_PATTERN (0, 1, 2, 4, 7));
  sw_document_undo (document);
  g_assert_false (sw_document_can_undo (document));
  g_assert_cmpuint (count_lines (document), ==, 0);
  g_assert_cmpuint (sw_test_count_tries (document), ==, 1);

  sw_document_redo (document);
  sw_document_redo (document);
  g_assert_cmpuint (count_lines (document), ==, 5);
  g_assert_cmpuint (sw_test_count_tries (document), ==, 1);
}

static void
test_replaced_work_is_gone (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_SEARCH, sw_grid_get_default ());
  g_autoptr (GFile) file = g_file_new_for_path ("never-written.swipeways");
  const SwWork blank = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get_default ());

  draw (document, "0-2-4-7");
  draw (document, "7-8");
  sw_test_add_try (document, &SW_PATTERN (0, 1, 2, 5));
  sw_document_set_saved (document, file, sw_document_get_work (document));
  sw_document_undo (document);
  sw_document_replace (document, &blank, NULL);
  g_assert_false (sw_document_can_undo (document) || sw_document_can_redo (document));
  g_assert_true (sw_document_is_blank (document));
  g_assert_true (sw_work_equal (sw_document_get_saved_work (document), &blank));
}

static void
note_property (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_only_changed_properties_are_notified (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_SEARCH, sw_grid_get_default ());
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (document, "notify", G_CALLBACK (note_property), log);
  sw_test_add_try (document, &SW_PATTERN (0, 1, 2, 5));
  draw (document, "0-2");
  draw (document, "2-4");
  g_assert_cmpstr (log->str, ==, "has-unsaved-work can-undo ");
}

static void
test_puzzle_is_work_once_saved (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_PUZZLE, sw_grid_get_default ());
  g_autoptr (GFile) file = g_file_new_for_path ("never-written.swipeways");

  draw (document, "0-2-4-7");
  g_assert_false (sw_document_has_unsaved_work (document));
  sw_document_set_saved (document, file, sw_document_get_work (document));
  g_assert_false (sw_document_has_unsaved_work (document));
  draw (document, "7-8");
  g_assert_true (sw_document_has_unsaved_work (document));
  sw_document_undo (document);
  g_assert_false (sw_document_has_unsaved_work (document));
}

static void
test_anything_in_a_search_is_work (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_SEARCH, sw_grid_get (4, 4));
  SwQuery query = *sw_document_get_query (document);

  query.rules = SW_RULES_LINEAGE;
  sw_document_set_query (document, &query);
  g_assert_false (sw_document_has_unsaved_work (document));
  sw_memory_add_guess (&query.memory, &SW_PATTERN (0, 1, 2, 5));
  sw_document_set_query (document, &query);
  g_assert_true (sw_document_has_unsaved_work (document));
  sw_document_undo (document);
  sw_test_add_try (document, &SW_PATTERN (0, 1, 2, 5));
  g_assert_true (sw_document_has_unsaved_work (document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/one-edit-is-one-undo", test_one_edit_is_one_undo);
  g_test_add_func ("/document/grid-of-a-puzzle-is-undone", test_grid_of_a_puzzle_is_undone);
  g_test_add_func ("/document/undo-leaves-tries-alone", test_undo_leaves_tries_alone);
  g_test_add_func ("/document/replaced-work-is-gone", test_replaced_work_is_gone);
  g_test_add_func ("/document/only-changed-properties-are-notified",
                   test_only_changed_properties_are_notified);
  g_test_add_func ("/document/puzzle-is-work-once-saved", test_puzzle_is_work_once_saved);
  g_test_add_func ("/document/anything-in-a-search-is-work", test_anything_in_a_search_is_work);
  return g_test_run ();
}
