#include "config.h"

#include "app/model/preferences.h"

static const char *const naming_choices[] = {
  [SW_NAMING_FROM_0] = "from-0",
  [SW_NAMING_FROM_1] = "from-1",
  [SW_NAMING_LETTERS] = "letters",
};

static GSettings *settings;
static GSimpleAction *naming_action;

static void
use_stored_naming (void)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, "dot-naming");

  g_simple_action_set_state (naming_action, stored);
}

static void
use_naming (GVariant *choice)
{
  g_simple_action_set_state (naming_action, choice);
  g_signal_handlers_block_by_func (settings, use_stored_naming, NULL);
  g_signal_emit_by_name (settings, "changed::dot-naming", "dot-naming");
  g_signal_handlers_unblock_by_func (settings, use_stored_naming, NULL);
}

static void
choose_naming (GSimpleAction *action, GVariant *choice, gpointer user_data)
{
  g_autoptr (GAction) key = g_settings_create_action (settings, "dot-naming");

  /* The key's own action ignores a value that the schema forbids. */
  g_action_change_state (key, choice);

  /* Choosing what was already stored need not emit anything. */
  g_autoptr (GVariant) stored = g_action_get_state (key);
  use_naming (stored);
}

GSettings *
sw_preferences_get (void)
{
  if (settings != NULL)
    return settings;

  settings = g_settings_new (SW_APPLICATION_ID);
  naming_action = g_simple_action_new_stateful ("dot-naming", G_VARIANT_TYPE_STRING,
                                                g_variant_new_string ("hidden"));
  g_signal_connect (naming_action, "change-state", G_CALLBACK (choose_naming), NULL);
  g_signal_connect (settings, "changed::dot-naming", use_stored_naming, NULL);
  use_stored_naming ();
  return settings;
}

GAction *
sw_preferences_get_naming_action (void)
{
  sw_preferences_get ();
  return G_ACTION (naming_action);
}

gboolean
sw_preferences_get_naming (const SwGrid *grid, SwNaming *naming)
{
  g_autoptr (GVariant) state = g_action_get_state (sw_preferences_get_naming_action ());
  const char *choice = g_variant_get_string (state, NULL);

  *naming = SW_NAMING_FROM_0;
  for (SwNaming candidate = 0; candidate < G_N_ELEMENTS (naming_choices); candidate++)
    if (g_str_equal (choice, naming_choices[candidate]) && sw_naming_fits (candidate, grid))
      *naming = candidate;

  return !g_str_equal (choice, "hidden");
}

void
sw_preferences_show_naming (SwNaming naming)
{
  sw_preferences_get ();
  use_naming (g_variant_new_string (naming_choices[naming]));
}

GFile *
sw_preferences_get_last_search (void)
{
  g_autofree char *uri = g_settings_get_string (sw_preferences_get (), "last-search");

  return *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
}

void
sw_preferences_set_last_search (GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    g_settings_set_string (sw_preferences_get (), "last-search", uri);
  else
    g_settings_reset (sw_preferences_get (), "last-search");
}
