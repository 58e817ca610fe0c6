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
test_grid_change_is_undone (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());

  draw (document, "0-2-4-7");
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 4, 7), SW_TRIED_NOW);
  g_autoptr (SwQuery) before = sw_query_copy (sw_document_get_query (document));
  sw_document_set_grid (document, sw_grid_get (5, 5));
  g_assert_true (sw_query_is_blank (sw_document_get_query (document)));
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
  g_assert_cmpuint (count_lines (document), ==, 0);
  g_assert_true (
      sw_query_was_tried (sw_document_get_query (document), &SW_PATTERN (0, 1, 2, 4, 7)));
}

static guint
count_tried (SwDocument *document)
{
  return sw_query_get_n_tried (sw_document_get_query (document));
}

static void
set_other_tries (SwDocument *document, guint n)
{
  SwQuery query = *sw_document_get_query (document);

  query.phone.n_other_tries = n;
  sw_document_set_query (document, &query);
}

static void
test_undo_leaves_tries_alone (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());

  draw (document, "0-2-4-7");
  draw (document, "7-8");
  sw_document_undo (document);
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 4, 7), SW_TRIED_NOW);
  set_other_tries (document, 3);
  sw_document_undo (document);
  g_assert_false (sw_document_can_undo (document));
  g_assert_cmpuint (count_lines (document), ==, 0);
  g_assert_cmpuint (sw_query_get_n_wrong_tries (sw_document_get_query (document)), ==, 4);

  sw_document_redo (document);
  sw_document_redo (document);
  g_assert_cmpuint (count_lines (document), ==, 5);
  g_assert_cmpuint (sw_query_get_n_wrong_tries (sw_document_get_query (document)), ==, 4);
}

static void
test_undo_takes_no_try_to_another_grid (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());

  draw (document, "0-2-4-7");
  sw_document_set_grid (document, sw_grid_get (4, 4));
  draw (document, "0-3");
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 3), SW_TRIED_NOW);
  while (sw_document_can_undo (document))
    sw_document_undo (document);
  g_assert_cmpuint (count_lines (document), ==, 0);
  g_assert_cmpuint (count_tried (document), ==, 1);
}

static void
test_try_is_taken_back_exactly (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());

  set_other_tries (document, 3);
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 5), SW_TRIED_NOW);
  sw_document_add_tried (document, &SW_PATTERN (0, 3, 6, 7), SW_TRIED_NOW);
  g_autoptr (SwQuery) before = sw_query_copy (sw_document_get_query (document));

  sw_document_add_tried (document, &SW_PATTERN (2, 5, 8, 7), SW_TRIED_EARLIER);
  sw_document_take_back_try (document);
  g_assert_true (sw_query_equal (sw_document_get_query (document), before));
  sw_document_remove_tried (document, &SW_PATTERN (0, 1, 2, 5));
  sw_document_take_back_try (document);
  sw_document_take_back_try (document);
  g_assert_true (sw_query_equal (sw_document_get_query (document), before));
}

static void
test_new_grid_leaves_the_file (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
  g_autoptr (GFile) file = g_file_new_for_path ("never-written.swipeways");

  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 5), SW_TRIED_NOW);
  sw_document_set_file (document, file, sw_document_get_query (document));
  sw_document_set_grid (document, sw_grid_get (4, 4));
  g_assert_null (sw_document_get_file (document));

  sw_document_undo (document);
  g_assert_true (sw_document_get_file (document) == file);
  g_assert_false (sw_document_has_unsaved_work (document));
}

static void
test_undo_brings_back_a_drawing (gconstpointer side)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
  g_autoptr (GFile) file = g_file_new_for_path ("never-written.swipeways");
  const guint n = GPOINTER_TO_UINT (side);
  g_auto (SwQuery) opened = sw_query_on_grid (sw_grid_get (n, n), SW_RULES_STRICT);

  sw_query_add_tried (&opened, &SW_PATTERN (0, 1, 2, 5));
  draw (document, "0-2-4-7");
  sw_document_load (document, file, &opened);
  sw_document_undo (document);
  g_assert_cmpuint (count_lines (document), ==, 4);
  g_assert_null (sw_document_get_file (document));
  g_assert_cmpuint (count_tried (document), ==, n == 3 ? 1 : 0);

  sw_document_redo (document);
  g_assert_true (sw_query_equal (sw_document_get_query (document), &opened));
  g_assert_true (sw_document_get_file (document) == file);
}

static void
note_property (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_only_changed_properties_are_notified (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
  g_autoptr (GString) log = g_string_new (NULL);
  gboolean unsaved = FALSE;

  draw (document, "0-2");
  g_signal_connect_swapped (document, "notify", G_CALLBACK (note_property), log);
  draw (document, "2-4");
  g_assert_cmpstr (log->str, ==, "query ");

  set_other_tries (document, 1);
  g_assert_nonnull (strstr (log->str, "has-unsaved-work"));
  g_object_get (document, "has-unsaved-work", &unsaved, NULL);
  g_assert_true (unsaved);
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
test_guesses_are_work (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
  SwQuery query = *sw_document_get_query (document);

  sw_memory_add_guess (&query.memory, &SW_PATTERN (0, 1, 2, 5));
  sw_document_set_query (document, &query);
  draw (document, "0-2");
  sw_document_start_over (document, &(SwShape){ 0 }, &(SwClues){ 0 });
  g_assert_cmpuint (sw_document_get_query (document)->memory.n_guesses, ==, 1);
  g_assert_true (sw_document_has_unsaved_work (document));
  g_assert_true (sw_document_has_work_on_grid (document));

  sw_document_release (document);
  draw (document, "0-2");
  g_assert_false (sw_document_has_unsaved_work (document));
  g_assert_false (sw_document_has_work_on_grid (document));
  sw_document_add_tried (document, &SW_PATTERN (0, 1, 2, 5), SW_TRIED_NOW);
  g_assert_true (sw_document_has_unsaved_work (document));
}

static void
test_phone_never_loses_or_doubles_a_try (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
  SwQuery query = *sw_document_get_query (document);

  query.phone = (SwPhone){ .schedule = SW_SCHEDULE_OLDER, .n_other_tries = 6 };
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
  g_test_add_func ("/document/undo-leaves-tries-alone", test_undo_leaves_tries_alone);
  g_test_add_func ("/document/undo-takes-no-try-to-another-grid",
                   test_undo_takes_no_try_to_another_grid);
  g_test_add_func ("/document/try-is-taken-back-exactly", test_try_is_taken_back_exactly);
  g_test_add_func ("/document/new-grid-leaves-the-file", test_new_grid_leaves_the_file);
  g_test_add_data_func ("/document/undo-brings-back-a-drawing/same-grid", GUINT_TO_POINTER (3),
                        test_undo_brings_back_a_drawing);
  g_test_add_data_func ("/document/undo-brings-back-a-drawing/other-grid", GUINT_TO_POINTER (4),
                        test_undo_brings_back_a_drawing);
  g_test_add_func ("/document/only-changed-properties-are-notified",
                   test_only_changed_properties_are_notified);
  g_test_add_func ("/document/unsaved-work", test_unsaved_work);
  g_test_add_func ("/document/guesses-are-work", test_guesses_are_work);
  g_test_add_func ("/document/phone-never-loses-or-doubles-a-try",
                   test_phone_never_loses_or_doubles_a_try);
  return g_test_run ();
}
