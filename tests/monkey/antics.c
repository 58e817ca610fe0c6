#include "monkey/antics.h"

#include "app/widgets/board.h"
#include "support/desktop/app.h"
#include "support/desktop/xvfb.h"

enum {
  /* A keyboard repeats about 30 times a second. */
  MOST_REPEATS = 30,
  MOST_DOTS_IN_A_STROKE = 8,
  MOST_NOTCHES = 12,
  /* In pixels. A press on a window's frame starts a resize, and with no window manager to carry
   * that out, GTK loses the release and warns. */
  FRAME_WIDTH = 8,
};

typedef gboolean (*WidgetTest) (GtkWidget *widget);

typedef struct {
  guint weight;
  void (*perform) (GRand *rand);
} Antic;

/* Those that close a window are left out: the monkey would spend its time starting again. */
static const char chords[] =
    "Control_L+c Control_L+c Control_L+s Control_L+s Control_L+v Control_L+z Control_L+z "
    "Control_L+y Control_L+t Control_L+t Control_L+n Control_L+l Control_L+e Control_L+o "
    "Control_L+a Alt_L+1 Alt_L+2 Alt_L+3 Alt_L+4 F1 F9 F10 Escape Escape Tab Tab Shift_L+Tab "
    "Left Right Up Down Home End Page_Up Page_Down space space Return Return Delete BackSpace";

static const char texts[] = "0-2-4-7 0258 1-4? 3-5! {(0,1),( <b>&amp; 99999999999 -1 a-c-e (0,0)";

/* Returns: (transfer full) */
static char *
pick_word (GRand *rand, const char *words)
{
  g_auto (GStrv) all = g_strsplit (words, " ", -1);

  return g_strdup (all[g_rand_int_range (rand, 0, (gint32) g_strv_length (all))]);
}

static gboolean
is_pressable (GtkWidget *widget)
{
  return (gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget)) &&
         !SW_IS_BOARD (gtk_widget_get_parent (widget));
}

static gboolean
is_board (GtkWidget *widget)
{
  return SW_IS_BOARD (widget);
}

static gboolean
is_scroller (GtkWidget *widget)
{
  return GTK_IS_SCROLLED_WINDOW (widget);
}

/* An open menu takes every press, or else the latest window does. Returns: (transfer none) */
static GtkWidget *
find_top (void)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (NULL);

  for (guint i = widgets->len; i > 0; i--)
    if (GTK_IS_POPOVER (widgets->pdata[i - 1]))
      return widgets->pdata[i - 1];
  return widgets->pdata[0];
}

/* Returns: (transfer none) (nullable): valid until the main loop next runs. */
static GtkWidget *
pick_widget (GRand *rand, WidgetTest test)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (find_top ());
  GtkWidget *picked = NULL;
  gint32 n_fitting = 0;

  for (guint i = 1; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (test (widget) && gtk_widget_is_sensitive (widget) && gtk_widget_get_width (widget) > 0 &&
        sw_widget_is_reachable (widget) && g_rand_int_range (rand, 0, ++n_fitting) == 0)
      picked = widget;
  }
  return picked;
}

static SwPoint
pick_point (GRand *rand, GtkWidget *widget)
{
  graphene_rect_t bounds = sw_widget_get_bounds (widget);

  if (GTK_IS_WINDOW (widget))
    graphene_rect_inset (&bounds, FRAME_WIDTH, FRAME_WIDTH);
  return (SwPoint){ bounds.origin.x + g_rand_double (rand) * bounds.size.width,
                    bounds.origin.y + g_rand_double (rand) * bounds.size.height };
}

static void
click (SwPoint point)
{
  sw_user_put_down (point);
  sw_user_lift ();
}

static void
press_a_control (GRand *rand)
{
  GtkWidget *control = pick_widget (rand, is_pressable);

  if (control == NULL)
    return;

  g_autofree char *name = sw_widget_dup_name (control);
  const SwPoint centre = sw_widget_get_centre (control);
  const gboolean twice = g_rand_int_range (rand, 0, 6) == 0;

  g_test_message ("Press %s “%s”%s", G_OBJECT_TYPE_NAME (control), name, twice ? " twice" : "");
  click (centre);
  if (twice)
    click (centre);
}

