#include "app/widgets/board.h"

#include "app/model/signals.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/widget-utils.h"

#include <math.h>

enum {
  FINGER_SIZE = 44,
};

struct _SwBoard {
  SwPicture parent_instance;

  const SwGrid *grid;
  /* Real widgets, so that dots have focus and names. The pointer goes through them. */
  GtkWidget *dots[SW_MAX_DOTS];
  SwDot cursor;

  GtkEventController *drag;
  SwTool tool;
  gboolean covered;
  SwStroke stroke;
  /* The free end of the rubber band, unless nothing is pointing. */
  gboolean pointing;
  SwPoint pointer;
  SwPoint hover;
};

G_DEFINE_FINAL_TYPE (SwBoard, sw_board, SW_TYPE_PICTURE)

enum {
  SIGNAL_EDITED,
  SIGNAL_DISMISSED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static SwGeometry
get_geometry (SwBoard *self)
{
  return sw_picture_get_geometry (SW_PICTURE (self));
}

static void
point_at (SwBoard *self, SwPoint point)
{
  self->pointing = TRUE;
  self->pointer = point;
  if (self->stroke.pressed || self->stroke.anchor != SW_NO_DOT)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
apply (SwBoard *self, SwEdit edit)
{
  self->stroke.tool = self->tool;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (edit.kind != SW_EDIT_NONE)
    g_signal_emit (self, signals[SIGNAL_EDITED], 0, &edit);
}

/* Returns whether the board was covered, in which case the input is used up. */
static gboolean
uncover (SwBoard *self)
{
  if (!self->covered)
    return FALSE;

  g_signal_emit (self, signals[SIGNAL_DISMISSED], 0);
  return TRUE;
}

static void
move_cursor (SwBoard *self, SwDot dot)
{
  if (dot == SW_NO_DOT)
    return;

  self->cursor = dot;
  gtk_widget_grab_focus (self->dots[dot]);
}

static gboolean
is_handling (GtkGestureDrag *gesture, GdkEventType for_pointer, GdkEventType for_touch)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  return event != NULL && (gdk_event_get_event_type (event) == for_pointer ||
                           gdk_event_get_event_type (event) == for_touch);
}

static void
on_drag_begin (SwBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  const SwGeometry geometry = get_geometry (self);
  const gboolean secondary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_SECONDARY;

  /* The gesture also begins when one of two fingers lifts. */
  if (!is_handling (gesture, GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN) || uncover (self))
    return;

  /* Picking dots leaves a swipe free to scroll. */
  if (self->tool != SW_TOOL_PICK)
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  if (secondary && (self->tool == SW_TOOL_LINE || self->tool == SW_TOOL_MAYBE)) {
    sw_stroke_cancel (&self->stroke);
    self->stroke.tool = SW_TOOL_ERASE;
  }
  move_cursor (self, sw_geometry_find_nearest_dot (&geometry, (SwPoint){ x, y }));
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), FALSE);
  sw_stroke_press (&self->stroke, (SwPoint){ x, y });
  point_at (self, (SwPoint){ x, y });
}

/* GTK merges quick motion into one event, and keeps the corners it cut in the event's history. */
static void
follow_history (SwBoard *self, GdkEvent *event, SwPoint now)
{
  const SwGeometry geometry = get_geometry (self);
  SwPoint on_surface;
  guint length = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &on_surface.x, &on_surface.y))
    return;

  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length; i++)
    sw_stroke_move (&self->stroke, &geometry,
                    (SwPoint){ now.x + history[i].axes[GDK_AXIS_X] - on_surface.x,
                               now.y + history[i].axes[GDK_AXIS_Y] - on_surface.y });
}

static void
on_drag_update (SwBoard *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  const SwGeometry geometry = get_geometry (self);
  const SwPoint point = { self->stroke.start.x + offset_x, self->stroke.start.y + offset_y };

  if (!self->stroke.pressed)
    return;

  follow_history (self, gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)),
                  point);
  sw_stroke_move (&self->stroke, &geometry, point);
  point_at (self, point);
}

