#include "saved/saved-file.h"

#include "phrases/writer.h"
#include "reading/input.h"
#include "reading/text-limits.h"
#include "reading/values.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAIN_GROUP "Swipeways"
#define CLUES_GROUP "Clues"
#define PHONE_GROUP "Phone"
#define TRIED_GROUP "Tried"

enum {
  FORMAT_VERSION = 1,
  /* Far more than any file has. GKeyFile takes quadratic time over repeated groups. */
  MAX_LINES = 2000,
};

/* In the order of the file, which is also one in which each needs only those before it. */
typedef enum {
  KEY_VERSION,
  KEY_GRID,
  KEY_RULES,
  KEY_SHAPE,
  KEY_PARTIAL,
  KEY_START,
  KEY_END,
  KEY_PREFIX,
  KEY_USES,
  KEY_AVOIDS,
  KEY_ONLY,
  KEY_MIN_LENGTH,
  KEY_MAX_LENGTH,
  KEY_NO_KNIGHT_MOVES,
  KEY_NO_JUMPS,
  KEY_WAITS,
  KEY_OTHER_TRIES,
  KEY_PATTERNS,
  /* Last and required, so that a file cut short anywhere is seen to be. */
  KEY_COUNT,
  N_KEYS,
} Key;

static const struct {
  const char *group;
  const char *name;
  gboolean is_required;
} keys[N_KEYS] = {
  [KEY_VERSION] = { MAIN_GROUP, "Version", TRUE },
  [KEY_GRID] = { MAIN_GROUP, "Grid", TRUE },
  [KEY_RULES] = { MAIN_GROUP, "Rules", TRUE },
  [KEY_SHAPE] = { MAIN_GROUP, "Shape", TRUE },
  [KEY_PARTIAL] = { MAIN_GROUP, "Partial", FALSE },
  [KEY_START] = { CLUES_GROUP, "Start", FALSE },
  [KEY_END] = { CLUES_GROUP, "End", FALSE },
  [KEY_PREFIX] = { CLUES_GROUP, "Prefix", FALSE },
  [KEY_USES] = { CLUES_GROUP, "Uses", FALSE },
  [KEY_AVOIDS] = { CLUES_GROUP, "Avoids", FALSE },
  [KEY_ONLY] = { CLUES_GROUP, "Only", FALSE },
  [KEY_MIN_LENGTH] = { CLUES_GROUP, "MinLength", FALSE },
  [KEY_MAX_LENGTH] = { CLUES_GROUP, "MaxLength", FALSE },
  [KEY_NO_KNIGHT_MOVES] = { CLUES_GROUP, "NoKnightMoves", FALSE },
  [KEY_NO_JUMPS] = { CLUES_GROUP, "NoJumps", FALSE },
  [KEY_WAITS] = { PHONE_GROUP, "Waits", FALSE },
  [KEY_OTHER_TRIES] = { PHONE_GROUP, "OtherTries", FALSE },
  [KEY_PATTERNS] = { TRIED_GROUP, "Patterns", FALSE },
  [KEY_COUNT] = { TRIED_GROUP, "Count", TRUE },
};

static const char *const schedule_names[] = {
  [SW_SCHEDULE_CURRENT] = "android-16-qpr2",
  [SW_SCHEDULE_OLDER] = "android-7",
};

static char *
write_dots (SwDotSet dots)
{
  return dots != 0 ? sw_write_dots (dots, SW_NAMING_FROM_0) : NULL;
}

static char *
write_number (guint number)
{
  return number != 0 ? g_strdup_printf ("%u", number) : NULL;
}

static char *
write_switch (gboolean is_on)
{
  return is_on ? g_strdup ("true") : NULL;
}

static char *
write_tried (const SwQuery *query)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sw_query_get_n_tried (query); i++) {
    sw_append_pattern (text, sw_query_get_tried (query, i), SW_NAMING_FROM_0);
    g_string_append_c (text, ';');
  }
  return g_string_free (text, text->len == 0);
}

