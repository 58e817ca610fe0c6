/* The least Wayland compositor that GTK will open a window on and take touches from. It shows
 * nothing, and has no pointer, keyboard or pop-ups. */

#include <glib.h>
#include <stdio.h>
#include <unistd.h>
#include <wayland-server.h>

#include "support/desktop/touch-protocol.h"
#include "xdg-shell.h"

#define FRAME_MILLISECONDS 16

typedef struct wl_resource Resource;

/* A request, with the object that it made if it makes one. */
typedef struct {
  Resource *target;
  const union wl_argument *arguments;
  Resource *made;
} Request;

static struct {
  struct wl_display *display;
  struct wl_event_source *frame_timer;
  int width;
  int height;
  Resource *touch;
  /* The three objects that make up the newest window. */
  Resource *surface;
  Resource *xdg_surface;
  Resource *toplevel;
  gboolean is_configured;
  Resource *attached_buffer;
  GQueue frame_callbacks;
} screen = { .width = 1000, .height = 700 };

static guint32
now (void)
{
  return (guint32) (g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND);
}

static guint32
next_serial (void)
{
  return wl_display_next_serial (screen.display);
}

static void
keep_touch (const Request *request)
{
  screen.touch = request->made;
}

static void
keep_surface (const Request *request)
{
  screen.xdg_surface = request->made;
  screen.surface = (Resource *) request->arguments[1].o;
}

static void
keep_toplevel (const Request *request)
{
  screen.toplevel = request->made;
  screen.is_configured = FALSE;
}

static void
keep_buffer (const Request *request)
{
  screen.attached_buffer = (Resource *) request->arguments[0].o;
}

static void
keep_frame_callback (const Request *request)
{
  g_queue_push_tail (&screen.frame_callbacks, request->made);
}

static void
commit (const Request *request)
{
  if (screen.attached_buffer != NULL)
    wl_buffer_send_release (g_steal_pointer (&screen.attached_buffer));

  if (request->target == screen.surface && screen.toplevel != NULL && !screen.is_configured) {
    guint32 states[] = { XDG_TOPLEVEL_STATE_ACTIVATED, XDG_TOPLEVEL_STATE_MAXIMIZED };
    struct wl_array array = { .size = sizeof states, .data = states };

    xdg_toplevel_send_configure (screen.toplevel, screen.width, screen.height, &array);
    xdg_surface_send_configure (screen.xdg_surface, next_serial ());
    screen.is_configured = TRUE;
  }
}

static void
destroy (const Request *request)
{
  wl_resource_destroy (request->target);
}

/* Every other request is accepted and has no effect. */
static const struct {
  const char *name;
  void (*handle) (const Request *request);
} handlers[] = {
  { "attach", keep_buffer },
  { "commit", commit },
  { "destroy", destroy },
  { "frame", keep_frame_callback },
  { "get_toplevel", keep_toplevel },
  { "get_touch", keep_touch },
  { "get_xdg_surface", keep_surface },
  { "release", destroy },
};

static void
forget (Resource *resource)
{
  Resource **kept[] = { &screen.touch, &screen.surface, &screen.xdg_surface, &screen.toplevel,
                        &screen.attached_buffer };

  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    if (*kept[i] == resource)
      *kept[i] = NULL;
  g_queue_remove (&screen.frame_callbacks, resource);
}

/* Serves every interface, by reading each request's signature for the objects that it makes. */
static int
serve (const void *unused, void *target, guint32 opcode, const struct wl_message *message,
       union wl_argument *arguments)
{
  Request request = { target, arguments, NULL };
  guint index = 0;

