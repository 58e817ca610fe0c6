/* Any bytes are opened or refused, and whatever is opened can be saved and opened the same. */
#include "fuzzer.h"
#include "reading/input.h"
#include "saved/saved-file.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwQuery) query = sw_saved_file_parse (contents, &error);

  sw_input_is_saved_file (contents);
  if (query == NULL) {
    sw_fuzz_check_error (error);
    return 0;
  }

  g_autoptr (GBytes) saved = sw_saved_file_serialize (query);
  g_autoptr (SwQuery) again = sw_saved_file_parse (saved, &error);

  g_assert_no_error (error);
  g_assert_true (sw_input_is_saved_file (saved));
  g_assert_true (sw_query_equal (query, again));
  return 0;
}
