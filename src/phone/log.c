#include "phone/log.h"

#include "phone/status.h"

enum {
  /* In seconds. Readings that are closer together are one answer being typed. */
  TYPING_TIME = 15,
};

void
sw_log_assign (SwLog *log, const SwLog *source)
{
  g_return_if_fail (log != NULL && source != NULL);

  if (source->entries != NULL)
    g_array_ref (source->entries);
  if (log->entries != NULL)
    g_array_unref (log->entries);
  *log = *source;
}

void
sw_log_clear (SwLog *log)
{
  sw_log_assign (log, &(SwLog){ 0 });
}

static gboolean
entries_equal (const SwEntry *a, const SwEntry *b)
{
  return a->kind == b->kind && a->time == b->time && a->amount == b->amount &&
         sw_pattern_equal (&a->pattern, &b->pattern);
}

static guint
count_shared_start (const SwLog *a, const SwLog *b)
{
  const guint most = MIN (sw_log_get_n_entries (a), sw_log_get_n_entries (b));
  guint n_shared = a->entries == b->entries ? most : 0;

  while (n_shared < most &&
         entries_equal (sw_log_get_entry (a, n_shared), sw_log_get_entry (b, n_shared)))
    n_shared++;
  return n_shared;
}

gboolean
sw_log_equal (const SwLog *a, const SwLog *b)
{
  return a->kind == b->kind && a->assumed_schedule == b->assumed_schedule &&
         count_shared_start (a, b) == MAX (sw_log_get_n_entries (a), sw_log_get_n_entries (b));
}

gboolean
sw_log_is_empty (const SwLog *log)
{
  return sw_log_equal (log, &(SwLog){ 0 });
}

guint
sw_log_get_n_entries (const SwLog *log)
{
  return log->entries != NULL ? log->entries->len : 0;
}

const SwEntry *
sw_log_get_entry (const SwLog *log, guint index)
{
  g_assert (index < sw_log_get_n_entries (log));

  return &g_array_index (log->entries, SwEntry, index);
}

const SwEntry *
sw_log_find_last (const SwLog *log, SwEntryKind kind)
{
  for (guint i = sw_log_get_n_entries (log); i-- > 0;)
    if (sw_log_get_entry (log, i)->kind == kind)
      return sw_log_get_entry (log, i);
  return NULL;
}

gboolean
sw_log_has_begun (const SwLog *log)
{
  return sw_log_find_last (log, SW_ENTRY_TRY) != NULL;
}

gboolean
sw_log_has_pattern (const SwLog *log, const SwPattern *pattern)
{
  for (guint i = 0; pattern->length > 0 && i < sw_log_get_n_entries (log); i++)
    if (sw_pattern_equal (&sw_log_get_entry (log, i)->pattern, pattern))
      return TRUE;
  return FALSE;
}

GArray *
sw_log_list_patterns (const SwLog *log)
{
  GArray *patterns = sw_pattern_list_new ();

  for (guint i = 0; i < sw_log_get_n_entries (log); i++)
    if (sw_log_get_entry (log, i)->pattern.length > 0)
      g_array_append_vals (patterns, &sw_log_get_entry (log, i)->pattern, 1);
  return patterns;
}

/* Returns: (transfer none): the log's entries, in an array that nobody shares yet. */
static GArray *
unshare (SwLog *log)
{
  g_autoptr (GArray) shared = log->entries;

  log->entries =
      shared != NULL ? g_array_copy (shared) : g_array_new (FALSE, FALSE, sizeof (SwEntry));
  return log->entries;
}

static gboolean
insert (SwLog *log, guint index, const SwEntry *entries, guint n_entries)
{
  guint n_tries = 0;

  for (guint i = 0; i < sw_log_get_n_entries (log); i++)
    n_tries += sw_entry_is_try (sw_log_get_entry (log, i));
  for (guint i = 0; i < n_entries; i++)
    n_tries += sw_entry_is_try (&entries[i]);
  if (n_tries > SW_MAX_TRIED)
    return FALSE;

  g_array_insert_vals (unshare (log), index, entries, n_entries);
  return TRUE;
}

gboolean
sw_log_append (SwLog *log, const SwEntry *entries, guint n_entries)
{
  g_return_val_if_fail (log != NULL && (entries != NULL || n_entries == 0), FALSE);

  return insert (log, sw_log_get_n_entries (log), entries, n_entries);
}

gboolean
sw_log_add_try (SwLog *log, const SwPattern *pattern, gint64 now)
{
  g_return_val_if_fail (pattern != NULL, FALSE);

  return sw_log_append (log, &(SwEntry){ SW_ENTRY_TRY, .time = now, .pattern = *pattern }, 1);
}

gboolean
sw_log_add_earlier (SwLog *log, const SwPattern *pattern)
{
  g_return_val_if_fail (log != NULL && pattern != NULL, FALSE);

  const SwEntry *last = sw_log_find_last (log, SW_ENTRY_EARLIER);

  return insert (log, last != NULL ? last - sw_log_get_entry (log, 0) + 1 : 0,
                 &(SwEntry){ SW_ENTRY_EARLIER, .pattern = *pattern }, 1);
}

