/* To add a key, give it a Field and a row in `rows`; the compiler then asks for its cases in
 * write_value() and read_value(). A clue needs none of this: its row is in core/clues.c. */
#include "saved/saved-file.h"

#include "phrases/writer.h"
#include "reading/input.h"
#include "reading/text-limits.h"
#include "reading/values.h"
#include "saved/clue-text.h"
#include "saved/memory-text.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAIN_GROUP "Swipeways"
#define CLUES_GROUP "Clues"
#define MEMORY_GROUP "Memory"
#define PHONE_GROUP "Phone"
#define TRIED_GROUP "Tried"

enum {
  /* Far more than any file has. GKeyFile takes quadratic time over repeated groups. */
  MAX_LINES = 2000,
};

/* What a key holds. */
typedef enum {
  FIELD_VERSION,
  FIELD_GRID,
  FIELD_RULES,
  FIELD_SHAPE,
  FIELD_PARTIAL,
  FIELD_CLUE,
  FIELD_MIN_LENGTH,
  FIELD_MAX_LENGTH,
  FIELD_GUESSES,
  FIELD_ANSWERS,
  FIELD_WAITS,
  FIELD_OTHER_TRIES,
  FIELD_LAST_TRY,
  FIELD_PATTERNS,
  FIELD_COUNT,
} Field;

typedef struct {
  const char *group;
  const char *name;
  Field field;
  /* The version of the format that introduced it. */
  guint version;
  gboolean is_required;
  /* For FIELD_CLUE. */
  SwClue clue;
} Key;

/* In the order of the file, which is also one in which each needs only those before it. */
static const Key rows[] = {
  { MAIN_GROUP, "Version", FIELD_VERSION, .version = 1, .is_required = TRUE },
  { MAIN_GROUP, "Grid", FIELD_GRID, .version = 1, .is_required = TRUE },
  { MAIN_GROUP, "Rules", FIELD_RULES, .version = 1, .is_required = TRUE },
  { MAIN_GROUP, "Shape", FIELD_SHAPE, .version = 1, .is_required = TRUE },
  { MAIN_GROUP, "Partial", FIELD_PARTIAL, .version = 1 },
  /* Stands for every row of the table of clues. */
  { .field = FIELD_CLUE },
  { MEMORY_GROUP, "Guesses", FIELD_GUESSES, .version = 2 },
  { MEMORY_GROUP, "Answers", FIELD_ANSWERS, .version = 2 },
  { PHONE_GROUP, "Waits", FIELD_WAITS, .version = 1 },
  { PHONE_GROUP, "OtherTries", FIELD_OTHER_TRIES, .version = 1 },
  { PHONE_GROUP, "LastTry", FIELD_LAST_TRY, .version = 2 },
  { TRIED_GROUP, "Patterns", FIELD_PATTERNS, .version = 1 },
  /* Last and required, so that a file cut short anywhere is seen to be. */
  { TRIED_GROUP, "Count", FIELD_COUNT, .version = 1, .is_required = TRUE },
};

static const char *const schedule_names[] = {
  [SW_SCHEDULE_CURRENT] = "android-16-qpr2",
  [SW_SCHEDULE_OLDER] = "android-7",
};

static void
append_clue_keys (GArray *keys)
{
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    const SwClueInfo *info = sw_clue_get_info (clue);
    const Key key = { CLUES_GROUP, info->key, FIELD_CLUE, info->version, .clue = clue };
    const Key bounds[] = {
      { CLUES_GROUP, "MinLength", FIELD_MIN_LENGTH, .version = info->version },
      { CLUES_GROUP, "MaxLength", FIELD_MAX_LENGTH, .version = info->version },
    };

    if (clue == SW_CLUE_LENGTH)
      g_array_append_vals (keys, bounds, G_N_ELEMENTS (bounds));
    else
      g_array_append_val (keys, key);
  }
}

/* Returns: (transfer full) (element-type Key) */
static GArray *
list_keys (void)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (Key));

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].field == FIELD_CLUE)
      append_clue_keys (keys);
    else
      g_array_append_val (keys, rows[i]);
  return keys;
}

