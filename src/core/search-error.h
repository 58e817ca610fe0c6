/* How a search fails, besides G_IO_ERROR_CANCELLED. `phrases` has the sentences. */
#pragma once

#include <glib.h>

#define SW_SEARCH_ERROR (sw_search_error_quark ())

typedef enum {
  /* An exact answer would need over 1 GiB. */
  SW_SEARCH_ERROR_TOO_LARGE,
  /* The system refused the memory for a table. */
  SW_SEARCH_ERROR_NO_MEMORY,
  SW_SEARCH_ERROR_NO_SOLUTION,
  SW_SEARCH_ERROR_GAVE_UP,
} SwSearchError;

GQuark sw_search_error_quark (void);
