/* Wrong tries, for tests that are not about the page that makes them. */
#pragma once

#include "app/model/document.h"

static inline void
sw_test_add_try (SwDocument *search, const SwPattern *pattern)
{
  g_autoptr (SwWork) work = sw_work_copy (sw_document_get_work (search));

  g_assert_true (sw_log_add_try (&work->log, pattern, g_get_real_time () / G_USEC_PER_SEC));
  sw_document_edit (search, work);
}

static inline void
sw_test_take_back_try (SwDocument *search)
{
  g_autoptr (SwWork) work = sw_work_copy (sw_document_get_work (search));

  sw_log_take_back (&work->log, sw_log_get_n_entries (&work->log) - 1);
  sw_document_edit (search, work);
}

static inline guint
sw_test_count_tries (SwDocument *search)
{
  return sw_log_get_n_entries (&sw_document_get_work (search)->log);
}

/* Returns: (transfer full) */
static inline SwWork *
sw_test_read_work (GFile *file)
{
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (contents);
  return sw_work_parse (contents, NULL);
}

static inline guint
sw_test_count_tries_in (GFile *file)
{
  g_autoptr (SwWork) work = sw_test_read_work (file);

  return sw_log_get_n_entries (&work->log);
}
