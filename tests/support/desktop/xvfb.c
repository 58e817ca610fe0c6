#include "support/desktop/xvfb.h"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <cairo.h>
#include <math.h>

#include "support/desktop/paths.h"
#include "support/desktop/session.h"

#define WIDTH 1600
#define HEIGHT 1000

/* A connection apart from the toolkit's, as a real device has. */
static Display *display;

void
sw_xvfb_start (void)
{
  const char *screen = G_STRINGIFY (WIDTH) "x" G_STRINGIFY (HEIGHT) "x24";
  GSubprocess *server = sw_session_start (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
      (const char *[]){ SW_XVFB, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-extension",
                        "GLX", "-screen", "0", screen, "-dpi", "96", NULL });
  g_autofree char *number = sw_session_read_line (server);
  g_autofree char *name = g_strconcat (":", number, NULL);

  g_setenv ("DISPLAY", name, TRUE);
  g_setenv ("GDK_BACKEND", "x11", TRUE);
  XInitThreads ();
  display = XOpenDisplay (name);
  g_assert_nonnull (display);
  /* A key held while the machine is busy must not count twice. */
  XAutoRepeatOff (display);
  sw_xvfb_move ((SwPoint){ WIDTH - 1, HEIGHT - 1 });
}

void
sw_xvfb_move (SwPoint point)
{
  XTestFakeMotionEvent (display, 0, (int) lround (point.x), (int) lround (point.y), CurrentTime);
  XSync (display, False);
}

void
sw_xvfb_set_button (gboolean pressed)
{
  XTestFakeButtonEvent (display, Button1, pressed, CurrentTime);
  XSync (display, False);
}

static void
click (guint button)
{
  XTestFakeButtonEvent (display, button, True, CurrentTime);
  XTestFakeButtonEvent (display, button, False, CurrentTime);
  XSync (display, False);
}

void
sw_xvfb_turn_wheel_up (void)
{
  click (Button4);
}

void
sw_xvfb_turn_wheel_down (void)
{
  click (Button5);
}

/* Returns how many windows there are, and gives the top one. */
static guint
survey_windows (Window *top, SwPoint *corner)
{
  Window root, parent, *children;
  guint n_children, n_windows = 0;

  /* Otherwise a window could vanish between being listed and being asked about. */
  XGrabServer (display);
  XQueryTree (display, DefaultRootWindow (display), &root, &parent, &children, &n_children);
  for (guint i = 0; i < n_children; i++) {
    XWindowAttributes window;

    XGetWindowAttributes (display, children[i], &window);
    if (window.map_state == IsViewable && !window.override_redirect && window.width > 1) {
      *top = children[i];
      *corner = (SwPoint){ window.x, window.y };
      n_windows++;
    }
  }
  XFree (children);
  XUngrabServer (display);
  XSync (display, False);
  return n_windows;
}

guint
sw_xvfb_count_windows (void)
{
  return survey_windows (&(Window){ None }, &(SwPoint){ 0 });
}

SwPoint
sw_xvfb_locate_top_window (void)
{
  SwPoint corner = { 0 };

  g_assert_cmpuint (survey_windows (&(Window){ None }, &corner), >, 0);
  return corner;
}

void
sw_xvfb_focus_top_window (void)
{
  Window top = None, focus;
  XWindowAttributes attributes;

  g_assert_cmpuint (survey_windows (&top, &(SwPoint){ 0 }), >, 0);
  XGetInputFocus (display, &focus, &(int){ 0 });
  if (focus != top && XGetWindowAttributes (display, top, &attributes))
    XSetInputFocus (display, top, RevertToPointerRoot, CurrentTime);
  XSync (display, False);
}

static void
set_key (KeySym symbol, gboolean pressed)
{
  KeyCode code = XKeysymToKeycode (display, symbol);
  gboolean shifted = XkbKeycodeToKeysym (display, code, 0, 0) != symbol;

  g_assert_cmpuint (code, !=, 0);
  if (shifted)
    XTestFakeKeyEvent (display, XKeysymToKeycode (display, XK_Shift_L), pressed, CurrentTime);
  XTestFakeKeyEvent (display, code, pressed, CurrentTime);
}

void
sw_xvfb_set_keys (const char *chord, gboolean pressed)
{
  g_auto (GStrv) names = g_strsplit (chord, "+", -1);

  sw_xvfb_focus_top_window ();
  (pressed ? XAutoRepeatOn : XAutoRepeatOff) (display);
  for (guint i = 0; names[i] != NULL; i++)
    set_key (XStringToKeysym (names[i]), pressed);
  XSync (display, False);
}

void
sw_xvfb_press_keys (const char *keys)
{
  g_auto (GStrv) chords = g_strsplit (keys, " ", -1);

  sw_xvfb_focus_top_window ();
  for (guint i = 0; chords[i] != NULL; i++) {
    g_auto (GStrv) names = g_strsplit (chords[i], "+", -1);
    guint n_held = 0;

    while (names[n_held] != NULL)
      set_key (XStringToKeysym (names[n_held++]), TRUE);
    while (n_held > 0)
      set_key (XStringToKeysym (names[--n_held]), FALSE);
  }
  XSync (display, False);
}

void
sw_xvfb_type (const char *text)
{
  sw_xvfb_focus_top_window ();
  /* An ASCII character is its own key symbol. */
  for (const char *character = text; *character != '\0'; character++) {
    set_key (*character, TRUE);
    set_key (*character, FALSE);
  }
  XSync (display, False);
}

static Window
find_top_window (void)
{
  Window top = None;

  survey_windows (&top, &(SwPoint){ 0 });
  return top;
}

/* A chooser that is still reading a folder drops what is typed, or ignores Enter, and gives no sign
 * of it. So this tries again, more slowly each time, as a person would. */
void
sw_xvfb_choose_file (const char *path)
{
  const Window chooser = find_top_window ();

  for (guint pause = 300; find_top_window () == chooser; pause *= 2) {
    g_assert_cmpuint (pause, <, 10000);
    /* A slash opens the entry for a path, where it is not open already. */
    sw_xvfb_press_keys ("slash");
    sw_session_idle (pause);
    sw_xvfb_press_keys ("Control_L+a");
    sw_xvfb_type (path);
    sw_session_idle (pause);
    sw_xvfb_press_keys ("Return");
    for (guint i = 0; i < pause && find_top_window () == chooser; i++)
      sw_session_idle (15);
  }
}

gboolean
sw_xvfb_is_painted (SwPoint point)
{
  XImage *image = XGetImage (display, DefaultRootWindow (display), (int) point.x, (int) point.y, 1,
                             1, AllPlanes, ZPixmap);
  const gboolean is_painted = (XGetPixel (image, 0, 0) & 0xffffff) != 0;

  XDestroyImage (image);
  return is_painted;
}

void
sw_xvfb_save_screenshot (const char *path)
{
  XImage *image =
      XGetImage (display, DefaultRootWindow (display), 0, 0, WIDTH, HEIGHT, AllPlanes, ZPixmap);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) image->data, CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, image->bytes_per_line);

  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  XDestroyImage (image);
}
