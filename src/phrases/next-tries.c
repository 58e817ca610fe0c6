#include "phrases/next-tries.h"

#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

static SwSeconds
get_wait (const SwQuery *query, guint n_ahead)
{
  return sw_wait_after_wrong_try (query->phone.schedule,
                                  sw_query_get_n_wrong_tries (query) + n_ahead);
}

gboolean
sw_next_try_is_allowed (const SwQuery *query, guint n_ahead)
{
  return !isinf (get_wait (query, n_ahead));
}

char *
sw_next_try_describe_wait (const SwQuery *query, guint n_ahead)
{
  const SwSeconds wait = get_wait (query, n_ahead);

  if (isinf (wait))
    return g_strdup (_ ("No tries left"));
  if (wait == 0)
    /* Translators: the phone lets this pattern be tried at once. */
    return g_strdup (_ ("No wait"));

  g_autofree char *duration = sw_describe_duration (wait);
  /* Translators: before this pattern can be tried. %s is a time, such as "5 minutes". */
  return g_strdup_printf (_ ("Wait %s"), duration);
}

char *
sw_next_try_caption (const SwQuery *query, guint n_ahead)
{
  return sw_query_get_n_wrong_tries (query) > 0 ? sw_next_try_describe_wait (query, n_ahead) : NULL;
}

const char *
sw_next_try_warn (void)
{
  return _ ("Some phones erase themselves after too many tries.");
}
