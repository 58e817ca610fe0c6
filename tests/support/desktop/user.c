#include "support/desktop/user.h"

#include <math.h>

#include "support/desktop/session.h"
#include "support/desktop/touchscreen.h"
#include "support/desktop/widgets.h"
#include "support/desktop/xvfb.h"

enum {
  STEPS_IN_A_SLIDE = 4,
};

static gboolean has_finger;

void
sw_user_start (SwDevice device)
{
  has_finger = device == SW_DEVICE_TOUCHSCREEN;
  if (has_finger)
    sw_touchscreen_start ();
  else
    sw_xvfb_start ();
}

void
sw_user_move (SwPoint point)
{
  if (has_finger) {
    sw_touchscreen_move (SW_FIRST_FINGER, point);
  } else {
    const SwPoint corner = sw_xvfb_locate_top_window ();

    sw_xvfb_move ((SwPoint){ corner.x + point.x, corner.y + point.y });
  }
}

void
sw_user_put_down (SwPoint point)
{
  if (has_finger) {
    sw_touchscreen_press (SW_FIRST_FINGER, point);
  } else {
    sw_user_move (point);
    sw_xvfb_set_button (TRUE);
  }
}

void
sw_user_lift (void)
{
  if (has_finger)
    sw_touchscreen_lift (SW_FIRST_FINGER);
  else
    sw_xvfb_set_button (FALSE);
}

void
sw_user_slide (SwPoint from, SwPoint to)
{
  for (int step = 1; step <= STEPS_IN_A_SLIDE; step++) {
    sw_user_move (sw_point_between (from, to, (double) step / STEPS_IN_A_SLIDE));
    sw_widgets_settle ();
  }
}

void
sw_user_drag (SwPoint from, SwPoint to)
{
  sw_user_put_down (from);
  sw_user_slide (from, to);
  sw_user_lift ();
  sw_widgets_settle ();
}

void
sw_user_press_at (SwPoint point)
{
  sw_user_put_down (point);
  sw_user_lift ();
  sw_widgets_settle ();
}

static gboolean
scroll_within (GtkWidget *scroller, GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (widget, scroller, &bounds))
    return FALSE;

  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  const double before = gtk_adjustment_get_value (adjustment);
  const double middle = round (before + bounds.origin.y + bounds.size.height / 2);
  const double half = MIN (bounds.size.height, gtk_adjustment_get_page_size (adjustment) - 4) / 2;

  gtk_adjustment_clamp_page (adjustment, middle - half, middle + half);
  return fabs (gtk_adjustment_get_value (adjustment) - before) > 2;
}

/* Returns whether it had to scroll. */
static gboolean
scroll_to (GtkWidget *widget)
{
  for (GtkWidget *outer = widget; outer != NULL && !GTK_IS_NATIVE (outer);
       outer = gtk_widget_get_parent (outer))
    if (GTK_IS_SCROLLED_WINDOW (outer) && scroll_within (outer, widget))
      return TRUE;
  return FALSE;
}

/* It may have to wait for a notice to leave, or for a dialog to arrive. */
static GtkWidget *
reach (const char *name)
{
  for (gint64 began = g_get_monotonic_time ();; sw_session_keep_waiting (began, name)) {
    sw_widgets_find (name);
    g_autoptr (GPtrArray) named = sw_widgets_list_named (name);

    for (guint i = 0; i < named->len && !scroll_to (named->pdata[i]); i++)
      if (gtk_widget_is_sensitive (named->pdata[i]) && sw_widget_is_reachable (named->pdata[i]))
        return named->pdata[i];
  }
}

void
sw_user_press (const char *name)
{
  sw_user_press_at (sw_widget_get_centre (reach (name)));
}

/* Returns: (transfer full) (element-type SwPoint) */
static GArray *
locate_all_dots (const char *board)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (reach (board));
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SwPoint));

  for (guint i = 1; i < widgets->len; i++) {
    const SwPoint centre = sw_widget_get_centre (widgets->pdata[i]);

    if (GTK_IS_BUTTON (widgets->pdata[i]))
      g_array_append_val (points, centre);
  }
  return points;
}

