#include "config.h"

#include "app/model/preferences.h"

static const char *const naming_choices[] = {
  [SW_NAMING_FROM_0] = "from-0",
  [SW_NAMING_FROM_1] = "from-1",
  [SW_NAMING_LETTERS] = "letters",
};

GSettings *
sw_preferences_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (SW_APPLICATION_ID);
  return settings;
}

gboolean
sw_preferences_get_naming (const SwGrid *grid, SwNaming *naming)
{
  g_autofree char *choice = g_settings_get_string (sw_preferences_get (), "dot-naming");

  *naming = SW_NAMING_FROM_0;
  for (SwNaming candidate = 0; candidate < G_N_ELEMENTS (naming_choices); candidate++)
    if (g_str_equal (choice, naming_choices[candidate]) && sw_naming_fits (candidate, grid))
      *naming = candidate;

  return !g_str_equal (choice, "hidden");
}

void
sw_preferences_show_naming (SwNaming naming)
{
  g_settings_set_string (sw_preferences_get (), "dot-naming", naming_choices[naming]);
}
