/* Any bytes are opened or refused, and whatever is opened can be saved and opened the same. */
#include "fuzzer.h"
#include "phone/status.h"
#include "reading/input.h"
#include "saved/work.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwWork) work = sw_work_parse (contents, &error);

  sw_input_is_saved_file (contents);
  if (work == NULL) {
    sw_fuzz_check_error (error);
    return 0;
  }

  g_autoptr (GBytes) saved = sw_work_serialize (work);
  g_autoptr (SwWork) again = sw_work_parse (saved, &error);

  g_assert_no_error (error);
  g_assert_true (sw_input_is_saved_file (saved));
  g_assert_true (sw_work_equal (work, again));
  g_assert_cmpuint (sw_log_get_status (&work->log, 1).next_try, >, 0);
  return 0;
}