GBytes *
sw_saved_file_serialize (const SwQuery *query)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const SwClues *clues = &query->clues;
  char *const values[N_KEYS] = {
    [KEY_VERSION] = g_strdup_printf ("%d", FORMAT_VERSION),
    [KEY_GRID] = g_strdup_printf ("%ux%u", query->grid->rows, query->grid->columns),
    [KEY_RULES] = g_strdup (sw_rules_to_string (query->rules)),
    [KEY_SHAPE] = sw_write_marks (query->grid, &query->marks, SW_NAMING_FROM_0),
    [KEY_PARTIAL] = write_switch (query->partial),
    [KEY_START] = write_dots (clues->start),
    [KEY_END] = write_dots (clues->end),
    [KEY_PREFIX] =
        clues->prefix.length > 0 ? sw_write_pattern (&clues->prefix, SW_NAMING_FROM_0) : NULL,
    [KEY_USES] = write_dots (clues->uses),
    [KEY_AVOIDS] = write_dots (clues->avoids),
    [KEY_ONLY] = write_dots (clues->only),
    [KEY_MIN_LENGTH] = write_number (clues->min_length),
    [KEY_MAX_LENGTH] = write_number (clues->max_length),
    [KEY_NO_KNIGHT_MOVES] = write_switch (clues->no_knight_moves),
    [KEY_NO_JUMPS] = write_switch (clues->no_jumps),
    [KEY_WAITS] = g_strdup (schedule_names[query->phone.schedule]),
    [KEY_OTHER_TRIES] = write_number (query->phone.n_other_tries),
    [KEY_PATTERNS] = write_tried (query),
    [KEY_COUNT] = g_strdup_printf ("%u", sw_query_get_n_tried (query)),
  };
  gsize size = 0;

  for (Key key = 0; key < N_KEYS; key++) {
    if (values[key] != NULL)
      g_key_file_set_value (file, keys[key].group, keys[key].name, values[key]);
    g_free (values[key]);
  }

  char *text = g_key_file_to_data (file, &size, NULL);

  return g_bytes_new_take (text, size);
}

gboolean
sw_saved_file_save (const SwQuery *query, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = sw_saved_file_serialize (query);

  return sw_private_file_replace (file, contents, cancellable, error);
}

/* An editor may have changed the encoding or the line breaks. */
static gboolean
load_keys (GKeyFile *file, GBytes *contents, GError **error)
{
  SwCharacters characters = sw_characters_of_bytes (contents);
  g_autoptr (GString) text = g_string_new (NULL);

  for (gunichar c; (c = sw_characters_next (&characters)) != SW_CHARACTER_END;)
    g_string_append_unichar (text, c == SW_CHARACTER_UNDECODABLE || c == '\0' ? U'\ufffd' : c);

  if (characters.position.line > MAX_LINES)
    return sw_text_reject (error, SW_NOWHERE, _ ("It has too many lines"));
  /* GKeyFile's own message would quote the line, which may be a secret. */
  return g_key_file_load_from_data (file, text->str, text->len, G_KEY_FILE_KEEP_TRANSLATIONS,
                                    NULL) ||
         sw_text_reject (error, SW_NOWHERE,
                         _ ("It has a line that is not a [group], a key=value or a # comment"));
}

static gboolean
read_version (const char *value, GError **error)
{
  guint64 version = 0;

  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT, &version, NULL))
    return sw_text_reject (error, SW_NOWHERE, _ ("A version is a whole number, from 1"));
  return version <= FORMAT_VERSION ||
         sw_text_fail (
             error, SW_TEXT_ERROR_NEWER, SW_NOWHERE,
             _ ("This file was saved by a newer Swipeways, in format version %u. Update Swipeways to open it"),
             (guint) version);
}

static gboolean
read_switch (const char *value, gboolean *is_on, GError **error)
{
  *is_on = g_ascii_strcasecmp (value, "true") == 0;
  return *is_on || g_ascii_strcasecmp (value, "false") == 0 ||
         sw_text_reject (error, SW_NOWHERE, _ ("It is “true” or “false”"));
}

static gboolean
read_schedule (const char *value, SwSchedule *schedule, GError **error)
{
  for (*schedule = 0; *schedule < G_N_ELEMENTS (schedule_names); (*schedule)++)
    if (g_ascii_strcasecmp (value, schedule_names[*schedule]) == 0)
      return TRUE;
  return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE, _ ("It is “%s” or “%s”"),
                       schedule_names[SW_SCHEDULE_CURRENT], schedule_names[SW_SCHEDULE_OLDER]);
}

static gboolean
read_other_tries (const char *value, guint *n_tries, GError **error)
{
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (value, 10, 0, SW_MAX_OTHER_TRIES, &number, NULL))
    return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                         _ ("It is a whole number, up to %d"), SW_MAX_OTHER_TRIES);
  *n_tries = number;
  return TRUE;
}

static gboolean
read_prefix (const char *value, const SwDialect *dialect, SwPattern *prefix, GError **error)
{
  SwTypedPattern typed = { 0 };

  if (!sw_parse_pattern (value, dialect, 1, &typed, error))
    return FALSE;
  *prefix = typed.pattern;
  return TRUE;
}

static gboolean
read_tried (const char *value, const SwDialect *dialect, SwQuery *query, GError **error)
{
  g_auto (GStrv) patterns = g_strsplit (value, ";", -1);
  const guint n_patterns = g_strv_length (patterns);

  if (n_patterns > 0 && *patterns[n_patterns - 1] == '\0')
    g_clear_pointer (&patterns[n_patterns - 1], g_free);
  return sw_parse_tried ((const char *const *) patterns, dialect, query, NULL, error);
}

