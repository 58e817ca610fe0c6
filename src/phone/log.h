/* What the owner has told of their phone: its kind, its wrong tries and what its screen said. The
 * count and the waits are not stored but derived, in status.h, so taking an entry back restores
 * them. Times are in seconds since 1970. */
#pragma once

#include "core/query.h"
#include "phone/waits.h"

enum {
  /* The most that the owner can give as the phone's count. */
  SW_MAX_WRONG_TRIES = 99999,
  /* In seconds, and longer than any phone's. */
  SW_MAX_WAIT = 9999 * SW_DAY,
};

typedef enum {
  SW_PHONE_NOT_SAID,
  SW_PHONE_SAMSUNG,
  /* From work or school. */
  SW_PHONE_MANAGED,
  SW_PHONE_OTHER,
} SwPhoneKind;

typedef enum {
  /* A wrong try from before the search. Any count that the owner or the screen gave includes it. */
  SW_ENTRY_EARLIER,
  /* A wrong try made after the entries before it. */
  SW_ENTRY_TRY,
  /* The screen said to wait `amount` seconds, or with 0 that the owner could try. */
  SW_ENTRY_SCREEN,
  /* The owner said that there had been `amount` wrong tries so far. */
  SW_ENTRY_COUNT,
} SwEntryKind;

typedef struct {
  SwEntryKind kind;
  guint amount;
  /* 0 if it is not known. */
  gint64 time;
  /* Of a try. Its length is 0 if it is not known. */
  SwPattern pattern;
} SwEntry;

/* All zeros is the log of a phone of which nothing is known. Assigning a log borrows its entries;
 * sw_log_assign() shares them. */
typedef struct {
  SwPhoneKind kind;
  /* Holds until the screen says otherwise. Only an old file makes it the older one. */
  SwSchedule assumed_schedule;
  /* (nullable) (element-type SwEntry): in order of events, whatever the clock said. Replaced, never
   * changed, so that threads can share it. */
  GArray *entries;
} SwLog;

/* Replaces what `log` held. */
void sw_log_assign (SwLog *log, const SwLog *source);
/* Leaves it all zeros. */
void sw_log_clear (SwLog *log);
gboolean sw_log_equal (const SwLog *a, const SwLog *b);
gboolean sw_log_is_empty (const SwLog *log);

guint sw_log_get_n_entries (const SwLog *log);
/* Returns: (transfer none): valid until the next edit. */
const SwEntry *sw_log_get_entry (const SwLog *log, guint index);
/* Returns: (transfer none) (nullable): the latest entry of that kind. */
const SwEntry *sw_log_find_last (const SwLog *log, SwEntryKind kind);
/* Whether a try has been made since the search began. */
gboolean sw_log_has_begun (const SwLog *log);
gboolean sw_log_has_pattern (const SwLog *log, const SwPattern *pattern);
/* Returns: (transfer full) (element-type SwPattern): those known, in order, with repeats. */
GArray *sw_log_list_patterns (const SwLog *log);

/* These four return FALSE, and change nothing, if the log would hold over SW_MAX_TRIED tries. */
gboolean sw_log_append (SwLog *log, const SwEntry *entries, guint n_entries);
gboolean sw_log_add_try (SwLog *log, const SwPattern *pattern, gint64 now);
gboolean sw_log_add_earlier (SwLog *log, const SwPattern *pattern);
/* An earlier try until trying has begun, and from then on a try made now. */
gboolean sw_log_add_failed_guess (SwLog *log, const SwPattern *pattern, gint64 now);

/* Changes the SW_ENTRY_TRY at `index` to an earlier try, which moves it. */
void sw_log_make_earlier (SwLog *log, guint index);
/* Removes an entry of any kind. */
void sw_log_take_back (SwLog *log, guint index);
/* The screen says to wait `wait` seconds, or with 0 that the owner can try. With no try since the
 * last reading this corrects it, unless it is the same wait running down. */
void sw_log_read_screen (SwLog *log, guint wait, gint64 now);
/* The phone's whole count so far, in place of any given before. */
void sw_log_set_count (SwLog *log, guint n_wrong_tries, gint64 now);
/* "Don't know", which is also how a log starts. */
void sw_log_forget_count (SwLog *log);
/* For a change of grid: the tries stay, and their patterns become unknown. */
void sw_log_forget_patterns (SwLog *log);
/* Adds what only `other` holds, for two logs that grew from one. The count is then at least that of
 * either, plus the tries that only the other made. Their patterns must be of one grid. */
void sw_log_merge (SwLog *log, const SwLog *other);

static inline gboolean
sw_entry_is_try (const SwEntry *entry)
{
  return entry->kind == SW_ENTRY_EARLIER || entry->kind == SW_ENTRY_TRY;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwLog, sw_log_clear)
