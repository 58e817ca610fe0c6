/* What libFuzzer calls, and what every target asks of a refusal. */
#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* A message must be short, valid text that is safe to print on a terminal. */
static inline void
sw_fuzz_check_error (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (error->message, -1), <, 300);
  for (const char *rest = error->message; *rest != '\0'; rest = g_utf8_next_char (rest))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (rest)));
}