gboolean
sw_log_add_failed_guess (SwLog *log, const SwPattern *pattern, gint64 now)
{
  return sw_log_has_begun (log) ? sw_log_add_try (log, pattern, now)
                                : sw_log_add_earlier (log, pattern);
}

void
sw_log_make_earlier (SwLog *log, guint index)
{
  g_return_if_fail (index < sw_log_get_n_entries (log));
  g_return_if_fail (sw_log_get_entry (log, index)->kind == SW_ENTRY_TRY);

  const SwPattern pattern = sw_log_get_entry (log, index)->pattern;

  sw_log_take_back (log, index);
  sw_log_add_earlier (log, &pattern);
}

void
sw_log_take_back (SwLog *log, guint index)
{
  g_return_if_fail (index < sw_log_get_n_entries (log));

  g_array_remove_index (unshare (log), index);
}

/* A true reading must stay, since it tells of the count even when its wait has run down, or has
 * started again. */
static gboolean
corrects (const SwEntry *reading, const SwEntry *old)
{
  if (reading->amount < old->amount)
    return !sw_reading_continues_wait (reading, old->time, old->amount);
  return old->amount == 0 || reading->time - old->time < TYPING_TIME;
}

void
sw_log_read_screen (SwLog *log, guint wait, gint64 now)
{
  g_return_if_fail (log != NULL && wait <= SW_MAX_WAIT);

  const SwEntry reading = { SW_ENTRY_SCREEN, .time = now, .amount = wait };

  for (guint i = sw_log_get_n_entries (log); i-- > 0;) {
    const SwEntry *entry = sw_log_get_entry (log, i);

    if (entry->kind == SW_ENTRY_TRY)
      break;
    if (entry->kind == SW_ENTRY_SCREEN && corrects (&reading, entry))
      sw_log_take_back (log, i);
  }
  sw_log_append (log, &reading, 1);
}

void
sw_log_set_count (SwLog *log, guint n_wrong_tries, gint64 now)
{
  g_return_if_fail (log != NULL);

  sw_log_forget_count (log);
  sw_log_append (log, &(SwEntry){ SW_ENTRY_COUNT, .time = now, .amount = n_wrong_tries }, 1);
}

void
sw_log_forget_count (SwLog *log)
{
  for (guint i = sw_log_get_n_entries (log); i-- > 0;)
    if (sw_log_get_entry (log, i)->kind == SW_ENTRY_COUNT)
      sw_log_take_back (log, i);
}

void
sw_log_forget_patterns (SwLog *log)
{
  g_return_if_fail (log != NULL);

  GArray *entries = unshare (log);

  for (guint i = 0; i < entries->len; i++)
    g_array_index (entries, SwEntry, i).pattern = (SwPattern){ 0 };
}

/* Returns: (transfer full) (element-type SwEntry): those of `log` with no twin in `other`. An entry
 * is the twin of only one, since a repeat is another try. */
static GArray *
list_own_entries (const SwLog *log, const SwLog *other)
{
  const guint n_shared = count_shared_start (log, other);
  const guint n_others = sw_log_get_n_entries (other);
  g_autofree gboolean *is_paired = g_new0 (gboolean, n_others + 1);
  GArray *own = g_array_new (FALSE, FALSE, sizeof (SwEntry));

  for (guint i = n_shared; i < sw_log_get_n_entries (log); i++) {
    const SwEntry *entry = sw_log_get_entry (log, i);
    guint twin = n_shared;

    while (twin < n_others &&
           (is_paired[twin] || !entries_equal (entry, sw_log_get_entry (other, twin))))
      twin++;
    is_paired[twin] = TRUE;
    if (twin == n_others)
      g_array_append_vals (own, entry, 1);
  }
  return own;
}

/* The count of `log` if the later tries among `entries` (element-type SwEntry) were news to it. */
static guint
count_with (const SwLog *log, const GArray *entries)
{
  guint count = sw_log_get_status (log, 0).n_wrong_tries;

  for (guint i = 0; i < entries->len; i++)
    count += g_array_index (entries, SwEntry, i).kind == SW_ENTRY_TRY;
  return count;
}

static void
insert_by_time (SwLog *log, const SwEntry *entry)
{
  guint index = sw_log_get_n_entries (log);

  while (entry->time != 0 && index > 0 && sw_log_get_entry (log, index - 1)->time > entry->time)
    index--;
  insert (log, index, entry, 1);
}

void
sw_log_merge (SwLog *log, const SwLog *other)
{
  g_return_if_fail (log != NULL && other != NULL);

  g_autoptr (GArray) ours = list_own_entries (log, other);
  g_autoptr (GArray) theirs = list_own_entries (other, log);
  const guint least = MAX (count_with (log, theirs), count_with (other, ours));

  if (log->kind == SW_PHONE_NOT_SAID)
    log->kind = other->kind;
  for (guint i = 0; i < theirs->len; i++) {
    const SwEntry *entry = &g_array_index (theirs, SwEntry, i);

    if (entry->kind == SW_ENTRY_EARLIER)
      sw_log_add_earlier (log, &entry->pattern);
    else if (entry->kind != SW_ENTRY_COUNT)
      insert_by_time (log, entry);
  }
  /* A count that was given in one of the two may have left out the tries of the other. */
  if (sw_log_get_status (log, 0).n_wrong_tries < least)
    sw_log_set_count (log, least, 0);
}
