/* Advice to the owner of a locked phone, translated. docs/manual.md has its sources. */
#pragma once

#include "phone/log.h"

/* Both strings are static. The title has no full stop, and the text is whole sentences. */
typedef struct {
  const char *title;
  const char *text;
} SwAdvice;

/* "Stop trying on the phone", since a fingerprint may still work. */
SwAdvice sw_advise_stopping (void);
SwAdvice sw_warn_of_erasing (SwPhoneKind kind);
/* Returns: (transfer full) (element-type SwAdvice): for that kind, the most urgent first. That is
 * always the fingerprint. */
GArray *sw_list_other_ways_in (SwPhoneKind kind);
/* Returns: (transfer full) (element-type SwAdvice): what to know while guessing. */
GArray *sw_list_cautions (SwPhoneKind kind);

/* The title as a sentence, and then the text. Returns: (transfer full) */
char *sw_advice_to_paragraph (SwAdvice advice);
