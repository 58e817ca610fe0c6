#include "phrases/phone-phrases.h"

#include "phrases/phrases.h"
#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

const char *
sw_describe_phone_kind (SwPhoneKind kind)
{
  switch (kind) {
  case SW_PHONE_NOT_SAID:
    return C_ ("kind of phone", "Not said");
  case SW_PHONE_SAMSUNG:
    return C_ ("kind of phone", "Samsung");
  case SW_PHONE_MANAGED:
    return C_ ("kind of phone", "From work or school");
  case SW_PHONE_OTHER:
    return C_ ("kind of phone", "Another");
  }
  g_return_val_if_reached (NULL);
}

char *
sw_describe_wrong_tries (const SwPhoneStatus *status)
{
  /* Translators: the number of wrong tries so far. */
  return g_strdup_printf (status->is_at_least ? _ ("At least %u") : "%u", status->n_wrong_tries);
}

char *
sw_describe_count_of_tries (const SwPhoneStatus *status)
{
  const guint n = status->n_wrong_tries;

  return g_strdup_printf (status->is_at_least
                              ? ngettext ("The phone has counted at least %u wrong try.",
                                          "The phone has counted at least %u wrong tries.", n)
                              : ngettext ("The phone has counted %u wrong try.",
                                          "The phone has counted %u wrong tries.", n),
                          n);
}

char *
sw_describe_try (const SwPhoneStatus *status)
{
  if (status->is_limit_known)
    /* Translators: "Try" is a noun. The second number is how many the phone allows. "Or later"
     * means that the first number may be higher. */
    return g_strdup_printf (status->is_at_least ? _ ("Try %u or later, of %u") : _ ("Try %u of %u"),
                            status->next_try, SW_TRY_LIMIT);
  /* Translators: "Try" is a noun: "Try 3" is the third attempt on the phone. "Or later" means that
   * the number may be higher. */
  return g_strdup_printf (status->is_at_least ? _ ("Try %u or later") : _ ("Try %u"),
                          status->next_try);
}

const char *
sw_describe_try_limit (const SwPhoneStatus *status)
{
  return status->is_limit_known || status->schedule == SW_SCHEDULE_OLDER
             ? NULL
             : _ ("Many phones allow only 20 tries.");
}

char *
sw_describe_date (GDateTime *date)
{
  /* Translators: a date, such as "3 May 2027". See g_date_time_format(). */
  /* xgettext:no-c-format */
  return g_date_time_format (date, _ ("%-d %B %Y"));
}

/* The locale's own format always has seconds, so it only decides between 12 and 24 hours. */
static char *
format_time_of_day (GDateTime *time)
{
  const char *own = nl_langinfo (T_FMT);
  const gboolean has_12_hours = strstr (own, "%r") != NULL || strstr (own, "%p") != NULL;

  return g_date_time_format (time, has_12_hours ? "%-I:%M %p" : "%H:%M");
}

static gboolean
is_same_day (GDateTime *a, GDateTime *b)
{
  return g_date_time_get_year (a) == g_date_time_get_year (b) &&
         g_date_time_get_day_of_year (a) == g_date_time_get_day_of_year (b);
}

/* "14:32", "08:15 tomorrow", "08:15 on 3 May 2027". */
static char *
describe_moment (gint64 seconds, GDateTime *now)
{
  g_autoptr (GDateTime) in_utc = g_date_time_new_from_unix_utc (seconds);
  g_autoptr (GDateTime) local = g_date_time_to_timezone (in_utc, g_date_time_get_timezone (now));
  /* A file can hold a time so late that the calendar ends first in this zone. */
  GDateTime *moment = local != NULL ? local : in_utc;
  g_autoptr (GDateTime) tomorrow = g_date_time_add_days (now, 1);
  g_autofree char *time = format_time_of_day (moment);
  g_autofree char *date = sw_describe_date (moment);

  if (is_same_day (moment, now))
    return g_steal_pointer (&time);
  if (is_same_day (moment, tomorrow))
    /* Translators: as in "until 08:15 tomorrow" and "At 08:15 tomorrow". */
    return g_strdup_printf (_ ("%s tomorrow"), time);
  /* Translators: as in "until 08:15 on 3 May 2027" and "At 08:15 on 3 May 2027". */
  return g_strdup_printf (C_ ("time and date", "%s on %s"), time, date);
}

/* Rounded up, since a time without its seconds must not be too early. */
static char *
describe_wait_end (const SwPhoneStatus *status, GDateTime *now)
{
  return describe_moment (status->wait_end + SW_MINUTE - 1, now);
}

char *
sw_describe_present_wait (const SwPhoneStatus *status, GDateTime *now)
{
  if (isinf (status->wait))
    return g_strdup (_ ("The phone may allow no more tries, so go by its screen."));
  if (status->wait_state == SW_WAIT_NONE || status->wait_state == SW_WAIT_OVER)
    return g_strdup (_ ("Ready now."));
  if (status->wait_state == SW_WAIT_UNKNOWN)
    return g_strdup (_ ("Ready once the phone’s screen lets you try."));
  if (status->is_misdated)
    return g_strdup (_ ("The last entry is dated in the future, so go by the phone’s screen."));

  g_autofree char *end = describe_wait_end (status, now);
  /* Translators: %s is a moment, such as "14:32" or "08:15 tomorrow". */
  return g_strdup_printf (_ ("Wait until %s."), end);
}

