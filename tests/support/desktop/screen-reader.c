#include "support/desktop/screen-reader.h"

#include "support/desktop/paths.h"
#include "support/desktop/session.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define WINDOW_COORDINATES 1

typedef struct {
  const char *owner;
  const char *path;
} Address;

static GDBusConnection *bus;

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* Runs the main loop meanwhile, since this program may be the one that has to answer.
 * Returns NULL if the object has gone since it was listed. */
static GVariant *
call (Address address, const char *interface, const char *method, GVariant *parameters)
{
  g_autoptr (GAsyncResult) result = NULL;

  g_dbus_connection_call (bus, address.owner, address.path, interface, method, parameters, NULL,
                          G_DBUS_CALL_FLAGS_NONE, -1, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return g_dbus_connection_call_finish (bus, result, NULL);
}

/* Returns NULL unless its name begins with `prefix`. */
static SwAccessible *
read_one (Address address, const char *prefix)
{
  g_autoptr (GVariant) property = call (address, "org.freedesktop.DBus.Properties", "Get",
                                        g_variant_new ("(ss)", ACCESSIBLE, "Name"));
  g_autoptr (GVariant) name = NULL;
  int x, y, width, height;

  if (property == NULL)
    return NULL;
  g_variant_get (property, "(v)", &name);
  if (!g_str_has_prefix (g_variant_get_string (name, NULL), prefix))
    return NULL;

  g_autoptr (GVariant) role = call (address, ACCESSIBLE, "GetRoleName", NULL);
  g_autoptr (GVariant) extents = call (address, "org.a11y.atspi.Component", "GetExtents",
                                       g_variant_new ("(u)", WINDOW_COORDINATES));
  if (role == NULL || extents == NULL)
    return NULL;

  SwAccessible *accessible = g_new (SwAccessible, 1);
  g_variant_get (role, "(s)", &accessible->role);
  accessible->owner = g_strdup (address.owner);
  accessible->path = g_strdup (address.path);
  accessible->name = g_variant_dup_string (name, NULL);
  g_variant_get (extents, "((iiii))", &x, &y, &width, &height);
  accessible->centre = (SwPoint){ x + width / 2.0, y + height / 2.0 };
  return accessible;
}

typedef struct {
  const char *prefix;
  guint limit;
  GPtrArray *found;
} Search;

/* The registry (depth 0) holds apps (depth 1), which hold windows. */
static void
search_tree (Address address, guint depth, const Search *search)
{
  SwAccessible *accessible = depth > 1 ? read_one (address, search->prefix) : NULL;
  g_autoptr (GVariant) reply = call (address, ACCESSIBLE, "GetChildren", NULL);
  g_autoptr (GVariantIter) children = NULL;
  Address child;

  if (accessible != NULL)
    g_ptr_array_add (search->found, accessible);
  if (reply == NULL)
    return;
  g_variant_get (reply, "(a(so))", &children);
  while (search->found->len < search->limit &&
         g_variant_iter_next (children, "(&s&o)", &child.owner, &child.path))
    search_tree (child, depth + 1, search);
}

static GPtrArray *
read_matches (const char *prefix, guint limit)
{
  const Search search = { prefix, limit,
                          g_ptr_array_new_with_free_func ((GDestroyNotify) sw_accessible_free) };

  search_tree ((Address){ REGISTRY, "/org/a11y/atspi/accessible/root" }, 0, &search);
  return search.found;
}

GPtrArray *
sw_screen_reader_read_all (void)
{
  return read_matches ("", G_MAXUINT);
}

static SwAccessible *
look_for (const char *prefix)
{
  g_autoptr (GPtrArray) matches = read_matches (prefix, 1);

  return matches->len > 0 ? g_ptr_array_steal_index (matches, 0) : NULL;
}

SwAccessible *
sw_screen_reader_find (const char *prefix)
{
  SwAccessible *accessible;

  g_test_message ("Listening for “%s”", prefix);
  SW_WAIT_UNTIL ((accessible = look_for (prefix)) != NULL);
  return accessible;
}

void
sw_screen_reader_press (const char *prefix)
{
  g_autoptr (SwAccessible) button = sw_screen_reader_find (prefix);
  g_autoptr (GVariant) reply = call ((Address){ button->owner, button->path },
                                     "org.a11y.atspi.Action", "DoAction", g_variant_new ("(i)", 0));

  g_assert_nonnull (reply);
}

void
sw_screen_reader_wait_for (const char *prefix)
{
  sw_accessible_free (sw_screen_reader_find (prefix));
}

static void
report (void)
{
  g_autoptr (GPtrArray) accessibles = sw_screen_reader_read_all ();

  for (guint i = 0; i < accessibles->len; i++) {
    const SwAccessible *accessible = accessibles->pdata[i];

    g_printerr ("%s: %s\n", accessible->role, accessible->name);
  }
}

void
sw_screen_reader_start (void)
{
  g_setenv ("GTK_A11Y", "atspi", TRUE);
  sw_session_start_service (SW_ATSPI_REGISTRY, REGISTRY);
  sw_session_set_reporter (report);
  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_assert_nonnull (bus);
  /* The bus ends with the test, whose exit status is its own to give. */
  g_dbus_connection_set_exit_on_close (bus, FALSE);
}

void
sw_accessible_free (SwAccessible *accessible)
{
  g_free (accessible->role);
  g_free (accessible->name);
  g_free (accessible->owner);
  g_free (accessible->path);
  g_free (accessible);
}
