/* Random numbers from the system's secure source, or from a test's stand-in for it. */
#pragma once

#include "core/count.h"

#include <gio/gio.h>

enum {
  /* getrandom() never cuts short a request of up to 256 bytes. */
  SW_RANDOM_POOL_WORDS = 256 / sizeof (guint64),
};

/* Returns 64 random bits. */
typedef guint64 (*SwRandomFunc) (gpointer user_data);

/* All zeros is the secure source. It owns nothing, and one thread may use it at a time. */
typedef struct {
  /* (nullable) */
  SwRandomFunc stand_in;
  gpointer stand_in_data;
  /* The errno with which the secure source failed, or 0. Nothing drawn since may be used. */
  int failure;
  guint n_pooled;
  guint64 pool[SW_RANDOM_POOL_WORDS];
} SwRandom;

/* From 0 to `bound` − 1, each as likely as any other. `bound` is not 0. */
SwTally sw_random_below (SwRandom *random, SwTally bound);
/* From 0 up to, but not including, 1. */
double sw_random_fraction (SwRandom *random);
/* Fails with a G_IO_ERROR if the secure source has. */
gboolean sw_random_check (const SwRandom *random, GError **error);
