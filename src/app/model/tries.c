#include "app/model/tries.h"

#include "app/model/signals.h"
#include "text/rating-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwTries {
  GObject parent_instance;

  guint n_listed;
  /* Wrong tries that are not in the list; negative if the phone has forgotten some that are. */
  int n_unlisted;
  SwSchedule schedule;
};

G_DEFINE_FINAL_TYPE (SwTries, sw_tries, G_TYPE_OBJECT)

static guint changed_signal;

static void
follow_document (SwTries *self, SwDocument *document)
{
  const guint n_listed = sw_query_get_n_tried (sw_document_get_query (document));

  if (n_listed == self->n_listed)
    return;

  self->n_listed = n_listed;
  g_signal_emit (self, changed_signal, 0);
}

static void
sw_tries_class_init (SwTriesClass *klass)
{
  changed_signal = sw_signal_new (klass, "changed");
}

static void
sw_tries_init (SwTries *self)
{
}

SwTries *
sw_tries_new (SwDocument *document)
{
  SwTries *self = g_object_new (SW_TYPE_TRIES, NULL);

  sw_signal_follow (document, "changed", follow_document, self);
  follow_document (self, document);
  return self;
}

guint
sw_tries_get_n_wrong (SwTries *self)
{
  return MAX ((int) self->n_listed + self->n_unlisted, 0);
}

void
sw_tries_set_n_wrong (SwTries *self, guint n_wrong)
{
  if (n_wrong == sw_tries_get_n_wrong (self))
    return;

  self->n_unlisted = (int) n_wrong - (int) self->n_listed;
  g_signal_emit (self, changed_signal, 0);
}

SwSchedule
sw_tries_get_schedule (SwTries *self)
{
  return self->schedule;
}

void
sw_tries_set_schedule (SwTries *self, SwSchedule schedule)
{
  if (schedule == self->schedule)
    return;

  self->schedule = schedule;
  g_signal_emit (self, changed_signal, 0);
}

static SwSeconds
get_wait (SwTries *self, guint n_ahead)
{
  return sw_wait_after_wrong_try (self->schedule, sw_tries_get_n_wrong (self) + n_ahead);
}

gboolean
sw_tries_is_allowed (SwTries *self, guint n_ahead)
{
  return !isinf (get_wait (self, n_ahead));
}

char *
sw_tries_describe_wait (SwTries *self, guint n_ahead)
{
  const SwSeconds wait = get_wait (self, n_ahead);

  if (isinf (wait))
    return g_strdup (_("No tries left"));
  if (wait == 0)
    return g_strdup (_("No wait"));

  g_autofree char *duration = sw_describe_duration (wait);
  return g_strdup_printf (_("Wait %s"), duration);
}
