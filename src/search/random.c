#include "search/random.h"

#include <errno.h>
#include <math.h>
#include <sys/random.h>

static guint64
draw_word (SwRandom *random)
{
  if (random->stand_in != NULL)
    return random->stand_in (random->stand_in_data);

  if (random->n_pooled == 0) {
    while (getrandom (random->pool, sizeof random->pool, 0) < 0)
      if (errno != EINTR) {
        random->failure = errno;
        return 0;
      }
    random->n_pooled = SW_RANDOM_POOL_WORDS;
  }
  return random->pool[--random->n_pooled];
}

/* Draws just enough bits, and again if they come to `bound` or more. */
SwTally
sw_random_below (SwRandom *random, SwTally bound)
{
  SwTally mask = bound - 1;
  SwTally value = 0;

  for (guint shift = 1; shift < 128; shift *= 2)
    mask |= mask >> shift;
  do {
    value = draw_word (random);
    if (mask >> 64 != 0)
      value = value << 64 | draw_word (random);
  } while ((value & mask) >= bound);
  return value & mask;
}

double
sw_random_fraction (SwRandom *random)
{
  return ldexp ((double) (draw_word (random) >> 11), -53);
}

gboolean
sw_random_check (const SwRandom *random, GError **error)
{
  if (random->failure != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (random->failure), "getrandom: %s",
                 g_strerror (random->failure));
  return random->failure == 0;
}