SwPoint
sw_user_locate_dot (const char *board, SwDot dot)
{
  g_autoptr (GArray) points = locate_all_dots (board);

  g_assert_cmpuint (dot, <, points->len);
  return g_array_index (points, SwPoint, dot);
}

static SwPoint
look_up_dot (const GArray *points, const char *number)
{
  guint64 dot = 0;

  g_assert_true (g_ascii_string_to_unsigned (number, 10, 0, points->len - 1, &dot, NULL));
  return g_array_index (points, SwPoint, dot);
}

static void
draw_chains (const char *board, const char *chains, gboolean at_once)
{
  g_autoptr (GArray) points = locate_all_dots (board);
  g_auto (GStrv) strokes = g_strsplit (chains, " ", -1);

  for (guint stroke = 0; strokes[stroke] != NULL; stroke++) {
    g_auto (GStrv) dots = g_strsplit (strokes[stroke], "-", -1);

    sw_user_put_down (look_up_dot (points, dots[0]));
    for (guint i = 1; dots[i] != NULL; i++) {
      if (at_once)
        sw_user_move (look_up_dot (points, dots[i]));
      else
        sw_user_slide (look_up_dot (points, dots[i - 1]), look_up_dot (points, dots[i]));
    }
    sw_user_lift ();
  }
}

void
sw_user_draw (const char *board, const char *chains)
{
  draw_chains (board, chains, FALSE);
  sw_widgets_settle ();
}

void
sw_user_swipe (const char *board, const char *chains)
{
  draw_chains (board, chains, TRUE);
}

void
sw_user_press_dots (const char *board, const char *dots)
{
  g_auto (GStrv) numbers = g_strsplit (dots, "-", -1);

  for (guint i = 0; numbers[i] != NULL; i++) {
    /* A press may add a chip, which moves the board. */
    g_autoptr (GArray) points = locate_all_dots (board);

    sw_user_press_at (look_up_dot (points, numbers[i]));
  }
}

void
sw_user_press_keys (const char *keys)
{
  g_auto (GStrv) chords = g_strsplit (keys, " ", -1);

  for (guint i = 0; chords[i] != NULL; i++) {
    sw_xvfb_press_keys (chords[i]);
    sw_widgets_settle ();
  }
}

void
sw_user_type (const char *text)
{
  sw_xvfb_type (text);
  sw_widgets_settle ();
}

static GtkWidget *
look_for_file_chooser (void)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (g_str_equal (G_OBJECT_TYPE_NAME (widgets->pdata[i]), "GtkFileChooserWidget"))
      return widgets->pdata[i];
  return NULL;
}

static void
wait_for_file_chooser (void)
{
  SW_WAIT_UNTIL (look_for_file_chooser () != NULL);
  sw_widgets_settle ();
}

static GtkWidget *
get_file_chooser_focus (void)
{
  return gtk_root_get_focus (gtk_widget_get_root (look_for_file_chooser ()));
}

const char *
sw_user_read_suggested_name (void)
{
  wait_for_file_chooser ();
  return gtk_editable_get_text (GTK_EDITABLE (get_file_chooser_focus ()));
}

/* The path goes in whole: typed key by key, it trips a race in the completion of GTK 4.22. */
void
sw_user_choose_file (const char *path)
{
  wait_for_file_chooser ();

  for (gint64 began = g_get_monotonic_time (); look_for_file_chooser () != NULL;) {
    GtkWidget *focus = get_file_chooser_focus ();

    if (!GTK_IS_EDITABLE (focus))
      sw_user_press_keys ("Control_L+l");
    else if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (focus)), path))
      gtk_editable_set_text (GTK_EDITABLE (focus), path);
    else
      sw_user_press_keys ("Return");
    /* It ignores Enter until it has looked at the folder, and gives no sign of that. */
    for (int i = 0; i < 50 && look_for_file_chooser () != NULL; i++)
      sw_session_idle (10);
    sw_session_keep_waiting (began, "the file chooser to close");
  }
  sw_widgets_settle ();
}