static void
on_drag_end (SwBoard *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  const SwGeometry geometry = get_geometry (self);

  /* A second finger ends the drag too, with no "cancel" before it. */
  if (!is_handling (gesture, GDK_BUTTON_RELEASE, GDK_TOUCH_END)) {
    sw_board_cancel (self);
    return;
  }

  on_drag_update (self, offset_x, offset_y, gesture);
  self->pointing = FALSE;
  apply (self, sw_stroke_release (&self->stroke, &geometry));
}

/* GTK repeats the last motion after each change of layout, which must not take the rubber band
 * from the keyboard. */
static void
on_motion (SwBoard *self, double x, double y)
{
  if (x != self->hover.x || y != self->hover.y)
    point_at (self, (SwPoint){ x, y });
  self->hover = (SwPoint){ x, y };
}

static void
on_leave (SwBoard *self)
{
  self->pointing = self->stroke.pressed;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
tap (SwBoard *self, SwDot dot)
{
  if (!self->stroke.pressed && !uncover (self))
    apply (self, sw_stroke_tap (&self->stroke, self->grid, dot));
}

/* From assistive technology: keys are handled before they reach a dot. */
static void
on_dot_clicked (SwBoard *self, GtkWidget *button)
{
  for (guint dot = 0; dot < self->grid->n_dots; dot++)
    if (self->dots[dot] == button)
      tap (self, dot);
}

static gboolean
step_cursor (SwBoard *self, int rows_down, int columns_right)
{
  const SwGeometry geometry = get_geometry (self);

  move_cursor (self, sw_grid_dot_at (self->grid, sw_grid_row (self->grid, self->cursor) + rows_down,
                                     sw_grid_column (self->grid, self->cursor) + columns_right));
  point_at (self, sw_geometry_locate (&geometry, self->cursor));
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (SwBoard *self, guint key, guint keycode, GdkModifierType modifiers)
{
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    return step_cursor (self, 0, -1);
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    return step_cursor (self, 0, 1);
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return step_cursor (self, -1, 0);
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return step_cursor (self, 1, 0);
  case GDK_KEY_space:
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    tap (self, self->cursor);
    return step_cursor (self, 0, 0);
  case GDK_KEY_Delete:
  case GDK_KEY_KP_Delete:
  case GDK_KEY_BackSpace:
    if (!uncover (self))
      apply (self, sw_stroke_delete (&self->stroke, self->grid, self->cursor));
    return GDK_EVENT_STOP;
  case GDK_KEY_Escape:
    return sw_board_cancel (self);
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static void
sw_board_draw (SwPicture *picture, SwScene *scene, const SwPainter *painter)
{
  SwBoard *self = SW_BOARD (picture);
  const SwStroke *stroke = &self->stroke;
  const SwDot band_start = sw_stroke_get_band_start (stroke, &painter->geometry);

  if (stroke->dragged) {
    scene->ringed = scene->crossed = 0;
    scene->replaying = FALSE;
    scene->pattern = stroke->pattern;
    sw_marks_set (&scene->marks, &stroke->segments, sw_stroke_get_mark (stroke));
  }
  if (band_start != SW_NO_DOT) {
    scene->lit |= sw_dot_set_of (band_start);
    if (self->pointing && self->tool != SW_TOOL_PICK)
      sw_scene_draw_rubber_band (painter, band_start, self->pointer);
  }

  SW_PICTURE_CLASS (sw_board_parent_class)->draw (picture, scene, painter);
}

/* By geometry alone, so the board does not mirror in right-to-left locales. */
static void
sw_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwBoard *self = SW_BOARD (widget);
  const SwGeometry geometry = get_geometry (self);
  const int size = (int) MIN (MAX (geometry.spacing * 0.55, FINGER_SIZE), geometry.spacing);

  for (guint dot = 0; dot < self->grid->n_dots; dot++) {
    const SwPoint centre = sw_geometry_locate (&geometry, dot);

    sw_widget_place (self->dots[dot],
                     (GtkAllocation){ lround (centre.x - size / 2.0),
                                      lround (centre.y - size / 2.0), size, size });
  }
}

static gboolean
sw_board_grab_focus (GtkWidget *widget)
{
  SwBoard *self = SW_BOARD (widget);

  return gtk_widget_grab_focus (self->dots[self->cursor]);
}

/* One Tab stop. */
static gboolean
sw_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && sw_board_grab_focus (widget);
}

static void
sw_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  SwBoard *self = SW_BOARD (widget);

  for (guint dot = 0; child != NULL && dot < SW_MAX_DOTS; dot++)
    if (self->dots[dot] == child)
      self->cursor = dot;
  GTK_WIDGET_CLASS (sw_board_parent_class)->set_focus_child (widget, child);
}

