#include "app/recover/replay-button.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/replay.h"
#include "app/widgets/widget-utils.h"

struct _SwReplayButton {
  GtkButton parent_instance;

  SwPicture *picture;

  SwReplay *replay;
  const SwGrid *grid;
  SwPattern pattern;
};

G_DEFINE_FINAL_TYPE (SwReplayButton, sw_replay_button, GTK_TYPE_BUTTON)

static void
show_scene (SwReplayButton *self)
{
  SwScene scene = { .pattern = self->pattern };

  sw_replay_place_finger (self->replay, &scene);
  sw_picture_set_scene (self->picture, self->grid, &scene);
}

static void
sw_replay_button_clicked (GtkButton *button)
{
  SwReplayButton *self = SW_REPLAY_BUTTON (button);

  sw_replay_play (self->replay, &self->pattern);
}

static void
sw_replay_button_dispose (GObject *object)
{
  g_clear_object (&SW_REPLAY_BUTTON (object)->replay);

  G_OBJECT_CLASS (sw_replay_button_parent_class)->dispose (object);
}

static void
sw_replay_button_class_init (SwReplayButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_replay_button_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = sw_replay_button_clicked;

  g_type_ensure (SW_TYPE_PICTURE);
  sw_template_set (widget_class, "replay-button");
  gtk_widget_class_bind_template_child (widget_class, SwReplayButton, picture);
}

static void
sw_replay_button_init (SwReplayButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->grid = sw_grid_get_default ();
  self->replay = sw_replay_new (GTK_WIDGET (self));
  sw_signal_follow (self->replay, "moved", show_scene, self);
}

void
sw_replay_button_show (SwReplayButton *self, const SwGrid *grid, const SwPattern *pattern,
                       const char *caption)
{
  g_autofree char *dots = sw_label_pattern (grid, pattern);
  g_autofree char *name = g_strjoin (sw_label_get_separator (), caption, dots, NULL);

  sw_widget_set_label (GTK_WIDGET (self), name);
  if (grid == self->grid && sw_pattern_equal (pattern, &self->pattern))
    return;

  self->grid = grid;
  self->pattern = *pattern;
  sw_replay_lift (self->replay);
  if (!gtk_widget_has_focus (GTK_WIDGET (self)))
    sw_compat_announce (GTK_WIDGET (self), name);
}