static char *
write_number (guint number)
{
  return number != 0 ? g_strdup_printf ("%u", number) : NULL;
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

/* Returns: (transfer full) (nullable): NULL leaves the key out. */
static char *
write_value (const Key *key, const SwQuery *query)
{
  switch (key->field) {
  case FIELD_VERSION:
    return write_number (key->version);
  case FIELD_GRID:
    return g_strdup_printf ("%ux%u", query->grid->rows, query->grid->columns);
  case FIELD_RULES:
    return g_strdup (sw_rules_to_string (query->rules));
  case FIELD_SHAPE:
    return sw_write_marks (query->grid, &query->marks, SW_NAMING_FROM_0);
  case FIELD_PARTIAL:
    return g_strdup (query->partial ? "true" : NULL);
  case FIELD_CLUE:
    return sw_write_clue (&query->clues, key->clue);
  case FIELD_MIN_LENGTH:
    return write_number (query->clues.min_length);
  case FIELD_MAX_LENGTH:
    return write_number (query->clues.max_length);
  case FIELD_GUESSES:
    return sw_write_guess_list (&query->memory);
  case FIELD_ANSWERS:
    return sw_write_answer_list (&query->memory, query->grid);
  case FIELD_LAST_TRY:
    return sw_write_time (query->phone.last_try_time);
  case FIELD_WAITS:
    return g_strdup (schedule_names[query->phone.schedule]);
  case FIELD_OTHER_TRIES:
    return write_number (query->phone.n_other_tries);
  case FIELD_PATTERNS:
    return write_tried (query);
  case FIELD_COUNT:
    return g_strdup_printf ("%u", sw_query_get_n_tried (query));
  }
  g_return_val_if_reached (NULL);
}

GBytes *
sw_saved_file_serialize (const SwQuery *query)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GArray) keys = list_keys ();
  guint version = 1;
  gsize size = 0;

  for (guint i = 0; i < keys->len; i++) {
    const Key *key = &g_array_index (keys, Key, i);
    g_autofree char *value = write_value (key, query);

    if (value != NULL) {
      g_key_file_set_value (file, key->group, key->name, value);
      version = MAX (version, key->version);
    }
  }
  /* The lowest that holds these keys, so that older releases open all that they can. */
  g_key_file_set_uint64 (file, MAIN_GROUP, "Version", version);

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
  g_autoptr (GArray) keys = list_keys ();
  guint64 version = 0;
  guint newest = 1;

  for (guint i = 0; i < keys->len; i++)
    newest = MAX (newest, g_array_index (keys, Key, i).version);
  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT, &version, NULL))
    return sw_text_reject (error, SW_NOWHERE, _ ("A version is a whole number, from 1"));
  return version <= newest ||
         sw_text_fail (
             error, SW_TEXT_ERROR_NEWER, SW_NOWHERE,
             _ ("This file was saved by a newer Swipeways, in format version %u. Update Swipeways to open it"),
             (guint) version);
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
read_value (const Key *key, const char *value, SwQuery *query, GError **error)
{
  /* The looser rules, since a pattern stays in the lists when the user changes to the stricter. */
  const SwDialect dialect = { query->grid, SW_RULES_LINEAGE, SW_NAMING_FROM_0 };
  SwClues *clues = &query->clues;

  switch (key->field) {
  case FIELD_VERSION:
    return read_version (value, error);
  case FIELD_GRID:
    return sw_parse_grid (value, &query->grid, error);
  case FIELD_RULES:
    return sw_parse_rules (value, &query->rules, error);
  case FIELD_SHAPE:
    return sw_parse_marks (value, &dialect, &query->marks, error);
  case FIELD_PARTIAL:
    return sw_parse_switch (value, &query->partial, error);
  case FIELD_CLUE:
    return sw_parse_clue (value, key->clue, &dialect, clues, NULL, error);
  case FIELD_MIN_LENGTH:
    return sw_parse_length (value, &clues->min_length, error);
  case FIELD_MAX_LENGTH:
    return sw_parse_length (value, &clues->max_length, error);
  case FIELD_GUESSES:
    return sw_parse_guess_list (value, &dialect, &query->memory, error);
  case FIELD_ANSWERS:
    return sw_parse_answer_list (value, &dialect, &query->memory, error);
  case FIELD_LAST_TRY:
    return sw_parse_time (value, &query->phone.last_try_time, error);
  case FIELD_WAITS:
    return read_schedule (value, &query->phone.schedule, error);
  case FIELD_OTHER_TRIES:
    return read_other_tries (value, &query->phone.n_other_tries, error);
  case FIELD_PATTERNS:
    return read_tried (value, &dialect, query, error);
  case FIELD_COUNT:
    return check_count (value, query, error);
  }
  g_return_val_if_reached (FALSE);
}

/* Takes each key out of `file` as it is read. */
static gboolean
read_keys (GKeyFile *file, SwQuery *query, GError **error)
{
  g_autoptr (GArray) keys = list_keys ();

  for (guint i = 0; i < keys->len; i++) {
    const Key *key = &g_array_index (keys, Key, i);
    g_autofree char *value = g_key_file_get_value (file, key->group, key->name, NULL);
    GError *failure = NULL;

    if (value == NULL && key->is_required)
      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                           _ ("The key “%s” of [%s] is missing"), key->name, key->group);
    if (value != NULL && !read_value (key, g_strstrip (value), query, &failure)) {
      if (failure->code == SW_TEXT_ERROR_INVALID)
        g_prefix_error (&failure, "%s: ", key->name);
      g_propagate_error (error, failure);
      return FALSE;
    }
    g_key_file_remove_key (file, key->group, key->name, NULL);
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
