#include "app/recover/press-guard.h"

#include "app/widgets/board.h"
#include "app/widgets/widget-utils.h"

#include <math.h>

enum {
  /* In pixels. A finger's second tap lands less exactly than a mouse's. */
  SAME_PLACE = 24,
};

typedef struct {
  GtkWidget *page;
  /* On the window, while the page is mapped, since a held key outlasts a move of the focus. */
  GtkEventController *controller;

  /* The last press. Its key is 0 if it was a pointer's or a finger's. */
  guint32 time;
  guint key;
  gboolean is_held;
  SwPoint place;
} Guard;

GtkWidget *
sw_event_pick (GdkEvent *event)
{
  GtkNative *native = gtk_native_get_for_surface (gdk_event_get_surface (event));
  SwPoint point;
  SwPoint origin;

  if (native == NULL || !gdk_event_get_position (event, &point.x, &point.y))
    return NULL;

  gtk_native_get_surface_transform (native, &origin.x, &origin.y);
  return gtk_widget_pick (GTK_WIDGET (native), point.x - origin.x, point.y - origin.y,
                          GTK_PICK_DEFAULT);
}

/* An echo is noted too, so that a burst of any length counts once. */
static gboolean
note_press (Guard *guard, GdkEvent *event, guint key)
{
  const guint32 time = gdk_event_get_time (event);
  const gboolean is_echo =
      key == guard->key &&
      (guard->is_held || time - guard->time < (guint32) sw_get_double_click_ms ());

  guard->time = time;
  guard->key = key;
  guard->is_held = key != 0;
  return is_echo;
}

static gboolean
is_echo_of_key (Guard *guard, GdkEvent *event)
{
  const guint key = gdk_key_event_get_keyval (event);
  const gboolean is_echo = note_press (guard, event, gdk_key_event_get_keycode (event));

  return is_echo && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space ||
                     gdk_key_event_matches (event, GDK_KEY_t, GDK_CONTROL_MASK));
}

/* On a board, a quick second press is the start of a stroke. */
static gboolean
is_echo_of_click (Guard *guard, GdkEvent *event)
{
  const SwPoint last = guard->place;
  GtkWidget *target = sw_event_pick (event);

  gdk_event_get_position (event, &guard->place.x, &guard->place.y);
  return note_press (guard, event, 0) &&
         hypot (guard->place.x - last.x, guard->place.y - last.y) < SAME_PLACE && target != NULL &&
         gtk_widget_is_ancestor (target, guard->page) && !SW_IS_BOARD (target);
}

static gboolean
drop_echo (Guard *guard, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS)
    return is_echo_of_key (guard, event);
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    return is_echo_of_click (guard, event);
  /* Once another window has the keyboard, the release goes there. */
  if (type == GDK_FOCUS_CHANGE ||
      (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == guard->key))
    guard->is_held = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
start_guarding (Guard *guard)
{
  guard->is_held = FALSE;
  guard->controller = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (guard->controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (guard->controller, "event", G_CALLBACK (drop_echo), guard);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (guard->page)), guard->controller);
}

static void
stop_guarding (Guard *guard)
{
  gtk_widget_remove_controller (gtk_event_controller_get_widget (guard->controller),
                                guard->controller);
}

void
sw_guard_presses (GtkWidget *page)
{
  g_return_if_fail (!gtk_widget_get_mapped (page));

  Guard *guard = g_new0 (Guard, 1);

  guard->page = page;
  g_object_set_data_full (G_OBJECT (page), "sw-press-guard", guard, g_free);
  g_signal_connect_swapped (page, "map", G_CALLBACK (start_guarding), guard);
  g_signal_connect_swapped (page, "unmap", G_CALLBACK (stop_guarding), guard);
}
