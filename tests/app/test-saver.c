/* Saving a document: in order, at once after a try, and never over another program's work. */

#include "app/model/saver.h"
#include "app/tries.h"
#include "support/literals.h"
#include "support/scratch.h"

#define FIRST (&SW_PATTERN (0, 1, 2, 5))
#define OURS (&SW_PATTERN (0, 3, 6, 7))
#define THEIRS (&SW_PATTERN (2, 5, 8, 7))

/* A document with one try, and the file that it was just saved to. */
typedef struct {
  SwScratch *scratch;
  GFile *file;
  SwDocument *document;
  SwSaver *saver;

  guint n_saved;
  guint n_failed;
  gboolean checked;
  gboolean in_clash;
  SwClash clash;
} Fixture;

static void
count (guint *n)
{
  (*n)++;
}

static void
note_check (Fixture *f)
{
  f->checked = TRUE;
}

static void
note_clash (Fixture *f, SwClash clash)
{
  f->in_clash = TRUE;
  f->clash = clash;
}

static void
wait_for_saver (Fixture *f)
{
  f->in_clash = FALSE;
  while (sw_saver_is_busy (f->saver) && !f->in_clash)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
leaving_would_lose_work (Fixture *f)
{
  f->checked = FALSE;
  sw_saver_check (f->saver);
  wait_for_saver (f);
  g_assert_true (f->checked);
  return sw_document_has_unsaved_work (f->document);
}

static void
assert_file_is_current (Fixture *f, guint n_tried)
{
  g_autoptr (SwWork) saved = sw_test_read_work (f->file);

  g_assert_cmpuint (sw_log_get_n_entries (&saved->log), ==, n_tried);
  g_assert_true (sw_work_equal (saved, sw_document_get_work (f->document)));
  g_assert_false (sw_document_has_unsaved_work (f->document));
}

static void
let_another_program_add_a_try (Fixture *f)
{
  g_autoptr (SwWork) theirs = sw_test_read_work (f->file);

  sw_log_add_try (&theirs->log, THEIRS, g_get_real_time () / G_USEC_PER_SEC);
  sw_memory_add_guess (&theirs->query.memory, THEIRS);
  g_assert_true (sw_work_save (theirs, f->file, NULL, NULL));
}

static void
draw (Fixture *f, const char *chains)
{
  const SwShape shape = sw_test_shape (sw_document_get_query (f->document)->grid, chains);

  sw_document_mark (f->document, &shape, SW_MARK_SURE);
}

static void
guess (Fixture *f, const SwPattern *pattern)
{
  SwQuery query = *sw_document_get_query (f->document);

  sw_memory_add_guess (&query.memory, pattern);
  sw_document_set_query (f->document, &query);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->scratch = sw_scratch_new ();
  f->file = g_file_new_build_filename (f->scratch, "phone.swipeways", NULL);
  f->document = sw_document_new (SW_WORK_SEARCH, sw_grid_get_default ());
  f->saver = sw_saver_new (f->document);
  g_signal_connect_swapped (f->saver, "saved", G_CALLBACK (count), &f->n_saved);
  g_signal_connect_swapped (f->saver, "failed", G_CALLBACK (count), &f->n_failed);
  g_signal_connect_swapped (f->saver, "checked", G_CALLBACK (note_check), f);
  g_signal_connect_swapped (f->saver, "clash", G_CALLBACK (note_clash), f);

  sw_test_add_try (f->document, FIRST);
  g_assert_false (sw_saver_is_busy (f->saver));
  sw_saver_save (f->saver, f->file);
  wait_for_saver (f);
  assert_file_is_current (f, 1);
  f->n_saved = 0;
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->saver);
  g_assert_finalize_object (f->document);
  g_object_unref (f->file);
  sw_scratch_free (f->scratch);
}

