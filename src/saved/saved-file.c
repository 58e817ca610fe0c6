/* To add a key, give it a Field and a row in `rows`; the compiler then asks for its cases in
 * write_value() and read_value(). A clue needs none of this: its row is in core/clues.c. */
#include "phrases/writer.h"
#include "reading/input.h"
#include "reading/values.h"
#include "saved/clue-text.h"
#include "saved/log-text.h"
#include "saved/memory-text.h"
#include "saved/private-file.h"
#include "saved/work.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAIN_GROUP "Swipeways"
#define CLUES_GROUP "Clues"
#define MEMORY_GROUP "Memory"
#define PHONE_GROUP "Phone"
#define LOG_GROUP "Log"
#define TRIED_GROUP "Tried"

enum {
  VERSION = 3,
  /* The last version with a list of tried patterns in place of the log. */
  LIST_VERSION = 2,
  /* Far more than any file has. GKeyFile takes quadratic time over repeated groups. */
  MAX_LINES = 2000,
};

/* What a key holds. */
typedef enum {
  FIELD_VERSION,
  FIELD_KIND,
  FIELD_GRID,
  FIELD_RULES,
  FIELD_SHAPE,
  FIELD_PARTIAL,
  FIELD_CLUE,
  FIELD_MIN_LENGTH,
  FIELD_MAX_LENGTH,
  FIELD_DRAWINGS,
  FIELD_LETTERS,
  FIELD_ANSWERS,
  FIELD_PHONE,
  FIELD_WAITS,
  FIELD_ENTRIES,
  FIELD_N_ENTRIES,
  FIELD_OTHER_TRIES,
  FIELD_LAST_TRY,
  FIELD_PATTERNS,
  FIELD_N_PATTERNS,
} Field;

typedef struct {
  const char *group;
  const char *name;
  Field field;
  /* The first and the last version of the format that have it, with 0 for no bound. */
  guint since;
  guint until;
  gboolean is_required;
  /* For FIELD_CLUE. */
  SwClue clue;
  /* For FIELD_DRAWINGS. */
  SwDrawingKind drawing;
} Key;

/* A file as far as it has been read. */
typedef struct {
  guint version;
  SwWork work;
  /* These, and the query's tried list, are what older versions have in place of the log. */
  guint n_other_tries;
  gint64 last_try_time;
} Draft;

/* In the order of the file, which is also one in which each needs only those before it. */
static const Key rows[] = {
  { MAIN_GROUP, "Version", FIELD_VERSION, .is_required = TRUE },
  { MAIN_GROUP, "Kind", FIELD_KIND, .since = 3, .is_required = TRUE },
  { MAIN_GROUP, "Grid", FIELD_GRID, .is_required = TRUE },
  { MAIN_GROUP, "Rules", FIELD_RULES, .is_required = TRUE },
  { MAIN_GROUP, "Shape", FIELD_SHAPE, .is_required = TRUE },
  { MAIN_GROUP, "Partial", .field = FIELD_PARTIAL },
  /* Stands for every row of the table of clues. */
  { .field = FIELD_CLUE },
  { MEMORY_GROUP, "Guesses", FIELD_DRAWINGS, .drawing = SW_DRAWING_GUESS },
  { MEMORY_GROUP, "OldPatterns", FIELD_DRAWINGS, .since = 3, .drawing = SW_DRAWING_OLD },
  { MEMORY_GROUP, "Skipped", FIELD_DRAWINGS, .since = 3, .drawing = SW_DRAWING_SKIP },
  { MEMORY_GROUP, "Familiar", FIELD_DRAWINGS, .since = 3, .drawing = SW_DRAWING_LIKED },
  { MEMORY_GROUP, "Letters", FIELD_LETTERS, .since = 3 },
  { MEMORY_GROUP, "Answers", .field = FIELD_ANSWERS },
  { PHONE_GROUP, "Kind", FIELD_PHONE, .since = 3 },
  { PHONE_GROUP, "Waits", .field = FIELD_WAITS },
  { PHONE_GROUP, "OtherTries", FIELD_OTHER_TRIES, .until = LIST_VERSION },
  { PHONE_GROUP, "LastTry", FIELD_LAST_TRY, .until = LIST_VERSION },
  { TRIED_GROUP, "Patterns", FIELD_PATTERNS, .until = LIST_VERSION },
  { TRIED_GROUP, "Count", FIELD_N_PATTERNS, .until = LIST_VERSION, .is_required = TRUE },
  { LOG_GROUP, "Entries", FIELD_ENTRIES, .since = 3 },
  /* Last and required, so that a file cut short anywhere is seen to be. */
  { LOG_GROUP, "Count", FIELD_N_ENTRIES, .since = 3, .is_required = TRUE },
};

/* Each list is in the order of its enumeration. */
static const char *const kind_names[] = { "puzzle", "search", NULL };
static const char *const phone_names[] = { "not-said", "samsung", "managed", "other", NULL };
static const char *const schedule_names[] = { "android-16-qpr2", "android-7", NULL };

