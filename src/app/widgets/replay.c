#include "app/widgets/replay.h"

#include "app/model/signals.h"

enum {
  MS_PER_MOVE = 380,
};

struct _SwReplay {
  GObject parent_instance;

  AdwTimedAnimation *animation;
  gboolean touching;
  double moves_made;
};

G_DEFINE_FINAL_TYPE (SwReplay, sw_replay, G_TYPE_OBJECT)

static guint moved_signal;

static void
move_finger (SwReplay *self, gboolean touching, double moves_made)
{
  self->touching = touching;
  self->moves_made = moves_made;
  g_signal_emit (self, moved_signal, 0);
}

static void
on_animation_value (double value, gpointer user_data)
{
  SwReplay *self = user_data;

  move_finger (self, value < adw_timed_animation_get_value_to (self->animation), value);
}

static void
sw_replay_dispose (GObject *object)
{
  g_clear_object (&SW_REPLAY (object)->animation);

  G_OBJECT_CLASS (sw_replay_parent_class)->dispose (object);
}

static void
sw_replay_class_init (SwReplayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_replay_dispose;
  moved_signal = sw_signal_new (klass, "moved");
}

static void
sw_replay_init (SwReplay *self)
{
}

SwReplay *
sw_replay_new (GtkWidget *widget)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  SwReplay *self = g_object_new (SW_TYPE_REPLAY, NULL);

  self->animation = ADW_TIMED_ANIMATION (adw_timed_animation_new (
      widget, 0, 1, 0, adw_callback_animation_target_new (on_animation_value, self, NULL)));
  adw_timed_animation_set_easing (self->animation, ADW_LINEAR);
  return self;
}

void
sw_replay_play (SwReplay *self, const SwPattern *pattern)
{
  g_return_if_fail (SW_IS_REPLAY (self) && pattern != NULL);

  const guint n_moves = MAX (pattern->length, 1) - 1;

  adw_timed_animation_set_value_to (self->animation, n_moves);
  adw_timed_animation_set_duration (self->animation, n_moves * MS_PER_MOVE);
  adw_animation_play (ADW_ANIMATION (self->animation));
}

void
sw_replay_hold (SwReplay *self, guint place)
{
  g_return_if_fail (SW_IS_REPLAY (self));

  adw_animation_pause (ADW_ANIMATION (self->animation));
  move_finger (self, TRUE, place);
}

void
sw_replay_lift (SwReplay *self)
{
  g_return_if_fail (SW_IS_REPLAY (self));

  adw_animation_skip (ADW_ANIMATION (self->animation));
  move_finger (self, FALSE, adw_timed_animation_get_value_to (self->animation));
}

gboolean
sw_replay_is_touching (SwReplay *self)
{
  g_return_val_if_fail (SW_IS_REPLAY (self), FALSE);

  return self->touching;
}

double
sw_replay_get_moves_made (SwReplay *self)
{
  g_return_val_if_fail (SW_IS_REPLAY (self), 0);

  return self->moves_made;
}

void
sw_replay_place_finger (SwReplay *self, SwScene *scene)
{
  g_return_if_fail (SW_IS_REPLAY (self) && scene != NULL);

  scene->replaying = self->touching;
  scene->moves_made = self->moves_made;
}