  for (const char *type = message->signature; *type != '\0'; type++) {
    if (*type == 'n') {
      request.made = wl_resource_create (wl_resource_get_client (target), message->types[index],
                                         wl_resource_get_version (target), arguments[index].n);
      wl_resource_set_dispatcher (request.made, serve, NULL, NULL, forget);
    } else if (*type == 'h') {
      close (arguments[index].h);
    }
    index += g_ascii_isalpha (*type);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (g_str_equal (message->name, handlers[i].name))
      handlers[i].handle (&request);
  return 0;
}

static void
describe_seat (Resource *seat)
{
  wl_seat_send_capabilities (seat, WL_SEAT_CAPABILITY_TOUCH);
}

static void
describe_output (Resource *output)
{
  wl_output_send_geometry (output, 0, 0, 500, 280, WL_OUTPUT_SUBPIXEL_NONE, "Swipeways", "Test",
                           WL_OUTPUT_TRANSFORM_NORMAL);
  wl_output_send_mode (output, WL_OUTPUT_MODE_CURRENT, 1920, 1080, 60000);
  wl_output_send_done (output);
}

typedef struct {
  const struct wl_interface *interface;
  int version;
  void (*describe) (Resource *resource);
} Global;

static Global globals[] = {
  { &wl_compositor_interface, 4, NULL },        { &wl_data_device_manager_interface, 3, NULL },
  { &wl_output_interface, 2, describe_output }, { &wl_seat_interface, 5, describe_seat },
  { &wl_subcompositor_interface, 1, NULL },     { &xdg_wm_base_interface, 1, NULL },
};

static void
bind_global (struct wl_client *client, void *data, guint32 version, guint32 id)
{
  const Global *global = data;
  Resource *resource = wl_resource_create (client, global->interface, (int) version, id);

  wl_resource_set_dispatcher (resource, serve, NULL, NULL, forget);
  if (global->describe != NULL)
    global->describe (resource);
}

static int
end_frame (void *unused)
{
  for (Resource *callback; (callback = g_queue_pop_head (&screen.frame_callbacks)) != NULL;) {
    wl_callback_send_done (callback, now ());
    wl_resource_destroy (callback);
  }
  return wl_event_source_timer_update (screen.frame_timer, FRAME_MILLISECONDS);
}

/* Returns the answer to give. */
static const char *
obey (const SwTouchOrder *order)
{
  wl_fixed_t x = wl_fixed_from_int (order->x), y = wl_fixed_from_int (order->y);

  if (order->verb == SW_TOUCH_SET_SIZE) {
    screen.width = order->x;
    screen.height = order->y;
    return SW_TOUCH_DONE;
  }
  if (screen.touch == NULL || screen.surface == NULL)
    return "there is no window to touch";

  if (order->verb == SW_TOUCH_PRESS)
    wl_touch_send_down (screen.touch, next_serial (), now (), screen.surface, order->finger, x, y);
  else if (order->verb == SW_TOUCH_MOVE)
    wl_touch_send_motion (screen.touch, now (), order->finger, x, y);
  else if (order->verb == SW_TOUCH_LIFT)
    wl_touch_send_up (screen.touch, next_serial (), now (), order->finger);
  else
    wl_touch_send_cancel (screen.touch);
  wl_touch_send_frame (screen.touch);
  wl_display_flush_clients (screen.display);
  return SW_TOUCH_DONE;
}

static int
read_order (int fd, guint32 mask, void *unused)
{
  SwTouchOrder order;

  if (read (fd, &order, sizeof order) == sizeof order)
    puts (obey (&order));
  else
    wl_display_terminate (screen.display);
  return 0;
}

int
main (void)
{
  screen.display = wl_display_create ();
  struct wl_event_loop *loop = wl_display_get_event_loop (screen.display);
  const char *socket = wl_display_add_socket_auto (screen.display);

  if (socket == NULL || wl_display_init_shm (screen.display) != 0)
    g_error ("Could not make a Wayland display");
  for (gsize i = 0; i < G_N_ELEMENTS (globals); i++)
    wl_global_create (screen.display, globals[i].interface, globals[i].version, &globals[i],
                      bind_global);
  wl_event_loop_add_fd (loop, STDIN_FILENO, WL_EVENT_READABLE, read_order, NULL);
  screen.frame_timer = wl_event_loop_add_timer (loop, end_frame, NULL);
  end_frame (NULL);

  setlinebuf (stdout);
  puts (socket);
  wl_display_run (screen.display);
  /* A leak check would outlast the test that started this. */
  _exit (0);
}
