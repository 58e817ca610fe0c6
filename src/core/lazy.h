/* Tables that are built on first use, and then shared by every thread for good. */
#pragma once

#include <glib.h>

/* Publishes `built` in the pointer at `slot`, or gives it to `free_func` if another thread came
 * first. An atomic rather than GOnce, whose lock ThreadSanitizer cannot see, and which would hold
 * up a thread that has been cancelled. Read the slot with g_atomic_pointer_get(). */
#define sw_publish_once(slot, built, free_func)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    __typeof__ (*(slot)) sw_built = (built);                                                       \
                                                                                                   \
    if (!g_atomic_pointer_compare_and_exchange (slot, NULL, sw_built))                             \
      free_func (sw_built);                                                                        \
  }                                                                                                \
  G_STMT_END
