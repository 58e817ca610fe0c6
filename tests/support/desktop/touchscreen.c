#include "support/desktop/touchscreen.h"

#include <math.h>

#include "support/desktop/paths.h"
#include "support/desktop/session.h"
#include "support/desktop/touch-protocol.h"

static GSubprocess *compositor;

void
sw_touchscreen_start (void)
{
  compositor = sw_session_start (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE,
                                 (const char *[]){ SW_TOUCH_COMPOSITOR, NULL });
  g_autofree char *socket = sw_session_read_line (compositor);

  g_setenv ("WAYLAND_DISPLAY", socket, TRUE);
  g_setenv ("GDK_BACKEND", "wayland", TRUE);
}

static void
send_order (SwTouchVerb verb, SwFinger finger, SwPoint point)
{
  SwTouchOrder order = { verb, finger, (int) lround (point.x), (int) lround (point.y) };

  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (compositor), &order,
                                            sizeof order, NULL, NULL, NULL));
  g_autofree char *answer = sw_session_read_line (compositor);
  g_assert_cmpstr (answer, ==, SW_TOUCH_DONE);
}

void
sw_touchscreen_set_size (int width, int height)
{
  send_order (SW_TOUCH_SET_SIZE, SW_FIRST_FINGER, (SwPoint){ width, height });
}

void
sw_touchscreen_press (SwFinger finger, SwPoint point)
{
  send_order (SW_TOUCH_PRESS, finger, point);
}

void
sw_touchscreen_move (SwFinger finger, SwPoint point)
{
  send_order (SW_TOUCH_MOVE, finger, point);
}

void
sw_touchscreen_lift (SwFinger finger)
{
  send_order (SW_TOUCH_LIFT, finger, (SwPoint){ 0 });
}

void
sw_touchscreen_cancel (void)
{
  send_order (SW_TOUCH_CANCEL, SW_FIRST_FINGER, (SwPoint){ 0 });
}