static char *
describe_wait_if_wrong (SwSeconds wait)
{
  if (isinf (wait))
    return g_strdup (_ ("This try may be the last that the phone allows."));
  if (wait == 0)
    return g_strdup (_ ("If it is wrong, expect no wait."));

  g_autofree char *duration = sw_describe_duration (wait);
  /* Translators: %s is a time, such as "5 minutes". */
  return g_strdup_printf (_ ("If it is wrong, expect to wait %s."), duration);
}

char *
sw_describe_readiness (const SwPhoneStatus *status, GDateTime *now)
{
  g_autofree char *present = sw_describe_present_wait (status, now);
  g_autofree char *if_wrong = describe_wait_if_wrong (status->wait_if_wrong);
  GString *text = g_string_new (present);

  if (!isinf (status->wait))
    sw_append_sentence (text, if_wrong);
  return g_string_free (text, FALSE);
}

static char *
tell_to_wait (const char *duration)
{
  /* Translators: before a pattern can be tried. %s is a time, such as "5 minutes". */
  return g_strdup_printf (_ ("Wait %s"), duration);
}

/* Rounded up, as the end is. */
static char *
describe_time_left (guint seconds)
{
  const guint minutes = (seconds + SW_MINUTE - 1) / SW_MINUTE;
  const guint hours = (seconds + SW_HOUR - 1) / SW_HOUR;

  if (seconds < SW_MINUTE)
    /* Translators: a countdown, in seconds. */
    return g_strdup_printf (_ ("%u s"), seconds);
  if (minutes < 60)
    /* Translators: a countdown, in minutes. */
    return g_strdup_printf (_ ("%u min"), minutes);
  if (seconds < 2 * SW_DAY && minutes % 60 == 0)
    /* Translators: a countdown, in hours. */
    return g_strdup_printf (_ ("%u h"), hours);
  if (seconds < 2 * SW_DAY)
    /* Translators: a countdown, in hours and minutes. */
    return g_strdup_printf (_ ("%u h %u min"), minutes / 60, minutes % 60);
  if (hours % 24 == 0)
    /* Translators: a countdown, in days. */
    return g_strdup_printf (ngettext ("%u day", "%u days", hours / 24), hours / 24);
  /* Translators: a countdown, in days and hours. */
  return g_strdup_printf (ngettext ("%u day %u h", "%u days %u h", hours / 24), hours / 24,
                          hours % 24);
}

char *
sw_describe_countdown (const SwPhoneStatus *status, GDateTime *now)
{
  g_return_val_if_fail (status->wait_state == SW_WAIT_RUNNING, NULL);

  g_autofree char *left =
      describe_time_left (MAX (status->wait_end - g_date_time_to_unix (now), 0));

  /* Translators: %s is a time, such as "5 min". */
  return status->is_misdated ? g_strdup_printf (_ ("Wait up to %s"), left) : tell_to_wait (left);
}

char *
sw_describe_when_to_try (const SwPhoneStatus *status, GDateTime *now)
{
  g_return_val_if_fail (status->wait_state == SW_WAIT_RUNNING, NULL);

  if (status->is_misdated)
    return g_strdup (_ ("When the phone lets you, try this"));

  g_autofree char *end = describe_wait_end (status, now);
  /* Translators: above a pattern. %s is a moment, such as "14:32" or "08:15 tomorrow". */
  return g_strdup_printf (_ ("At %s, try this"), end);
}

char *
sw_describe_wait_before (const SwPhoneStatus *status, guint n_ahead)
{
  const SwSeconds wait =
      n_ahead > 0 ? sw_wait_after_wrong_try (status->schedule, status->n_wrong_tries + n_ahead)
                  : status->wait;

  if (isinf (wait))
    /* Translators: beside a pattern that would come after the twentieth try. */
    return g_strdup (_ ("May not be allowed"));
  if (wait == 0 || (n_ahead == 0 && status->wait_state == SW_WAIT_OVER))
    /* Translators: the phone lets this pattern be tried at once. */
    return g_strdup (_ ("No wait"));

  g_autofree char *duration = sw_describe_duration (wait);
  return tell_to_wait (duration);
}

char *
sw_describe_entry (const SwEntry *entry)
{
  if (sw_entry_is_try (entry))
    /* Translators: "try" is a noun. An entry in the list of what happened on the phone. */
    return g_strdup (_ ("Wrong try"));
  if (entry->kind == SW_ENTRY_COUNT)
    return g_strdup_printf (
        ngettext ("You counted %u wrong try", "You counted %u wrong tries", entry->amount),
        entry->amount);
  if (entry->amount == 0)
    return g_strdup (_ ("The screen let you try"));

  g_autofree char *duration = sw_describe_duration (entry->amount);
  /* Translators: %s is a time, such as "5 minutes". */
  return g_strdup_printf (_ ("The screen said to wait %s"), duration);
}

char *
sw_describe_entry_time (const SwEntry *entry, GDateTime *now)
{
  if (entry->time == 0)
    /* Translators: when a wrong try was made. */
    return g_strdup (entry->kind == SW_ENTRY_EARLIER ? _ ("Earlier") : _ ("Time not known"));

  g_autofree char *moment = describe_moment (entry->time, now);
  /* Translators: %s is a moment, such as "14:32" or "08:15 on 3 May 2027". */
  return g_strdup_printf (C_ ("time", "At %s"), moment);
}
