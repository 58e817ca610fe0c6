/* The query being worked on, and its history. */

#include "app/model/document.h"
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
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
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
  g_assert_true (sw_document_is_blank (document));
  g_assert_false (sw_document_can_undo (document));
  sw_document_undo (document);
  g_assert_cmpuint (n_changes, ==, 4);

  sw_document_redo (document);
  g_assert_cmpuint (count_lines (document), ==, 2);
  draw (document, "6-7");
  g_assert_false (sw_document_can_redo (document));
}

static void
test_grid_change_is_undone (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());

  draw (document, "0-2-4-7");
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 4, 7), SW_TRIED_NOW);
  g_autoptr (SwQuery) before = sw_query_copy (sw_document_get_query (document));
  sw_document_set_grid (document, sw_grid_get (5, 5));
  g_assert_true (sw_document_is_blank (document));
  g_assert_cmpuint (sw_query_get_n_tried (sw_document_get_query (document)), ==, 0);

  sw_document_undo (document);
  g_assert_true (sw_query_equal (sw_document_get_query (document), before));
}

static void
test_starting_over_keeps_tries (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());

  draw (document, "0-2-4-7");
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 4, 7), SW_TRIED_NOW);
  sw_document_start_over (document, &(SwShape){ 0 }, &(SwClues){ 0 });
  g_assert_true (sw_document_is_blank (document));
  g_assert_true (
      sw_query_was_tried (sw_document_get_query (document), &SW_PATTERN (0, 1, 2, 4, 7)));
}

static void
test_unsaved_work (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
  g_autoptr (GFile) file = g_file_new_for_path ("never-written.swipeways");

  draw (document, "0-2-4-7");
  g_assert_false (sw_document_has_unsaved_work (document));
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 4, 7), SW_TRIED_NOW);
  g_assert_true (sw_document_has_unsaved_work (document));

  sw_document_set_file (document, file, sw_document_get_query (document));
  g_assert_false (sw_document_has_unsaved_work (document));
  draw (document, "7-8");
  g_assert_true (sw_document_has_unsaved_work (document));
  sw_document_undo (document);
  g_assert_false (sw_document_has_unsaved_work (document));

  const SwQuery other = sw_query_on_grid (sw_grid_get (2, 5), SW_RULES_STRICT);
  sw_document_load (document, file, &other);
  g_assert_false (sw_document_has_unsaved_work (document));
  g_assert_false (sw_document_can_undo (document) || sw_document_can_redo (document));
}

static void
test_phone_never_loses_or_doubles_a_try (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
  SwQuery query = *sw_document_get_query (document);

  query.phone = (SwPhone){ SW_SCHEDULE_OLDER, 6 };
  sw_document_set_query (document, &query);
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 5), SW_TRIED_EARLIER);
  g_assert_cmpuint (sw_query_get_n_wrong_tries (sw_document_get_query (document)), ==, 6);
  sw_document_add_tried (document, &SW_PATTERN (0, 3, 6, 7), SW_TRIED_NOW);
  g_assert_cmpuint (sw_query_get_n_wrong_tries (sw_document_get_query (document)), ==, 7);

  sw_document_set_grid (document, sw_grid_get (4, 4));
  g_assert_cmpuint (sw_query_get_n_wrong_tries (sw_document_get_query (document)), ==, 7);
  g_assert_cmpint (sw_document_get_query (document)->phone.schedule, ==, SW_SCHEDULE_OLDER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/one-edit-is-one-undo", test_one_edit_is_one_undo);
  g_test_add_func ("/document/grid-change-is-undone", test_grid_change_is_undone);
  g_test_add_func ("/document/starting-over-keeps-tries", test_starting_over_keeps_tries);
  g_test_add_func ("/document/unsaved-work", test_unsaved_work);
  g_test_add_func ("/document/phone-never-loses-or-doubles-a-try",
                   test_phone_never_loses_or_doubles_a_try);
  return g_test_run ();
}