static void
append_clue_keys (GArray *keys)
{
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    const SwClueInfo *info = sw_clue_get_info (clue);
    const Key key = { CLUES_GROUP, info->key, FIELD_CLUE, .clue = clue };
    const Key bounds[] = {
      { CLUES_GROUP, "MinLength", .field = FIELD_MIN_LENGTH },
      { CLUES_GROUP, "MaxLength", .field = FIELD_MAX_LENGTH },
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

/* Returns: (transfer full) (nullable): NULL leaves the key out. */
static char *
write_value (const Key *key, const SwWork *work)
{
  const SwQuery *query = &work->query;
  const SwLog *log = &work->log;

  switch (key->field) {
  case FIELD_VERSION:
    return write_number (VERSION);
  case FIELD_KIND:
    return g_strdup (kind_names[work->kind]);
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
  case FIELD_DRAWINGS:
    return sw_write_drawing_list (&query->memory, key->drawing);
  case FIELD_LETTERS:
    return sw_write_letter_list (&query->memory);
  case FIELD_ANSWERS:
    return sw_write_answer_list (&query->memory, query->grid);
  case FIELD_PHONE:
    return log->kind != SW_PHONE_NOT_SAID ? g_strdup (phone_names[log->kind]) : NULL;
  case FIELD_WAITS:
    return log->assumed_schedule != SW_SCHEDULE_CURRENT
               ? g_strdup (schedule_names[log->assumed_schedule])
               : NULL;
  case FIELD_ENTRIES:
    return sw_write_entries (log);
  case FIELD_N_ENTRIES:
    return g_strdup_printf ("%u", sw_log_get_n_entries (log));
  case FIELD_OTHER_TRIES:
  case FIELD_LAST_TRY:
  case FIELD_PATTERNS:
  case FIELD_N_PATTERNS:
    return NULL;
  }
  g_return_val_if_reached (NULL);
}

GBytes *
sw_work_serialize (const SwWork *work)
{
  g_return_val_if_fail (work != NULL && sw_query_get_n_tried (&work->query) == 0, NULL);

  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GArray) keys = list_keys ();
  gsize size = 0;

  for (guint i = 0; i < keys->len; i++) {
    const Key *key = &g_array_index (keys, Key, i);
    g_autofree char *value = write_value (key, work);

    if (value != NULL)
      g_key_file_set_value (file, key->group, key->name, value);
  }

  char *text = g_key_file_to_data (file, &size, NULL);

  return g_bytes_new_take (text, size);
}

gboolean
sw_work_save (const SwWork *work, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = sw_work_serialize (work);

  /* It could not be opened again. */
  return sw_input_check_saved_file_size (g_bytes_get_size (contents), error) &&
         sw_private_file_replace (file, contents, cancellable, error);
}

/* An editor may have changed the encoding or the line breaks. */
static gboolean
load_keys (GKeyFile *file, GBytes *contents, GError **error)
{
  g_autofree char *text = sw_text_decode_folded (contents, error);
  guint n_lines = 1;

  if (text == NULL)
    return FALSE;
  for (const char *rest = text; *rest != '\0'; rest++)
    n_lines += *rest == '\n';
  if (n_lines > MAX_LINES)
    return sw_text_reject (error, SW_NOWHERE, _ ("It has too many lines"));
  /* GKeyFile's own message would quote the line, which may be a secret. */
  return g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_KEEP_TRANSLATIONS,
                                    NULL) ||
         sw_text_reject (error, SW_NOWHERE,
                         _ ("It has a line that is not a [group], a key=value or a # comment"));
}

static gboolean
read_version (const char *value, guint *version, GError **error)
{
  if (!sw_parse_amount (value, G_MAXUINT, version, NULL) || *version == 0)
    return sw_text_reject (error, SW_NOWHERE, _ ("A version is a whole number, from 1"));
  return *version <= VERSION ||
         sw_text_fail (
             error, SW_TEXT_ERROR_NEWER, SW_NOWHERE,
             _ ("This file was saved by a newer Swipeways, in format version %u. Update Swipeways to open it"),
             *version);
}

static gboolean
read_name (const char *value, const char *const *names, guint *index, GError **error)
{
  for (*index = 0; names[*index] != NULL; (*index)++)
    if (g_ascii_strcasecmp (value, names[*index]) == 0)
      return TRUE;

  g_autofree char *list = g_strjoinv (", ", (GStrv) names);

  /* Translators: %s is a list of the words that a file may have in one place. */
  return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE, _ ("It is one of these: %s"),
                       list);
}

static gboolean
read_tried (const char *value, const SwDialect *dialect, SwQuery *query, GError **error)
{
  g_auto (GStrv) patterns = sw_split_list (value);

  return sw_parse_tried ((const char *const *) patterns, dialect, query, NULL, error);
}

static gboolean
check_count (const char *value, guint n_listed, GError **error)
{
  return g_ascii_string_to_unsigned (value, 10, n_listed, n_listed, NULL, NULL) ||
         sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                       _ ("It does not match the list before it, which holds %u"), n_listed);
}