static void
test_try_is_saved_at_once (Fixture *f, gconstpointer data)
{
  sw_test_add_try (f->document, OURS);
  wait_for_saver (f);
  assert_file_is_current (f, 2);

  sw_test_take_back_try (f->document);
  wait_for_saver (f);
  assert_file_is_current (f, 1);

  guess (f, OURS);
  draw (f, "0-1");
  wait_for_saver (f);
  assert_file_is_current (f, 1);
}

static void
test_deleting_a_moved_file_fails (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) moved = g_file_new_build_filename (f->scratch, "moved.swipeways", NULL);

  g_assert_true (g_file_move (f->file, moved, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  sw_saver_delete_file (f->saver);
  wait_for_saver (f);
  g_assert_cmpuint (f->n_failed, ==, 1);
  g_assert_true (sw_document_get_file (f->document) == f->file);
}

static void
test_deleting_a_changed_file_asks (Fixture *f, gconstpointer data)
{
  let_another_program_add_a_try (f);
  sw_saver_delete_file (f->saver);
  wait_for_saver (f);
  g_assert_cmpint (f->clash, ==, SW_CLASH_ON_DELETE);
  g_assert_cmpuint (sw_test_count_tries_in (f->file), ==, 2);

  sw_saver_resolve (f->saver, SW_CLASH_INSIST);
  wait_for_saver (f);
  g_assert_false (g_file_query_exists (f->file, NULL));
}

static void
test_try_brings_back_no_deleted_file (Fixture *f, gconstpointer data)
{
  g_assert_true (g_file_delete (f->file, NULL, NULL));
  sw_test_add_try (f->document, OURS);
  wait_for_saver (f);
  sw_test_add_try (f->document, THEIRS);
  g_assert_true (leaving_would_lose_work (f));
  g_assert_false (g_file_query_exists (f->file, NULL));
  g_assert_cmpuint (f->n_failed, ==, 1);
}

static void
test_deleting_follows_a_link (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) link = g_file_new_build_filename (f->scratch, "link.swipeways", NULL);

  g_assert_true (g_file_make_symbolic_link (link, "phone.swipeways", NULL, NULL));
  sw_saver_save (f->saver, link);
  sw_test_add_try (f->document, OURS);
  sw_saver_delete_file (f->saver);
  g_assert_false (leaving_would_lose_work (f));
  g_assert_false (g_file_query_exists (f->file, NULL));
  g_assert_false (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_assert_null (sw_document_get_file (f->document));

  sw_test_add_try (f->document, THEIRS);
  g_assert_true (leaving_would_lose_work (f));
  g_assert_false (g_file_query_exists (f->file, NULL));
}

static void
test_newest_save_lands_last (Fixture *f, gconstpointer data)
{
  static const char *const lines[] = { "0-1", "1-2", "3-4", "4-5", "6-7", "7-8" };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    draw (f, lines[i]);
    sw_saver_save (f->saver, NULL);
  }
  wait_for_saver (f);
  assert_file_is_current (f, 1);
}

static void
test_edits_during_a_save (Fixture *f, gconstpointer data)
{
  sw_saver_save (f->saver, NULL);
  draw (f, "0-1");
  g_assert_false (leaving_would_lose_work (f));

  /* A try that comes after the check was asked for is saved before it answers. */
  sw_saver_check (f->saver);
  sw_document_undo (f->document);
  sw_test_add_try (f->document, OURS);
  for (f->checked = FALSE; !f->checked;)
    g_main_context_iteration (NULL, TRUE);
  assert_file_is_current (f, 2);
}

static void
run_into_clash (Fixture *f)
{
  sw_test_add_try (f->document, OURS);
  sw_saver_save (f->saver, NULL);
  wait_for_saver (f);
  g_assert_true (f->in_clash);
  g_assert_cmpuint (f->n_saved, ==, 0);
}

static void
test_clash_merged (Fixture *f, gconstpointer data)
{
  let_another_program_add_a_try (f);
  guess (f, OURS);
  run_into_clash (f);
  g_assert_cmpint (f->clash, ==, SW_CLASH_MERGEABLE);
  sw_saver_resolve (f->saver, SW_CLASH_MERGE);
  wait_for_saver (f);
  assert_file_is_current (f, 3);
  g_assert_cmpuint (sw_document_get_query (f->document)->memory.n_guesses, ==, 2);
}