static gboolean
check_count (const char *value, const SwQuery *query, GError **error)
{
  const guint n_tried = sw_query_get_n_tried (query);

  return g_ascii_string_to_unsigned (value, 10, n_tried, n_tried, NULL, NULL) ||
         sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                       _ ("It is not the number of different tried patterns, which is %u"),
                       n_tried);
}

static gboolean
read_value (Key key, const char *value, SwQuery *query, GError **error)
{
  /* The looser rules, since a pattern stays in the lists when the user changes to the stricter. */
  const SwDialect dialect = { query->grid, SW_RULES_LINEAGE, SW_NAMING_FROM_0 };
  SwClues *clues = &query->clues;
  SwDotSet *const dots[N_KEYS] = {
    [KEY_START] = &clues->start,   [KEY_END] = &clues->end,   [KEY_USES] = &clues->uses,
    [KEY_AVOIDS] = &clues->avoids, [KEY_ONLY] = &clues->only,
  };

  switch (key) {
  case KEY_VERSION:
    return read_version (value, error);
  case KEY_GRID:
    return sw_parse_grid (value, &query->grid, error);
  case KEY_RULES:
    return sw_parse_rules (value, &query->rules, error);
  case KEY_SHAPE:
    return sw_parse_marks (value, &dialect, &query->marks, error);
  case KEY_PARTIAL:
    return read_switch (value, &query->partial, error);
  case KEY_PREFIX:
    return read_prefix (value, &dialect, &clues->prefix, error);
  case KEY_MIN_LENGTH:
    return sw_parse_length (value, &clues->min_length, error);
  case KEY_MAX_LENGTH:
    return sw_parse_length (value, &clues->max_length, error);
  case KEY_NO_KNIGHT_MOVES:
    return read_switch (value, &clues->no_knight_moves, error);
  case KEY_NO_JUMPS:
    return read_switch (value, &clues->no_jumps, error);
  case KEY_WAITS:
    return read_schedule (value, &query->phone.schedule, error);
  case KEY_OTHER_TRIES:
    return read_other_tries (value, &query->phone.n_other_tries, error);
  case KEY_PATTERNS:
    return read_tried (value, &dialect, query, error);
  case KEY_COUNT:
    return check_count (value, query, error);
  default:
    return sw_parse_dots (value, &dialect, dots[key], error);
  }
}

/* Takes each key out of `file` as it is read. */
static gboolean
read_keys (GKeyFile *file, SwQuery *query, GError **error)
{
  for (Key key = 0; key < N_KEYS; key++) {
    g_autofree char *value = g_key_file_get_value (file, keys[key].group, keys[key].name, NULL);
    GError *failure = NULL;

    if (value == NULL && keys[key].is_required)
      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                           _ ("The key “%s” of [%s] is missing"), keys[key].name, keys[key].group);
    if (value != NULL && !read_value (key, g_strstrip (value), query, &failure)) {
      if (failure->code == SW_TEXT_ERROR_INVALID)
        g_prefix_error (&failure, "%s: ", keys[key].name);
      g_propagate_error (error, failure);
      return FALSE;
    }
    g_key_file_remove_key (file, keys[key].group, keys[key].name, NULL);
  }
  return TRUE;
}

/* Otherwise a misspelt or repeated clue would be dropped without a word. */
static gboolean
check_nothing_is_left (GKeyFile *file, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (guint i = 0; groups[i] != NULL; i++) {
    g_auto (GStrv) names = g_key_file_get_keys (file, groups[i], NULL, NULL);

    if (names != NULL && names[0] != NULL) {
      g_autofree char *name = g_strescape (names[0], NULL);

      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                           _ ("The key “%.40s” is unknown, repeated or in the wrong group"), name);
    }
  }
  return TRUE;
}

SwQuery *
sw_saved_file_parse (GBytes *contents, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (SwQuery) query = { 0 };
  g_autoptr (GError) failure = NULL;

  if (!sw_input_check_saved_file_size (g_bytes_get_size (contents), error))
    return NULL;
  if (!sw_input_is_saved_file (contents)) {
    sw_text_reject (error, SW_NOWHERE,
                    g_bytes_get_size (contents) == 0
                        ? _ ("The file is empty")
                        : _ ("This is not a file that Swipeways saved"));
    return NULL;
  }
  if (load_keys (file, contents, &failure) && read_keys (file, &query, &failure) &&
      check_nothing_is_left (file, &failure))
    return sw_query_copy (&query);

  /* A position within one value would mislead. */
  if (failure->code == SW_TEXT_ERROR_NEWER || failure->code == SW_TEXT_ERROR_LIMIT)
    sw_text_fail (error, failure->code, SW_NOWHERE, "%s", failure->message);
  else
    sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE, _ ("The saved file is damaged. %s"),
                  failure->message);
  return NULL;
}