static void
use_grid (SwBoard *self, const SwGrid *grid)
{
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  sw_board_cancel (self);
  self->grid = grid;
  self->cursor = 0;
  if (had_focus)
    move_cursor (self, 0);

  for (guint dot = 0; dot < SW_MAX_DOTS; dot++) {
    if (dot >= grid->n_dots) {
      g_clear_pointer (&self->dots[dot], gtk_widget_unparent);
    } else if (self->dots[dot] == NULL) {
      self->dots[dot] =
          g_object_new (GTK_TYPE_BUTTON, "css-name", "dot", "can-target", FALSE, NULL);
      gtk_widget_set_parent (self->dots[dot], GTK_WIDGET (self));
      sw_signal_follow (self->dots[dot], "clicked", on_dot_clicked, self);
    }
  }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* A drag that is under way would wait for ever for its release, holding a reference to the board.
 */
static void
sw_board_unmap (GtkWidget *widget)
{
  gtk_event_controller_reset (SW_BOARD (widget)->drag);

  GTK_WIDGET_CLASS (sw_board_parent_class)->unmap (widget);
}

static void
sw_board_dispose (GObject *object)
{
  for (guint dot = 0; dot < SW_MAX_DOTS; dot++)
    g_clear_pointer (&SW_BOARD (object)->dots[dot], gtk_widget_unparent);

  G_OBJECT_CLASS (sw_board_parent_class)->dispose (object);
}

static void
sw_board_class_init (SwBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_board_dispose;
  SW_PICTURE_CLASS (klass)->draw = sw_board_draw;
  widget_class->size_allocate = sw_board_size_allocate;
  widget_class->unmap = sw_board_unmap;
  widget_class->focus = sw_board_focus;
  widget_class->grab_focus = sw_board_grab_focus;
  widget_class->set_focus_child = sw_board_set_focus_child;

  signals[SIGNAL_EDITED] = g_signal_new ("edited", SW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_DISMISSED] = sw_signal_new (klass, "dismissed");

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  sw_template_set (widget_class, "board");
  gtk_widget_class_bind_template_child (widget_class, SwBoard, drag);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, sw_board_cancel);
}

static void
sw_board_init (SwBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  use_grid (self, sw_grid_get_default ());
}

void
sw_board_show (SwBoard *self, const SwGrid *grid, SwRules rules, const SwScene *scene)
{
  g_return_if_fail (SW_IS_BOARD (self) && grid != NULL && scene != NULL);

  const SwShape drawn = sw_marks_get_drawn (&scene->marks);

  if (grid != self->grid)
    use_grid (self, grid);
  self->stroke.rules = rules;
  self->stroke.marked = sw_shape_union (&drawn, &scene->marks.absent);
  sw_picture_set_scene (SW_PICTURE (self), grid, scene);

  for (guint dot = 0; dot < grid->n_dots; dot++) {
    g_autofree char *label = sw_label_dot (grid, scene, dot);

    sw_widget_set_label (self->dots[dot], label);
  }
}

void
sw_board_set_tool (SwBoard *self, SwTool tool)
{
  g_return_if_fail (SW_IS_BOARD (self));

  if (tool == self->tool)
    return;

  self->tool = tool;
  sw_board_cancel (self);
}

void
sw_board_set_covered (SwBoard *self, gboolean covered)
{
  g_return_if_fail (SW_IS_BOARD (self));

  self->covered = covered;
  if (covered)
    sw_board_cancel (self);
}

gboolean
sw_board_cancel (SwBoard *self)
{
  g_return_val_if_fail (SW_IS_BOARD (self), FALSE);

  self->stroke.tool = self->tool;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return sw_stroke_cancel (&self->stroke);
}
