/* Shorthand for a window's actions. `window` is any GActionMap. */
#pragma once

#include <gio/gio.h>

#define sw_action_set_enabled(window, name, enabled)                                               \
  g_simple_action_set_enabled (sw_action_find (G_ACTION_MAP (window), name), enabled)
#define sw_action_set_state(window, name, state)                                                   \
  g_simple_action_set_state (sw_action_find (G_ACTION_MAP (window), name), state)

/* Returns: (transfer none) */
static inline GSimpleAction *
sw_action_find (GActionMap *window, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (window, name));
}

/* The action keeps a reference to `object`. */
static inline void
sw_action_add_for_property (GActionMap *window, const char *name, GObject *object,
                            const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (window, G_ACTION (action));
}
