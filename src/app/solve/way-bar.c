#include "app/solve/way-bar.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/widgets/replay.h"
#include "app/widgets/widget-utils.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwWayBar {
  SwPane parent_instance;

  GtkLabel *title;
  GtkLabel *step;
  GtkMenuButton *way_button;
  GMenuModel *way_menu;

  SwReplay *replay;
};

G_DEFINE_FINAL_TYPE (SwWayBar, sw_way_bar, SW_TYPE_PANE)

static guint stepped_signal;

static guint
get_n_moves (SwWayBar *self)
{
  const SwWay *way = sw_pane_get_chosen (self);

  return way != NULL ? way->scene.pattern.length - 1 : 0;
}

static void
show_step (SwWayBar *self)
{
  const guint n_dots = get_n_moves (self) + 1;
  const guint n_reached = (guint) sw_replay_get_moves_made (self->replay) + 1;
  g_autofree char *step = sw_replay_is_touching (self->replay)
                              ? g_strdup_printf (_ ("Dot %u of %u"), n_reached, n_dots)
                              : g_strdup_printf (ngettext ("%u dot", "%u dots", n_dots), n_dots);

  gtk_label_set_label (self->step, step);
  g_signal_emit (self, stepped_signal, 0);
}

static void
replay (SwWayBar *self)
{
  const SwWay *way = sw_pane_get_chosen (self);

  /* First, since a replay out of sight goes straight to its end. */
  gtk_widget_set_visible (GTK_WIDGET (self), way != NULL);
  if (way != NULL)
    sw_replay_play (self->replay, &way->scene.pattern);
}

static void
step_to (SwWayBar *self, double moves_made)
{
  const SwWay *way = sw_pane_get_chosen (self);
  const guint place = (guint) CLAMP (moves_made, 0, get_n_moves (self));
  g_autofree char *dot = sw_describe_dot (way->grid, way->scene.pattern.dots[place]);

  sw_replay_hold (self->replay, place);
  sw_compat_announce (GTK_WIDGET (self), dot);
}

static void
on_step_back (SwWayBar *self)
{
  step_to (self, ceil (sw_replay_get_moves_made (self->replay)) - 1);
}

static void
on_step_forward (SwWayBar *self)
{
  const double moves_made = sw_replay_get_moves_made (self->replay);

  step_to (self, moves_made < get_n_moves (self) ? floor (moves_made) + 1 : 0);
}

/* The largest for which “Way 1 of N” has room. */
static guint
get_largest_total (SwForm form)
{
  return form == SW_FORM_WIDE ? SW_MAX_LISTED : form == SW_FORM_PORTRAIT ? 9 : 0;
}

static void
show_title (SwWayBar *self)
{
  const SwWay *way = sw_pane_get_chosen (self);
  const SwAnswer *answer = sw_pane_get_answer (self);
  g_autofree char *title = NULL;

  if (way == NULL)
    return;

  if (answer->findings.count.kind == SW_COUNT_EXACT &&
      answer->findings.count.tally <= get_largest_total (sw_pane_get_form (self))) {
    g_autofree char *number = sw_format_grouped (way->position + 1);
    g_autofree char *total = sw_format_grouped (answer->findings.count.tally);

    title = g_strdup_printf (_ ("Way %s of %s"), number, total);
  } else {
    title = sw_describe_way (way->position + 1);
  }
  gtk_label_set_label (self->title, title);
}

static void
sw_way_bar_dispose (GObject *object)
{
  g_clear_object (&SW_WAY_BAR (object)->replay);

  G_OBJECT_CLASS (sw_way_bar_parent_class)->dispose (object);
}

static void
sw_way_bar_class_init (SwWayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_way_bar_dispose;
  stepped_signal = sw_signal_new (klass, "stepped");

  sw_template_set (widget_class, "way-bar");
  gtk_widget_class_bind_template_child (widget_class, SwWayBar, title);
  gtk_widget_class_bind_template_child (widget_class, SwWayBar, step);
  gtk_widget_class_bind_template_child (widget_class, SwWayBar, way_button);
  gtk_widget_class_bind_template_child (widget_class, SwWayBar, way_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_step_back);
  gtk_widget_class_bind_template_callback (widget_class, on_step_forward);
  gtk_widget_class_bind_template_callback (widget_class, replay);
}

static void
sw_way_bar_init (SwWayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_menu_button_offer (self->way_button, self->way_menu);
  self->replay = sw_replay_new (GTK_WIDGET (self));
  sw_signal_follow (self->replay, "moved", show_step, self);
  sw_pane_watch (self, replay, "workspace.chosen");
  sw_pane_watch (self, show_title, "form", "workspace.chosen", "workspace.answered");
}

void
sw_way_bar_place_finger (SwWayBar *self, SwScene *scene)
{
  g_return_if_fail (SW_IS_WAY_BAR (self));

  sw_replay_place_finger (self->replay, scene);
}