static gboolean
read_value (const Key *key, const char *value, Draft *draft, GError **error)
{
  SwQuery *query = &draft->work.query;
  SwLog *log = &draft->work.log;
  /* The looser rules, since a pattern stays in the lists when the user changes to the stricter. */
  const SwDialect dialect = { query->grid, SW_RULES_LINEAGE, SW_NAMING_FROM_0 };
  SwClues *clues = &query->clues;

  switch (key->field) {
  case FIELD_VERSION:
    return read_version (value, &draft->version, error);
  case FIELD_KIND:
    return read_name (value, kind_names, &draft->work.kind, error);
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
  case FIELD_DRAWINGS:
    return sw_parse_drawing_list (value, &dialect, key->drawing, &query->memory, error);
  case FIELD_LETTERS:
    return sw_parse_letters (value, query->grid, &query->memory, error);
  case FIELD_ANSWERS:
    return sw_parse_answer_list (value, &dialect, &query->memory, error);
  case FIELD_PHONE:
    return read_name (value, phone_names, &log->kind, error);
  case FIELD_WAITS:
    return read_name (value, schedule_names, &log->assumed_schedule, error);
  case FIELD_ENTRIES:
    return sw_parse_entries (value, &dialect, log, error);
  case FIELD_N_ENTRIES:
    return check_count (value, sw_log_get_n_entries (log), error);
  case FIELD_OTHER_TRIES:
    return sw_parse_amount (value, SW_MAX_WRONG_TRIES, &draft->n_other_tries, error);
  case FIELD_LAST_TRY:
    return sw_parse_time (value, &draft->last_try_time, error);
  case FIELD_PATTERNS:
    return read_tried (value, &dialect, query, error);
  case FIELD_N_PATTERNS:
    return check_count (value, sw_query_get_n_tried (query), error);
  }
  g_return_val_if_reached (FALSE);
}

/* Takes each key out of `file` as it is read. */
static gboolean
read_keys (GKeyFile *file, Draft *draft, GError **error)
{
  g_autoptr (GArray) keys = list_keys ();

  for (guint i = 0; i < keys->len; i++) {
    const Key *key = &g_array_index (keys, Key, i);

    if (draft->version < key->since || (key->until != 0 && draft->version > key->until))
      continue;

    g_autofree char *value = g_key_file_get_value (file, key->group, key->name, NULL);
    GError *failure = NULL;

    if (value == NULL && key->is_required)
      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                           _ ("The key “%s” of [%s] is missing"), key->name, key->group);
    if (value != NULL && !read_value (key, g_strstrip (value), draft, &failure)) {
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

/* The other tries become the count at the start, and each listed pattern a try after it, so that
 * taking one back lowers the count as it did. The last of all these tries gets the time. */
static void
turn_list_into_log (Draft *draft)
{
  SwQuery *query = &draft->work.query;
  const guint n_listed = sw_query_get_n_tried (query);
  const guint n_unlisted = n_listed == 0 && draft->n_other_tries > 0 && draft->last_try_time != 0;
  const guint n_tries = n_listed + n_unlisted;
  g_autofree SwEntry *entries = g_new0 (SwEntry, 1 + n_tries);

  entries[0] = (SwEntry){ SW_ENTRY_COUNT, .amount = draft->n_other_tries - n_unlisted };
  for (guint i = 1; i <= n_tries; i++) {
    entries[i].kind = SW_ENTRY_TRY;
    entries[i].time = i == n_tries ? draft->last_try_time : 0;
    if (i <= n_listed)
      entries[i].pattern = *sw_query_get_tried (query, i - 1);
  }
  if (n_listed + draft->n_other_tries > 0 || !sw_memory_is_empty (&query->memory))
    sw_log_append (&draft->work.log, entries, 1 + n_tries);
  else
    sw_log_clear (&draft->work.log);
  sw_query_clear (query);
}

/* Returns: (transfer full) */
static SwWork *
finish (Draft *draft)
{
  SwWork *work = &draft->work;

  if (draft->version <= LIST_VERSION)
    turn_list_into_log (draft);
  /* Solve would lose these. */
  if (!sw_log_is_empty (&work->log) || !sw_memory_is_empty (&work->query.memory))
    work->kind = SW_WORK_SEARCH;
  return sw_work_copy (work);
}

static void
clear_draft (Draft *draft)
{
  sw_work_clear (&draft->work);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Draft, clear_draft)

SwWork *
sw_work_parse (GBytes *contents, GError **error)
{
  g_return_val_if_fail (contents != NULL, NULL);

  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (Draft) draft = { 0 };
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
  if (load_keys (file, contents, &failure) && read_keys (file, &draft, &failure) &&
      check_nothing_is_left (file, &failure))
    return finish (&draft);

  /* A position within one value would mislead. */
  if (failure->code == SW_TEXT_ERROR_NEWER || failure->code == SW_TEXT_ERROR_LIMIT)
    sw_text_fail (error, failure->code, SW_NOWHERE, "%s", failure->message);
  else
    sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE, _ ("The saved file is damaged. %s"),
                  failure->message);
  return NULL;
}