static void
test_clash_overwritten (Fixture *f, gconstpointer data)
{
  let_another_program_add_a_try (f);
  run_into_clash (f);
  sw_saver_resolve (f->saver, SW_CLASH_INSIST);
  wait_for_saver (f);
  assert_file_is_current (f, 2);
}

static void
test_clash_given_up (Fixture *f, gconstpointer data)
{
  let_another_program_add_a_try (f);
  run_into_clash (f);
  sw_saver_resolve (f->saver, SW_CLASH_GIVE_UP);
  g_assert_true (leaving_would_lose_work (f));

  g_autoptr (SwWork) saved = sw_test_read_work (f->file);
  g_assert_true (sw_log_has_pattern (&saved->log, THEIRS));
  g_assert_false (sw_log_has_pattern (&saved->log, OURS));
}

static void
test_other_grid_cannot_be_merged (Fixture *f, gconstpointer data)
{
  const SwWork other = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get (4, 4));

  g_assert_true (sw_work_save (&other, f->file, NULL, NULL));
  run_into_clash (f);
  g_assert_cmpint (f->clash, ==, SW_CLASH_UNMERGEABLE);
}

static void
test_damaged_file_cannot_be_merged (Fixture *f, gconstpointer data)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (f->file), "Shopping list", -1, NULL));
  g_assert_true (leaving_would_lose_work (f));
  run_into_clash (f);
  g_assert_cmpint (f->clash, ==, SW_CLASH_UNMERGEABLE);
}

static void
test_deleted_file (Fixture *f, gconstpointer data)
{
  g_assert_false (leaving_would_lose_work (f));
  g_assert_true (g_file_delete (f->file, NULL, NULL));
  g_assert_true (leaving_would_lose_work (f));

  sw_saver_save (f->saver, NULL);
  wait_for_saver (f);
  assert_file_is_current (f, 1);
}

static void
test_file_that_only_gained_loses_nothing (Fixture *f, gconstpointer data)
{
  let_another_program_add_a_try (f);
  g_assert_false (leaving_would_lose_work (f));
}

static void
test_failure_keeps_the_old_file (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) nowhere = g_file_new_build_filename (f->scratch, "gone", "a.swipeways", NULL);

  sw_saver_save (f->saver, nowhere);
  draw (f, "0-1");
  sw_saver_check (f->saver);
  wait_for_saver (f);
  g_assert_cmpuint (f->n_failed, ==, 1);
  g_assert_false (f->checked);
  g_assert_true (sw_document_get_file (f->document) == f->file);
  g_assert_true (sw_document_has_unsaved_work (f->document));
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/saver/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  add ("try-is-saved-at-once", test_try_is_saved_at_once);
  add ("deleting-a-moved-file-fails", test_deleting_a_moved_file_fails);
  add ("deleting-a-changed-file-asks", test_deleting_a_changed_file_asks);
  add ("try-brings-back-no-deleted-file", test_try_brings_back_no_deleted_file);
  add ("deleting-follows-a-link", test_deleting_follows_a_link);
  add ("newest-save-lands-last", test_newest_save_lands_last);
  add ("edits-during-a-save", test_edits_during_a_save);
  add ("clash-merged", test_clash_merged);
  add ("clash-overwritten", test_clash_overwritten);
  add ("clash-given-up", test_clash_given_up);
  add ("other-grid-cannot-be-merged", test_other_grid_cannot_be_merged);
  add ("damaged-file-cannot-be-merged", test_damaged_file_cannot_be_merged);
  add ("deleted-file", test_deleted_file);
  add ("file-that-only-gained-loses-nothing", test_file_that_only_gained_loses_nothing);
  add ("failure-keeps-the-old-file", test_failure_keeps_the_old_file);
  return g_test_run ();
}