static void
press_anywhere (GRand *rand)
{
  const SwPoint point = pick_point (rand, find_top ());

  g_test_message ("Press at %.0f, %.0f", point.x, point.y);
  click (point);
}

static void
press_keys (GRand *rand)
{
  g_autofree char *chord = pick_word (rand, chords);

  g_test_message ("Key %s", chord);
  sw_xvfb_press_keys (chord);
}

/* Some strokes are broken into by a key. */
static void
draw_a_stroke (GRand *rand)
{
  GtkWidget *board = pick_widget (rand, is_board);

  if (board == NULL)
    return;

  g_autoptr (GPtrArray) dots = sw_widgets_list (board);
  const int n_points = g_rand_int_range (rand, 1, MOST_DOTS_IN_A_STROKE + 1);

  g_test_message ("Draw through %d points", n_points);
  for (int i = 0; i < n_points; i++) {
    const SwPoint point =
        sw_widget_get_centre (dots->pdata[g_rand_int_range (rand, 0, (gint32) dots->len)]);

    if (i == 0)
      sw_user_put_down (point);
    else
      sw_user_move (point);
  }
  if (g_rand_int_range (rand, 0, 8) == 0)
    press_keys (rand);
  sw_user_lift ();
}

/* Each repeat lands a frame after the last, so in the midst of whatever that set moving. */
static void
hold_keys (GRand *rand)
{
  g_autofree char *chord = pick_word (rand, chords);
  const int n_repeats = g_rand_int_range (rand, 2, MOST_REPEATS + 1);

  g_test_message ("Hold %s for %d repeats", chord, n_repeats);
  for (int i = 0; i < n_repeats && sw_monkey_is_at_home (); i++)
    sw_user_press_keys (chord);
}

static void
type_text (GRand *rand)
{
  g_autofree char *text = pick_word (rand, texts);

  g_test_message ("Type %s", text);
  sw_xvfb_type (text);
}

static void
turn_the_wheel (GRand *rand)
{
  GtkWidget *scroller = pick_widget (rand, is_scroller);
  const int n_notches = g_rand_int_range (rand, -MOST_NOTCHES, MOST_NOTCHES + 1);

  if (scroller == NULL)
    return;

  g_test_message ("Turn the wheel by %d", n_notches);
  sw_user_move (pick_point (rand, scroller));
  for (int i = 0; i < ABS (n_notches); i++)
    (n_notches < 0 ? sw_xvfb_turn_wheel_up : sw_xvfb_turn_wheel_down) ();
}

/* The display has no window manager to drag an edge with. */
static void
resize (GRand *rand)
{
  const int width = g_rand_int_range (rand, 360, 1100);
  const int height = g_rand_int_range (rand, width < 640 ? 640 : 360, 760);

  g_test_message ("Resize to %d × %d", width, height);
  gtk_window_set_default_size (GTK_WINDOW (sw_app_get_window ()), width, height);
}

gboolean
sw_monkey_is_at_home (void)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (NULL);

  for (guint i = 0; i < widgets->len; i++) {
    const char *type = G_OBJECT_TYPE_NAME (widgets->pdata[i]);

    if (g_str_has_prefix (type, "GtkFileChooser") || g_str_has_prefix (type, "GtkPrint") ||
        g_str_has_prefix (type, "AdwAbout"))
      return FALSE;
  }
  return sw_app_get_window () != NULL && widgets->len > 0;
}

void
sw_antic_perform (GRand *rand)
{
  static const Antic antics[] = {
    { 44, press_a_control }, { 4, press_anywhere }, { 20, draw_a_stroke }, { 20, press_keys },
    { 3, hold_keys },        { 3, type_text },      { 5, turn_the_wheel }, { 1, resize },
  };
  const Antic *antic = antics;

  /* The weights add up to 100. */
  for (guint rest = g_rand_int_range (rand, 0, 100); rest >= antic->weight; antic++)
    rest -= antic->weight;
  antic->perform (rand);
}
